"""A clause about a day that has passed."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import islice

from ...core.phrasing import span
from ...journal import past
from ..examination import (
    MOST_IN_A_TEXT,
    Examination,
    Kind,
    Problem,
    local_date,
    removing_clause,
    sentence,
    shown_part,
    spelled,
)
from ..readers.dates import deadlines, mentions
from ..subjects import Subject, digest, entry

KINDS: tuple[Kind, ...] = ("expired",)


def find(exam: Examination) -> Iterator[Problem]:
    for subject in exam.of("entry", "note", "soul"):
        if not (named := mentions(subject.text)):
            continue
        exam.checked.add(subject)
        days = [subject.text[one.start : one.end] for one in named[:MOST_IN_A_TEXT]]
        first = _first_wording(exam, subject, days)
        saved = local_date(first.saved_at) if first.saved_at and first.is_dated else None
        first_seen = local_date(first.saved_at or exam.first_met(digest(subject.type, first.name, days)))
        for start, end, day in islice(deadlines(subject.text, saved, first_seen), MOST_IN_A_TEXT):
            evidence = f"{span(subject.text[start:end], 60)} has passed: its last day was {spelled(day)}"
            yield Problem(
                "expired",
                subject,
                shown_part(subject.type, subject.text, start),
                sentence(f"{exam.when_saved(first)}; {evidence}" if first.saved_at else evidence),
                f"{subject.name} {day}",
                fix=removing_clause(subject, start, end),
                due=datetime.combine(day + timedelta(days=1), time()).timestamp(),
                at_fault=[subject.text[start:end]],
            )


def _first_wording(exam: Examination, subject: Subject, days: list[str]) -> Subject:
    """An edit to another clause, or a compaction, doesn't make a plan new."""
    if not (subject.target and subject.saved_at):
        return subject
    wordings = past.wordings(exam.env, subject.target, subject.text)
    oldest = [one for one in wordings if all(day in one.text for day in days)][-1]
    return entry(exam.env, oldest.target, oldest.text)
