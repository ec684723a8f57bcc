"""The check before each turn, and binding what the agent learns."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..core.env import Env
from ..host.caller import remote_backend
from ..host.tool_calls import SHELL_TOOLS, SHOWING_TOOLS, attached_paths, shown_paths


def pre_llm_call(env: Env, event: Mapping[str, Any]) -> str | None:
    _note_attachments(env, event)
    # Skip the check if no source was ever stored. `sqlite_sequence` also covers deleted ones, of which a chat
    # may still need to be told.
    secret = env.db.value(
        "SELECT value FROM marks WHERE name = 'freshness_seal' "
        "AND EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'sources')"
    )
    if not secret or not env.workspace:
        return None
    from .briefing import briefing

    return briefing(env, secret, env.workspace, event)


def post_tool_call(env: Env, event: Mapping[str, Any]) -> None:
    if not (_auto_binds(env) and isinstance(event.get("args"), Mapping)):
        return
    tool = event.get("tool_name")
    if tool in ("memory", "skill_manage"):
        from . import learning

        (learning.bind_what_was_saved if tool == "memory" else learning.bind_skill)(env, event)
    elif tool in (*SHOWING_TOOLS, *SHELL_TOOLS) and not remote_backend():
        _note_reading(env, shown_paths(event))


def _auto_binds(env: Env) -> bool:
    return bool(env.settings.freshness_auto_bind and env.settings.memory_review and env.chat)


def _note_attachments(env: Env, event: Mapping[str, Any]) -> None:
    message = event.get("user_message")
    if "@file:" in str(message) and _auto_binds(env) and env.workspace and not remote_backend():
        from ..host.messages import text_of

        # Ignore a full or busy database, so that this turn's warnings still go out.
        with suppress(sqlite3.OperationalError):
            _note_reading(env, attached_paths(text_of(message), env.workspace))


def _note_reading(env: Env, paths: set[Path]) -> None:
    if paths:
        from .learning import note_reading

        note_reading(env, paths)
