"""The texts that the checkup examines."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal

from ..core.env import Env
from ..core.phrasing import valid_unicode
from ..core.steps import Step, step
from ..freshness.notes import load_notes
from ..host import jobs, memory
from ..host.memory import Target, entry_id
from ..journal import queries
from ..journal.kept.soul import SOUL
from ..text.decoding import decode, plain

SubjectType = Literal["entry", "skill", "soul", "job", "note", "setting", "script"]
MAX_SOUL_BYTES = 1_000_000


@dataclass(eq=False)
class Subject:
    type: SubjectType
    # An entry's id, a skill's or a job's name, a note's number.
    name: str
    # Loads the text lazily, so that a skill whose results are cached isn't read.
    read: Callable[[], str]
    # The command with which the user can correct it.
    edit: Step | None = None
    target: Target | None = None
    saved_at: float | None = None
    # False if `saved_at` is only when Workbench first saw the text, which may be far older.
    is_dated: bool = False
    # A skill's folder.
    folder: str = ""
    # A job's fields; for a skill, what earlier checkups read from it.
    facts: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def text(self) -> str:
        return self.read()


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


def entry(env: Env, target: Target, text: str) -> Subject:
    name, origin = entry_id(target, text), queries.origin_of(env, text)
    return Subject(
        "entry",
        name,
        lambda: text,
        step("To reword it, run", "memory edit", name, "TEXT"),
        target,
        origin and origin.at,
        is_dated=bool(origin and origin.actor != "outside"),
    )


def entries(env: Env, target: Target) -> Iterator[Subject]:
    for text in memory.read_entries(env.home, target) if memory.is_enabled(target) else ():
        yield entry(env, target, text)


def soul(home: Path) -> Iterator[Subject]:
    path = home / SOUL.place
    if path.is_file() or path.is_symlink():
        with path.open("rb") as file:
            text = plain(decode(file.read(MAX_SOUL_BYTES), "replace"))
        yield Subject("soul", SOUL.name, lambda: text)


def scheduled(home: Path) -> Iterator[Subject]:
    stored = jobs.read_jobs(home)
    if stored is None:
        raise OSError(f"{jobs.JOBS_FILE} can't be read")
    for job in stored:
        if not jobs.is_completed(job):
            name, prompt = (
                valid_unicode(str(text)) for text in (job.get("name") or job["id"], job.get("prompt") or "")
            )
            edit = step("To change it, run", "hermes cron edit", job["id"])
            yield Subject("job", name, partial(str, prompt), edit, facts=job)


def notes(env: Env) -> Iterator[Subject]:
    for note in load_notes(env):
        edit = step("To reword it, run", "fresh edit", note.id, "TEXT", workspace=note.source.workspace)
        yield Subject(
            "note", str(note.id), partial(str, note.fact), edit, saved_at=note.created_at, is_dated=True
        )
