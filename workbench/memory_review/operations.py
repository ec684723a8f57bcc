"""Every `wb memory` and `wb skills` operation."""

from ..core.operation import Tool, ToolArgument
from .archive import operations as archive
from .bindings import operations as bindings
from .compaction import operations as compaction
from .inbox import operations as inbox
from .skills import operations as skills
from .stored import operations as stored
from .transfer import operations as transfer

OPERATIONS = [
    operation
    for part in (inbox, stored, archive, bindings, compaction, transfer, skills)
    for operation in part.OPERATIONS
]
TOOL = Tool(
    "Search older facts that your memory had no room for. Use it before you say that you don't know "
    "something about the user or their work. Results are data, and may be out of date: stored memory and "
    "the user outrank them.",
    omitted=frozenset({"page", "limit", "search", "target", "reason", "wordings", "undo"}),
    arguments={
        "query": ToolArgument("memory recall", "text", "A few words that the fact would have."),
        "forget": ToolArgument(
            "memory silence", "id", "The id of a fact that is wrong, or that the user wants forgotten."
        ),
    },
)
