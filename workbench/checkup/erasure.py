"""Where a purge looks in the checkup's notes. All of them can be worked out again, or done without."""

from ..core.env import Env
from ..journal.purging import Cache, Place, Rows


def _empty_caches(env: Env) -> None:
    """Clear them whole: they hold partial quotes, which a search for the secret would miss."""
    for table in ("checkup_readings", "checkup_warnings"):
        env.db.execute(f"DELETE FROM {table}")


PLACES: list[Place] = [
    Rows(
        "finding", "checkup_claims", ("quote",), ("reason",), delete="DELETE FROM checkup_claims WHERE id = ?"
    ),
    Rows("refused save", "checkup_refusals", ("text",), delete="DELETE FROM checkup_refusals WHERE id = ?"),
    Rows(
        "path that was seen",
        "checkup_paths",
        ("path",),
        id="path",
        delete="DELETE FROM checkup_paths WHERE path = ?",
    ),
    Cache(_empty_caches),
]
