"""Hermes' own file tools, called as the model would call them, so that approvals, guards and hooks apply."""

import json
import os
import re
from pathlib import Path
from typing import Any

from ..core.errors import WorkbenchError
from ..core.phrasing import span

PAGE_LINES = 2000
MAX_PAGES = 200
NO_FILE = "File not found"


def read_before_overwrite(path: Path, chat: str) -> bool:
    """Read the whole file, as newer hosts demand before they replace one. False only if there is none."""
    offset = 1
    for _ in range(MAX_PAGES):
        page = _call("read_file", chat, path=str(path), offset=offset, limit=PAGE_LINES)
        if (error := str(page.get("error") or "")) and offset == 1 and not os.path.lexists(path):
            if error.startswith(NO_FILE):
                return False
            raise WorkbenchError(
                "blocked",
                f"Hermes can't tell whether {span(str(path))} exists: {span(error, 600)} "
                "Nothing was written. Mend that, or choose another path.",
            )
        if error or not page.get("truncated"):
            return True
        offset = page.get("next_offset") or offset + PAGE_LINES
    return True


def is_guarded(path: Path) -> bool:
    """Whether Hermes keeps the model from this file, as it does with keys and `.env` files."""
    from agent.file_safety import get_read_block_error, is_write_denied

    return bool(get_read_block_error(str(path)) or is_write_denied(str(path)))


def write_file(path: Path, content: str, chat: str) -> None:
    if refusal := _call("write_file", chat, path=str(path), content=content).get("error"):
        # Replace Hermes' message, which tells a model to read the file again. That wouldn't help here.
        if str(refusal).startswith("Refusing to overwrite"):
            raise WorkbenchError(
                "blocked",
                f"Hermes replaces only a file that it has read whole, and {span(str(path))} has just "
                "changed or holds something that Hermes hides, such as a key. "
                "Move it away first, or choose another path.",
            )
        raise WorkbenchError("blocked", _in_plain_words(str(refusal).strip(), path))


def _in_plain_words(refusal: str, path: Path) -> str:
    if "syntax validation" in refusal:
        kind = path.suffix.removeprefix(".").upper()
        line = re.search(r"\bline \d+", refusal.partition("syntax validation")[2])
        where = f" at {line[0]}" if line else ""
        return (
            f"Hermes saves no {kind} file with a syntax error, and this text has one{where}. "
            "Correct it, or choose another file name."
        )
    if refusal.startswith("Failed to write file:"):
        # The rest is shell output. Keep only its end, the operating system's error message.
        cause = refusal.rpartition(": ")[2]
        return f"{span(str(path))} can't be written: {span(cause, 200)}. Choose another folder."
    return f"Hermes didn't write the file: {span(refusal, 600)} Mend that, or choose another path."


def _call(tool: str, chat: str, **arguments: object) -> dict[str, Any]:
    from model_tools import handle_function_call

    # Use a separate task id, or Hermes would believe that the model has seen the files read here.
    answer = handle_function_call(tool, arguments, task_id=f"workbench-{chat}", session_id=chat)
    try:
        # Parse only the leading JSON: other plugins may append text to a result, or replace it.
        return dict(json.JSONDecoder().raw_decode(answer)[0])
    except (ValueError, TypeError):
        return {"error": answer}
