"""Times as Hermes writes them in its records."""

from datetime import datetime


def epoch_of(moment: object) -> float | None:
    try:
        return datetime.fromisoformat(str(moment)).timestamp()
    except ValueError:
        return None
