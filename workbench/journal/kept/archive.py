"""The archive's facts. Hooks import this, so it has no models."""

import json
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from ...core.askers import Speaker
from ...core.database import AMONG
from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.features import module_of
from ...core.steps import step
from ...host.installation import clear_tool_availability_cache
from ...host.memory import Target, entry_id
from ...text.likeness import terms_of
from ..authors import Actor
from . import archive_index
from .questions import Answer, strictest
from .things import Thing, Version, Wanted
from .whose import own_rows

Reason = Literal["evicted", "refused", "compacted", "archived", "imported"]
Silencer = Literal[
    "user", "agent", "removal", "approval", "newer", "reset", "forgotten", "outdated", "unanswered"
]
WITHHELD_AS: dict[Answer | None, Silencer] = {
    "forget": "forgotten",
    "outdated": "outdated",
    None: "unanswered",
}
# The `silenced` values that mean a fact was deliberately removed. Overviews and digests never quote such
# facts.
UNWANTED = ("user", "agent", "forgotten")
# The modes of a fact's version, from the least withheld to the most.
MODES = OPEN, ASKED_ABOUT, SILENCED = 0, 2, 1

MAX_FACTS = 100_000
# The index keeps deleted facts, which crowd out live ones in a search, so rebuild it after deleting more than
# this.
REINDEX_AFTER_DELETING = 100


class Fact(NamedTuple):
    target: Target
    text: str
    reason: Reason
    at: float
    actor: Actor = "user"
    chat: str | None = None
    turn: str | None = None
    # For a refused save: the number of attempts, and the entry that it was meant to replace.
    tries: int = 0
    replaces: str | None = None
    silenced: Silencer | None = None
    # The keys of the entries that restate this fact, such as those that a compaction made from it.
    carried_by: str | None = None
    # Assigned by `ArchiveEdit.keep`.
    id: str = ""
    # A JSON list of departure ids. A model sees the fact only once all of them are answered with `keep`.
    awaits: str | None = None
    # The chat in which the fact left memory or was refused: see `Speaker`.
    person: str | None = None
    group_chat: str | None = None
    # The answers so far to `awaits`. They aren't part of the fact's version, so answering records no change.
    answers: str | None = None

    @property
    def speaker(self) -> Speaker:
        return Speaker(self.person, self.group_chat)

    @property
    def withheld(self) -> Silencer | None:
        """Why no model may see it."""
        if self.silenced or not self.awaits:
            return self.silenced
        return WITHHELD_AS.get(strictest(json.loads(self.answers or "[null]")))

    def of(self, speaker: Speaker) -> "Fact":
        return self._replace(person=speaker.person, group_chat=speaker.group_chat)

    def awaiting(self, departures: Iterable[int]) -> "Fact":
        # Drop the earlier departures if all were answered with `keep`, so that the list doesn't grow for
        # ever.
        earlier = json.loads(self.awaits or "[]") if self.withheld else []
        awaits = json.dumps(sorted({*earlier, *departures}))
        return self._replace(awaits=awaits, answers=None)

    @property
    def thing(self) -> Thing:
        return Thing(f"fact:{self.id}", "archive", self.text)

    @property
    def version(self) -> Version:
        row = self._replace(at=float(self.at))._asdict()
        del row["answers"]
        # Omit these fields when empty, so that versions recorded before they existed keep their digests.
        for name in ("awaits", *Speaker._fields):
            if not row[name]:
                del row[name]
        return Version.of_row(row, SILENCED if self.silenced else ASKED_ABOUT if self.awaits else OPEN)


STORED = Fact._fields[:-1]
COLUMNS = ", ".join(STORED) + (
    ", CASE WHEN awaits NOT NULL THEN (SELECT json_group_array(answer) FROM json_each(awaits) AS awaited "
    "LEFT JOIN departures ON departures.id = awaited.value) END"
)


