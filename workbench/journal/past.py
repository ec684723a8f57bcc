"""What things held at an earlier point. Before its baseline, a thing held what the baseline has."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from ..core.env import Env
from ..core.steps import Advice, advice, step
from ..host.memory import Target, entry_id
from . import known, queries
from .kept import skills
from .kept.skill_events import skill_events
from .kept.things import Thing, Version
from .known import WITHIN
from .parts import narrowed
from .records import Part, Record
from .sync import sync

# Tolerance for clock corrections: a change dated further than this in the future counts as misdated.
CLOCK_SLACK_SECONDS = 60
TOUCHING = "id IN (SELECT change FROM change_things WHERE {} = ?)"


class Since(NamedTuple):
    # Oldest first, each without its parts from before the cut-off time.
    records: list[Record]
    in_part: list[int]
    doubts: list[Advice]


class Wording(NamedTuple):
    target: Target
    text: str
    # The change that stored this wording; None if it predates history.
    change: Record | None


def last_change_by(env: Env, moment: float, about: str = "1", *values: object) -> int | None:
    """The change just before the first one after that time. None if history no longer reaches back so far.

    One that was noticed late is numbered after later ones, so `about` narrows it to those of one thing.
    """
    sql = f"SELECT min(id) FROM changes WHERE at > ? AND at <= ? AND {about}"
    first_later = env.db.value(sql, moment, env.now() + CLOCK_SLACK_SECONDS, *values)
    if queries.oldest(env) > 1 and env.db.value("SELECT at FROM changes ORDER BY id LIMIT 1") > moment:
        return None
    return queries.newest(env) if first_later is None else int(first_later - 1)


def changes_since(env: Env, moment: float) -> Since:
    """What was done after that time, and every later change to the same things whatever its date."""
    sql = "SELECT min(id) FROM changes WHERE at > ?"
    first = env.db.value(sql, moment) or queries.newest(env) + 1
    records, since, touched = queries.after(env, first - 1), Since([], [], []), set[object]()
    # Change ids give the true order, even if the clock was wrong.
    last_before = max((record.id for record in records if record.noticed_at <= moment), default=0)
    is_past_it = False
    for record in records:
        is_misdated = record.noticed_at > env.now() + CLOCK_SLACK_SECONDS
        is_later = record.at > moment and (is_past_it or not is_misdated)
        parts: set[Part] = {
            thing
            for thing in record.things
            if thing in touched or (is_later and record.made_at.get(thing, record.at) > moment)
        }
        if is_later or not touched.isdisjoint(record.deltas):
            parts.update(record.removed, record.added, record.side_effects)
        if is_misdated and not is_later and record.id > last_before:
            since.doubts.append(
                advice(
                    f"Change {record.id} is dated in the future, so it is taken to be older than that time.",
                    step("To take it back too, run", "undo", record.id),
                )
            )
        elif is_later and not is_past_it and (record.id < last_before or _shares_a_date(record, parts)):
            since.doubts.append(
                advice(
                    f"The date of change {record.id} is in doubt, so some of it may be older than that time.",
                    step("See", "show", record.id),
                )
            )
        is_past_it = is_past_it or (is_later and record.id > last_before)
        if parts or (is_later and not record.things):
            since.records.append(narrowed(record, parts))
            since.in_part.extend([record.id] * (not record.parts <= parts))
            touched.update(since.records[-1].deltas, since.records[-1].things)
    return since


def _shares_a_date(record: Record, parts: Collection[Part]) -> bool:
    """Entries, jobs and deleted skills have only the date of the file or folder that they share."""
    if record.author.actor != "outside":
        return False
    units = {
        (t.folder or t.place, record.made_at.get(t)) for t in record.things if t in parts and not t.is_own
    }
    moved = {event.source for event in skill_events(record.things) if event.moves}
    dates = [date for unit, date in units if unit not in moved]
    entries = (len(delta.lost) + len(delta.added) for delta in record.deltas.values())
    return len(set(dates)) < len(dates) or any(count > 1 for count in entries)


def entries_before(entries: list[str], target: Target, records: Iterable[Record]) -> list[str]:
    """The store without these changes, which are all that it has had since some point, newest first."""
    for record in records:
        if delta := record.deltas.get(target):
            # Skip added entries that are missing: a purge can make two entries identical, leaving only one.
            present = replace(delta, added={text: at for text, at in delta.added.items() if text in entries})
            entries = list(dict.fromkeys(present.reversed_in(entries)))
    return entries


def entries_at(env: Env, target: Target, moment: float) -> list[str] | None:
    """What the store held then; None if history can't tell."""
    change, stores = last_change_by(env, moment, "+subsystem = 'memory'"), known.stores(env)
    if change is None or target not in stores:
        return None
    sql = "SELECT id FROM changes WHERE id > ? AND +subsystem = 'memory' ORDER BY id DESC"
    records = queries.load(env, (row[0] for row in env.db.query(sql, change)))
    return entries_before(stores[target], target, records)


