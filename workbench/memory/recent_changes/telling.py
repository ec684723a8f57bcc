"""One event as a sentence, with what it lost and the command that deals with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.env import Env
from ...core.output import command_line
from ...core.phrasing import span
from ...history.fates import Touched, fates_of, in_words, joined
from ...host.memory import FILE_NAMES, entry_id
from ...journal import known
from ...journal.authors import CURATOR, who
from ...journal.deltas import Delta
from ...journal.kept.skill_events import is_archived, skill_events
from ...journal.kept.things import Differences
from ...journal.parts import still_in_effect
from ...journal.queries import Record

# With more than this many things to name, the command is too long to read.
NAMED_IN_A_COMMAND = 3


@dataclass
class RecentChange:
    """A change or, since it takes many calls, a whole pass of the curator."""

    records: list[Record]

    @property
    def last(self) -> Record:
        return self.records[-1]

    @property
    def deltas(self) -> list[Delta]:
        return [delta for record in self.records for delta in record.deltas.values()]

    @property
    def things(self) -> Differences:
        things: Differences = {}
        for thing, (old, new) in (item for record in self.records for item in record.things.items()):
            things[thing] = things.get(thing, (old, new))[0], new
        return {thing: (old, new) for thing, (old, new) in things.items() if old != new}

    @property
    def touched(self) -> list[Touched]:
        return fates_of(self.things)

    @property
    def sentence(self) -> str:
        author = self.last.author
        doer = who(author.actor, author.via)
        deeds = [_about_store(delta) for delta in self.deltas]
        if self.things or not deeds:
            deeds.append(in_words(self.touched, lambda name: span(name, 80)))
        around = f" with {span(author.via or '')}, going around approval" if author.around_approval else ""
        return f"{doer[0].upper()}{doer[1:]} {joined(deeds)}{around}"

    def losses(self, env: Env) -> list[str]:
        """What it took away and is still gone, each as `undo --only` takes it."""
        stored = {text for entries in known.stores(env).values() for text in entries} if self.deltas else ()
        lost = [
            entry_id(delta.target, text)
            for delta in self.deltas
            for text in _removed(delta)
            if text not in stored
        ]
        for event in skill_events(self.things):
            if event.fate in ("deleted", "archived") and all(
                map(is_archived, known.skill_folders(env, event.name))
            ):
                lost.append(event.name)
        gone = (thing for thing, (_, new) in self.things.items() if not new and thing.kind != "skills")
        return lost + [thing.place for thing in gone if not known.things(env, [thing.place])]

    def way_back(self, losses: Sequence[str]) -> str:
        """Where the same change did other things, only what it lost comes back."""
        ids = [record.id for record in self.records]
        parts = len(self.touched) + sum(len(_removed(delta)) + len(delta.added) for delta in self.deltas)
        partly = 0 < len(losses) < parts and self.last.author.via != CURATOR
        if any(record.purged for record in self.records) or (partly and len(losses) > NAMED_IN_A_COMMAND):
            return f"wb show {ids[-1]}"
        return command_line("undo", *ids, *(word for loss in losses if partly for word in ("--only", loss)))


def recent_changes(env: Env, records: Sequence[Record]) -> list[RecentChange]:
    """Oldest first."""
    grouped: dict[object, RecentChange] = {}
    for record in still_in_effect(env, records):
        if record.deltas or record.things:
            key = record.author.turn if record.author.via == CURATOR else record.id
            grouped.setdefault(key, RecentChange([])).records.append(record)
    return list(grouped.values())


def _removed(delta: Delta) -> list[str]:
    return [text for text in delta.removed if text not in delta.successors]


def _about_store(delta: Delta) -> str:
    name = FILE_NAMES[delta.target]
    if lost := _removed(delta):
        return f"removed {_first_of(lost)} from {name}"
    if delta.successors:
        old, new = next(iter(delta.successors.items()))
        more = f" and {len(delta.added) - 1:,} more" if len(delta.added) > 1 else ""
        return f"reworded {span(old, 100)} to {span(new, 100)}{more} in {name}"
    return f"added {_first_of(list(delta.added))} to {name}" if delta.added else f"reordered {name}"


def _first_of(texts: Sequence[str]) -> str:
    return span(texts[0], 100) + (f" and {len(texts) - 1:,} more" if texts[1:] else "")
