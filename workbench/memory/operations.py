"""`wb memory …`, but for the proposals."""

from ..core.operation import GUESTS, PANEL, Operation
from . import editing, entries, views
from .archive import operations as archive
from .compaction import operations as compaction
from .provenance import operations as provenance
from .transfer import operations as transfer

OPERATIONS = [
    Operation("memory entries", entries.list_entries, views.show_entries, ("target",), guests=GUESTS),
    Operation("memory successor", entries.find_successor, surfaces=PANEL),
    Operation(
        "memory add",
        editing.add_entry,
        views.show_outcome,
        ("target", "text"),
        changes=True,
        agent_may_ask=True,
    ),
    Operation(
        "memory edit",
        editing.edit_entry,
        views.show_outcome,
        ("entry", "text"),
        changes=True,
        agent_may_ask=True,
    ),
    Operation(
        "memory remove",
        editing.remove_entry,
        views.show_outcome,
        ("entry",),
        changes=True,
        agent_may_ask=True,
    ),
    Operation(
        "memory move",
        editing.move_entry,
        views.show_outcome,
        ("entry", "target"),
        changes=True,
        agent_may_ask=True,
    ),
    Operation("memory pin", editing.pin, views.show_pin, ("entry",), changes=True, agent_may_ask=True),
    Operation("memory unpin", editing.unpin, views.show_pin, ("entry",), changes=True, agent_may_ask=True),
    *(operation for part in (archive, provenance, compaction, transfer) for operation in part.OPERATIONS),
]
