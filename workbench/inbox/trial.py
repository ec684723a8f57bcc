"""What approving one proposal would do, found by trying it where it can do no harm."""

import hashlib
import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from ..core.database import AMONG
from ..core.env import Env
from ..core.steps import Advice, Step
from .models import State


class FileEdit(NamedTuple):
    # `name` is the skill as the proposal names it, and `skill` is the name of its folder.
    name: str
    skill: str
    path: str
    before: bytes | None
    after: bytes | None


class Verdict(NamedTuple):
    """The first fields of a `Trial`."""

    state: State
    text: str
    steps: Sequence[Step] = ()

    def in_step(self, number: int | None, steps: int) -> "Verdict":
        """With the step that it is about, if the proposal has several."""
        return self._replace(text=f"Step {number}: {self.text}") if number and steps > 1 else self


@dataclass(slots=True)
class Trial:
    state: State
    # Why, and what to do.
    text: str
    # Suggested commands. `Store` sets only their flags, and `Targets` fills in `memory approve ID`.
    steps: Sequence[Step] = ()
    # Digests of the entries or lines that it would overwrite; None if its search text has no unique match.
    overwrites: frozenset[str] | None = None
    # Digests of those that it would write.
    writes: frozenset[str] = frozenset()
    # Whether it would now do something to its target that it wouldn't have done when it was staged.
    target_changed: bool = False
    warnings: list[Advice] = field(default_factory=list)

    # For memory: the characters to free first.
    free: int | None = None
    # What to hand to Hermes: the staged payload, with each edit tied to its entry.
    payload: dict[str, Any] = field(default_factory=dict)
    # The entry that each step would change, up to the first step that fails to match.
    matched: list[str | None] = field(default_factory=list)
    # The store's entries after approval. Also set when only the size limit or a pin blocks it.
    after: list[str] | None = None

    # The name of a skill that the proposal needs and that doesn't exist.
    missing_skill: str | None = None
    edits: list[FileEdit] = field(default_factory=list)


def digests(place: str, texts: Iterable[str]) -> frozenset[str]:
    """Hashes that identify entries or lines without revealing their text."""
    return frozenset(digest(f"{place}\n{text}") for text in texts)


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


def load_cached(env: Env, file: str, stamp: str) -> Trial | None:
    """Trying a skill proposal is slow, so other processes reuse the outcome until the skill changes."""
    kept = env.db.value("SELECT trial FROM skill_trials WHERE file = ? AND stamp = ?", file, stamp)
    return None if kept is None else _as_json().validate_json(kept)


def save_cached(env: Env, file: str, stamp: str, trial: Trial) -> None:
    kept = _as_json().dump_json(trial).decode()
    env.db.execute("INSERT OR REPLACE INTO skill_trials VALUES (?, ?, ?)", file, stamp, kept)


def keep_only(env: Env, files: Collection[str]) -> None:
    """Drop the cached trials of all proposals but those whose files have these digests."""
    env.db.execute(f"DELETE FROM skill_trials WHERE file NOT {AMONG}", json.dumps(list(files)))


@cache
def _as_json() -> TypeAdapter[Trial]:
    return TypeAdapter(Trial)
