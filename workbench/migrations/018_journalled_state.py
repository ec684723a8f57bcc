"""Makes pins, bindings, archived facts and decided proposals things that changes carry.

Earlier releases kept each in step with history by rules of its own. So that an old change can still be undone
whole, what those rules would have done is written into it here.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from sqlite3 import Connection, Row
from typing import Any

from ..core.database import run_script

NEW_TABLES = """
DROP TRIGGER unbound;
DROP TRIGGER fact_changed;
DROP TRIGGER fact_deleted;
ALTER TABLE bindings RENAME TO old_bindings;
CREATE TABLE pins (place TEXT PRIMARY KEY, target TEXT NOT NULL, text TEXT NOT NULL);
CREATE TABLE bindings (
    place TEXT PRIMARY KEY,
    target TEXT NOT NULL,
    text TEXT NOT NULL,
    -- NULL: the user has unbound it, and it is not to be bound automatically again.
    source INTEGER REFERENCES sources ON DELETE CASCADE,
    automatic INTEGER NOT NULL,
    -- The key of the wording that the baseline was accepted for, and as JSON the baselines of other wordings.
    accepted_for TEXT NOT NULL,
    other_baselines TEXT NOT NULL,
    -- The wording and the source's state that were last found not to fit each other.
    mismatch TEXT
);
CREATE INDEX bindings_by_source ON bindings (source);
"""
OLD_TABLES = """
DROP TABLE other_baselines;
DROP TABLE old_bindings;
DROP TABLE entry_marks;
DROP TABLE decided_proposals;
DROP TABLE refused_saves;
DELETE FROM archived_facts WHERE stored_as IS NOT NULL;
DROP INDEX archived_and_stored;
DROP INDEX archived_and_removed;
ALTER TABLE archived_facts DROP COLUMN stored_as;
ALTER TABLE archived_facts DROP COLUMN silenced_in;
ALTER TABLE archived_facts DROP COLUMN import;
DELETE FROM marks WHERE name IN ('archive_revision', 'archive_followed', 'archive_imports');
"""
FACT = "target, text, reason, at, actor, chat, turn, tries, replaces, silenced, carried_by, id"
# A thing's content and mode; None where it doesn't exist.
Side = tuple[bytes, int] | None


def migrate(connection: Connection) -> None:
    connection.row_factory = Row
    run_script(connection, NEW_TABLES)
    for mark in connection.execute("SELECT * FROM entry_marks ORDER BY id").fetchall():
        (_convert_pin if mark["kind"] == "pin" else _convert_binding)(connection, mark)
    for save in connection.execute("SELECT * FROM refused_saves ORDER BY at").fetchall():
        _archive_refused(connection, save)
    _catch_up_on_removals(connection)
    for fact in connection.execute(f"SELECT {FACT}, stored_as, silenced_in FROM archived_facts").fetchall():
        _convert_fact(connection, fact)
    for change, proposal, subsystem, name, content in connection.execute(
        "SELECT * FROM decided_proposals"
    ).fetchall():
        place = f"pending/{subsystem}/{os.fsdecode(name).encode(errors='replace').decode()}"
        _attach(connection, change, (place, "proposals", proposal), (content, 0), None)
    run_script(connection, OLD_TABLES)


def _convert_pin(connection: Connection, mark: Row) -> None:
    def pin(target: str, text: str) -> tuple[tuple[str, str, str], Side]:
        return (f"pin:{_id(target, text)}", "pins", text), _side({"target": target, "text": text})

    thing, side = pin(*(entry := (mark["target"], mark["text"])))
    if not mark["dormant"]:
        connection.execute("INSERT INTO pins VALUES (?, ?, ?)", (thing[0], *entry))
    elif removal := _last_change(connection, _id(*entry), added=False):
        _attach(connection, removal["id"], thing, side, None)
    for change, earlier, later in _wordings(connection, *entry):
        thing, side = pin(*later)
        _attach(connection, change["id"], thing, None, side)
        # A pin followed only the user's edits, so it can't be older than anybody else's.
        if not earlier or change["actor"] != "user":
            break
        _attach(connection, change["id"], *pin(*earlier), None)


def _convert_binding(connection: Connection, mark: Row) -> None:
    entry, sql = (
        (mark["target"], mark["text"]),
        "SELECT * FROM old_bindings JOIN sources ON id = source WHERE mark = ?",
    )
    old = connection.execute(sql, (mark["id"],)).fetchone()
    others = dict(
        map(
            tuple,
            connection.execute("SELECT wording, baseline FROM other_baselines WHERE mark = ?", (mark["id"],)),
        )
    )
    wordings = list(_wordings(connection, *entry))
    # 0.1.0 didn't note for which wording it took the baseline, and 0.2.0 took that to be the one before.
    before = next(
        (earlier[1] for _, earlier, later in wordings if earlier and earlier[1] != later[1]), entry[1]
    )
    accepted_for = (old["wording"] or _id("memory", before)) if old else ""
    source = old and {name: old[name] for name in ("id", "workspace", "path", "kind", "key", "baseline")}
    fields = {"source": source, "automatic": bool(old and old["automatic"]), "accepted_for": accepted_for}
    connection.execute(
        "INSERT OR REPLACE INTO bindings VALUES (?, ?, ?, ?, ?, ?, ?, NULL)",
        (
            f"binding:{_id(*entry)}",
            *entry,
            old and old["id"],
            fields["automatic"],
            accepted_for,
            json.dumps(others),
        ),
    )
    for change, earlier, later in wordings:
        for target, text in (earlier, later) if earlier else ():
            side = _side({"target": target, "text": text, **fields, "other_baselines": others}, mode=not old)
            sides = (side, None) if (target, text) == earlier else (None, side)
            _attach(connection, change["id"], (f"binding:{_id(target, text)}", "bindings", text), *sides)


def _archive_refused(connection: Connection, save: Row) -> None:
    """One of 0.1.0's, unless it has been stored since."""
    from ..text.likeness import terms_of

    stored = _last_change(connection, _id(save["target"], save["text"]), added=True)
    if not (stored and stored["at"] >= save["at"] and not stored["undone_by"]):
        connection.execute(
            "INSERT OR IGNORE INTO archived_facts (id, target, text, terms, reason, at, actor, chat, tries, "
            "replaces, carried_by) VALUES (?, ?, ?, ?, 'refused', ?, ?, ?, ?, ?, ?)",
            (
                *(_id(save["target"], save["text"]), save["target"], save["text"]),
                " ".join(sorted(terms_of(save["text"]))),
                *(save[name] for name in ("at", "actor", "chat", "tries", "replaces")),
                save["replaces"] and _id("memory", save["replaces"]),
            ),
        )


