"""Reading the history, as far as it has been synced."""

import json
from collections.abc import Collection, Iterable
from dataclasses import fields
from sqlite3 import Row
from typing import NamedTuple

from ..core.askers import LOCAL, Speaker
from ..core.database import AMONG, row_number
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.named_values import read_value
from ..core.phrasing import span
from ..core.steps import step
from ..host.memory import TARGETS, Target, entry_id
from . import search_index, visibility
from .authors import CONFIG_KINDS, GOING_BACK, SUBSYSTEMS, Actor, Author, Subsystem
from .deltas import Delta
from .kept import ADAPTERS
from .kept.settings import APPROVALS
from .kept.things import Kind, Thing, Version
from .kept.whose import own_rows
from .known import WITHIN
from .pruning import OLDEST_KEPT
from .records import Record

AUTHOR = [field.name for field in fields(Author)]
# How many of the latest removals are checked when looking for something that has reappeared.
RECENT_REMOVALS = 1000


class Origin(NamedTuple):
    # None for a save that predates history and is known only from Hermes' chat records.
    change: int | None
    at: float
    actor: Actor
    chat: str | None
    proposal: str | None
    # When the text was written in the chat. For a proposal, that is earlier than when it was saved.
    said_at: float
    speaker: Speaker


class Removal(NamedTuple):
    change: int
    actor: Actor
    action: str
    turn: str | None
    # What was removed: an entry's text, or a thing with its last version.
    what: str | tuple[Thing, Version]


def load(env: Env, ids: Iterable[int]) -> list[Record]:
    """The changes that history still has and the caller may read, in the order asked for."""
    ids = list(ids)
    rows = env.db.query(f"SELECT * FROM changes WHERE id {AMONG}", json.dumps(ids))
    records = {}
    for row in rows:
        author = {name: row[name] for name in AUTHOR}
        author |= {name: json.loads(row[name]) for name in ("undoes", "undoes_part")}
        records[row["id"]] = Record(
            row["id"],
            row["at"],
            row["noticed_at"] or row["at"],
            Author(**author),
            row["subsystem"],
            row["target"],
            row["note"],
            row["undone_by"],
            bool(row["purged"]),
            {target: Delta(target, order=order) for target, order in json.loads(row["orders"]).items()},
        )
    among = json.dumps(list(records))
    for row in env.db.query(f"SELECT * FROM change_entries WHERE change {AMONG} ORDER BY place", among):
        delta = records[row["change"]].deltas.setdefault(row["target"], Delta(row["target"]))
        (delta.added if row["added"] else delta.removed)[row["text"]] = row["place"]
    for row in rows:
        _load_successors(records[row["id"]], row["successors"])
    for row in env.db.query(f"SELECT * FROM change_things WHERE change {AMONG} ORDER BY place", among):
        record, thing = records[row["change"]], Thing(*row[1:5])
        record.things[thing] = version_in(row, "before"), version_in(row, "after")
        if row["made_at"] is not None:
            record.made_at[thing] = row["made_at"]
    return visibility.narrowed(env, [records[change] for change in ids if change in records])


def version_in(row: Row, side: str) -> Version | None:
    """One side of a row of `change_things`."""
    return Version(row[side], row[f"{side}_mode"], None, row[f"{side}_link"] or "") if row[side] else None


def find(env: Env, ref: str) -> Record:
    """The change that a person means by a number or by `last`."""
    is_last = ref.lower() == "last"
    for change in search(env) if is_last else [row_number(ref) or 0]:
        for record in load(env, [change]):
            if not (is_last and _is_outside_config_edit(record)):
                return record
    missing = "no changes yet" if is_last else f"no change {span(ref, 40)}"
    if is_last and search(env):
        missing = "only your own edits of settings, which `last` skips"
    raise WorkbenchError("not_found", f"History has {missing}.", step("See", "history"))


def oldest(env: Env) -> int:
    """The changes before this one have been pruned."""
    return int(read_value(env.db, OLDEST_KEPT) or 1)


def newest(env: Env) -> int:
    """The id of the newest change; 0 before the first."""
    return int(env.db.value("SELECT max(id) FROM changes") or 0)


def search(
    env: Env,
    text: str | None = None,
    actor: str | None = None,
    *,
    subsystems: Collection[Subsystem] = SUBSYSTEMS,
    since: float | None = None,
    chats: Collection[str] | None = None,
    most_checked: int | None = None,
) -> list[int]:
    """The ids of the changes that hold each word of the text and pass the other tests, newest first."""
    parameters: list[object]
    sql, words = search_index.holding(env, text or "") or ("SELECT id FROM changes", [])
    tests = {"actor = ?": actor, "at > ?": since, f"chat {AMONG}": chats and json.dumps(list(chats))}
    tests = {test: value for test, value in tests.items() if value is not None}
    parameters = [*words, *tests.values()]
    if tests:
        sql = f"SELECT id FROM ({sql}) JOIN changes USING (id) WHERE {' AND '.join(tests)}"
    # Fetch the ids as one JSON array, which is far faster than a row for each match.
    found = set(json.loads(env.db.value(f"SELECT json_group_array(id) FROM ({sql})", *parameters)))
    # Skip `words[0]`, which is the GLOB pattern and not a search word.
    return _readable(
        env, sorted(found - _changes_outside(env, subsystems), reverse=True), words[1:], most_checked
    )


