"""Where a purge looks in memory review. What holds the text is deleted."""

from ..journal.purging import Cache, Place, Rows
from .archive import index

PLACES: list[Place] = [
    *(
        Rows(
            kind,
            "decided_proposals JOIN changes ON changes.id = change",
            ("content", "file_name"),
            id="decided_proposals.id",
            where=f"action = '{action}'",
            delete="DELETE FROM decided_proposals WHERE id = ?",
        )
        for kind, action in (("rejected proposal", "reject"), ("approved proposal", "approve"))
    ),
    Rows(
        "refused save",
        "refused_saves",
        ("text", "replaces"),
        id="rowid",
        delete="DELETE FROM refused_saves WHERE rowid = ?",
    ),
    Rows(
        "archived fact",
        "archived_facts",
        ("text", "replaces"),
        delete="DELETE FROM archived_facts WHERE id = ?",
    ),
    Rows(
        "preview",
        "previews",
        ("source", "proposed", "edited"),
        summaries=("reason",),
        delete="DELETE FROM previews WHERE id = ?",
    ),
    Cache(index.drop),
]
