"""`wb memory …`, but for the proposals."""

from functools import partial

from ..core.operation import GUESTS, PANEL, Operation
from . import editing, entries, views
from .archive import operations as archive
from .compaction import operations as compaction
from .provenance import operations as provenance
from .transfer import operations as transfer

_change = partial(Operation, changes=True, agent_may_ask=True, in_groups=True)
OPERATIONS = [
    Operation(
        "memory entries", entries.list_entries, views.show_entries, ("target",), guests=GUESTS, in_groups=True
    ),
    Operation("memory successor", entries.find_successor, surfaces=PANEL),
    _change("memory add", editing.add_entry, views.show_outcome, ("target", "text")),
    _change("memory edit", editing.edit_entry, views.show_outcome, ("entry", "text")),
    _change("memory remove", editing.remove_entry, views.show_outcome, ("entry",)),
    _change("memory move", editing.move_entry, views.show_outcome, ("entry", "target")),
    _change("memory pin", editing.pin, views.show_pin, ("entry",)),
    _change("memory unpin", editing.unpin, views.show_pin, ("entry",)),
    *(operation for part in (archive, provenance, compaction, transfer) for operation in part.OPERATIONS),
]
