"""A change that is about to be written, for a person to agree to."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from ..core.steps import Advice
from .authors import Author
from .deltas import Delta
from .kept.things import Differences, Kind


@dataclass(frozen=True)
class Write:
    author: Author
    deltas: Sequence[Delta]
    things: Differences
    # A note for each thing that can't be changed as requested.
    notes: Sequence[Advice] = ()
    # Used when Hermes decides what to write: each thing's kind, its name, and what will happen to it.
    fates: Sequence[tuple[Kind, str, str]] = ()

    @property
    def is_empty(self) -> bool:
        undoes = self.author.undoes or self.author.undoes_part
        return not (self.deltas or self.things or self.fates or undoes)

    @property
    def digest(self) -> str:
        by = self.author
        return repr(
            (by.action, by.undoes, by.undoes_part, self.fates, digest_of_write(self.deltas, self.things))
        )


def digest_of_write(deltas: Sequence[Delta], things: Differences) -> str:
    """Changes with whatever would be replaced, or written."""
    entries = sorted((delta.target, list(delta.removed), list(delta.added), delta.order) for delta in deltas)
    # Compare Workbench's own things by mode only: a planned fact holds a timestamp, which differs on each
    # planning run.
    versions = {
        thing.place: (old and old.key, new and (new.mode if thing.is_own else new.key))
        for thing, (old, new) in things.items()
    }
    return hashlib.sha256(ascii((entries, sorted(versions.items()))).encode()).hexdigest()
