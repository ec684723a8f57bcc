"""The files and folders that a call of one of Hermes' tools names."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..core.files import expanded
from .caller import turn_workspace
from .file_calls import FILE_TOOLS, written_paths
from .jobs import JOBS_FILE
from .skills import ARCHIVE, MAIN_FILE, find_skill
from .tool_calls import steps_of

SHELL_TOOLS = {"terminal": "command", "execute_code": "code"}
CRON_TOOLS = {"cronjob", "cronjob_manage"}
NAMING_TOOLS = {"skill_manage", *FILE_TOOLS, *SHELL_TOOLS, *CRON_TOOLS}
SHELL_WORD = re.compile(r"""[^\s'"`;|&<>()=,\[\]]+""")
# A script names its files near its start. The rest is mostly data.
READ_CHARACTERS = 20_000


def named_paths(home: Path, event: Mapping[str, Any]) -> list[Path]:
    tool, arguments = event.get("tool_name"), event.get("args")
    if not isinstance(arguments, Mapping):
        return []
    if tool in CRON_TOOLS:
        return [] if arguments.get("action") == "list" else [home / JOBS_FILE]
    if tool == "skill_manage":
        return list(_skill_paths(home, arguments))
    if tool in FILE_TOOLS:
        # Hermes resolves links, but a linked skill's files are kept under the link's name.
        return [*written_paths(event), *_as_typed(arguments.get("path"))]
    return list(_shell_paths(home, arguments, SHELL_TOOLS[tool])) if tool in SHELL_TOOLS else []


def _as_typed(name: object) -> list[Path]:
    return [_absolute(name, turn_workspace())] if name and isinstance(name, str) and "\0" not in name else []


def _skill_paths(home: Path, arguments: Mapping[str, Any]) -> Iterator[Path]:
    """File by file, since another call may be changing the same skill's others."""
    from .replay_skills import new_skill_folder

    created: dict[str, Path | None] = {}
    for step in steps_of(arguments):
        if not isinstance(name := step.get("name") or arguments.get("name"), str):
            continue
        action, category = step.get("action"), step.get("category")
        if action == "create":
            created[name] = new_skill_folder(name, category if isinstance(category, str) else None)
        if (folder := created.get(name) or find_skill(name)) is None:
            continue
        if action == "delete":
            # A review's deletion only archives.
            yield from (folder, home / ARCHIVE)
        else:
            yield _absolute(str(step.get("file_path") or MAIN_FILE).replace("\\", "/"), folder)
        if action in ("create", "edit") or step.get("content"):
            yield folder / MAIN_FILE


def _shell_paths(home: Path, arguments: Mapping[str, Any], field: str) -> Iterator[Path]:
    """Each word, taken for a path. A pattern names the folder above it."""
    folder = _absolute(str(arguments.get("workdir") or "."), turn_workspace())
    text = str(arguments.get(field) or "")[:READ_CHARACTERS].replace("\0", " ")
    words = set(SHELL_WORD.findall(text))
    if " " in str(home):
        with suppress(ValueError):
            words.update(shlex.split(text))
    for word in words:
        spelled = re.sub(r"^\$(HERMES_HOME\b|\{HERMES_HOME[^}]*\})", lambda _: str(home), word)
        spelled = re.sub(r"^\$(HOME\b|\{HOME\})", "~", spelled)
        if fixed := re.sub(r"(^|/)[^/]*[*?{$].*", r"\1", spelled):
            yield _absolute(fixed, folder)


def _absolute(name: str, folder: Path) -> Path:
    return Path(os.path.normpath(folder / expanded(name)))
