"""The operations on stored memory and its history."""

from ...core.operation import PANEL, Operation
from . import editing, entries, successor, views

OPERATIONS = [
    Operation("memory entries", entries.list_entries, views.show_entries, ("target",)),
    Operation("memory successor", successor.find_successor, surfaces=PANEL),
    Operation("memory add", editing.add_entry, views.show_outcome, ("target", "text"), changes=True),
    Operation("memory edit", editing.edit_entry, views.show_outcome, ("entry", "text"), changes=True),
    Operation("memory remove", editing.remove_entry, views.show_outcome, ("entry",), changes=True),
    Operation("memory move", editing.move_entry, views.show_outcome, ("entry", "target"), changes=True),
    Operation("memory pin", editing.pin, views.show_pin, ("entry",), changes=True),
    Operation("memory unpin", editing.unpin, views.show_pin, ("entry",), changes=True),
    Operation("memory history", entries.list_changes, views.show_history, ("text",)),
    Operation("memory undo", editing.undo_change, views.show_outcome, ("change",), changes=True),
]
