"""Adding a change to the history."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ..core.env import Env
from ..core.errors import logger
from ..host.memory import entry_id
from . import known, pruning, queries, search_index
from .authors import GOING_BACK, SUBSYSTEMS, Author, Subsystem
from .deltas import Delta
from .kept import tables
from .kept.memory import Stores
from .kept.skill_events import skill_events
from .kept.things import Differences, Found, Thing, reversed_all
from .records import Record, subsystem_of
from .side_effects import side_effects_of

if TYPE_CHECKING:
    from .sources import Source

# User actions that store the agent's text, so its sources are traced. Text that users type themselves is not.
ACTIONS_STORING_AGENT_TEXT = ("approve", "move", "compact")
# Must match the partial index's condition exactly, or SQLite won't use the index.
REVERSES = "(undoes != '[]' OR undoes_part != '[]')"


def record(
    env: Env,
    author: Author,
    stores: Stores,
    things: Differences | None = None,
    *,
    named: Mapping[str, str] | None = None,
    at: float | None = None,
    made_at: Mapping[Thing, float] | None = None,
    exact: bool = False,
    traced: Sequence["Source"] | None = None,
) -> int | None:
    """Record that the stores now hold these entries and the things have changed. None if nothing differs.

    Workbench's own things are written here too. No side effect touches one that is given,
    and an `exact` change has none at all. `named` holds each entry that the author put another in the place
    of, and that other. `traced` holds its sources, if the caller has found them before its own transaction.
    """
    env = env.for_bookkeeping()
    things = {thing: (old, new) for thing, (old, new) in (things or {}).items() if old != new}
    traced = sources_of(env, author, stores, things) if traced is None else traced
    with env.db.transaction():
        before, stores = known.stores(env), known.as_journalled(env, stores)
        changed = {target: entries for target, entries in stores.items() if entries != before[target]}
        deltas = [Delta.between(target, before[target], entries) for target, entries in changed.items()]
        if not deltas and not things:
            return None
        for delta in deltas:
            known.remember_store(env, delta.target, changed[delta.target])
            _find_successors(delta, author, named or {})
        if deltas or not all(thing.is_own for thing in things):
            author = replace(author, target="", note="")
        _apply(env, things)
        change = insert(env, author, *subject_of(author, deltas, things), deltas=deltas, things=things, at=at)
        dates = [(date, change, thing.place) for thing, date in (made_at or {}).items()]
        env.db.execute_many("UPDATE change_things SET made_at = ? WHERE change = ? AND place = ?", dates)
        sql = "INSERT INTO change_sources VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        env.db.execute_many(sql, [source._replace(change=change) for source in traced])
        if deltas:
            _mark_purged_if_blotted(env, change)
        if not exact and (deltas or author.action == "reject"):
            effects = tables.differences(env, side_effects_of(env, queries.load(env, [change])[0]))
            effects = {t: (old, new) for t, (old, new) in effects.items() if old != new and t not in things}
            _apply(env, effects)
            _insert_things(env, change, effects)
        if things:
            pruning.prune_copies(env)
        return change


def sources_of(env: Env, author: Author, stores: Stores, things: Differences) -> Sequence["Source"]:
    """It can take a while, so call it outside a transaction. A change is recorded even if it fails."""
    is_traced = author.actor in ("agent", "review") or author.action in ACTIONS_STORING_AGENT_TEXT
    if not (is_traced and (stores or not all(thing.is_own for thing in things))):
        return []
    try:
        from .tracing import trace

        return trace(env, author, stores, things)
    except Exception:
        logger.exception("Workbench could not look for the sources of a change")
        return []


def insert(
    env: Env,
    author: Author,
    subsystem: Subsystem,
    target: str,
    *,
    deltas: Sequence[Delta] = (),
    things: Differences | None = None,
    at: float | None = None,
) -> int:
    """`at` is for a change that is noticed late."""
    things = things or {}
    entries = [
        (delta.target, added, place, entry_id(delta.target, text), text)
        for delta in deltas
        for added, side in enumerate((delta.removed, delta.added))
        for text, place in side.items()
    ]
    words = search_index.words_of(env, author.note, deltas, things)
    successors = {
        d.target: [(d.removed[old], d.added[new]) for old, new in d.successors.items()] for d in deltas
    }
    with env.db.transaction():
        size = env.db.value("SELECT bytes_so_far FROM changes ORDER BY id DESC LIMIT 1") or 0
        size += len(words) + sum(len(entry[-1].encode()) for entry in entries)
        row = vars(author) | {
            "at": env.now() if at is None else min(at, env.now()),
            "noticed_at": None if at is None else env.now(),
            "subsystem": subsystem,
            "target": target,
            "undoes": json.dumps(author.undoes),
            "undoes_part": json.dumps(author.undoes_part),
            "orders": json.dumps({delta.target: delta.order for delta in deltas if delta.order}),
            "successors": json.dumps(successors),
            "bytes_so_far": size,
        }
        change: int = env.db.value(
            f"INSERT INTO changes ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) RETURNING id",
            *row.values(),
        )
        env.db.execute("INSERT INTO change_search VALUES (?, ?)", change, words)
        env.db.execute_many(
            "INSERT INTO change_entries VALUES (?, ?, ?, ?, ?, ?)", [(change, *entry) for entry in entries]
        )
        _insert_things(env, change, things)
        if author.undoes:
            _mark_undone(env)
        pruning.prune_changes(env, change, size)
    return change


def retract(env: Env, change: Record, stores: Stores, things: Collection[Thing]) -> None:
    """Take these stores and things out of the change, which only seemed to empty them."""
    gone = {text for target in stores for text in change.deltas[target].removed}
    deltas = [delta for target, delta in change.deltas.items() if target not in stores]
    effects = [thing for thing in change.side_effects if stores and (thing.name in gone or not deltas)]
    now = tables.read(env, effects)
    back = {thing: change.things[thing] for thing in (*things, *effects)}
    with env.db.transaction():
        _apply(env, reversed_all({t: sides for t, sides in back.items() if now.get(t) == sides[1]}))
        for target, entries in stores.items():
            known.remember_store(env, target, entries)
            env.db.execute("DELETE FROM change_entries WHERE change = ? AND target = ?", change.id, target)
        sql = "DELETE FROM change_things WHERE change = ? AND place = ?"
        env.db.execute_many(sql, [(change.id, thing.place) for thing in back])
        if deltas or (change.things.keys() - back):
            rest = {thing: sides for thing, sides in change.things.items() if thing not in back}
            sql = "UPDATE changes SET subsystem = ?, target = ? WHERE id = ?"
            env.db.execute(sql, *subject_of(change.author, deltas, rest), change.id)
        else:
            env.db.execute("DELETE FROM changes WHERE id = ?", change.id)


def _apply(env: Env, things: Differences) -> None:
    """Make the new versions the known ones. Of Workbench's own things, the old had no copy until now."""
    own = {thing: sides for thing, sides in things.items() if thing.is_own}
    others = {thing: new for thing, (_, new) in things.items() if not thing.is_own}
    known.keep_copies(env, [*others.values(), *(side for sides in own.values() for side in sides)])
    tables.write(env, {thing: new and known.with_content(env, new) for thing, (_, new) in own.items()})
    known.remember(env, [Found(thing, new, "") for thing, new in others.items() if new])
    known.forget(env, [thing for thing, new in others.items() if not new])


