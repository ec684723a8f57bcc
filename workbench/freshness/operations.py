"""`wb fresh` and the freshness_note tool."""

from ..core.operation import PANEL, PEOPLE_AND_MODEL, Operation, Tool
from . import views
from .confirming import confirm
from .editing import add, edit, forget, restore
from .listing import check, list_notes, workspaces

OPERATIONS = [
    Operation(
        "fresh add", add, views.show_added, ("source_path", "fact"), changes=True, surfaces=PEOPLE_AND_MODEL
    ),
    Operation("fresh list", list_notes, views.show_notes, surfaces=PEOPLE_AND_MODEL),
    Operation("fresh check", check, views.show_notes, ("note_id",), surfaces=PEOPLE_AND_MODEL),
    Operation("fresh edit", edit, views.show_edited, ("note_id", "fact"), changes=True),
    Operation("fresh confirm", confirm, views.show_confirmed, ("note_id",), changes=True),
    Operation(
        "fresh forget", forget, views.show_forgotten, ("note_id",), changes=True, surfaces=PEOPLE_AND_MODEL
    ),
    Operation("fresh restore", restore, views.show_restored, ("note_id",), changes=True),
    Operation("fresh workspaces", workspaces, surfaces=PANEL),
]
TOOL = Tool(
    "Save a fact from a file; get warned when its source changes. Use it for facts about this workspace that "
    "later chats will need, such as a port, a version or a command. Always anchor the note to what supports "
    "the fact: `key` for JSON, YAML, TOML and Python, otherwise `quote` or `lines`. Without an anchor, any "
    "edit to the file makes the note STALE. Notes are checked before every turn. FRESH means that the source "
    "is unchanged, not that the fact is true. When a note is STALE, read the file again; if the fact has "
    "changed, forget the note and add the new fact. Adding the same note again doesn't refresh it: only the "
    "user can confirm it.",
    withheld=frozenset({"workspace", "all"}),
    omitted=frozenset({"workspace", "parents", "created_at", "changed_at", "undo", "entries", "forgotten"}),
)
