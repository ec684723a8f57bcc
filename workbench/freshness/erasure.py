"""Where a purge looks among the notes and bindings. One that holds the text is deleted."""

from ..journal.purging import Place, Rows

SOURCE = ("workspace", "path", "key", "reason")

PLACES: list[Place] = [
    *(
        Rows(
            "note",
            f"{table} JOIN sources ON sources.id = source",
            ("fact", *SOURCE),
            id=f"{table}.id",
            delete=f"DELETE FROM sources WHERE id = (SELECT source FROM {table} WHERE id = ?)",
        )
        for table in ("notes", "forgotten_notes")
    ),
    Rows(
        "path that a chat read",
        "files_read",
        ("workspace", "path"),
        id="rowid",
        delete="DELETE FROM files_read WHERE rowid = ?",
    ),
    Rows(
        "pin or binding",
        "bindings JOIN sources ON sources.id = source",
        SOURCE,
        id="mark",
        delete="DELETE FROM entry_marks WHERE id = ?",
    ),
]