def _catch_up_on_removals(connection: Connection) -> None:
    """The archive may not have followed the last changes. What those removed is withheld in any wording."""
    removals = connection.execute(
        "SELECT changes.id, changes.at, text FROM changes JOIN change_entries ON changes.id = change "
        "WHERE NOT added AND undone_by IS NULL AND action NOT IN ('move', 'compact', 'archive') AND "
        "(changes.id > (SELECT value FROM marks WHERE name = 'archive_followed') "
        "OR changes.at > (SELECT min(at) FROM refused_saves))"
    ).fetchall()
    facts = (
        connection.execute("SELECT * FROM archived_facts WHERE silenced IS NULL").fetchall()
        if removals
        else []
    )
    for change, at, text in removals:
        from ..text.likeness import are_wordings

        for fact in facts:
            is_same = _id("memory", text) in (fact["carried_by"] or "") or are_wordings(fact["text"], text)
            if is_same and fact["at"] < at and fact["text"] != text:
                sql = "UPDATE archived_facts SET silenced = 'removal', silenced_in = ? WHERE id = ?"
                connection.execute(sql, (change, fact["id"]))


def _convert_fact(connection: Connection, row: Row) -> None:
    fact, thing = (
        {name: row[name] for name in FACT.split(", ")},
        (f"fact:{row['id']}", "archive", row["text"]),
    )
    side, audible = _side(fact, mode=bool(fact["silenced"])), _side(fact | {"silenced": None})
    entry = _id(row["target"], row["text"])
    if row["silenced_in"] and row["silenced"]:
        _attach(connection, row["silenced_in"], thing, audible, side)
    if row["stored_as"] and (stored := _last_change(connection, entry, added=True)):
        _attach(connection, stored["id"], thing, side, None)
    if row["reason"] not in ("refused", "imported") and (
        left := _last_change(connection, entry, added=False)
    ):
        _attach(connection, left["id"], thing, None, audible)


def _wordings(
    connection: Connection, target: str, text: str
) -> Iterator[tuple[Row, tuple[str, str] | None, tuple[str, str]]]:
    """Each change that gave the entry a wording or a store, newest first, and the entry before and after."""
    later: tuple[str, str] | None = target, text
    before = 2**62
    while later and (change := _last_change(connection, _id(*later), added=True, before=before)):
        places = {new: old for old, new in json.loads(change["successors"]).get(later[0], ())}
        row = connection.execute(
            "SELECT target, text FROM change_entries WHERE change = ? AND NOT added "
            "AND (text = ? OR (target = ? AND place = ?))",
            (change["id"], later[1], later[0], places.get(change["place"])),
        ).fetchone()
        earlier = (row[0], row[1]) if row else None
        yield change, earlier, later
        later, before = earlier, change["id"]


def _last_change(connection: Connection, entry: str, *, added: bool, before: int = 2**62) -> Any:
    sql = "SELECT * FROM change_entries JOIN changes ON id = change WHERE entry = ? AND added = ? AND id < ?"
    return connection.execute(f"{sql} ORDER BY id DESC LIMIT 1", (entry, added, before)).fetchone()


def _attach(connection: Connection, change: int, thing: tuple[str, str, str], *sides: Side) -> None:
    columns: list[object] = []
    for side in sides:
        digest = side and hashlib.sha256(side[0]).hexdigest()
        columns += [digest, side and side[1]]
        if side:
            connection.execute("INSERT OR IGNORE INTO file_copies VALUES (?, ?, 0)", (digest, side[0]))
    sql = "INSERT OR IGNORE INTO change_things SELECT id, ?, ?, ?, '', ?, ?, ?, ? FROM changes WHERE id = ?"
    connection.execute(sql, (*thing, *columns, change))


def _side(row: dict[str, Any], *, mode: bool = False) -> Side:
    return json.dumps(row, ensure_ascii=False).encode(), int(mode)


def _id(target: str, text: str) -> str:
    return hashlib.sha256(f"{target}\n{text}".encode(errors="replace")).hexdigest()[:8]
