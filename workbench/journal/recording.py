"""Adding a change to the history, and keeping the history within its bound."""

import json
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ..core.env import Env
from ..host.memory import Target, entry_id
from . import marks
from .deltas import Delta
from .skill_files import FileChanges, digest_of

Actor = Literal["user", "agent", "review", "outside"]
Subsystem = Literal["memory", "skills"]
Stores = Mapping[Target, Sequence[str]]

MAX_CHANGES = 200_000
MAX_BYTES = 256_000_000
# Of the lines that a change added to or took from one skill file, this much can be searched.
SEARCHED_CHARACTERS = 4000


@dataclass(frozen=True)
class Author:
    """Who makes a change, and as what."""

    actor: Actor
    action: str
    chat: str | None = None
    turn: str | None = None
    proposal: str | None = None
    key: str | None = None
    undoes: Sequence[int] = ()


OUTSIDE = Author("outside", "edit")


def known_stores(env: Env) -> dict[Target, list[str]]:
    return {row["target"]: json.loads(row["entries"]) for row in env.db.query("SELECT * FROM known_stores")}


def remember(env: Env, target: Target, entries: Sequence[str]) -> None:
    sql = "INSERT OR REPLACE INTO known_stores VALUES (?, ?)"
    env.db.execute(sql, target, json.dumps(entries, ensure_ascii=False))


def blot_entries(env: Env, spellings: Mapping[str, str]) -> None:
    """Journal these stored entries under other spellings, so that no look brings a purged text back."""
    for entry, blotted in spellings.items():
        if not env.db.execute("UPDATE blotted_entries SET blotted = ? WHERE blotted = ?", blotted, entry):
            sql = "INSERT OR REPLACE INTO blotted_entries VALUES (?, ?)"
            env.db.execute(sql, digest_of(entry.encode()), blotted)


def as_journalled(env: Env, stores: Stores) -> dict[Target, list[str]]:
    blotted = {row["digest"]: row["blotted"] for row in env.db.query("SELECT * FROM blotted_entries")}

    def spelled(entry: str) -> str:
        return blotted.get(digest_of(entry.encode()), entry) if blotted else entry

    return {target: list(dict.fromkeys(map(spelled, entries))) for target, entries in stores.items()}


def record(env: Env, author: Author, stores: Stores, files: FileChanges | None = None) -> int | None:
    """Record that the stores now hold these entries and the files have changed. None if nothing differs."""
    files = files or {}
    with env.db.transaction():
        known, stores = known_stores(env), as_journalled(env, stores)
        changed = {target: entries for target, entries in stores.items() if entries != known[target]}
        deltas = [Delta.between(target, known[target], entries) for target, entries in changed.items()]
        if not deltas and not files:
            return None
        for target, entries in changed.items():
            remember(env, target, entries)
        if author.actor == "user":
            marks.follow(env, author.action, deltas, stores)
        if not deltas:
            skills = ", ".join(sorted({file.skill for file in files}))
            return insert(env, author, "skills", skills, files=files)
        gaining = max(deltas, key=lambda delta: len(delta.added)).target
        change = insert(env, author, "memory", gaining, deltas=deltas, files=files)
        _note_blots(env, change)
        return change


