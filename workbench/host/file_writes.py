"""Which files a call of Hermes' `write_file` or `patch` would change."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

FILE_TOOLS = ("write_file", "patch")
# The headers of a patch of several files. A move names two.
HEADER = re.compile(r"^\*\*\*\s*(?:Update|Add|Delete|Move)\s+File:(.+)$", re.MULTILINE)


def written_paths(event: Mapping[str, Any]) -> set[Path]:
    """As Hermes resolves them, from the folder that the chat's shell is in."""
    from tools.file_tools import _resolve_path_for_task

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
            Path(_resolve_path_for_task(text, task)),
            Path(_resolve_path_for_task(str(Path(text).parent), task), Path(text).name),
        )
    }
