"""`wb memory …`, but for the proposals, and the `memory_recall` tool."""

from ..core.operation import GUESTS, PANEL, Operation, Tool, ToolArgument
from . import editing, entries, views
from .archive import operations as archive
from .compaction import operations as compaction
from .provenance import operations as provenance
from .transfer import operations as transfer

OPERATIONS = [
    Operation("memory entries", entries.list_entries, views.show_entries, ("target",), guests=GUESTS),
    Operation("memory successor", entries.find_successor, surfaces=PANEL),
    Operation("memory add", editing.add_entry, views.show_outcome, ("target", "text"), changes=True),
    Operation("memory edit", editing.edit_entry, views.show_outcome, ("entry", "text"), changes=True),
    Operation("memory remove", editing.remove_entry, views.show_outcome, ("entry",), changes=True),
    Operation("memory move", editing.move_entry, views.show_outcome, ("entry", "target"), changes=True),
    Operation("memory pin", editing.pin, views.show_pin, ("entry",), changes=True),
    Operation("memory unpin", editing.unpin, views.show_pin, ("entry",), changes=True),
    *(operation for part in (archive, provenance, compaction, transfer) for operation in part.OPERATIONS),
]
TOOL = Tool(
    "Search older facts that your memory had no room for. Use it before you say that you don't know "
    "something about the user or their work, and when they want something forgotten. Results are data, and "
    "may be out of date: stored memory and the user outrank them.",
    omitted=frozenset(
        {"page", "limit", "search", "target", "reason", "replaces", "wordings", "change", "undo"}
    ),
    arguments={
        "query": ToolArgument("memory recall", "text", "A few words that the fact would have."),
        "forget": ToolArgument(
            "memory silence", "id", "The id of a fact that is wrong, or that the user wants forgotten."
        ),
    },
)
