"""The check before each turn, and binding what the agent learns."""

from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..host.tool_calls import SHOWING_TOOLS


def pre_llm_call(env: Env, event: Mapping[str, Any]) -> str | None:
    # The counter outlives the rows, so without it this profile has never had anything to tell a chat.
    secret = env.db.value(
        "SELECT value FROM marks WHERE name = 'freshness_seal' "
        "AND EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'sources')"
    )
    if not secret or not env.workspace:
        return None
    from .briefing import briefing

    return briefing(env, secret, env.workspace, event)


def post_tool_call(env: Env, event: Mapping[str, Any]) -> None:
    tool, settings = event.get("tool_name"), env.settings
    binds = settings.freshness_auto_bind and settings.memory_review and env.chat
    if binds and tool in (*SHOWING_TOOLS, "memory") and isinstance(event.get("args"), Mapping):
        from . import learning

        (learning.bind_what_was_saved if tool == "memory" else learning.note_reading)(env, event)
