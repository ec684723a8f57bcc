"""`wb fresh` and the freshness_note tool."""

from functools import partial

from ..core.operation import GUESTS_AGENT, PANEL, PEOPLE_AND_MODEL, Operation, Tool
from . import views
from .confirming import confirm, unconfirm
from .editing import add, edit, forget, restore
from .listing import check, list_notes, workspaces

# Guests may use these only through their agent, which can read the workspace's files anyway.
_for_the_model_too = partial(Operation, surfaces=PEOPLE_AND_MODEL, guests=GUESTS_AGENT)
OPERATIONS = [
    _for_the_model_too("fresh add", add, views.show_added, ("source_path", "fact"), changes=True),
    _for_the_model_too("fresh list", list_notes, views.show_notes),
    _for_the_model_too("fresh check", check, views.show_notes, ("note_id",)),
    Operation("fresh edit", edit, views.show_edited, ("note_id", "fact"), changes=True),
    Operation("fresh confirm", confirm, views.show_confirmed, ("note_id",), changes=True),
    Operation("fresh unconfirm", unconfirm, changes=True, surfaces=PANEL),
    _for_the_model_too("fresh forget", forget, views.show_forgotten, ("note_id",), changes=True),
    Operation("fresh restore", restore, views.show_restored, ("note_id",), changes=True),
    Operation("fresh workspaces", workspaces, surfaces=PANEL),
]
TOOL = Tool(
    "Save a fact from a file; get warned when its source changes. For workspace facts that later chats need. "
    "Anchor it with `key` (JSON, YAML, TOML, Python), else `quote` or `lines`. If STALE, reread the file; "
    "if the fact changed, forget the note and add anew.",
    arguments={
        "action": "add(source_path, fact), forget(note_id)",
        "key": "As in server.port",
        "lines": "As in 12-14",
    },
    withheld=frozenset({"workspace", "all"}),
    omitted=frozenset({"workspace", "parents", "created_at", "changed_at", "undo", "entries", "forgotten"}),
)
