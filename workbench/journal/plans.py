"""A way back, as undo and rewind both plan it, and the one writer that carries it out."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.steps import Advice, Step, advice
from ..host.memory import Target, read_entries
from ..host.pending import PendingFile
from . import known, queries, room, transaction
from .deltas import Delta
from .kept import proposals, tables
from .kept.archive import Fact
from .kept.skill_events import main_file
from .kept.things import Differences, Thing, Version
from .recording import insert
from .records import Record
from .sync import sync
from .writes import digest_of_write


@dataclass
class Plan:
    """What is there now, and what is wanted in its place. Make it and use it under the journal's lock."""

    env: Env
    before: dict[Target, list[str]]
    stores: dict[Target, list[str]]
    now: dict[Thing, Version]
    wanted: dict[Thing, Version]
    # Maps each entry that the plan removes to its earlier wording, which the plan restores.
    successors: dict[str, str] = field(default_factory=dict)
    # The ids of the changes that the plan reverts fully, and of those that it reverts in part.
    undoes: list[int] = field(default_factory=list)
    undoes_part: list[int] = field(default_factory=list)
    # A note for each thing that can't be restored exactly.
    notes: list[Advice] = field(default_factory=list)
    # The things that should have been reverted, but are left unchanged.
    left: set[Thing] = field(default_factory=set)
    # If true, the plan lists every pin, binding and fact that it affects, so no side effects are added.
    exact: bool = False

    @classmethod
    def over(cls, env: Env, targets: Iterable[Target], things: Iterable[Thing]) -> "Plan":
        """A plan that changes nothing yet, for these stores and things, and the rest of their skills."""
        # Read all of history, whoever asks, so that other people's later changes count as conflicts too.
        env, things = env.for_bookkeeping(), list(things)
        places = places_of(things)
        sync(env, places)
        before = {target: read_entries(env.home, target) for target in targets}
        kinds = {thing.kind for thing in things}
        now = {thing: one for thing, one in known.versions(env, places).items() if thing.kind in kinds}
        now |= tables.read(env, things)
        return cls(env, before, dict(before), now, dict(now))

    @property
    def deltas(self) -> list[Delta]:
        changed = [target for target in self.stores if self.stores[target] != self.before[target]]
        return [Delta.between(target, self.before[target], self.stores[target]) for target in changed]

    @property
    def things(self) -> Differences:
        now, wanted = self.now, self.wanted
        differing = [thing for thing in wanted | now if now.get(thing) != wanted.get(thing)]
        differing.sort(key=lambda thing: thing.place)
        return {thing: (now.get(thing), wanted.get(thing)) for thing in differing}

    @property
    def digest(self) -> str:
        return digest_of_write(self.deltas, self.things)

    def want(self, thing: Thing, version: Version | None) -> None:
        self.wanted.pop(thing, None)
        if version:
            self.wanted[thing] = version

    def note(self, text: str, *steps: Step) -> None:
        self.notes.append(advice(text, *steps))

    def leave(self, things: Iterable[Thing], note: str) -> None:
        for thing in things:
            self.want(thing, self.now.get(thing))
            self.left.add(thing)
        self.note(note)

    def track_earlier_wordings(self, delta: Delta) -> None:
        """Follow each entry to the wording that it had before this change."""
        for old, new in delta.successors.items():
            latest = next((text for text, earlier in self.successors.items() if earlier == new), new)
            self.successors[latest] = old

    def folders_of(self, name: str) -> list[str]:
        """Where there is a skill of this name that the plan doesn't take away."""
        mains = map(main_file, known.skill_folders(self.env, name))
        return [main.folder for main in mains if main in self.wanted or main not in self.now]

    def mark_reverted(self, record: Record, *, whole: bool) -> None:
        (self.undoes if whole else self.undoes_part).append(record.id)

    def make_room(self) -> list[Fact]:
        """Have entries go to the archive until the stores fit. Only planned, so a preview can name them."""
        self.stores, edit, moved = room.make(self.env, self.before, self.stores)
        self.now |= tables.read(self.env, edit.wanted)
        self.wanted |= {thing: version for thing, version in edit.wanted.items() if version}
        return moved

    def carry_out(self, action: str, **author: Any) -> int:
        """All of it or none, as one change, whose id is returned."""
        author |= {"undoes": sorted(self.undoes), "undoes_part": sorted(self.undoes_part)}
        own: Differences = {
            thing: (old, new and known.with_content(self.env, new))
            for thing, (old, new) in self.things.items()
            if thing.is_own
        }
        others = {thing: sides for thing, sides in self.things.items() if not thing.is_own}
        targets = [delta.target for delta in self.deltas]
        with transaction.changing(
            self.env, action, targets=targets, places=places_of(others), own=own, exact=self.exact, **author
        ) as change:
            change.notes = self.notes
            stores = {target: self._rebased_entries(target, change.before[target]) for target in targets}
            room.write(change, stores, others, named=self.successors)
        if change.id is not None:
            return change.id
        # The reverted changes cancel out, so nothing was written. Record an empty change to mark them as
        # undone, filed under the first one's subsystem and target.
        [first] = queries.load(self.env, [min(self.undoes + self.undoes_part)])
        return insert(self.env, change.intent.author, first.subsystem, first.target)

    def _rebased_entries(self, target: Target, stored: list[str]) -> list[str]:
        """Hermes' lock isn't held while planning, so the agent may have written since. That write stays."""
        if stored == self.before[target]:
            return self.stores[target]
        taken_back = Delta.between(target, self.stores[target], self.before[target])
        if not taken_back.is_reflected_in(stored):
            raise WorkbenchError("stale", "Memory has just been changed. Nothing was written. Try again.")
        return taken_back.reversed_in(stored)


def reject(env: Env, file: PendingFile, target: str, summary: str) -> int:
    """Take the proposal out of the queue. Returns the change, which keeps its file."""
    waiting = {proposals.thing_of(env, file): proposals.version_of(file)}
    return Plan(env, {}, {}, waiting, {}).carry_out("reject", proposal=file.id, target=target, note=summary)


def places_of(things: Iterable[Thing]) -> Collection[str]:
    return sorted({thing.folder or thing.place for thing in things if not thing.is_own})
