"""`wb scratch …` and the `scratchpad` tool."""

from functools import partial

from ..core.operation import GUESTS, PANEL, PEOPLE_AND_MODEL, Operation, Tool
from . import clearing, devkit, editing, listing, reading, sharing

_read = partial(Operation, surfaces=PEOPLE_AND_MODEL, guests=GUESTS)
_change = partial(Operation, surfaces=PEOPLE_AND_MODEL, guests=GUESTS, changes=True)

OPERATIONS = [
    _change("scratch write", editing.write, editing.show_change, ("name", "content")),
    _change("scratch patch", editing.patch, editing.show_change, ("name", "old_text", "new_text")),
    _read("scratch read", reading.read, reading.show_content, ("name",)),
    _read("scratch list", listing.list_drafts, listing.show_list),
    _read("scratch open", sharing.open_draft, sharing.show_opening, ("name",)),
    _change("scratch delete", editing.delete, editing.show_change, ("name",)),
    _change("scratch promote", sharing.promote, sharing.show_promotion, ("name", "path")),
    _read("scratch history", reading.history, reading.show_history, ("name",)),
    _read("scratch diff", reading.diff, reading.show_diff, ("name", "version")),
    _change("scratch restore", editing.restore, editing.show_change, ("name", "version")),
    Operation("scratch copy", sharing.copy, sharing.show_copy, ("name",), changes=True),
    Operation("scratch clear", clearing.clear, clearing.show_clearing, changes=True),
    Operation("scratch cleanup", clearing.clean_up, clearing.show_cleanup, changes=True),
    Operation("scratch recover", clearing.recover, clearing.show_recovery, changes=True),
    Operation("scratch import", devkit.import_drafts, devkit.show_import, changes=True),
    Operation("scratch chats", listing.list_chats, surfaces=PANEL),
    Operation("scratch destination", sharing.destination, surfaces=PANEL),
    # `changes` is set only to make it a POST, which is needed to send the text.
    Operation("scratch markdown", reading.render, changes=True, surfaces=PANEL),
]

TOOL = Tool(
    "Versioned drafts for the user: pages, code, notes. Write once, then patch. "
    "`open` shows one to the user, `promote` copies it to `path`.",
    arguments={"action": "write(name, content), patch(name, old_text, new_text)", "name": "Such as main.py"},
    withheld=frozenset({"chat", "all", "base_version", "merge", "to"}),
    omitted=frozenset(
        {"chat", "titles", "undo", "undo_version", "updated_at", "restorable_until", "merged", "back_to"}
    ),
)
