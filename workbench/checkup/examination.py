"""What a check is given, and what it gives back."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from ..core.env import Env
from ..core.errors import explain
from ..core.steps import Step
from ..host.memory import FILE_NAMES, TARGETS, Target
from . import subjects
from .readers.clauses import clause_around, without_clause
from .skill_readings import SkillReadings
from .subjects import Subject, SubjectType, digest

T = TypeVar("T")
# Most harmful first.
Kind = Literal[
    "secret",
    "blocked",
    "damaged",
    "gone",
    "changed",
    "expired",
    "copied",
    "contradiction",
    "duplicate",
    "passing",
]
# A check stops after this many matches in one text, to keep its running time linear.
MOST_IN_A_TEXT = 50


class Edit(NamedTuple):
    """A change to the text of an entry or of SOUL.md. Several apply one after the other."""

    subject: Subject
    # An empty result removes the entry. A result with Hermes' separator becomes several entries.
    apply: Callable[[str], str]


@dataclass
class Fix:
    # In the imperative, such as "take out that clause".
    does: str
    edits: list[Edit] = field(default_factory=list)
    adds: list[tuple[Target, str]] = field(default_factory=list)
    # The folder name of a skill to restore.
    restores: str | None = None
    # The name of a source (a page, a document or a tool) whose copied text is to be removed.
    takes_back: str | None = None
    # The other entry of a pair, which must stay for this fix to lose nothing.
    relies_on: Subject | None = None
    # Texts to erase from history too.
    purges: list[str] = field(default_factory=list)
    # Why the fix can't be undone; None if it can.
    why_final: str | None = None


@dataclass
class Problem:
    """One thing that is wrong with one subject. Its texts may hold secrets, which a finding masks."""

    kind: Kind
    subject: Subject
    # The entry, or the line of a longer text.
    text: str
    # A sentence, with foreign text in code spans.
    evidence: str
    # What the evidence rests on, without its dates. Problems of one kind and cause are one finding.
    cause: str
    other: str | None = None
    fix: Fix | None = None
    # Commands to suggest instead of `subject.edit`.
    steps: list[Step] = field(default_factory=list)
    # The time from which to report it. An expiry date is found in advance, and reported once it has passed.
    due: float = 0
    missing_path: str | None = None
    # A changed or missing source file. Freshness already reports these to the overview and the agent.
    is_about_source: bool = False
    is_judged: bool = False
    # Ranks this problem above every other kind except secrets.
    is_pressing: bool = False
    # The words of the text that are wrong, where that isn't all of it.
    at_fault: list[str] = field(default_factory=list)
    other_subject: Subject | None = None

    @cached_property
    def key(self) -> str:
        return digest(self.kind, self.subject.type, self.subject.name, self.text, self.cause)


class Check(Protocol):
    """A module of `checks`."""

    KINDS: tuple[Kind, ...]

    def find(self, exam: "Examination") -> Iterable[Problem]: ...


class Examination:
    """One look at a home. It runs nothing, and opens only what Hermes itself keeps."""

    def __init__(self, env: Env) -> None:
        self.env, self.now = env, env.now()
        # The subjects that named something which could be verified: a path, a day, a skill or a source.
        self.checked: set[Subject] = set()
        # Messages for the user: what was left out on purpose, and what couldn't be checked because of an
        # error.
        self.skipped: list[str] = []
        self.failures: list[str] = []
        self.first_seen: dict[str, float] = {}
        self.skill_readings = self.attempt("The skills", partial(SkillReadings, env))
        sources: dict[str, Iterator[Subject]] = {
            **{FILE_NAMES[target]: subjects.entries(env, target) for target in TARGETS},
            "SOUL.md": subjects.soul(env.home),
            "The jobs": subjects.scheduled(env.home),
            "The notes": subjects.notes(env),
        }
        self.subjects: list[Subject] = []
        for name, source in sources.items():
            self.attempt(name, partial(self.subjects.extend, source))
        self.subjects += self.skill_readings.skills if self.skill_readings else []

    def of(self, *types: SubjectType) -> list[Subject]:
        return [subject for subject in self.subjects if subject.type in types]

    def attempt(self, name: str, work: Callable[[], T]) -> T | None:
        """Run `work`. An error is added to `failures`, so that the other checks still run."""
        try:
            return work()
        except Exception as error:
            self.failures.append(f"{name} could not be checked: {explain(error).advice.text}")
            return None

    def read(self, subject: Subject, reader: Callable[[str], Any]) -> Any:
        """What the reader makes of its text. A skill's is cached as JSON, so a tuple may come as a list."""
        if subject.type != "skill" or not self.skill_readings:
            return reader(subject.text)
        return self.skill_readings.remembered(subject.folder, reader.__name__, lambda: reader(subject.text))

    def first_met(self, key: str) -> float:
        return self.first_seen.setdefault(key, self.met_before.get(key, self.now))

    @cached_property
    def met_before(self) -> dict[str, float]:
        return {row[0]: row[1] for row in self.env.db.query("SELECT key, at FROM checkup_first_seen")}

    def when_saved(self, subject: Subject) -> str:
        if subject.saved_at is None:
            return "saved before history began"
        return f"{'saved' if subject.is_dated else 'first seen'} on {spelled(local_date(subject.saved_at))}"


def local_date(moment: float) -> date:
    return datetime.fromtimestamp(moment).date()  # noqa: DTZ006 - the user's own day


def spelled(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def shown_part(subject_type: SubjectType, text: str, position: int) -> str:
    """The text to show: a whole entry or note, or else the line at this position."""
    if subject_type in ("entry", "note"):
        return text
    end = text.find("\n", position)
    return text[text.rfind("\n", 0, position) + 1 : end if end >= 0 else None].strip()


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def removing_clause(subject: Subject, start: int, end: int) -> Fix | None:
    """A fix that removes the clause. Only for entries, whose clauses are independent of each other."""
    if subject.type != "entry":
        return None
    clause = clause_around(subject.text, start, end)
    does = "take out that clause" if without_clause(subject.text, clause) else "remove it"
    return Fix(does, [Edit(subject, lambda text: without_clause(text, clause))])
