"""A time as people type it."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from .errors import WorkbenchError
from .phrasing import span

DAY_SECONDS = 24 * 60 * 60
WEEK_SECONDS = 7 * DAY_SECONDS
UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": DAY_SECONDS, "w": WEEK_SECONDS}
MONTH_SECONDS = 30 * DAY_SECONDS
TIME_FORMS = (
    "`2h`, `3 days ago`, `last week`, `today`, `9am`, `yesterday 18:30`, `monday`, "
    "or a date such as `2026-05-04`"
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# These patterns are left uncompiled to keep the import fast, since a chat's first turn loads this module.
AGO = r"([0-9]{1,6}) ?([smhdw]|(?:sec|second|min|minute|hr|hour|day|week|month)s?)(?: ago)?"
ONE = r"^(?:an?|(?:the )?(?:last|past)) (?=minute|hour|day|week|month)"
# Require a colon or am/pm: a bare number may be a change's id.
CLOCK = r"(?:at )?([0-9]{1,2})(?=:| ?[ap]m)(?::([0-9]{2}))? ?([ap]m)?"


def parse_moment(text: str, now: float) -> float:
    """A day means its start. A time without a zone is local."""
    typed = " ".join(text.lower().split())
    typed = re.sub(r"\bnoon\b", "12:00", re.sub(r"\bthis morning\b", "today", typed))
    if ago := re.fullmatch(AGO, re.sub(ONE, "1 ", typed)):
        return now - int(ago[1]) * (MONTH_SECONDS if ago[2].startswith("mo") else UNIT_SECONDS[ago[2][0]])
    today = datetime.fromtimestamp(now).date()  # noqa: DTZ006
    first, _, rest = typed.replace("this week", "monday").partition(" ")
    if first == "last" and rest.startswith(WEEKDAYS):
        # Count back from yesterday, so that "last Monday" typed on a Monday means a week ago.
        today, (first, _, rest) = today - timedelta(days=1), rest.partition(" ")
    with suppress(ValueError, OverflowError, OSError):
        if day := _named_day(first, today):
            return datetime.combine(day, _time_of_day(rest or "0:00")).timestamp()
        if re.fullmatch(CLOCK, typed):
            return datetime.combine(today, _time_of_day(typed)).timestamp()
        return datetime.fromisoformat(typed.upper()).timestamp()
    raise WorkbenchError("invalid", f"{span(text, 40)} is not a time. Give {TIME_FORMS}.")


def is_moment(text: str) -> bool:
    try:
        parse_moment(text, DAY_SECONDS * 365)
    except WorkbenchError:
        return False
    return True


def _named_day(word: str, today: date) -> date | None:
    if word in WEEKDAYS:
        return today - timedelta(days=(today.weekday() - WEEKDAYS.index(word)) % 7)
    return {"today": today, "yesterday": today - timedelta(days=1)}.get(word)


def _time_of_day(typed: str) -> time:
    clock = re.fullmatch(CLOCK, typed)
    if not clock or (clock[3] and not 1 <= int(clock[1]) <= 12):
        raise ValueError(typed)
    hour = int(clock[1]) % 12 + 12 * (clock[3] == "pm") if clock[3] else int(clock[1])
    return time(hour, int(clock[2] or 0))
