"""A time as people type it."""

import re
from contextlib import suppress
from datetime import datetime, timedelta

from .errors import WorkbenchError
from .text import span

DAY_SECONDS = 24 * 60 * 60
WEEK_SECONDS = 7 * DAY_SECONDS
UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": DAY_SECONDS, "w": WEEK_SECONDS}
TIME_FORMS = "`90m`, `2h`, `3d`, `yesterday`, or a date or time such as `2026-05-04T18:30`"


def parse_moment(text: str, now: float) -> float:
    """A day means its start. A time without a zone is local."""
    typed = text.strip().lower()
    if ago := re.fullmatch(r"([0-9]{1,6}) ?([smhdw])", typed):
        return now - int(ago[1]) * UNIT_SECONDS[ago[2]]
    midnight = datetime.fromtimestamp(now).replace(hour=0, minute=0, second=0, microsecond=0)  # noqa: DTZ006
    if typed in ("today", "yesterday"):
        return (midnight - timedelta(days=typed == "yesterday")).timestamp()
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(typed.upper()).timestamp()
    raise WorkbenchError("invalid", f"{span(text, 40)} is not a time. Give {TIME_FORMS}.")
