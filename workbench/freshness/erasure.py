"""Where a purge looks among the notes and bindings. One that holds the text is deleted."""

from ..journal.purging import Place, Rows
from .notes import LAST_STEP

SOURCE = ("workspace", "path", "key", "reason")

PLACES: list[Place] = [
    Rows(
        "note",
        "notes JOIN sources ON sources.id = source",
        ("fact", *SOURCE),
        id="notes.id",
        delete="DELETE FROM sources WHERE id = (SELECT source FROM notes WHERE id = ?)",
    ),
    Rows(
        "note's earlier wording",
        "marks",
        ("value",),
        id="name",
        where=f"name = '{LAST_STEP}'",
        delete="DELETE FROM marks WHERE name = ?",
    ),
    Rows(
        "skill's binding",
        "skill_bindings JOIN sources ON sources.id = source",
        SOURCE,
        id="source",
        delete="DELETE FROM sources WHERE id = ?",
    ),
    Rows(
        "path that a chat read",
        "files_read",
        ("workspace", "path"),
        id="rowid",
        delete="DELETE FROM files_read WHERE rowid = ?",
    ),
]
