"""Where a purge looks in the compactions. A preview that holds the text is deleted."""

from ..journal.purging import Place, Rows

PLACES: list[Place] = [
    Rows(
        "preview",
        "previews",
        ("source", "proposed", "edited"),
        summaries=("reason",),
        delete="DELETE FROM previews WHERE id = ?",
    )
]
