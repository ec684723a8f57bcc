"""Adds the questions about why texts left memory, and has them asked about what word lists had judged."""

import hashlib
import json
from sqlite3 import Connection, Row
from typing import Any

from ..core.database import run_script

TABLES = """
-- One for each turn, review or proposal that takes text out of a store.
CREATE TABLE questions (
    id TEXT PRIMARY KEY,
    chat TEXT,
    at REAL NOT NULL,
    -- The chat's last messages, secrets masked. Erased once the question has been asked.
    exchanges TEXT,
    -- When to ask. NULL once that is done, and while its proposal waits.
    due_at REAL,
    -- How often a process has set out to ask.
    tries INTEGER NOT NULL DEFAULT 0,
    asked_at REAL,
    failure TEXT,
    input_tokens INTEGER NOT NULL DEFAULT 0,
    output_tokens INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX questions_due ON questions (due_at) WHERE due_at NOT NULL;
CREATE INDEX questions_asked ON questions (asked_at);
CREATE INDEX questions_waiting ON questions (at) WHERE exchanges NOT NULL;

-- An entry, or a part of one, that left. Facts name these by number, so a number is never reused.
CREATE TABLE departures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question TEXT NOT NULL,
    entry TEXT NOT NULL,
    part TEXT NOT NULL,
    fact TEXT NOT NULL,
    is_rewritten INTEGER NOT NULL DEFAULT 0,
    superseded INTEGER NOT NULL DEFAULT 0,
    answer TEXT
);
CREATE INDEX departures_by_question ON departures (question);
CREATE INDEX departures_in_part ON departures (entry) WHERE fact != entry;

ALTER TABLE archived_facts ADD COLUMN awaits TEXT;
DROP TABLE agent_removals;
"""
# The archive's facts as history has them, which an undo or a rewind can bring back.
VERSIONS = """
SELECT digest, content FROM file_copies WHERE NOT purged AND digest IN (
    SELECT before FROM change_things WHERE kind = 'archive'
    UNION SELECT after FROM change_things WHERE kind = 'archive'
)
"""
LEFT_IN = """
SELECT id, turn, proposal FROM changes JOIN change_entries ON change = id
WHERE NOT added AND entry = ? AND at = ?
"""


def migrate(connection: Connection) -> None:
    connection.row_factory = Row
    run_script(connection, TABLES)
    for row in connection.execute("SELECT * FROM archived_facts WHERE reason = 'evicted'").fetchall():
        sql = "UPDATE archived_facts SET awaits = ? WHERE number = ?"
        connection.execute(sql, (_awaits(connection, dict(row)), row["number"]))
    for digest, content in connection.execute(VERSIONS).fetchall():
        fact = json.loads(content)
        if fact["reason"] == "evicted" and (awaits := _awaits(connection, fact)):
            _replace_version(connection, digest, fact | {"awaits": awaits})
    _index_again(connection)


def _awaits(connection: Connection, fact: dict[str, Any]) -> str | None:
    """None where the user's own `--make-room` moved it, or an import brought it."""
    entry = hashlib.sha256(f"{fact['target']}\n{fact['text']}".encode(errors="replace")).hexdigest()[:8]
    change = connection.execute(LEFT_IN, (entry, fact["at"])).fetchone()
    if change and change["proposal"]:
        question = f"proposal {change['proposal']}"
    elif fact["actor"] == "user":
        return None
    else:
        question = (change["turn"] or f"change {change['id']}") if change else f"fact {fact['id']}"
    sql = "INSERT OR IGNORE INTO questions (id, chat, at, due_at) VALUES (?, ?, ?, 0)"
    connection.execute(sql, (question, fact["chat"], fact["at"]))
    left = question, fact["text"]
    known = connection.execute("SELECT id FROM departures WHERE question = ? AND entry = ?", left).fetchone()
    sql = "INSERT INTO departures (question, entry, part, fact) VALUES (?, ?, ?, ?)"
    return json.dumps([known[0] if known else connection.execute(sql, (*left, left[1], left[1])).lastrowid])


def _replace_version(connection: Connection, digest: str, fact: dict[str, Any]) -> None:
    content = json.dumps(fact, ensure_ascii=False).encode()
    new, mode = hashlib.sha256(content).hexdigest(), 1 if fact["silenced"] else 2
    connection.execute(
        "UPDATE file_copies SET digest = ?, content = ? WHERE digest = ?", (new, content, digest)
    )
    for side in ("before", "after"):
        sql = f"UPDATE change_things SET {side} = ?, {side}_mode = ? WHERE {side} = ?"
        connection.execute(sql, (new, mode, digest))


def _index_again(connection: Connection) -> None:
    """Terms no longer turn an English verb's past tense into the plain verb."""
    if facts := connection.execute("SELECT number, text FROM archived_facts").fetchall():
        from ..text.likeness import terms_of

        terms = [(" ".join(sorted(terms_of(text))), number) for number, text in facts]
        connection.executemany("UPDATE archived_facts SET terms = ? WHERE number = ?", terms)
        connection.execute("DROP TABLE IF EXISTS archive_index_terms")
        connection.execute("DROP TABLE IF EXISTS archive_index")
        connection.execute("DELETE FROM marks WHERE name = 'archive_indexed'")
