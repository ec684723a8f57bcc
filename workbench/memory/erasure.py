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
    # A message may have been cut in the middle of the text, so none of them stays.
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
