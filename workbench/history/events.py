"""What others did lately, event by event, with what each lost and the command that deals with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ..core.env import Env
from ..core.phrasing import span
from ..core.steps import Step, step
from ..host.memory import FILE_NAMES, entry_id
from ..journal import known, queries
from ..journal.authors import CONFIG_KINDS, CURATOR, who
from ..journal.deltas import Delta
from ..journal.kept import questions, settings
from ..journal.kept.skill_events import is_archived, skill_events
from ..journal.kept.things import Differences, Thing, Version
from ..journal.parts import still_in_effect
from ..journal.records import Record
from .forgotten import Forgotten
from .wording import Touched, describe_with_quotes, fates_of, joined

# The most `--only` flags in a suggested undo command. With more, `show` is suggested instead.
NAMED_IN_A_COMMAND = 3


@dataclass
class RecentChange:
    """One change, or all the changes of one curator pass."""

    records: list[Record]
    # The change's edits to the stores, without texts that the user wanted forgotten.
    told: list[Delta] = field(default_factory=list)
    # For each entry that was lost in whole or in part, by id: the lost texts as the archive would hold them.
    lost_entries: dict[str, list[str]] = field(default_factory=dict)
    # True if the change removed a text that the user asked to forget.
    forgets: bool = False
    # The person whose chat made the change. None if that is the reader.
    person: str | None = None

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
        return {thing: sides for thing, sides in things.items() if _is_worth_reporting(thing, *sides)}

    @property
    def touched(self) -> list[Touched]:
        return fates_of(self.things)

    @property
    def sentence(self) -> str:
        author, told = self.last.author, [d for d in self.told if d.removed or d.added or d.order]
        doer, asker = who(author.actor, author.via), span(self.person) if self.person else "you"
        doer = doer[0].upper() + doer[1:]
        if told or self.things or not self.deltas:
            sentence = describe_with_quotes(author, told, self.things)
            return sentence + f", and forgot something, as {asker} asked" * self.forgets
        stores = joined(list(dict.fromkeys(FILE_NAMES[delta.target] for delta in self.deltas)))
        return (
            f"{doer} forgot something in {stores}, as {asker} asked"
            if self.forgets
            else f"{doer} edited {stores}"
        )

    def losses(self, env: Env) -> list[str]:
        """What it took away and is still gone, each as `undo --only` takes it."""
        lost = list(self.lost_entries)
        for event in skill_events(self.things):
            if event.fate in ("deleted", "archived") and all(
                map(is_archived, known.skill_folders(env, event.name))
            ):
                lost.append(event.name)
        gone = (
            thing
            for thing, (_, new) in self.things.items()
            if not new and thing.kind not in ("skills", *CONFIG_KINDS)
        )
        return lost + [thing.place for thing in gone if not known.things(env, [thing.place])]

    def is_in_effect(self, env: Env) -> bool:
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
        if any(record.purged or record.withheld for record in self.records) or (
            partly and len(losses) > NAMED_IN_A_COMMAND
        ):
            return step("See", "show", ids[-1])
        return step("To take it back, run", "undo", *ids, only=list(losses) if partly else None)


def recent_changes(env: Env, records: Sequence[Record]) -> list[RecentChange]:
    """Oldest first."""
    grouped: dict[object, RecentChange] = {}
    for record in still_in_effect(env, records):
        if record.deltas or any(_is_worth_reporting(thing, *sides) for thing, sides in record.things.items()):
            key = record.author.turn if record.author.via == CURATOR else record.id
            grouped.setdefault(key, RecentChange([])).records.append(record)
    changes, forgotten = list(grouped.values()), Forgotten(env, records)
    for change in changes:
        change.person = env.name_of(change.last.author.speaker)
        for record in change.records:
            for delta in record.deltas.values():
                _classify_removals(env, change, record, delta, forgotten)
    return changes


def _is_worth_reporting(thing: Thing, old: Version | None, new: Version | None) -> bool:
    """A setting that doesn't steer the agent, such as the theme, is only in history."""
    return (
        old != new
        and not thing.is_own
        and (thing.kind != "settings" or bool(settings.topic(thing, old, new)))
    )


def _classify_removals(
    env: Env, change: RecentChange, record: Record, delta: Delta, forgotten: Forgotten
) -> None:
    """Add the delta to the change's losses and reported edits, leaving out what was meant to be forgotten."""
    is_hidden = partial(forgotten.hides, change=record.id)
    question = questions.question_of(record.author, record.id)
    left = questions.departures(env, "question = ?", question) if delta.removed else []
    told = replace(
        delta, removed={}, successors={}, added={t: at for t, at in delta.added.items() if not is_hidden(t)}
    )
    for entry, place in delta.removed.items():
        parts = [one for one in left if one.entry == entry]
        heir = delta.successors.get(entry)
        if entry in forgotten.stored:
            lost = []
        elif parts:
            lost = [one.fact for one in parts if _is_loss(env, record, one, heir) and not is_hidden(one.part)]
        else:
            lost = [] if heir or is_hidden(entry) else [entry]
        change.forgets |= any(one.answer == "forget" for one in parts) and is_hidden(entry)
        if lost:
            change.lost_entries[entry_id(delta.target, entry)] = lost
            told.removed |= dict.fromkeys(lost, place)
        elif is_hidden(entry):
            told.added.pop(heir or "", None)
        elif heir in told.added:
            told.removed[entry], told.successors[entry] = place, str(heir)
        elif not parts:
            told.removed[entry] = place
    change.told.append(told)


def _is_loss(env: Env, record: Record, left: questions.Departure, heir: str | None) -> bool:
    if left.answer == "outdated":
        turn = queries.load(env, queries.of_turn(env, record.author.turn)) if record.author.turn else [record]
        return not any(change.added for change in turn)
    # Until the model has answered, a clause that was rewritten counts as a correction and not as a loss.
    return left.answer is not None or not (heir and left.is_rewritten)
