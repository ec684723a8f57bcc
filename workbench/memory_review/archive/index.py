"""The full-text index over the facts' terms. It only grows: a search skips the facts that have gone."""

import json
import sqlite3
from collections.abc import Collection

from ...core.env import Env
from ...core.marks import write_mark

INDEXED = "archive_indexed"
# Terms arrive split and folded, and this tokenizer leaves every script as it is.
TABLES = (
    "archive_index USING fts5(terms, content='', tokenize='ascii')",
    "archive_index_terms USING fts5vocab(archive_index, row)",
)
PROGRESS = (
    f"SELECT (SELECT value FROM marks WHERE name = '{INDEXED}'), (SELECT max(number) FROM archived_facts)"
)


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
        write_mark(env.db, INDEXED, max(indexed or 0, newest or 0))
    return int(newest or 0)


def drop(env: Env) -> None:
    """For a purge, as the index holds the words of deleted facts. The next search builds it again."""
    with env.db.transaction():
        env.db.execute("DROP TABLE IF EXISTS archive_index_terms")
        env.db.execute("DROP TABLE IF EXISTS archive_index")
        env.db.execute("DELETE FROM marks WHERE name = ?", INDEXED)


def frequencies(env: Env, terms: Collection[str]) -> dict[str, int]:
    """How many facts have each term, for the terms that any has."""
    sql = "SELECT term, doc FROM json_each(?) CROSS JOIN archive_index_terms WHERE term = value"
    return {row["term"]: row["doc"] for row in env.db.query(sql, json.dumps(list(terms)))}


def any_of(terms: Collection[str]) -> str:
    """A query. A term has only letters, marks and digits, so quoting it is enough."""
    return "(" + " OR ".join(f'"{term}"' for term in terms) + ")"
