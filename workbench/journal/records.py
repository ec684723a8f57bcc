"""A change as the journal has it, and what it is made of."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from ..host.memory import Target
from .authors import Author, Subsystem
from .deltas import Delta
from .kept import archive, proposals
from .kept.things import Differences, Thing

# An entry's text, or a thing.
Part = str | Thing


@dataclass
class Record:
    id: int
    at: float
    noticed_at: float
    author: Author
    subsystem: Subsystem
    target: str
    note: str
    undone_by: int | None
    purged: bool
    deltas: dict[Target, Delta]
    # The versions have no contents loaded: see `known.with_content`.
    things: Differences = field(default_factory=dict)
    # When each thing changed, for a change that was noticed late. `at` is the latest of these.
    made_at: dict[Thing, float] = field(default_factory=dict)
    # True if some texts were replaced by placeholders for this caller: see `visibility`.
    withheld: bool = False

    @property
    def files(self) -> Differences:
        return {thing: sides for thing, sides in self.things.items() if thing.kind == "skills"}

    @property
    def removed(self) -> list[str]:
        return [text for delta in self.deltas.values() for text in delta.removed]

    @property
    def added(self) -> list[str]:
        return [text for delta in self.deltas.values() for text in delta.added]

    @cached_property
    def side_effects(self) -> Differences:
        """What only went along with its entries and files: a pin that followed, or the proposal behind it."""
        if not self.deltas and all(thing.is_own for thing in self.things):
            return {}
        texts = {*self.removed, *self.added}
        return {
            thing: (old, new)
            for thing, (old, new) in self.things.items()
            if thing.is_own
            and (old or thing.name in texts or thing.kind != "archive" or archive.is_asked_about(new))
        }

    @property
    def parts(self) -> set[Part]:
        """What can be taken back by itself."""
        return {*self.removed, *self.added, *(self.things.keys() - self.side_effects.keys())}

    def heir_of(self, target: Target, text: str) -> tuple[Target, str] | None:
        """The entry that a removed one became, by a rewording or a move to the other store."""
        if text in self.deltas[target].successors:
            return target, self.deltas[target].successors[text]
        return next(((other, text) for other, delta in self.deltas.items() if text in delta.added), None)


def subsystem_of(part: Part) -> Subsystem:
    if isinstance(part, str) or part.kind == "bindings":
        return "memory"
    if part.kind == "skill_pins":
        return "pins"
    return proposals.subsystem_of(part) if part.kind == "proposals" else part.kind


def belongs_to(part: Part, subsystems: Collection[str]) -> bool:
    """Pins and the archive go back with memory, or they would be about entries that are no longer there."""
    is_about_entries = isinstance(part, Thing) and part.kind in ("pins", "archive")
    return subsystem_of(part) in subsystems or (is_about_entries and "memory" in subsystems)
