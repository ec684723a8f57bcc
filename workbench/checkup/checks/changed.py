"""A note, a bound entry or a skill's line whose source file has changed or is missing."""

import re
from collections.abc import Iterator
from pathlib import Path

from ...core.phrasing import span
from ...core.steps import Step, step
from ...freshness.bindings import BoundEntry, load_bound
from ...freshness.listing import note_step
from ...freshness.notes import NoteOrEntry, checked, load_notes
from ...freshness.skill_bindings import load_bound_lines
from ...freshness.sources.check import Source, check_sources
from ...host.secrets import masked
from ...journal.kept.archive import key_of
from ..examination import Edit, Examination, Fix, Kind, Problem, local_date, spelled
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
        yield Problem(
            "changed" if is_stale else "gone",
            subject,
            subject.text,
            _evidence(source),
            f"{source.id} {source.stale_mark}",
            fix=_number_fix(subject, source),
            steps=[_confirm_step(exam, claim)] if is_stale else [],
            is_about_source=True,
            missing_path=None if is_stale else str(Path(source.workspace, source.path)),
        )
    yield from _stale_skill_lines(exam)


def _stale_skill_lines(exam: Examination) -> Iterator[Problem]:
    """A missing source is not reported: a skill often outlives the project that it was learned in."""
    bound = load_bound_lines(exam.env)
    claims = [
        (skill, line, source)
        for skill in (exam.of("skill") if bound else ())
        if (by_line := bound.get(key_of(Path(skill.folder).name)))
        for line in map(str.strip, skill.text.split("\n"))
        if (source := by_line.get(key_of(line)))
    ]
    before = [source for _, _, source in claims]
    sources = check_sources(exam.env, before, {source.id for source in before if source.has_current})
    for skill, line, earlier in claims:
        source = sources[earlier.id]
        if source.status in ("FRESH", "STALE"):
            exam.checked.add(skill)
        if source.status == "STALE":
            yield Problem("changed", skill, line, _evidence(source), f"{source.id} {source.stale_mark}")


def _evidence(source: Source) -> str:
    now = f", and now reads {span(masked(source.current), 150)}" if source.current else ""
    return (
        f"Its source {span(source.path, 120)} has been {source.status} since "
        f"{spelled(local_date(source.changed_at))} ({source.reason}){now}."
    )


def _confirm_step(exam: Examination, claim: NoteOrEntry) -> Step:
    lead = "If it still holds, run"
    if isinstance(claim, BoundEntry):
        return step(lead, "memory confirm", claim.id)
    return note_step(exam.env, claim, "confirm", lead=lead)


def _number_fix(subject: Subject, source: Source) -> Fix | None:
    """A fix that updates the entry's number. The old value isn't stored, so only one number may fit."""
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
