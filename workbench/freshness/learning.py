"""Binding an entry or a skill at the moment that the agent saves it, to a file that its chat has read."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..core.database import AMONG
from ..core.env import Env
from ..core.moments import WEEK_SECONDS
from ..host import memory
from ..host.caller import turn_workspace
from ..host.chats import lineage
from ..host.memory import Target
from ..host.tool_calls import answer_of, memory_target
from ..journal import queries
from ..journal.deltas import find_successors, named_in_call
from ..journal.kept import bindings

MAX_FILES = 20
REMEMBERED_SECONDS = WEEK_SECONDS


def note_reading(env: Env, paths: Iterable[Path]) -> None:
    workspace = Path(os.path.realpath(turn_workspace()))
    inside = [path for path in paths if workspace in path.parents and str(path).isprintable()]
    remember_shown(env, [(str(workspace), path.relative_to(workspace).as_posix()) for path in inside])


def remember_shown(env: Env, files: list[tuple[str, str]]) -> None:
    """Each is a workspace, and a path in it."""
    if files and env.chat and env.settings.freshness_auto_bind:
        with env.db.transaction():
            env.db.execute("DELETE FROM files_read WHERE at < ?", env.now() - REMEMBERED_SECONDS)
            rows = [(env.chat, *file, env.now()) for file in files]
            env.db.execute_many("INSERT OR REPLACE INTO files_read VALUES (?, ?, ?, ?)", rows)


def bind_what_was_saved(env: Env, event: Mapping[str, Any]) -> None:
    """Bind new entries to their files, including staged or refused ones, which may be stored later."""
    target = memory_target(event["args"])
    if not target or not (files := _files_read(env)):
        return
    from .binding_baselines import accepting, bound_to
    from .sources.store import Origins

    learned = _entries_to_bind(env, target, event)
    origins = Origins(env, files[0], files[1] if learned else ())
    for text in learned:
        old = bindings.find(env, target, text)
        if (old and not (old.source and old.automatic)) or not (match := origins.find(text)):
            continue
        # A reworded entry keeps its inherited binding, unless that is FRESH and the new values span several
        # lines.
        if old and (match.others == () or not _is_fresh(env, target, text)):
            continue
        old, taken = bindings.find(env, target, text), origins.capture(match)
        with env.db.transaction():
            if bindings.find(env, target, text) != old:
                continue
            # Not recorded in history: the binding has no effect unless the entry is stored.
            if taken and old:
                bindings.write(env, accepting(env, old, taken)._replace(automatic=True).wanted)
            elif taken:
                bindings.write(env, bound_to(env, target, text, taken, automatic=True).wanted)
            elif old:
                bindings.write(env, {bindings.thing_of(target, text): None})


def bind_skill(env: Env, event: Mapping[str, Any]) -> None:
    if files := _files_read(env):
        from .skill_bindings import bind_written_lines

        bind_written_lines(env, event, *files)


def _is_fresh(env: Env, target: Target, text: str) -> bool:
    from .bindings import checked_bound

    return any(each[:2] == (target, text) and each.source.status == "FRESH" for each in checked_bound(env))


def _files_read(env: Env) -> tuple[str, list[str]] | None:
    """The workspace that the chat last read in, and its files there, the latest first."""
    if not env.db.one("SELECT 1 FROM files_read LIMIT 1"):
        return None
    sessions = [env.chat, *(session.id for session in lineage(env.home, env.chat or ""))]
    rows = env.db.query(
        f"SELECT workspace, path FROM files_read WHERE chat {AMONG} "
        "GROUP BY workspace, path ORDER BY max(at) DESC LIMIT ?",
        json.dumps(sessions),
        MAX_FILES,
    )
    return (rows[0][0], [path for workspace, path in rows if workspace == rows[0][0]]) if rows else None


def _entries_to_bind(env: Env, target: Target, event: Mapping[str, Any]) -> list[str]:
    from ..host.replay import Rehearsal

    arguments, answer = event["args"], answer_of(event)
    stored = memory.readable_stores(env.home).get(target, [])
    if answer.get("success") and not answer.get("staged"):
        changes = queries.load(env, queries.of_turn(env, event.get("turn_id") or ""))
        added = {
            text for change in changes if target in change.deltas for text in change.deltas[target].added
        }
        return [text for text in stored if text in added]
    wanted = Rehearsal(target, stored).call(arguments).entries
    removed, added = set(stored) - set(wanted), set(wanted) - set(stored)
    successors = find_successors(removed, added, named_in_call(arguments, removed, added))
    # Skip rewordings of bound entries, which inherit the old entry's binding.
    return sorted(added - {new for old, new in successors.items() if bindings.find(env, target, old)})
