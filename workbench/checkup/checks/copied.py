"""Text that came from a page, a document or a tool, and not from the user."""

from collections.abc import Iterator

from ...core.phrasing import span
from ...core.steps import step
from ...host.secrets import masked
from ...journal import sources
from ...journal.sources import Copy
from ..examination import Examination, Fix, Kind, Problem
from ..subjects import Subject, SubjectType

KINDS: tuple[Kind, ...] = ("copied",)
TYPES: dict[str, SubjectType] = {"skills": "skill", "soul": "soul", "cron": "job", "settings": "setting"}


def find(exam: Examination) -> Iterator[Problem]:
    subjects = {_key(subject): subject for subject in exam.subjects}
    # Only the first problem for each subject and source is kept, so sort the urgent and the newest first.
    for copy in sorted(
        sources.copies(exam.env), key=lambda copy: (not copy.is_pressing, -copy.source.change)
    ):
        if not (subject := _subject(copy, subjects)):
            continue
        name = copy.source.name
        yield Problem(
            "copied",
            subject,
            copy.source.entry or " ".join(copy.sentences),
            f"It came from the {copy.source.type} {span(name, 120)}, not from you.",
            name,
            fix=Fix(f"take back all that came from {span(masked(name), 60)}", takes_back=name),
            steps=[step("For the changes, see", "history", source=name)],
            at_fault=copy.sentences,
            is_pressing=copy.is_pressing,
        )


def _key(subject: Subject) -> tuple[SubjectType, str]:
    return subject.type, subject.text if subject.type == "entry" else subject.name


def _subject(copy: Copy, subjects: dict[tuple[SubjectType, str], Subject]) -> Subject | None:
    """None for an entry of a store that is switched off."""
    if not copy.thing:
        return subjects.get(("entry", copy.source.entry))
    key = TYPES.get(copy.thing.kind, "script"), copy.thing.name or copy.thing.place
    return subjects.setdefault(key, Subject(*key, read=lambda: ""))