def insert(
    env: Env,
    author: Author,
    subsystem: Subsystem,
    target: str,
    *,
    deltas: Sequence[Delta] = (),
    files: FileChanges | None = None,
    note: str = "",
) -> int:
    files = files or {}
    entries = [
        (delta.target, added, place, entry_id(delta.target, text), text)
        for delta in deltas
        for added, side in enumerate((delta.removed, delta.added))
        for text, place in side.items()
    ]
    copies = {c.digest: c.content for pair in files.values() for c in pair if c and c.content is not None}
    words = search_words(note, deltas, files)
    size = len(words) + sum(len(entry[-1].encode()) for entry in entries)
    with env.db.transaction():
        size += env.db.value("SELECT bytes_so_far FROM changes ORDER BY id DESC LIMIT 1") or 0
        for digest, content in copies.items():
            # A file's "before" is mostly an earlier change's "after", and takes no more room.
            if env.db.execute("INSERT OR IGNORE INTO file_copies VALUES (?, ?)", digest, content):
                size += len(content)
        change: int = env.db.value(
            "INSERT INTO changes (at, actor, action, chat, turn, subsystem, target, proposal, key, note, "
            "undoes, orders, bytes_so_far) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            *(env.now(), author.actor, author.action, author.chat, author.turn, subsystem, target),
            *(author.proposal, author.key, note, json.dumps(author.undoes)),
            json.dumps({delta.target: delta.order for delta in deltas if delta.order}),
            size,
        )
        env.db.execute("INSERT INTO change_search VALUES (?, ?)", change, words)
        env.db.execute_many(
            "INSERT INTO change_entries VALUES (?, ?, ?, ?, ?, ?)", [(change, *entry) for entry in entries]
        )
        env.db.execute_many(
            "INSERT INTO change_files VALUES (?, ?, ?, ?, ?, ?, ?)",
            [
                (change, *file, old and old.digest, old and old.mode, new and new.digest, new and new.mode)
                for file, (old, new) in files.items()
            ],
        )
        _mark_undone(env, change, author.undoes)
        _prune(env, change, size)
    return change


def fold(text: str) -> str:
    """Text as a search compares it: without case, and whatever its spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("\0", " ").split())


def search_words(note: str, deltas: Sequence[Delta], files: FileChanges) -> str:
    entries = (text for delta in deltas for text in delta.removed | delta.added)
    return "\n".join(map(fold, [note, *entries, *_file_words(files)])).strip()


def _note_blots(env: Env, change: int) -> None:
    """Undo must never store a blot. A spelling is needed only while its entry is stored."""
    env.db.execute(
        "UPDATE changes SET purged = 1 WHERE id = ?1 AND EXISTS "
        "(SELECT 1 FROM change_entries JOIN blotted_entries ON blotted = text WHERE change = ?1)",
        change,
    )
    env.db.execute(
        "DELETE FROM blotted_entries WHERE blotted NOT IN "
        "(SELECT value FROM known_stores, json_each(entries))"
    )


def _file_words(files: FileChanges) -> Iterator[str]:
    for file, pair in files.items():
        old, new = (((copy and copy.content) or b"").decode(errors="replace").splitlines() for copy in pair)
        differing = set(old) ^ set(new)
        yield f"{file.skill}/{file.path}"
        yield " ".join(line for line in old + new if line in differing and "\0" not in line)[
            :SEARCHED_CHARACTERS
        ]


def _mark_undone(env: Env, undo: int, changes: Sequence[int]) -> None:
    """Undoing an undo puts its changes back in effect, and so on down the chain."""
    waiting = [(undo, change, True) for change in changes]
    while waiting:
        undo, change, in_effect = waiting.pop()
        undoes = env.db.value(
            "UPDATE changes SET undone_by = ? WHERE id = ? RETURNING undoes",
            undo if in_effect else None,
            change,
        )
        waiting += [(change, earlier, not in_effect) for earlier in json.loads(undoes or "[]")]


def _prune(env: Env, newest: int, bytes_so_far: int) -> None:
    oldest_kept = env.db.value(
        "SELECT id FROM changes WHERE id > ? AND bytes_so_far > ? ORDER BY id LIMIT 1",
        newest - MAX_CHANGES,
        bytes_so_far - MAX_BYTES,
    )
    had_files = env.db.one("SELECT 1 FROM change_files WHERE change < ? LIMIT 1", oldest_kept)
    env.db.execute("DELETE FROM changes WHERE id < ?", oldest_kept)
    if had_files:
        env.db.execute(
            "DELETE FROM file_copies WHERE NOT EXISTS (SELECT 1 FROM change_files WHERE before = digest) "
            "AND NOT EXISTS (SELECT 1 FROM change_files WHERE after = digest)"
        )
