"""Keep forgotten notes among the notes, and give the baselines of 0.1.0 the hashes that they lack."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from ..core.database import run_script

# A note from 0.1.0 has no author. It counts as the user's, who is then told if the agent forgets it.
NOTES = """
ALTER TABLE notes RENAME TO old_notes;
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source INTEGER NOT NULL UNIQUE REFERENCES sources ON DELETE CASCADE,
    identity TEXT NOT NULL,
    fact TEXT NOT NULL,
    keywords TEXT NOT NULL,
    created_at REAL NOT NULL,
    author TEXT NOT NULL,
    forgotten_at REAL,
    forgotten_by TEXT
);
CREATE UNIQUE INDEX notes_by_identity ON notes (identity) WHERE forgotten_at IS NULL;
-- Chats remember ids, so the counter must go on from where it was.
UPDATE sqlite_sequence SET name = 'notes' WHERE name = 'old_notes';
INSERT INTO notes
SELECT id, source, identity, fact, keywords, created_at, coalesce(author, 'user'), forgotten_at, forgotten_by
FROM (SELECT * FROM forgotten_notes UNION ALL SELECT *, NULL, NULL FROM old_notes);
DROP TABLE old_notes;
DROP TABLE forgotten_notes;
"""
# Each table of baselines, with the join that gives their sources.
TABLES = {
    "sources": "",
    "other_baselines": "JOIN bindings USING (mark) JOIN sources ON sources.id = source",
}
UNSURE = "Workbench was upgraded while this source couldn't be verified, so it needs confirming"
# No line has the mark -1, and the null is for whether the lines were switched off.
UNKNOWN_SURROUNDINGS = [[-1], [-1], -1, None, [], False]


def migrate(connection: sqlite3.Connection) -> None:
    run_script(connection, NOTES)
    documents: dict[tuple[str, str], Any] = {}
    for table, join in TABLES.items():
        for row, workspace, path, kind, key, status, stored in connection.execute(
            f"SELECT {table}.rowid, workspace, path, kind, key, status, {table}.baseline FROM {table} {join} "
            "ORDER BY workspace, path"
        ).fetchall():
            old = json.loads(stored)
            if kind == "file" or "strict" in old or "surroundings" in old:
                continue
            new, is_stale = None, status == "STALE"
            # Whatever keeps one file from being compared must not keep the database from opening.
            with suppress(Exception):
                if (workspace, path) not in documents:
                    documents = {(workspace, path): _read(workspace, path)}
                new = _retaken(documents[workspace, path], kind, key, old)
                is_stale = True
            converted = json.dumps(new or _without_file(path, old, is_stale=is_stale), separators=(",", ":"))
            connection.execute(f"UPDATE {table} SET baseline = ? WHERE rowid = ?", (converted, row))
            if table == "sources":
                connection.execute("UPDATE sources SET signature = NULL WHERE id = ?", (row,))


def _read(workspace: str, path: str) -> Any:
    from ..freshness.sources.document import Document
    from ..freshness.sources.reading import Inspector, read

    return Document(path, read(workspace, path, Inspector().status(workspace, path)))


def _retaken(document: Any, kind: Any, key: str | None, old: dict[str, Any]) -> dict[str, Any] | None:
    """A new baseline of the file, if it is FRESH by the rules of 0.1.0."""
    from ..freshness.sources import keys
    from ..freshness.sources.baseline import take_ranges
    from ..freshness.sources.lines import Lines
    from ..freshness.sources.places import Fingerprint, Search

    if key is not None:
        value = keys.look_up(document, key)
        return old | {"strict": value.strict_digest} if value and value.digest == old["value"] else None
    if document.text_digest == old["text"]:
        return take_ranges(document, kind, [range(*bounds) for bounds in old["ranges"]]).hashes
    found = [Search(document.parsed(Lines), Fingerprint(*place)).unchanged() for place in old["places"]]
    return take_ranges(document, kind, list(filter(None, found))).hashes if all(found) else None


def _without_file(path: str, old: dict[str, Any], *, is_stale: bool) -> dict[str, Any]:
    """The old hashes, which still find the anchor. Lines are FRESH again if a missing file returns whole."""
    if "value" not in old:
        unknown = [UNKNOWN_SURROUNDINGS] * len(old["places"])
        return old | {
            "text": None if is_stale else old["text"],
            "surroundings": unknown,
            "why_unsure": UNSURE,
        }
    # These formats have no second hash, so nothing is lacking.
    if path.lower().endswith((".json", ".jsonc", ".toml")):
        return old | {"strict": ""}
    return old | {"strict": None, "why_unsure": UNSURE}