class ArchiveEdit:
    """What one change is to do to the archive. Nothing is written until that change is recorded."""

    def __init__(self, env: Env) -> None:
        self._env = env.for_bookkeeping()
        self._kept: dict[str, Fact] = {}
        self.wanted: Wanted = {}

    @property
    def deleted(self) -> set[Thing]:
        return {thing for thing, version in self.wanted.items() if not version}

    def current(self, fact: Fact) -> Fact | None:
        """As this edit leaves it."""
        return None if fact.thing in self.deleted else self._kept.get(fact.id, fact)

    def keep(self, fact: Fact) -> Fact:
        """Archive the fact. An existing one takes the new reason and date, and stays withheld if it was."""
        fact = fact._replace(carried_by=fact.carried_by or (fact.replaces and key_of(fact.replaces)))
        for old in select(self._env, "text = ? AND target = ?", fact.text, fact.target):
            tries, carriers = old.tries + fact.tries, fact.carried_by or old.carried_by
            fact = fact._replace(id=old.id, tries=tries, silenced=old.silenced, carried_by=carriers)
            if old.awaits and old.withheld and old.thing not in self.deleted:
                fact = fact.awaiting(json.loads(old.awaits))._replace(answers=old.answers)
            return self._put(fact)
        return self._put(fact._replace(id=self._free_id(fact)))

    def silence(self, facts: Iterable[Fact], by: Silencer) -> None:
        for fact in facts:
            self._put(self._kept.get(fact.id, fact)._replace(silenced=by))

    def release(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            self._put(self._kept.get(fact.id, fact)._replace(silenced=None, awaits=None))

    def hold(self, facts: Iterable[Fact], departures: Collection[int]) -> None:
        """Withhold these facts until all of those departures are answered with `keep`."""
        for fact in facts:
            self._put(self._kept.get(fact.id, fact).awaiting(departures))

    def carry(self, text: str, entries: Iterable[str]) -> None:
        """Note that these entries now restate `text`, and the facts that `text` itself restated."""
        keys = list(map(key_of, entries))
        said = [*select(self._env, "text = ?", text), *carried_by(self._env, text)]
        said += [fact for fact in self._kept.values() if fact.text == text]
        said = [fact for fact in said if fact.thing not in self.deleted]
        for fact in {one.id: self._kept.get(one.id, one) for one in said}.values() if keys else ():
            self._put(fact._replace(carried_by=" ".join(filter(None, [fact.carried_by, *keys]))))

    def delete(self, facts: Iterable[Fact]) -> None:
        self.wanted |= dict.fromkeys(fact.thing for fact in facts)

    def _put(self, fact: Fact) -> Fact:
        self._kept[fact.id], self.wanted[fact.thing] = fact, fact.version
        return fact

    def _free_id(self, fact: Fact) -> str:
        """The fact's entry id, extended on a collision, which is likely among 100,000 facts."""
        free = entry_id(fact.target, fact.text)
        while self._kept.get(free, fact).text != fact.text or select(self._env, "id = ?", free):
            free += entry_id(fact.target, free + fact.text)[:2]
        return free


def key_of(entry: str) -> str:
    """Names an entry in either store, and holds none of its text."""
    return entry_id("memory", entry)


def id_of(thing: Thing) -> str:
    return thing.place.removeprefix("fact:")


def select(env: Env, condition: str = "1", *parameters: object) -> list[Fact]:
    """The readable facts that meet an SQL condition, which may end in an order and a limit."""
    # Filter by speaker before any LIMIT, or a guest's page would fill with facts that are then dropped.
    sql = f"SELECT {COLUMNS} FROM (SELECT * FROM archived_facts WHERE {_own_facts(env)}) WHERE {condition}"
    return readable(env, [Fact(*row) for row in env.db.query(sql, *parameters)])


def own_texts(env: Env) -> list[tuple[str, str]]:
    """Each fact's id and text, newest first. Not filtered by `readable`, so don't show them to a model."""
    sql = f"SELECT id, text FROM archived_facts WHERE {_own_facts(env)} ORDER BY at DESC, number DESC"
    return [(row[0], row[1]) for row in env.db.query(sql)]


def readable(env: Env, facts: list[Fact]) -> list[Fact]:
    """As the caller may read them. A model's have their secrets masked, so never store those."""
    if facts and env.asker.is_model and not env.reads_all:
        # Imported by name: the filter checks each fact's source, and lives in a package that imports the
        # journal.
        return list(module_of("memory.archive", "recalling").for_the_model(env, facts))
    if not env.is_confined:
        return facts
    own = (fact for fact in facts if env.is_from_own_chat(fact.speaker))
    return [fact for fact in own if not (env.asker.hides_removed and fact.withheld)]


def _own_facts(env: Env) -> str:
    return own_rows(env, "archived_facts")


def carried_by(env: Env, entry: str) -> list[Fact]:
    return select(env, "carried_by IS NOT NULL AND instr(carried_by, ?)", key_of(entry))


def count(env: Env) -> int:
    return int(env.db.value(f"SELECT count(*) FROM archived_facts WHERE {_own_facts(env)}"))


def has_unsilenced(env: Env) -> bool:
    """Whether any fact may be recalled. Unanswered ones count, as a chat's tools are fixed when it starts."""
    sql = (
        "SELECT 1 FROM archived_facts WHERE silenced IS NULL AND NOT EXISTS (SELECT 1 FROM json_each(awaits) "
        "AS awaited JOIN departures ON departures.id = awaited.value WHERE answer != 'keep') LIMIT 1"
    )
    return bool(env.db.one(sql))


def is_asked_about(version: Version | None) -> bool:
    return bool(version and version.mode == ASKED_ABOUT)


def has_room(env: Env, more: int) -> bool:
    return not more or count(env.for_bookkeeping()) + more <= MAX_FACTS


def require_room(env: Env, more: int) -> None:
    if not has_room(env, more):
        raise WorkbenchError(
            "over_limit",
            f"The archive holds at most {MAX_FACTS:,} facts, and this would be "
            f"{count(env.for_bookkeeping()) + more - MAX_FACTS:,} too many. Nothing was written.",
            step("Find some to dismiss with", "memory recall"),
        )


def read(env: Env, things: Collection[Thing]) -> dict[Thing, Version]:
    return {
        fact.thing: fact.version
        for fact in select(env.for_bookkeeping(), f"id {AMONG}", json.dumps([*map(id_of, things)]))
    }


def write(env: Env, wanted: Wanted) -> None:
    was_offered = has_unsilenced(env)
    gone = [id_of(thing) for thing, version in wanted.items() if not version]
    env.db.execute(f"DELETE FROM archived_facts WHERE id {AMONG}", json.dumps(gone))
    facts = (Fact(**version.row) for version in wanted.values() if version)
    values = ", ".join(f"?{number}" for number in range(1, len(STORED) + 2))
    columns = ", ".join([*STORED, "terms"])
    env.db.execute_many(
        f"INSERT OR REPLACE INTO archived_facts ({columns}) VALUES ({values}) "
        f"ON CONFLICT (text, target) DO UPDATE SET ({columns}) = ({values})",
        [(*fact[:-1], " ".join(sorted(terms_of(fact.text)))) for fact in facts],
    )
    if len(gone) > REINDEX_AFTER_DELETING:
        archive_index.drop(env)
    archive_index.update(env)
    if has_unsilenced(env) != was_offered:
        clear_tool_availability_cache()


def fate(old: Version | None, new: Version | None) -> str | None:
    if not (old and new):
        return "archived" if new else "dismissed"
    if old.mode == new.mode:
        return None
    return "silenced" if MODES.index(new.mode) > MODES.index(old.mode) else "unsilenced"
