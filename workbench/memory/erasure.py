"""Where a purge looks in the compactions, the questions about why texts left, and blocked corrections."""

from ..journal.purging import Place, Rows

PLACES: list[Place] = [
    Rows(
        "preview",
        "previews",
        ("source", "proposed", "edited"),
        summaries=("reason",),
        delete="DELETE FROM previews WHERE id = ?",
    ),
    # Drop all the question's messages: one may be cut in mid-secret, which a replacement would miss.
    Rows(
        "question to the model",
        "questions",
        summaries=("exchanges", "failure"),
        delete="UPDATE questions SET exchanges = NULL, due_at = NULL, "
        "failure = 'a text was purged from the question' WHERE id = ?",
    ),
    Rows("question to the model", "departures", ("entry", "part", "fact", "later"), id="question"),
    Rows(
        "blocked correction",
        "blocked_corrections",
        ("pinned", "wanted"),
        delete="DELETE FROM blocked_corrections WHERE id = ?",
    ),
]
