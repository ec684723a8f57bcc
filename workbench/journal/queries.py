"""Reading the history. Whatever looks for changes syncs first."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields

from ..core.database import AMONG, row_number
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..host.memory import Target
from . import search_index
from .authors import SUBSYSTEMS, Author, Subsystem
from .deltas import Delta
from .kept.things import Differences, Thing, Version
from .sync import sync, sync_all


@dataclass
class Record:
    """A change, as the journal has it."""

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
    # Without their contents: see `known.with_content`.
    things: Differences = field(default_factory=dict)

    @property
    def files(self) -> Differences:
        return {thing: sides for thing, sides in self.things.items() if thing.kind == "skills"}


def load(env: Env, ids: Iterable[int]) -> list[Record]:
    """The changes that history still has, in the order asked for."""
    ids = list(ids)
    rows = env.db.query(f"SELECT * FROM changes WHERE id {AMONG}", json.dumps(ids))
    records = {}
    for row in rows:
        author = {field.name: row[field.name] for field in fields(Author)}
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
        old, new = (row[side] and Version(row[side], row[f"{side}_mode"]) for side in ("before", "after"))
        records[row["change"]].things[Thing(*row[1:5])] = old, new
    return [records[change] for change in ids if change in records]


def find(env: Env, ref: str, subsystems: Collection[Subsystem] = SUBSYSTEMS) -> Record:
    """The change that a person means by a number or by `last`."""
    sync_all(env)
    return numbered(env, ref, subsystems)


def numbered(env: Env, ref: str, subsystems: Collection[Subsystem] = SUBSYSTEMS) -> Record:
    """As `find`, for a caller that has just synced."""
    number = row_number(ref)
    if ref.lower() == "last":
        sql = f"SELECT id FROM changes WHERE +subsystem {AMONG} ORDER BY id DESC LIMIT 1"
        if (number := env.db.value(sql, json.dumps(list(subsystems)))) is None:
            raise WorkbenchError("not_found", "History has no changes yet. See `wb history`.")
    found = load(env, [number]) if number else []
    if not found:
        raise WorkbenchError("not_found", f"History has no change {span(ref, 40)}. See `wb history`.")
    if found[0].subsystem not in subsystems:
        raise WorkbenchError(
            "not_found", f"Change {number} is not to memory or a skill. See `wb show {number}`."
        )
    return found[0]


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
) -> list[int]:
    """The ids of the changes that hold each word of the text and pass the other tests, newest first."""
    sync_all(env)
    parameters: list[object]
    sql, words = search_index.holding(env, text or "") or ("SELECT id FROM changes", [])
    tests = {"actor = ?": actor, "at > ?": since, f"chat {AMONG}": chats and json.dumps(list(chats))}
    tests = {test: value for test, value in tests.items() if value is not None}
    parameters = [*words, *tests.values()]
    if tests:
        sql = f"SELECT id FROM ({sql}) JOIN changes USING (id) WHERE {' AND '.join(tests)}"
    # One value crosses into Python far faster than a row for each match.
    found = set(json.loads(env.db.value(f"SELECT json_group_array(id) FROM ({sql})", *parameters)))
    return sorted(found - _outside_of(env, subsystems), reverse=True)


def after(env: Env, change: int) -> list[Record]:
    """The changes that came after this one, oldest first: for a feature that follows memory."""
    sync(env)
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
    sync_all(env)
    sql = "SELECT DISTINCT change FROM change_things WHERE name = ? AND kind = 'skills' ORDER BY change"
    return [row[0] for row in env.db.query(sql, name)]


def by_others(env: Env, since: float) -> list[Record]:
    """The standing changes by anyone but the user that were noticed after this time, oldest first."""
    sync_all(env)
    sql = (
        "SELECT id FROM changes WHERE coalesce(noticed_at, at) > ? AND actor != 'user' AND undone_by IS NULL"
    )
    return load(env, sorted(row["id"] for row in env.db.query(sql, since)))


def last_to_remove(env: Env, entry: str) -> int | None:
    """The newest change that removed an entry whose id starts like this."""
    change: int | None = env.db.value(
        "SELECT max(change) FROM change_entries WHERE entry BETWEEN ?1 AND ?1 || 'z' AND NOT added", entry
    )
    return change


def _load_successors(record: Record, stored: str | None) -> None:
    for target, delta in record.deltas.items():
        if stored is None:
            # 0.1.0 recorded none. The user's own edit is certain, and the rest is judged as it is today.
            edited = record.author.actor == "user" and record.author.action == "edit"
            delta.successors = (
                delta.in_place() if edited else delta.with_successors(delta.in_place()).successors
            )
            continue
        olds, news = ({place: text for text, place in side.items()} for side in (delta.removed, delta.added))
        pairs = json.loads(stored).get(target, ())
        delta.successors = {olds[old]: news[new] for old, new in pairs if old in olds and new in news}


def _outside_of(env: Env, subsystems: Collection[Subsystem]) -> set[int]:
    """The changes that touch none of these."""
    others = json.dumps([subsystem for subsystem in SUBSYSTEMS if subsystem not in subsystems])
    sql = (
        f"SELECT json_group_array(id) FROM changes WHERE subsystem {AMONG} "
        f"AND NOT EXISTS (SELECT 1 FROM change_things WHERE change = id AND kind {AMONG})"
    )
    return set(json.loads(env.db.value(sql, others, json.dumps(list(subsystems)))))
