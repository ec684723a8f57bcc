"""Lines of a SKILL.md that are bound to the file from which the agent took their values."""

import re
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..core.env import Env
from ..host.skill_library import read_skill
from ..host.skills import MAIN_FILE, find_skill
from ..host.tool_calls import answer_of, steps_of
from ..journal.kept.archive import key_of
from .sources.check import COLUMNS, TURN_BUDGET_SECONDS, Source

# List markers, stripped so that a step's number isn't mistaken for a value.
LIST_MARK = re.compile(r"^[\s#>*-]*(?:(?:Step )?\d+[.):]\s+)?")
# Only lines with a number, a host or a path are bound. Plain words would match a file only by chance.
VALUE = re.compile(r"\d|\w[./:@]\w")


def bind_written_lines(env: Env, event: Mapping[str, Any], workspace: str, paths: list[str]) -> None:
    """Bind the lines that a `skill_manage` call wrote, as many as fit in the turn's time budget."""
    from .sources.store import Origins, save_source

    for folder, lines in _written_lines(event).items():
        real, skill = folder.resolve(), key_of(folder.name)
        origins = Origins(
            env, workspace, [path for path in paths if real not in Path(workspace, path).parents]
        )
        deadline = time.monotonic() + TURN_BUDGET_SECONDS
        for line in lines:
            if time.monotonic() > deadline:
                return
            if _is_bound(env, skill, line):
                continue
            if taken := origins.capture(origins.find(LIST_MARK.sub("", line))):
                with env.db.transaction():
                    if not _is_bound(env, skill, line):
                        row = skill, key_of(line), save_source(env, taken).id
                        env.db.execute("INSERT INTO skill_bindings VALUES (?, ?, ?)", *row)


def load_bound_lines(env: Env) -> dict[str, dict[str, Source]]:
    """The sources as last checked, by the key of a skill's folder name and the key of a stripped line."""
    found: dict[str, dict[str, Source]] = {}
    sql = f"SELECT skill, text, {COLUMNS} FROM skill_bindings JOIN sources ON sources.id = source"
    for skill, line, *source in env.db.query(sql):
        found.setdefault(skill, {})[line] = Source._make(source)
    return found


def _is_bound(env: Env, skill: str, line: str) -> bool:
    return bool(env.db.one("SELECT 1 FROM skill_bindings WHERE skill = ? AND text = ?", skill, key_of(line)))


def _written_lines(event: Mapping[str, Any]) -> dict[Path, list[str]]:
    """For each skill's folder, the whole lines with a value that the call wrote some or all of."""
    arguments, answer = event["args"], answer_of(event)
    written: dict[Path, list[str]] = {}
    for step in steps_of(arguments) if answer.get("success") and not answer.get("staged") else ():
        name, text = step.get("name") or arguments.get("name"), step.get("content") or step.get("new_string")
        if (step.get("file_path") or MAIN_FILE) != MAIN_FILE or not (isinstance(text, str) and name):
            continue
        pieces = {piece.strip() for piece in text.split("\n") if VALUE.search(piece)}
        if pieces and (folder := find_skill(str(name))):
            # A patch may start or end in mid-line, so match its first and last lines as substrings.
            ends = pieces & {text.split("\n")[end].strip() for end in (0, -1)}
            written.setdefault(folder, []).extend(
                line
                for line in map(str.strip, read_skill(folder).body.split("\n"))
                if (line in pieces or any(end in line for end in ends))
                and VALUE.search(LIST_MARK.sub("", line))
            )
    return written