def after(env: Env, change: int) -> list[Record]:
    """The changes that came after this one, oldest first."""
    return load(
        env, (row[0] for row in env.db.query("SELECT id FROM changes WHERE id > ? ORDER BY id", change))
    )


def of_turn(env: Env, turn: str) -> list[int]:
    """The changes that a turn, a background review or a pass of the curator made, oldest first."""
    return [row["id"] for row in env.db.query("SELECT id FROM changes WHERE turn = ? ORDER BY id", turn)]


def approvals_of(env: Env, proposals: Collection[str]) -> dict[str, int]:
    """For each of these proposals that was approved, the change, while it stands."""
    sql = (
        f"SELECT proposal, id FROM changes WHERE proposal {AMONG} "
        "AND action = 'approve' AND undone_by IS NULL"
    )
    return {row[0]: row[1] for row in env.db.query(sql, json.dumps(list(proposals)))}


def of_skill(env: Env, name: str) -> list[int]:
    """The changes to the skill whose folder has this name, active or archived, oldest first."""
    sql = "SELECT DISTINCT change FROM change_things WHERE name = ? AND kind = 'skills' ORDER BY change"
    return [row[0] for row in env.db.query(sql, name)]


def by_others(env: Env, since: float) -> list[Record]:
    """The standing changes by anyone but the user that were noticed after this time, oldest first."""
    sql = (
        "SELECT id FROM changes WHERE coalesce(noticed_at, at) > ? AND actor != 'user' AND undone_by IS NULL"
    )
    return load(env, sorted(row["id"] for row in env.db.query(sql, since)))


def changes_by_the_model(env: Env, kinds: Collection[Kind], most: int) -> list[Record]:
    """The newest standing changes by the agent or a review to things of these kinds, oldest first."""
    sql = (
        f"SELECT DISTINCT id FROM change_things JOIN changes ON id = change WHERE {WITHIN} AND kind = ?2 "
        "AND actor IN ('agent', 'review') AND undone_by IS NULL"
    )
    roots = ((root, kind) for kind in kinds for root in ADAPTERS[kind].roots(env.home))
    return load(env, sorted({row[0] for root in roots for row in env.db.query(sql, *root)})[-most:])


def last_to_touch(env: Env, place: str, kind: Kind) -> int:
    """The newest change to a thing of this kind in this place; 0 if there is none."""
    sql = f"SELECT max(change) FROM change_things WHERE {WITHIN} AND kind = ?2"
    return int(env.db.value(sql, place, kind) or 0)


def last_to_change(env: Env, target: Target) -> int:
    return int(env.db.value("SELECT max(change) FROM change_entries WHERE target = ?", target) or 0)


def last_to_remove(env: Env, entry: str) -> int | None:
    """The newest change that removed an entry whose id starts like this."""
    change: int | None = env.db.value(
        "SELECT max(change) FROM change_entries WHERE entry BETWEEN ?1 AND ?1 || 'z' AND NOT added", entry
    )
    return change


def recent_removals(env: Env) -> list[Removal]:
    """The entries, skills, jobs and proposals that standing changes took away. Of each sort, newest first."""
    columns, latest = "id, actor, action, turn", f"undone_by IS NULL ORDER BY id DESC LIMIT {RECENT_REMOVALS}"
    entries = f"SELECT {columns}, text FROM changes JOIN change_entries ON id = change WHERE NOT added AND "
    things = (
        f"SELECT {columns}, place, kind, name, folder, before FROM change_things JOIN changes ON id = change "
        "WHERE after IS NULL AND (kind IN ('cron', 'proposals') OR place = folder || '/SKILL.md') AND "
    )
    return [
        *(Removal(*row) for row in env.db.query(entries + latest)),
        *(
            Removal._make((*row[:4], (Thing(*row[4:8]), Version(row[8]))))
            for row in env.db.query(things + latest)
        ),
    ]


def restorable(env: Env) -> list[Record]:
    """The decisions whose proposal can wait again: rejections, and approvals since undone. Latest first."""
    sql = (
        "SELECT id FROM changes JOIN (SELECT max(change) AS id, after FROM change_things "
        "WHERE place BETWEEN 'pending/' AND 'pending0' GROUP BY place) USING (id) "
        "WHERE after IS NULL AND proposal NOT NULL AND (action = 'reject' OR undone_by) ORDER BY id DESC"
    )
    return load(env, (row[0] for row in env.db.query(sql)))


