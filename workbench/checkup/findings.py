"""Running the checks, and turning their problems into findings."""

import sqlite3
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import get_args

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import by_prefix, moment
from ..core.phrasing import printable, shorten
from ..core.steps import step
from ..host import memory
from ..host.secrets import masked
from ..text.sealed_blocks import quoted
from .checks import CHECKS
from .examination import Check, Examination, Kind, Problem
from .models import Finding, FindingSubject, Occurrence
from .subjects import Subject, digest

KINDS: tuple[Kind, ...] = get_args(Kind)
# In ranking order: a wrong entry misleads every chat, a wrong skill only the chats that load it.
TYPES = ("entry", "soul", "setting", "script", "job", "note", "skill")
MAX_LINE = 300
# The kinds of finding that the agent is warned about, by subject type.
AGENT_WARNING_KINDS: dict[str, tuple[Kind, ...]] = {
    "entry": ("expired", "gone"),
    "skill": ("gone", "damaged"),
}


@dataclass
class Group:
    """The problems of one kind and cause, which are one finding."""

    problems: list[Problem]
    found_at: float

    @property
    def id(self) -> str:
        return digest(sorted(problem.key for problem in self.problems))[:8]

    @property
    def first(self) -> Problem:
        return self.problems[0]

    def described(self) -> Finding:
        first, *others = self.problems
        paired = first.other_subject
        fix = next((problem.fix for problem in self.problems if problem.fix), None)
        steps = [step("To fix it, run", "check fix", self.id)] if fix else []
        steps += first.steps or filter(None, [first.subject.edit])
        return Finding(
            **dict(_occurrence(first)),
            id=self.id,
            kind=first.kind,
            evidence=printable(masked(first.evidence)),
            other=first.other and masked(first.other),
            other_subject=_finding_subject(paired) if paired else None,
            other_saved_at=moment(paired.saved_at) if paired and paired.saved_at else None,
            source=fix and fix.takes_back,
            also=list(map(_occurrence, others)),
            found_by="model" if first.is_judged else "code",
            found_at=moment(self.found_at),
            fix=fix and fix.does,
            steps=[*steps, step("If it is right as it is, run", "check keep", self.id)],
        )


@dataclass
class Report:
    exam: Examination
    # Most harmful first.
    groups: list[Group]
    kept: list[Problem]

    def named(self, refs: list[str]) -> list[Group]:
        by_id = {group.id: group for group in self.groups}
        return [by_id[id] for id in dict.fromkeys(by_prefix(ref, by_id, "finding", "check") for ref in refs)]


def examine(env: Env, kinds: Collection[Kind] = KINDS) -> Report:
    """Run the checks that can find these kinds, which must include all that the agent is told of."""
    exam = Examination(env)
    found: dict[str, Problem] = {}
    for name, check in CHECKS.items():
        if any(kind in kinds for kind in check.KINDS):
            exam.attempt(name, partial(_run, exam, check, found))
    kept = {row[0] for row in env.db.query("SELECT key FROM checkup_kept")}
    problems = [problem for problem in _deduplicated(found.values()) if problem.key not in kept]
    problems.sort(key=_rank)
    by_cause: dict[tuple[str, str], list[Problem]] = {}
    for problem in problems:
        if problem.due <= exam.now:
            by_cause.setdefault((problem.kind, problem.cause), []).append(problem)
    groups = [Group(some, max(exam.first_met(one.key) for one in some)) for some in by_cause.values()]
    # A full or busy database must not hide the findings.
    with suppress(sqlite3.OperationalError, WorkbenchError):
        is_whole = len(kinds) == len(KINDS) and not (exam.failures or exam.env.hides_texts)
        _save_results(exam, problems, is_whole=is_whole)
    return Report(exam, groups, [found[key] for key in kept & found.keys()])


def _rank(problem: Problem) -> tuple[float, int]:
    return 0.5 if problem.is_pressing else KINDS.index(problem.kind), TYPES.index(problem.subject.type)


def _run(exam: Examination, check: Check, found: dict[str, Problem]) -> None:
    for problem in check.find(exam):
        found.setdefault(problem.key, problem)


def _deduplicated(problems: Collection[Problem]) -> list[Problem]:
    """Keep one problem for each subject and cause, and drop the model's findings that a check also made."""
    by_code = {(one.kind, one.text) for one in problems if not one.is_judged}
    by_code |= {(one.kind, one.other or "") for one in problems if not one.is_judged}
    unique: dict[object, Problem] = {}
    sources = {one.subject: one.missing_path for one in problems if one.is_about_source and one.missing_path}
    for one in problems:
        # A missing source file is already reported, so skip the text's own mention of it or of a parent
        # folder.
        names_source = one.missing_path and f"{sources.get(one.subject)}/".startswith(f"{one.missing_path}/")
        if names_source and not one.is_about_source:
            continue
        if not (one.is_judged and (one.kind, one.text) in by_code):
            unique.setdefault((one.kind, one.subject, one.cause), one)
    return list(unique.values())


def _finding_subject(subject: Subject) -> FindingSubject:
    return FindingSubject(type=subject.type, name=masked(subject.name))


def _occurrence(problem: Problem) -> Occurrence:
    subject, text = problem.subject, masked(problem.text)
    shown = text if subject.type == "entry" else printable(shorten(text, MAX_LINE))
    return Occurrence(
        subject=_finding_subject(subject),
        text=shown,
        # Keep only parts that appear in the masked text, or they could reveal a secret.
        at_fault=[part for part in problem.at_fault if part and part in shown],
        saved_at=moment(subject.saved_at) if subject.saved_at else None,
    )


def _save_results(exam: Examination, problems: list[Problem], *, is_whole: bool) -> None:
    """Writes nothing when nothing has changed."""
    db = exam.env.db
    if exam.skill_readings:
        exam.skill_readings.save()
    new = [(key, at) for key, at in exam.first_seen.items() if key not in exam.met_before]
    # Forget findings that are resolved, so that one which recurs is reported as new.
    ended = [(key,) for key in exam.met_before.keys() - exam.first_seen.keys()] if is_whole else []
    warnings = {warning for problem in problems if (warning := _warning(problem))}
    if new or ended or warnings != set(map(tuple, db.query("SELECT * FROM checkup_warnings"))):
        with db.transaction():
            db.execute_many("INSERT OR IGNORE INTO checkup_first_seen VALUES (?, ?)", new)
            db.execute_many("DELETE FROM checkup_first_seen WHERE key = ?", ended)
            db.execute("DELETE FROM checkup_warnings")
            db.execute_many("INSERT INTO checkup_warnings VALUES (?, ?, ?, ?, ?, ?)", warnings)


def _warning(problem: Problem) -> tuple[object, ...] | None:
    subject = problem.subject
    if problem.kind not in AGENT_WARNING_KINDS.get(subject.type, ()) or problem.is_about_source:
        return None
    # Leave out the model's reason, through which a stored text could inject instructions into the chat.
    evidence = "Its time is over." if problem.is_judged else problem.evidence
    with suppress(WorkbenchError):
        # Warnings reach the prompt, so they must not quote a text that Hermes' scan blocks.
        if not memory.scan(f"{problem.text} {evidence}"):
            line = (
                f"{problem.kind.upper()} {quoted(masked(problem.text), 100)}: {quoted(masked(evidence), 200)}"
            )
            path = problem.missing_path and printable(problem.missing_path)
            return problem.key, subject.type, subject.name, line, problem.due, path
    return None