def _insert_things(env: Env, change: int, things: Differences) -> None:
    env.db.execute_many(
        "INSERT INTO change_things VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
        [
            (
                *(change, thing.place, thing.kind, thing.name, thing.folder),
                *(old and old.digest, old and old.mode, new and new.digest, new and new.mode),
                *(old and old.link, new and new.link),
            )
            for thing, (old, new) in things.items()
        ],
    )


def _find_successors(delta: Delta, author: Author, named: Mapping[str, str]) -> None:
    """Pair removed entries with rewordings. A user's edit is trusted, and an undo reuses recorded pairs."""
    if author.actor == "user" and author.action in GOING_BACK:
        pairs = ((old, new) for old, new in named.items() if old in delta.removed and new in delta.added)
        delta.successors = {old: new for new, old in {new: old for old, new in pairs}.items()}
    elif author.actor == "user" and author.action == "edit" and delta.in_place():
        delta.successors = delta.in_place()
    else:
        delta.with_successors(named)


def subject_of(author: Author, deltas: Sequence[Delta], things: Differences) -> tuple[Subsystem, str]:
    if deltas:
        return "memory", max(deltas, key=lambda delta: len(delta.added)).target
    others = [thing for thing in things if not thing.is_own]
    subsystem = min(map(subsystem_of, others or things), key=SUBSYSTEMS.index)
    names = {one.name for one in skill_events(things)} or {
        t.name for t in others if subsystem_of(t) == subsystem
    }
    return subsystem, ", ".join(sorted(filter(None, names))) or author.target


def _mark_purged_if_blotted(env: Env, change: int) -> None:
    """Mark a change with blotted entries as purged, so no undo stores a blot. Drop unused spellings."""
    env.db.execute(
        "UPDATE changes SET purged = 1 WHERE id = ?1 AND EXISTS "
        "(SELECT 1 FROM change_entries JOIN blotted_entries ON blotted = text WHERE change = ?1)",
        change,
    )
    env.db.execute(
        "DELETE FROM blotted_entries WHERE blotted NOT IN "
        "(SELECT value FROM known_stores, json_each(entries))"
    )


def _mark_undone(env: Env) -> None:
    """A change is undone while a later one that reverses it is itself in effect."""
    undone_by: dict[int, int] = {}
    sql = f"SELECT id, undoes FROM changes WHERE {REVERSES} ORDER BY id DESC"
    for change, undoes in env.db.query(sql):
        if change not in undone_by:
            undone_by |= dict.fromkeys(json.loads(undoes), change)
    marked = {
        row[0]: row[1] for row in env.db.query("SELECT id, undone_by FROM changes WHERE undone_by NOT NULL")
    }
    differing = {change for change, _ in marked.items() ^ undone_by.items()}
    sql = "UPDATE changes SET undone_by = ? WHERE id = ?"
    env.db.execute_many(sql, [(undone_by.get(change), change) for change in differing])
