"""The operations on all that the journal has."""

from functools import partial

from ..core.operation import GUESTS, PANEL, Operation
from . import listing, rewinding, timeline, undoing, views

_operation = partial(Operation, reads="everything", on_journal=True)
OPERATIONS = [
    _operation("history", listing.list_history, listing.show_history, ("text",), guests=GUESTS),
    _operation("show", listing.show, views.show_change, ("change",), guests=GUESTS),
    _operation(
        "undo",
        undoing.undo_changes,
        undoing.show_undone,
        ("changes",),
        changes=True,
        agent_may_ask=True,
        guests=GUESTS,
    ),
    _operation(
        "rewind", rewinding.rewind, rewinding.show_rewind, ("time",), changes=True, agent_may_ask=True
    ),
    _operation("timeline", timeline.timeline, surfaces=PANEL),
    _operation("parts", timeline.change_in_parts, surfaces=PANEL),
]
