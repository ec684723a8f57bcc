"""A note or a bound entry whose source says otherwise now, as `fresh` lists it."""

import re
from collections.abc import Iterator

from ...core.phrasing import span
from ...core.steps import Step, step
from ...freshness.bindings import BoundEntry, load_bound
from ...freshness.listing import note_step
from ...freshness.notes import NoteOrEntry, checked, load_notes
from ...freshness.sources.check import Source
from ...host.secrets import masked
from ..examination import Edit, Examination, Fix, Kind, Problem, day_of, spelled
from ..subjects import Subject

KINDS: tuple[Kind, ...] = ("changed", "gone")
NUMBER = re.compile(r"(?<![0-9A-Za-z_.])\d+(?:\.\d+)*(?![0-9A-Za-z_])")


def find(exam: Examination) -> Iterator[Problem]:
    env = exam.env
    notes, entries = checked(env, load_notes(env), load_bound(env), lambda each: each.source.has_current)
    subjects = {subject.name: subject for subject in exam.of("note", "entry")}
    claims: list[NoteOrEntry] = [*entries, *notes]
    for claim in claims:
        source, subject = claim.source, subjects.get(str(claim.id))
        if not subject or source.status == "UNKNOWN":
            continue
        exam.checked.add(subject)
        if source.status == "FRESH":
            continue
        is_stale = source.status == "STALE"
        now = f", and now reads {span(masked(source.current), 150)}" if source.current else ""
        yield Problem(
            "changed" if is_stale else "gone",
            subject,
            subject.text,
            f"Its source {span(source.path, 120)} has been {source.status} since "
            f"{spelled(day_of(source.changed_at))} ({source.reason}){now}.",
            f"{source.id} {source.stale_mark}",
            fix=_new_value(subject, source),
            steps=[_accepting(exam, claim)] if is_stale else [],
            is_about_source=True,
        )


def _accepting(exam: Examination, claim: NoteOrEntry) -> Step:
    lead = "If it still holds, run"
    if isinstance(claim, BoundEntry):
        return step(lead, "memory confirm", claim.id)
    return note_step(exam.env, claim, "confirm", lead=lead)


def _new_value(subject: Subject, source: Source) -> Fix | None:
    """The old value isn't stored, so this works only where one number of its form can be meant."""
    if subject.type != "entry" or not source.current or masked(source.current) != source.current:
        return None
    said, current = NUMBER.findall(subject.text), set(NUMBER.findall(source.current))
    if len(news := current.difference(said)) != 1:
        return None
    [new] = news
    olds = [old for old in said if old not in current and old.count(".") == new.count(".")]
    if len(olds) != 1:
        return None

    def put_in(text: str) -> str:
        return NUMBER.sub(lambda number: new if number[0] == olds[0] else number[0], text)

    return Fix(f"put {span(new)} in the place of {span(olds[0])}", [Edit(subject, put_in)])
