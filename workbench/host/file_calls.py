"""Which files a call of Hermes' file tools would change, or has shown to the model."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..core.files import expanded
from .abilities import Ability, fault_of
from .caller import turn_workspace
from .tool_calls import answer_of

FILE_TOOLS = ("write_file", "patch")
# The model knows what it has written, too.
SHOWING_TOOLS = ("read_file", "search_files", *FILE_TOOLS)
# A search that finds more files than this showed little of each.
MAX_FOUND = 5
# The headers of a patch of several files. A move names two.
HEADER = re.compile(r"^\*\*\*\s*(?:Update|Add|Delete|Move)\s+File:(.+)$", re.MULTILINE)


def written_paths(event: Mapping[str, Any]) -> set[Path]:
    """As Hermes resolves them, from the folder that the chat's shell is in."""
    arguments = event.get("args") or {}
    named = [arguments.get("path")]
    if arguments.get("mode") == "patch":
        headers = HEADER.findall(str(arguments.get("patch")))
        named += [path.strip() for header in headers for path in header.split("->")]
    spelled = [path for path in named if path and isinstance(path, str) and "\0" not in path]
    task = event.get("task_id") or "default"
    # With only its folder resolved, a link counts where it lies as well as where it leads.
    return {
        path
        for text in spelled
        for path in (
            _resolved(text, task),
            _resolved(str(Path(text).parent), task) / Path(text).name,
        )
    }


def shown_paths(event: Mapping[str, Any]) -> set[Path]:
    """From `post_tool_call`, with their links resolved."""
    answer = answer_of(event)
    if not answer or answer.get("error"):
        return set()
    calls = [event]
    if event.get("tool_name") == "search_files":
        # A long answer has each path on a line of its own, above its indented matches.
        lines = str(answer.get("matches_text") or "").splitlines()
        found = {match["path"] for match in answer.get("matches", ())} | {
            line for line in lines if line[:1] != " "
        }
        calls = [{**event, "args": {"path": path}} for path in found if len(found) <= MAX_FOUND]
    return {path.resolve() for call in calls for path in written_paths(call)}


def resolved_by_hermes(path: str, task: str) -> Path:
    from tools.file_tools import _resolve_path_for_task

    return Path(_resolve_path_for_task(path, task))


def _resolved(path: str, task: str) -> Path:
    if fault_of(Ability.FIND_FILES):
        return Path(os.path.realpath(turn_workspace() / expanded(path)))
    return resolved_by_hermes(path, task)
