"""The calls of Hermes' own tools that hooks are shown: their answers, and the files that they name."""

import json
import os
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from ..core.files import expanded
from .abilities import Ability, fault_of
from .caller import turn_workspace
from .jobs import JOBS_FILE
from .memory import TARGETS, Target
from .skill_usage import USAGE
from .skills import ARCHIVE, MAIN_FILE, find_skill

FILE_TOOLS = ("write_file", "patch")
# Tools that show a file to the model. Writing counts, since the model knows what it wrote.
SHOWING_TOOLS = ("read_file", "search_files", *FILE_TOOLS)
# A search or command that involves more files than this shows too little of each to count as reading them.
MAX_FOUND = 5
# The headers of a patch of several files. A move names two.
PATCH_HEADER = r"(?m)^\*\*\*\s*(?:Update|Add|Delete|Move)\s+File:(.+)$"
SHELL_TOOLS = {"terminal": "command", "execute_code": "code"}
CRON_TOOLS = {"cronjob", "cronjob_manage"}
NAMING_TOOLS = {"skill_manage", *FILE_TOOLS, *SHELL_TOOLS, *CRON_TOOLS}
SHELL_WORD = r"""[^\s'"`;|&<>()=,\[\]]+"""
# Matches a `hermes` command, which may change config without naming a file. Updates, `doctor` and migrations
# are excluded: those changes are Hermes' own, not the agent's.
HERMES_COMMAND = r"""(?<![\w.-])hermes(?:\.exe|_cli[\w.]*)?["',\s]++(?!update|doctor|config\W+migrate)"""
# Only this much of a script is searched for file names, which come near its start. The rest is mostly data.
READ_CHARACTERS = 20_000
MAX_WORDS = 300
QUOTED = r""""([^"\n]+)"|'([^'\n]+)'"""
CHANGE_OF_FOLDER = r"""(?:^|[;&(\n])\s*cd\s+("[^"]+"|'[^']+'|[^\s;&|)]+)"""
# `@file:app.yaml`, perhaps in quotes, and perhaps followed by line numbers or the sentence's punctuation.
ATTACHMENT = r"""(?<![\w/])@file:(?:([`"'])(.+?)\1|(\S+))"""


def memory_target(arguments: Mapping[str, Any]) -> Target | None:
    """The store that a `memory` call names; None if Hermes will refuse the name."""
    named = arguments.get("target") or "memory"
    return next((target for target in TARGETS if target == named), None)


def answer_of(event: Mapping[str, Any]) -> Mapping[str, Any]:
    """A tool's answer, from `post_tool_call`. Hermes may have put advice for the model after it."""
    try:
        answer, _ = json.JSONDecoder().raw_decode(str(event.get("result")))
    except ValueError:
        return {}
    return answer if isinstance(answer, dict) else {}


