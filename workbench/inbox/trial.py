"""What approving one proposal would do, found by trying it where it can do no harm."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .models import State


class FileEdit(NamedTuple):
    # The skill as the proposal names it, and its folder's own name.
    name: str
    skill: str
    path: str
    before: bytes | None
    after: bytes | None


@dataclass(slots=True)
class Trial:
    state: State
    reason: str
    # Digests of the entries or lines that it would overwrite; None where its search text settles on none.
    overwrites: frozenset[str] | None = None
    # Digests of those that it would write.
    writes: frozenset[str] = frozenset()
    # Whether it would now do something to its target that it wouldn't have done when it was staged.
    target_changed: bool = False
    warnings: list[str] = field(default_factory=list)

    # For memory: the characters to free first.
    free: int | None = None
    # What to hand to Hermes: the staged payload, with each edit tied to its entry.
    payload: dict[str, Any] = field(default_factory=dict)
    # The entry that each step would change, as far as the steps could be followed.
    matched: list[str | None] = field(default_factory=list)
    # The entries afterwards, also where only the limit or a pin is in the way.
    after: list[str] | None = None

    # For skills: one that it needs and that doesn't exist.
    missing_skill: str | None = None
    edits: list[FileEdit] = field(default_factory=list)


def digests(place: str, texts: Iterable[str]) -> frozenset[str]:
    """Names for entries or lines that hold none of their text."""
    return frozenset(digest(f"{place}\n{text}") for text in texts)


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


def in_step(reason: str, step: int | None, steps: int) -> str:
    """The reason, with the step that it is about if the proposal has several."""
    return f"Step {step}: {reason}" if step and steps > 1 else reason
