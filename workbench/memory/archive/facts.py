"""The archive's rows. Hooks import this, so it has no models."""

import json
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from ...core.database import AMONG
from ...core.env import Env
from ...core.errors import WorkbenchError
from ...host.memory import Target, entry_id
from ...journal.authors import Actor
from ...text.likeness import terms_of
from . import index, offer

Reason = Literal["evicted", "refused", "compacted", "archived", "imported"]
Silencer = Literal["user", "agent", "removal", "approval"]

MAX_FACTS = 100_000


class Fact(NamedTuple):
    target: Target
    text: str
    reason: Reason
    at: float
    actor: Actor = "user"
    chat: str | None = None
    turn: str | None = None
    tries: int = 0
    replaces: str | None = None
    silenced: Silencer | None = None
    # Given when it is kept.
    id: str = ""


COLUMNS = ", ".join(Fact._fields)


def key_of(entry: str) -> str:
    """Names an entry in either store, and holds none of its text."""
    return entry_id("memory", entry)


def select(env: Env, condition: str = "1", *parameters: object) -> list[Fact]:
    """The facts that meet an SQL condition, which may end in an order and a limit."""
    sql = f"SELECT {COLUMNS} FROM archived_facts WHERE stored_as IS NULL AND {condition}"
    return [Fact(*row) for row in env.db.query(sql, *parameters)]


def count(env: Env) -> int:
    # Counting the whole table is far quicker than counting with a condition.
    stored = "SELECT count(*) FROM archived_facts WHERE stored_as IS NOT NULL"
    return int(env.db.value(f"SELECT (SELECT count(*) FROM archived_facts) - ({stored})"))


def require_room(env: Env, more: int) -> None:
    if (excess := count(env) + more - MAX_FACTS) > 0:
        raise WorkbenchError(
            "over_limit",
            f"The archive holds at most {MAX_FACTS:,} facts, and this would be {excess:,} too many. "
            "Nothing was written. Find some to dismiss with `wb memory recall`.",
        )


def keep(env: Env, facts: Collection[Fact], *, import_number: int | None = None) -> None:
    """One that is there already takes the new reason and date, and stays silenced if it was."""
    with env.db.transaction():
        require_room(env, len(facts))
        for fact in facts:
            env.db.execute(
                f"INSERT INTO archived_facts ({COLUMNS}, terms, import, carried_by) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (text, target) DO UPDATE SET "
                "reason = excluded.reason, at = excluded.at, actor = excluded.actor, chat = excluded.chat, "
                "turn = excluded.turn, tries = tries + excluded.tries, replaces = excluded.replaces, "
                "import = excluded.import, carried_by = coalesce(excluded.carried_by, carried_by), "
                "stored_as = NULL",
                *(fact.target, fact.text, fact.reason, fact.at, fact.actor, fact.chat, fact.turn, fact.tries),
                *(fact.replaces, fact.silenced, _free_id(env, fact), " ".join(sorted(terms_of(fact.text)))),
                *(import_number, fact.replaces and key_of(fact.replaces)),
            )
        index.update(env)
    offer.follow(env)


def carry(env: Env, text: str, entries: Iterable[str]) -> None:
    """Note that these entries now say what `text` said, and what it carried in its turn."""
    if keys := " ".join(map(key_of, entries)):
        env.db.execute(
            "UPDATE archived_facts SET carried_by = coalesce(carried_by || ' ', '') || ? WHERE number IN "
            "(SELECT number FROM archived_facts WHERE text = ? UNION "
            "SELECT number FROM archived_facts WHERE carried_by IS NOT NULL AND instr(carried_by, ?))",
            *(keys, text, key_of(text)),
        )


def carried_by(env: Env, entry: str) -> list[Fact]:
    return select(env, "carried_by IS NOT NULL AND instr(carried_by, ?)", key_of(entry))


def set_silenced(env: Env, facts: Iterable[Fact], by: Silencer | None, change: int | None = None) -> None:
    sql = f"UPDATE archived_facts SET silenced = ?, silenced_in = ? WHERE id {AMONG}"
    env.db.execute(sql, by, change, json.dumps([fact.id for fact in facts]))
    offer.follow(env)


def set_stored(env: Env, text: str, entry: str) -> None:
    """The fact leaves the archive, since this entry says it."""
    env.db.execute(
        "UPDATE archived_facts SET stored_as = ?, silenced = NULL, silenced_in = NULL "
        "WHERE text = ? AND stored_as IS NULL",
        *(key_of(entry), text),
    )


def delete(env: Env, facts: Iterable[Fact]) -> None:
    env.db.execute(f"DELETE FROM archived_facts WHERE id {AMONG}", json.dumps([fact.id for fact in facts]))


def _free_id(env: Env, fact: Fact) -> str:
    """The id that it has as an entry. Among 100,000 facts two will share one, so the later gets more."""
    free = entry_id(fact.target, fact.text)
    while env.db.one("SELECT 1 FROM archived_facts WHERE id = ?", free):
        free += entry_id(fact.target, free + fact.text)[:2]
    return free
