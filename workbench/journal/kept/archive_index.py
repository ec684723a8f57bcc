"""The full-text index over the facts' terms. It only grows: a search skips the facts that have gone."""

import json
import sqlite3
from collections.abc import Collection

from ...core.env import Env
from ...core.named_values import write_value

INDEXED = "archive_indexed"
COMMON = 200
# Terms are already split and folded, so use the ascii tokenizer, which leaves other scripts untouched.
TABLES = (
    "archive_index USING fts5(terms, content='', tokenize='ascii')",
    "archive_index_terms USING fts5vocab(archive_index, row)",
)
DROPPING = (
    "DROP TABLE IF EXISTS archive_index_terms",
    "DROP TABLE IF EXISTS archive_index",
    f"DELETE FROM marks WHERE name = '{INDEXED}'",
)
PROGRESS = (
    f"SELECT (SELECT value FROM marks WHERE name = '{INDEXED}'), (SELECT max(number) FROM archived_facts)"
)


class CommonTerms(dict[str, tuple[int, int]]):
    """A cache, by term: how many facts have it, and the archive size up to which that count is reused."""


def update(env: Env) -> int | None:
    """Index what is new. Returns how many facts have been archived, or None if this SQLite lacks FTS5."""
    indexed, newest = env.db.query(PROGRESS)[0]
    if not newest or (indexed or 0) >= newest:
        return int(newest or 0)
    with env.db.transaction():
        try:
            for table in TABLES:
                env.db.execute(f"CREATE VIRTUAL TABLE IF NOT EXISTS {table}")
        except sqlite3.OperationalError as error:
            if "no such module" in str(error):
                return None
            raise
        indexed, newest = env.db.query(PROGRESS)[0]
        env.db.execute(
            "INSERT INTO archive_index (rowid, terms) "
            "SELECT number, terms FROM archived_facts WHERE number > ?",
            indexed or 0,
        )
        write_value(env.db, INDEXED, max(indexed or 0, newest or 0))
    return int(newest or 0)


def drop(env: Env) -> None:
    """For a purge, as the index holds the words of deleted facts. The next search builds it again."""
    env.profile.local(CommonTerms).clear()
    with env.db.transaction():
        for statement in DROPPING:
            env.db.execute(statement)


def frequencies(env: Env, terms: Collection[str], size: int) -> dict[str, int]:
    """How many of the `size` facts have each term, for the terms that any has."""
    counted = env.profile.local(CommonTerms)
    # Counting takes linear time, so reuse a common term's cached count until the archive has grown enough to
    # matter.
    known = {term: counted[term][0] for term in terms if term in counted and size <= counted[term][1]}
    sql = "SELECT term, doc FROM json_each(?) CROSS JOIN archive_index_terms WHERE term = value"
    for term, count in env.db.query(sql, json.dumps([term for term in terms if term not in known])):
        known[term] = count
        if count >= COMMON:
            counted[term] = count, size + count // 10
    return known


def any_of(terms: Collection[str]) -> str:
    """A query. A term has only letters, marks and digits, so quoting it is enough."""
    return "(" + " OR ".join(f'"{term}"' for term in terms) + ")"
