"""What approving one proposal would do, taken by itself."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

from .models import State


@dataclass(frozen=True, slots=True)
class Prediction:
    state: State
    reason: str
    # Digests of the entries or lines that it would overwrite; None where its search text settles on none.
    takes: frozenset[str] | None = None
    # Digests of those that it would write.
    gives: frozenset[str] = frozenset()
    free: int | None = None
    # A skill that it needs and that doesn't exist.
    missing: str | None = None


def digests(place: str, texts: Iterable[str]) -> frozenset[str]:
    """Names for entries or lines that hold none of their text, so that they can be kept after a purge."""
    return frozenset(digest(f"{place}\n{text}") for text in texts)


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


def in_step(reason: str, step: int | None, steps: int) -> str:
    """The reason, with the step that it is about if the proposal has several."""
    return f"Step {step}: {reason}" if step and steps > 1 else reason