def steps_of(arguments: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """The operations of a batch, or else the call itself. For `memory`, `skill_manage` and proposals."""
    steps = arguments.get("operations")
    return (
        [step for step in steps if isinstance(step, Mapping)]
        if steps and isinstance(steps, list)
        else [arguments]
    )


def written_paths(event: Mapping[str, Any]) -> set[Path]:
    """The files that a file tool would change, resolved from the folder that the chat's shell is in."""
    arguments = event.get("args") or {}
    named = [arguments.get("path")]
    if arguments.get("mode") == "patch":
        headers = re.findall(PATCH_HEADER, str(arguments.get("patch")))
        named += [path.strip() for header in headers for path in header.split("->")]
    spelled = [path for path in named if path and isinstance(path, str) and "\0" not in path]
    task = event.get("task_id") or "default"
    # Resolve both the path and just its folder, so that a symlink counts at its own location and at its
    # target.
    return {
        path
        for text in spelled
        for path in (
            _resolved(text, task),
            _resolved(str(Path(text).parent), task) / Path(text).name,
        )
    }


def shown_paths(event: Mapping[str, Any]) -> set[Path]:
    """The files that a call showed to the model, from `post_tool_call`, with their links resolved."""
    # Don't parse a long result: it can't be an error, and parsing a whole file would delay the turn.
    is_long = event.get("tool_name") == "read_file" and len(str(event.get("result"))) > READ_CHARACTERS
    answer = {} if is_long else answer_of(event)
    if not (answer or is_long) or answer.get("error"):
        return set()
    if event.get("tool_name") in SHELL_TOOLS:
        return _shown_by_shell(event, str(answer.get("output") or ""))
    calls = [event]
    if event.get("tool_name") == "search_files":
        # A long result comes as text, with each path on its own line above its indented matches.
        lines = str(answer.get("matches_text") or "").splitlines()
        found = {match["path"] for match in answer.get("matches", ())} | {
            line for line in lines if line[:1] != " "
        }
        calls = [{**event, "args": {"path": path}} for path in found if len(found) <= MAX_FOUND]
    return {path.resolve() for call in calls for path in written_paths(call)}


def attached_paths(message: str, folder: Path) -> set[Path]:
    """The files that a user's message attaches, with their links resolved."""
    names = [
        quoted or re.sub(r":\d+(-\d+)?$", "", bare.rstrip(",.;!?)]}"))
        for _, quoted, bare in re.findall(ATTACHMENT, message[:READ_CHARACTERS])
    ]
    return _files_among(names, folder)


def _shown_by_shell(event: Mapping[str, Any], output: str) -> set[Path]:
    """The files that a command or script names, whatever reads them, if it printed more than their names."""
    arguments = event["args"]
    text = str(arguments.get(SHELL_TOOLS[event["tool_name"]]) or "")[:READ_CHARACTERS]
    if set(output[:READ_CHARACTERS].split()) <= set(re.findall(SHELL_WORD, text)):
        return set()
    folder = _resolved(str(arguments.get("workdir") or "."), event.get("task_id") or "default")
    for name in re.findall(CHANGE_OF_FOLDER, text)[:MAX_WORDS]:
        # If the folder isn't found, the shell has already changed into it, since this runs after the command.
        if os.path.isdir(entered := _absolute(name.strip("\"'"), folder)):  # noqa: PTH112 - never raises
            folder = entered
    # Try each quoted string as one file name with spaces. If it isn't one, its words are tried separately
    # below.
    found = set()
    for quotation in islice(map("".join, re.findall(QUOTED, text)), MAX_WORDS):
        if named := _files_among([quotation], folder):
            found |= named
            text = text.replace(quotation, "")
    found |= _files_among(re.findall(SHELL_WORD, text), folder)
    return found if len(found) <= MAX_FOUND else set()


def _files_among(names: Iterable[str], folder: Path) -> set[Path]:
    paths = (_absolute(name, folder) for name in islice(dict.fromkeys(names), MAX_WORDS) if "\0" not in name)
    return {path.resolve() for path in paths if os.path.isfile(path)}  # noqa: PTH113 - never raises


def resolved_by_hermes(path: str, task: str) -> Path:
    from tools.file_tools import _resolve_path_for_task

    return Path(_resolve_path_for_task(path, task))


def named_paths(home: Path, event: Mapping[str, Any]) -> list[Path]:
    """The files and folders that the call may change, going by its arguments."""
    tool, arguments = event.get("tool_name"), event.get("args")
    if not isinstance(arguments, Mapping):
        return []
    if tool in CRON_TOOLS:
        return [] if arguments.get("action") == "list" else [home / JOBS_FILE]
    if tool == "skill_manage":
        return list(_skill_paths(home, arguments))
    if tool in FILE_TOOLS:
        # Add the unresolved path too: Hermes resolves symlinks, but the journal records a linked skill under
        # the link's name.
        paths = [*written_paths(event), *_unresolved_path(arguments.get("path"))]
    else:
        paths = list(_shell_paths(home, arguments, SHELL_TOOLS[tool])) if tool in SHELL_TOOLS else []
    return [*paths, *_plugins_holding(home, paths)]


def _plugins_holding(home: Path, paths: Iterable[Path]) -> Iterator[Path]:
    """The folders of the plugins that contain these paths, since a plugin is recorded as a whole."""
    for path in paths:
        for folder in (home / "plugins", home.resolve() / "plugins") if "plugins" in path.parts else ():
            if path != folder and path.is_relative_to(folder):
                yield folder / path.relative_to(folder).parts[0]


def _resolved(path: str, task: str) -> Path:
    if fault_of(Ability.FIND_FILES):
        return Path(os.path.realpath(turn_workspace() / expanded(path)))
    return resolved_by_hermes(path, task)


def _unresolved_path(name: object) -> list[Path]:
    return [_absolute(name, turn_workspace())] if name and isinstance(name, str) and "\0" not in name else []


def _skill_paths(home: Path, arguments: Mapping[str, Any]) -> Iterator[Path]:
    """The files that a `skill_manage` call may change. Not the folder: other calls may write there."""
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
            # Include the archive: when a background review deletes a skill, Hermes moves it there.
            yield from (folder, home / ARCHIVE)
        else:
            yield _absolute(str(step.get("file_path") or MAIN_FILE).replace("\\", "/"), folder)
        if action in ("create", "edit") or step.get("content"):
            yield folder / MAIN_FILE


def _shell_paths(home: Path, arguments: Mapping[str, Any], field: str) -> Iterator[Path]:
    """Each word, taken for a path. A pattern names the folder above it."""
    folder = _absolute(str(arguments.get("workdir") or "."), turn_workspace())
    text = str(arguments.get(field) or "")[:READ_CHARACTERS].replace("\0", " ")
    words = set(re.findall(SHELL_WORD, text))
    if re.search(HERMES_COMMAND, text):
        yield from (home / "config.yaml", home / "plugins", home / USAGE)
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
