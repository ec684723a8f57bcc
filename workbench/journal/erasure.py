"""Erasing a text from the journal. The changes stay, with a blot where the text was."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ..core.env import Env
from ..core.erasure import Rows
from ..core.keywords import folded
from ..core.redaction import Secret
from ..core.reports import Trace
from ..host import memory
from ..kept.things import digest_of
from . import history, intents, known, search_index, transaction
from .sync import sync_all

BLOT = "████"
CHANGE, STORE, MARK, INTENT = "change", "copy of a store", "pin or binding", "unfinished write"
COPY = "copy of a file"
# Folding makes the text out of one that differs from it in case or spacing. The change itself lacks it.
INDEX = "search index"


def traces(env: Env, text: str) -> list[Trace]:
    sync_all(env)
    changes = _holding(env, text)
    indexed = set(history.search(env, text) if folded(text) else ()) - changes
    stores = [target for target, entries in known.stores(env).items() if any(text in e for e in entries)]
    marks = env.db.query("SELECT id FROM entry_marks WHERE instr(text, ?)", text)
    unfinished = env.db.query("SELECT id FROM intents WHERE instr(plan, ?)", json.dumps(text)[1:-1])
    sql = "SELECT place FROM known_things JOIN file_copies USING (digest) WHERE instr(content, ?)"
    found: dict[str, Sequence[object]] = {
        CHANGE: sorted(changes),
        INDEX: sorted(indexed),
        STORE: stores,
        COPY: [row[0] for row in env.db.query(sql, text.encode())],
        MARK: [row["id"] for row in marks],
        INTENT: [row["id"] for row in unfinished],
    }
    return [Trace(kind=kind, id=str(id)) for kind, ids in found.items() for id in ids]


def erase(env: Env, text: str, traces: list[Trace]) -> None:
    def ids(kind: str) -> list[str]:
        return [trace.id for trace in traces if trace.kind == kind]

    with transaction.locked(env), env.db.transaction(durable=True):
        _erase_changes(env, text, [int(change) for change in ids(CHANGE) + ids(INDEX)])
        for target, entries in known.stores(env).items():
            if target in ids(STORE):
                known.blot_entries(
                    env, {entry: entry.replace(text, BLOT) for entry in entries if text in entry}
                )
                known.remember_store(
                    env, target, list(dict.fromkeys(entry.replace(text, BLOT) for entry in entries))
                )
        for one in known.things(env, ids(COPY)).values():
            _erase_copy(env, text, one.version.digest)
        for mark in ids(MARK):
            env.db.execute("DELETE FROM entry_marks WHERE id = ?", int(mark))
        for intent in ids(INTENT):
            intents.close(env, intent)
        env.db.execute("INSERT OR REPLACE INTO marks VALUES ('history_purged', ?)", env.now())


def _holding(env: Env, text: str) -> set[int]:
    rows = env.db.query(
        "WITH copies AS (SELECT digest FROM file_copies WHERE instr(content, ?2)) "
        "SELECT change FROM change_entries WHERE instr(text, ?1) "
        "UNION SELECT id FROM changes WHERE instr(note, ?1) "
        "UNION SELECT change FROM change_things WHERE before IN copies OR after IN copies "
        "OR instr(place, ?1)",
        *(text, text.encode()),
    )
    return {row[0] for row in rows}


def _erase_changes(env: Env, text: str, changes: Collection[int]) -> None:
    among = json.dumps(sorted(_holding(env, text).intersection(changes)))
    env.db.execute(
        f"UPDATE changes SET purged = 1, note = replace(note, ?, ?) WHERE id {history.AMONG}",
        text,
        BLOT,
        among,
    )
    env.db.execute(
        f"UPDATE OR REPLACE change_things SET place = replace(place, ?, ?) WHERE change {history.AMONG}",
        *(text, BLOT, among),
    )
    for record in history.load(env, changes):
        for delta in record.deltas.values():
            for entry in filter(lambda entry: text in entry, delta.removed | delta.added):
                blotted = entry.replace(text, BLOT)
                env.db.execute(
                    "UPDATE change_entries SET text = ?, entry = ? "
                    "WHERE change = ? AND target = ? AND text = ?",
                    *(blotted, memory.entry_id(delta.target, blotted), record.id, delta.target, entry),
                )
        for copy in (copy for pair in record.things.values() for copy in pair if copy):
            _erase_copy(env, text, copy.digest)
    for record in history.load(env, changes):
        _index_again(env, record, text)


def _erase_copy(env: Env, text: str, digest: str) -> None:
    """Changes share a copy, so every one that used it can no longer be undone."""
    secret = text.encode()
    content = env.db.value(
        "DELETE FROM file_copies WHERE digest = ? AND instr(content, ?) RETURNING content", digest, secret
    )
    if content is None:
        return
    blotted = content.replace(secret, BLOT.encode())
    env.db.execute("INSERT OR IGNORE INTO file_copies VALUES (?, ?)", digest_of(blotted), blotted)
    for side in ("before", "after"):
        sql = f"UPDATE changes SET purged = 1 WHERE id IN (SELECT change FROM change_things WHERE {side} = ?)"
        env.db.execute(sql, digest)
        env.db.execute(f"UPDATE change_things SET {side} = ? WHERE {side} = ?", digest_of(blotted), digest)


def _index_again(env: Env, record: history.Record, text: str) -> None:
    words = search_index.words_of(env, record.note, list(record.deltas.values()), record.things)
    blotted = words.replace(folded(text) or text, BLOT)
    env.db.execute("UPDATE change_search SET words = ? WHERE change = ?", blotted, record.id)


@dataclass(frozen=True)
class Journal:
    kind: str

    def find(self, env: Env, secret: Secret) -> list[str]:
        return [trace.id for trace in traces(env, secret.text) if trace.kind == self.kind]

    def erase(self, env: Env, secret: Secret, ids: Collection[str]) -> None:
        erase(env, secret.text, [Trace(kind=self.kind, id=id) for id in ids])


PLACES = [
    *(Journal(kind) for kind in (CHANGE, INDEX, STORE, COPY, MARK, INTENT)),
    Rows(CHANGE, "changes", summaries=("note",)),
    Rows(CHANGE, "change_search", summaries=("words",), id="change"),
]
