"""A way back, as undo and rewind both plan it, and the one writer that carries it out."""

import hashlib
import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..core.steps import Advice, Step, advice, step
from ..host import jobs
from ..host.memory import Target, read_entries
from ..host.pending import PendingFile
from ..text.secrets import BLOT
from . import comparing, known, queries, room, transaction
from .deltas import Delta
from .kept import cron, proposals, skills, tables
from .kept.archive import Fact
from .kept.files import holds_credentials
from .kept.places import lies_in, path_of
from .kept.skill_events import is_archived, links_among, main_file, skill_events
from .kept.things import Differences, Thing, Version
from .recording import insert
from .records import Record
from .sync import sync


@dataclass
class Plan:
    """What is there now, and what is wanted in its place. Make it and use it under the journal's lock."""

    env: Env
    before: dict[Target, list[str]]
    stores: dict[Target, list[str]]
    now: dict[Thing, Version]
    wanted: dict[Thing, Version]
    # Each entry that goes, and the earlier wording of it that comes back.
    successors: dict[str, str] = field(default_factory=dict)
    # The changes that it reverses whole, and in part.
    undoes: list[int] = field(default_factory=list)
    undoes_part: list[int] = field(default_factory=list)
    # One for each thing that is not put back as it was.
    notes: list[Advice] = field(default_factory=list)
    # The things that were wanted otherwise, and stay as they are.
    left: set[Thing] = field(default_factory=set)
    # It says what becomes of every pin, binding and fact, so none follows its entry.
    exact: bool = False

    @classmethod
    def over(cls, env: Env, targets: Iterable[Target], things: Iterable[Thing]) -> "Plan":
        """A plan that changes nothing yet, for these stores and things, and the rest of their skills."""
        things = list(things)
        places = places_of(things)
        sync(env, places)
        before = {target: read_entries(env.home, target) for target in targets}
        now = known.versions(env, places) | tables.read(env, things)
        return cls(env, before, dict(before), now, dict(now))

    @property
    def deltas(self) -> list[Delta]:
        changed = [target for target in self.stores if self.stores[target] != self.before[target]]
        return [Delta.between(target, self.before[target], self.stores[target]) for target in changed]

    @property
    def things(self) -> Differences:
        every = sorted(self.wanted.keys() | self.now.keys(), key=lambda thing: thing.place)
        sides = {thing: (self.now.get(thing), self.wanted.get(thing)) for thing in every}
        return {thing: (old, new) for thing, (old, new) in sides.items() if old != new}

    @property
    def digest(self) -> str:
        """Changes with whatever the plan would replace, or write."""
        deltas = [
            (delta.target, list(delta.removed), list(delta.added), delta.order) for delta in self.deltas
        ]
        # A fact that is yet to be archived has the time of planning in it.
        things = [
            (thing.place, old and old.digest, new and (new.mode if thing.is_own else new.digest))
            for thing, (old, new) in self.things.items()
        ]
        return hashlib.sha256(ascii((deltas, things)).encode()).hexdigest()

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

    def step_back(self, delta: Delta) -> None:
        """Follow each entry to the wording that it had before this change."""
        for old, new in delta.successors.items():
            latest = next((text for text, earlier in self.successors.items() if earlier == new), new)
            self.successors[latest] = old

    def obstacles(self) -> Iterator[tuple[list[Thing], str]]:
        """The things that can't be written as matters stand, and the cause."""
        for place in sorted(comparing.out_of_sight(self.env, places_of(self.things))):
            if things := [thing for thing in self.things if lies_in(thing.place, {place})]:
                yield things, f"{span(place, 120)} can't be read"
        for link in links_among(self.things):
            # Files are written through a link, so those of the folder would go to where it leads.
            without_link = self.wanted if link in self.now else self.now
            if link not in without_link and any(lies_in(one.place, {link.place}) for one in without_link):
                things = [thing for thing in self.things if lies_in(thing.place, {link.place})]
                is_now = "a link in place of a folder" if link in self.now else "a folder in place of a link"
                yield things, f"{span(link.place, 120)} is now {is_now}"

    def keep_what_has_no_copy(self) -> None:
        """Nothing is removed or overwritten that couldn't be brought back."""
        self._drop_dead_links()
        things = self.things
        carried = skills.carried_along(things)
        for thing, (old, new) in things.items():
            if thing in carried:
                continue
            if old and not known.has_copy(self.env, old):
                fate, lacking = "stays as it is", old
            elif new and (BLOT in thing.place or not known.has_copy(self.env, new)):
                fate, lacking = "can't be restored", new
            else:
                continue
            self.leave(
                [thing], f"{span(thing.title, 120)} {fate}, because {_why_no_copy(self.env, thing, lacking)}."
            )

    def pause_jobs(self, *, revived: Collection[Thing]) -> None:
        """Those whose one time has passed, and the revived ones unless they are running already."""
        for thing, (old, new) in self.things.items():
            if thing.kind != "cron" or not new:
                continue
            version = known.with_content(self.env, new)
            if (fields := cron.fields_of(version)).get("paused"):
                continue
            running = old and not cron.fields_of(known.with_content(self.env, old)).get("paused")
            if (thing in revived and not running) or not jobs.can_still_run(fields):
                self.want(thing, cron.paused(version))
                resume = step("To start it, run", "hermes cron resume", thing.place.rpartition("/")[2])
                self.note(f"The job {span(thing.name, 80)} comes back paused.", resume)

    def folders_of(self, name: str) -> list[str]:
        """Where there is a skill of this name that the plan doesn't take away."""
        mains = map(main_file, known.skill_folders(self.env, name))
        return [main.folder for main in mains if main in self.wanted or main not in self.now]

    def namesakes(self) -> dict[str, str]:
        """For each skill that would come back beside another of its name: its folder, and the other's."""
        found = {}
        for event in skill_events(self.things):
            folder = event.destination
            if folder and folder != event.source and not is_archived(folder):
                for other in self.folders_of(event.name):
                    if other != folder and not is_archived(other):
                        found[folder] = other
        return found

    def account_for(self, record: Record, *, whole: bool) -> None:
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
            stores = {target: self._carried_over(target, change.before[target]) for target in targets}
            room.write(change, stores, others, named=self.successors)
        if change.id is not None:
            return change.id
        # The changes had cancelled each other out.
        [first] = queries.load(self.env, [min(self.undoes + self.undoes_part)])
        return insert(self.env, change.intent.author, first.subsystem, first.target)

    def _carried_over(self, target: Target, stored: list[str]) -> list[str]:
        """Hermes' lock isn't held while planning, so the agent may have written since. That write stays."""
        if stored == self.before[target]:
            return self.stores[target]
        taken_back = Delta.between(target, self.stores[target], self.before[target])
        if not taken_back.shows_in(stored):
            raise WorkbenchError("stale", "Memory has just been changed. Nothing was written. Try again.")
        return taken_back.reversed_in(stored)

    def _drop_dead_links(self) -> None:
        """A link that leads nowhere would bring no skill back, but the copies of its files can."""
        for link in links_among(self.things):
            target = link not in self.now and known.with_content(self.env, self.wanted[link]).content
            had_files = any(one != link and lies_in(one.place, {link.place}) for one in self.wanted)
            path = path_of(self.env.home, link.place)
            if target and had_files and not (path.parent / os.fsdecode(target)).exists():
                self.want(link, None)
                self.note(
                    f"{span(link.place, 120)} comes back as a folder, because what it linked to has gone."
                )


def reject(env: Env, file: PendingFile, target: str, summary: str) -> int:
    """Take the proposal out of the queue. Returns the change, which keeps its file."""
    waiting = {proposals.thing_of(env, file): proposals.version_of(file)}
    return Plan(env, {}, {}, waiting, {}).carry_out("reject", proposal=file.id, target=target, note=summary)


def places_of(things: Iterable[Thing]) -> Collection[str]:
    return sorted({thing.folder or thing.place for thing in things if not thing.is_own})


def _why_no_copy(env: Env, thing: Thing, version: Version) -> str:
    if holds_credentials(thing.path):
        return "history never copies a file that looks like credentials"
    if version.digest.startswith("size-"):
        return "it is too large for history to keep a copy"
    if known.shown_content(env, version) is not None:
        return "text was purged from it"
    return "history has no copy of it"