def origin_of(env: Env, text: str) -> Origin | None:
    """The change or call that first wrote this text. Moving it, or bringing it back, doesn't make it new."""
    row = env.db.one(
        "SELECT id, changes.at, coalesce(proposed.actor, changes.actor), "
        "coalesce(proposed.chat, changes.chat), proposal, coalesce(proposed.at, changes.at), "
        "person, group_chat FROM change_entries JOIN changes ON id = change "
        "LEFT JOIN proposal_origins AS proposed USING (proposal) "
        f"WHERE added AND entry {AMONG} AND action NOT {AMONG} ORDER BY id LIMIT 1",
        json.dumps([entry_id(target, text) for target in TARGETS]),
        json.dumps(["move", *GOING_BACK]),
    )
    if row or env.asker.is_turn:
        return Origin._make([*row[:-2], Speaker(*row[-2:])]) if row else None
    from .earlier_saves import EarlierSaves

    saved = env.profile.local(EarlierSaves).find(env, text)
    return Origin(None, saved[0], "agent", saved[1], None, saved[0], LOCAL) if saved else None


def chats(env: Env, *, but_the_users: bool = False) -> list[str]:
    """Those in which anything was changed, the latest first."""
    sql = (
        f"SELECT chat FROM changes WHERE chat NOT NULL AND actor != ? AND {own_rows(env, 'changes')} "
        "GROUP BY chat ORDER BY max(id) DESC"
    )
    return [row[0] for row in env.db.query(sql, "user" * but_the_users)]


def dated(env: Env, ids: Collection[int], since: float) -> list[tuple[int, float, Actor]]:
    """Those of these changes that were made from that time on, newest first."""
    sql = f"SELECT id, at, actor FROM changes WHERE id {AMONG} AND at >= ? ORDER BY id DESC"
    return [(change, at, actor) for change, at, actor in env.db.query(sql, json.dumps(list(ids)), since)]


def approval_times(env: Env, subsystem: Subsystem, after: float) -> list[float]:
    sql = "SELECT at FROM changes WHERE at > ? AND action = 'approve' AND subsystem = ? ORDER BY at"
    return [row[0] for row in env.db.query(sql, after, subsystem)]


def next_time(env: Env, after: float) -> float | None:
    """When the first change after that time was made."""
    at: float | None = env.db.value("SELECT min(at) FROM changes WHERE at > ?", after)
    return at


def last_time(env: Env) -> float:
    return float(env.db.value("SELECT max(at) FROM changes") or 0)


def users_last_time(env: Env) -> float:
    return float(env.db.value("SELECT at FROM changes WHERE actor = 'user' ORDER BY id DESC LIMIT 1") or 0)


def _is_outside_config_edit(record: Record) -> bool:
    """Whether it is an outside edit of settings or plugins. `undo last` must skip a `hermes config set`."""
    others = (t for t in record.things if t.kind not in CONFIG_KINDS or t in APPROVALS.values())
    return record.author.actor == "outside" and bool(record.things) and not (record.deltas or any(others))


def _readable(env: Env, ids: list[int], words: Collection[str], most: int | None) -> list[int]:
    """Filter the matches to what the caller may read, so that a search can't reveal withheld text."""
    if env.is_confined:
        own = {row[0] for row in env.db.query(f"SELECT id FROM changes WHERE {own_rows(env, 'changes')}")}
        ids = [change for change in ids if change in own]
    if not (words and (env.is_confined or env.hides_texts)):
        return ids
    records = load(env, ids[:most])
    shown = {r.id: search_index.words_of(env, r.note, list(r.deltas.values()), r.things) for r in records}
    return [change for change, text in shown.items() if all(word in text for word in words)]


def _load_successors(record: Record, stored: str) -> None:
    for target, pairs in json.loads(stored).items():
        if pairs and (delta := record.deltas.get(target)):
            olds, news = ({at: text for text, at in side.items()} for side in (delta.removed, delta.added))
            delta.successors = {olds[old]: news[new] for old, new in pairs if old in olds and new in news}


def _changes_outside(env: Env, subsystems: Collection[Subsystem]) -> set[int]:
    """The changes that touch none of these."""
    others = json.dumps([subsystem for subsystem in SUBSYSTEMS if subsystem not in subsystems])
    sql = (
        f"SELECT json_group_array(id) FROM changes WHERE subsystem {AMONG} "
        f"AND NOT EXISTS (SELECT 1 FROM change_things WHERE change = id AND kind {AMONG})"
    )
    return set(
        json.loads(
            env.db.value(sql, others, json.dumps([*subsystems, *["skill_pins"] * ("pins" in subsystems)]))
        )
    )
