"""What others did lately, event by event, with what each lost and the command that deals with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.env import Env
from ..core.steps import Step, step
from ..host.memory import entry_id
from ..journal import known
from ..journal.authors import CURATOR
from ..journal.deltas import Delta
from ..journal.kept.skill_events import is_archived, skill_events
from ..journal.kept.things import Differences
from ..journal.parts import still_in_effect
from ..journal.records import Record
from .wording import Touched, fates_of, quoting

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
        return {thing: (old, new) for thing, (old, new) in things.items() if old != new and not thing.is_own}

    @property
    def touched(self) -> list[Touched]:
        return fates_of(self.things)

    @property
    def sentence(self) -> str:
        return quoting(self.last.author, self.deltas, self.things)

    def losses(self, env: Env) -> list[str]:
        """What it took away and is still gone, each as `undo --only` takes it."""
        stored = {text for entries in known.stores(env).values() for text in entries} if self.deltas else ()
        lost = [
            entry_id(delta.target, text) for delta in self.deltas for text in delta.lost if text not in stored
        ]
        for event in skill_events(self.things):
            if event.fate in ("deleted", "archived") and all(
                map(is_archived, known.skill_folders(env, event.name))
            ):
                lost.append(event.name)
        gone = (thing for thing, (_, new) in self.things.items() if not new and thing.kind != "skills")
        return lost + [thing.place for thing in gone if not known.things(env, [thing.place])]

    def stands(self, env: Env) -> bool:
        """Whether anything that it wrote is still there. Undo is not the only way to deal with it."""
        stored = {text for entries in known.stores(env).values() for text in entries}
        now = known.versions(env, [thing.place for thing in self.things])
        return any(text in stored for delta in self.deltas for text in delta.added) or any(
            now.get(thing) == new if thing.kind == "settings" else (thing in now) == bool(new)
            for thing, (_, new) in self.things.items()
        )

    def way_back(self, losses: Sequence[str]) -> Step:
        """Where the same change did other things, only what it lost comes back."""
        ids = [record.id for record in self.records]
        parts = len(self.touched) + sum(len(delta.lost) + len(delta.added) for delta in self.deltas)
        partly = 0 < len(losses) < parts and self.last.author.via != CURATOR
        if any(record.purged for record in self.records) or (partly and len(losses) > NAMED_IN_A_COMMAND):
            return step("See", "show", ids[-1])
        return step("To take it back, run", "undo", *ids, only=list(losses) if partly else None)


def recent_changes(env: Env, records: Sequence[Record]) -> list[RecentChange]:
    """Oldest first."""
    grouped: dict[object, RecentChange] = {}
    for record in still_in_effect(env, records):
        if record.deltas or not all(thing.is_own for thing in record.things):
            key = record.author.turn if record.author.via == CURATOR else record.id
            grouped.setdefault(key, RecentChange([])).records.append(record)
    return list(grouped.values())
