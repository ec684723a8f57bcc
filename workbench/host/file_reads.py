"""Which files a call of Hermes' file tools has shown to the model."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .file_writes import FILE_TOOLS, written_paths
from .tool_calls import answer_of

# The model knows what it has written, too.
SHOWING_TOOLS = ("read_file", "search_files", *FILE_TOOLS)
# A search that finds more files than this showed little of each.
MAX_FOUND = 5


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