def things_after(env: Env, places: Iterable[str], change: int) -> dict[Thing, Version]:
    """What these places held just after that change. Without contents: see `known.with_content`."""
    places = list(places)
    found: dict[Thing, Version | None] = {**known.versions(env, places)}
    sql = (
        "SELECT place, kind, name, folder, before, before_mode, before_link, min(change) "
        f"FROM change_things WHERE {WITHIN} AND change > ?2 GROUP BY place"
    )
    for row in (row for place in places for row in env.db.query(sql, place, change)):
        found[Thing(*row[:4])] = queries.version_in(row, "before")
    return {thing: version for thing, version in found.items() if version}


def skill_file_at(env: Env, name: str, path: str, moment: float) -> bytes | None:
    """What the file of that skill held then: nothing if it didn't exist, and None if history can't tell."""
    folder = skills.folder_of(env.home, name)
    if folder is None:
        return b""
    place = f"{folder}/{path}"
    sync(env, [place])
    if (change := last_change_by(env, moment, TOUCHING.format("place"), place)) is None:
        return None
    version = things_after(env, [place], change).get(Thing(place))
    return known.with_content(env, version).content if version else b""


def changed_paths(env: Env, skill: str, moment: float) -> set[str] | None:
    """The files of the skills of that name that have changed since, as last synced. None if it can't tell."""
    if (change := last_change_by(env, moment, TOUCHING.format("name"), skill)) is None:
        return None
    sql = "SELECT place, kind, name, folder FROM change_things WHERE name = ? AND kind = ? AND change > ?"
    return {Thing(*row).path for row in env.db.query(sql, skill, "skills", change)}


def wordings(env: Env, target: Target, text: str) -> list[Wording]:
    """The entry as it is, then each earlier wording of it. A move to the other store is followed."""
    found: list[Wording] = []
    before = queries.newest(env) + 1
    sql = "SELECT max(change) FROM change_entries WHERE entry = ? AND added AND change < ?"
    while stored := queries.load(env, filter(None, [env.db.value(sql, entry_id(target, text), before)])):
        [record], before = stored, stored[0].id
        if left := [other for other, delta in record.deltas.items() if text in delta.removed]:
            target = left[0]
            continue
        found.append(Wording(target, text, record))
        earlier = [old for old, new in record.deltas[target].successors.items() if new == text]
        if not earlier:
            return found
        text = earlier[0]
    return [*found, Wording(target, text, None)]


def successor(env: Env, entry: str) -> tuple[Target, str] | None:
    """The stored entry that the one with this id is, or has become. None if it has simply gone."""
    stored = {entry_id(t, text): (t, text) for t, texts in known.stores(env).items() for text in texts}
    after = 0
    while entry not in stored:
        change = queries.last_to_remove(env, entry) or 0
        if change <= after:
            return None
        after, [record] = change, queries.load(env, [change])
        gone = [(t, text) for t, delta in record.deltas.items() for text in delta.removed]
        # `last_to_remove` also matches an id's prefix, which equals no entry's id here and so gives None.
        heir = next((record.heir_of(*one) or one for one in gone if entry_id(*one) == entry), None)
        entry = entry_id(*heir) if heir else entry
    return stored[entry]
