"""Which files a call of Hermes' `write_file` or `patch` would change."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..core.files import expanded
from .abilities import Ability, fault_of
from .caller import turn_workspace

FILE_TOOLS = ("write_file", "patch")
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


def resolved_by_hermes(path: str, task: str) -> Path:
    from tools.file_tools import _resolve_path_for_task

    return Path(_resolve_path_for_task(path, task))


def _resolved(path: str, task: str) -> Path:
    if fault_of(Ability.FIND_FILES):
        return Path(os.path.realpath(turn_workspace() / expanded(path)))
    return resolved_by_hermes(path, task)
