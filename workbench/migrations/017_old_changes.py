"""Gives 0.1.0's changes what later ones have: successors, and search words without accents."""

import json
from sqlite3 import Connection

ENTRIES = "SELECT target, added, place, text FROM change_entries WHERE change = ? ORDER BY place"


def migrate(connection: Connection) -> None:
    old = connection.execute(
        "SELECT id, actor = 'user' AND action = 'edit' FROM changes WHERE successors IS NULL"
    )
    for change, is_users_edit in old.fetchall():
        successors = json.dumps(_successors(connection, change, is_users_edit))
        connection.execute("UPDATE changes SET successors = ? WHERE id = ?", (successors, change))
    if connection.execute("DELETE FROM marks WHERE name = 'search_has_accents'").rowcount:
        from ..text.keywords import folded

        connection.create_function("folded", 1, lambda words: "\n".join(map(folded, words.split("\n"))))
        connection.execute(
            "UPDATE change_search SET words = folded(words) WHERE length(words) < length(CAST(words AS BLOB))"
        )


def _successors(connection: Connection, change: int, is_users_edit: bool) -> dict[str, list[tuple[int, int]]]:
    """The user's own edit is certain, and the rest is judged as a new change would be."""
    from ..journal.deltas import Delta

    deltas: dict[str, Delta] = {}
    for target, added, place, text in connection.execute(ENTRIES, (change,)):
        delta = deltas.setdefault(target, Delta(target))
        (delta.added if added else delta.removed)[text] = place
    found = {}
    for target, delta in deltas.items():
        pairs = delta.in_place() if is_users_edit else delta.with_successors(delta.in_place()).successors
        found[target] = [(delta.removed[old], delta.added[new]) for old, new in pairs.items()]
    return found
