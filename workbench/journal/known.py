"""What the journal takes to be there now: the baseline, with every change since."""

import json
import os
import stat
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..core.database import AMONG
from ..core.env import Env
from ..core.files import is_behind_broken_link
from ..core.named_values import read_value, write_value
from ..core.phrasing import span
from ..host import memory
from ..host.memory import Target
from ..host.skills import MAIN_FILE
from .kept import ADAPTERS
from .kept.memory import Stores
from .kept.places import lies_in, path_of, place_of, upward
from .kept.things import Found, Kind, Thing, Version, digest_of

# SQL for a place and everything below it. `0` is the character after `/`, so the range covers that prefix.
WITHIN = "(place = ?1 OR (place > ?1 || '/' AND place < ?1 || '0'))"


class Known(NamedTuple):
    thing: Thing
    version: Version
    signature: str


def stores(env: Env) -> dict[Target, list[str]]:
    return {row["target"]: json.loads(row["entries"]) for row in env.db.query("SELECT * FROM known_stores")}


def remember_store(env: Env, target: Target, entries: Sequence[str]) -> None:
    sql = "INSERT OR REPLACE INTO known_stores VALUES (?, ?)"
    env.db.execute(sql, target, json.dumps(entries, ensure_ascii=False))
    write_value(env.db, f"empty_file:{target}", not entries and memory.path_of(env.home, target).exists())


def deleted_while_empty(env: Env) -> list[Target]:
    """The stores whose file was there with no entry, and is gone. Their entries can't show that."""
    names = {f"empty_file:{target}": target for target in memory.TARGETS}
    rows = env.db.query(f"SELECT name FROM marks WHERE value AND name {AMONG}", json.dumps(list(names)))
    paths = {names[name]: memory.path_of(env.home, names[name]) for (name,) in rows}
    return [target for target, path in paths.items() if not (path.exists() or is_behind_broken_link(path))]


def blot_entries(env: Env, spellings: Mapping[str, str]) -> None:
    """Journal these stored entries under other spellings, so that no sync brings a purged text back."""
    for entry, blotted in spellings.items():
        if not env.db.execute("UPDATE blotted_entries SET blotted = ? WHERE blotted = ?", blotted, entry):
            sql = "INSERT OR REPLACE INTO blotted_entries VALUES (?, ?)"
            env.db.execute(sql, digest_of(entry.encode()), blotted)


def spellings(env: Env, entries: Iterable[str]) -> dict[str, str]:
    """Each stored entry, and how the journal spells it."""
    blotted = {row["digest"]: row["blotted"] for row in env.db.query("SELECT * FROM blotted_entries")}
    return {entry: blotted.get(digest_of(entry.encode()), entry) if blotted else entry for entry in entries}


def as_journalled(env: Env, stored: Stores) -> dict[Target, list[str]]:
    spelled = spellings(env, (entry for entries in stored.values() for entry in entries))
    return {
        target: list(dict.fromkeys(map(spelled.__getitem__, entries))) for target, entries in stored.items()
    }


def things(env: Env, places: Iterable[str]) -> dict[str, Known]:
    """Those in these places, by place. Without their contents: see `with_content`."""
    sql = f"SELECT place, kind, name, folder, digest, mode, link, signature FROM known_things WHERE {WITHIN}"
    return {
        row[0]: Known(Thing(*row[:4]), Version(row[4], row[5], None, row[6]), row[7])
        for place in places
        for row in env.db.query(sql, place)
    }


def versions(env: Env, places: Iterable[str]) -> dict[Thing, Version]:
    return {known.thing: known.version for known in things(env, places).values()}


def followed_links(env: Env) -> list[str]:
    sql = "SELECT place FROM known_things WHERE folder = '' AND mode & ?1 = ?1"
    return [row[0] for row in env.db.query(sql, stat.S_IFLNK)]


def holds_any(env: Env, place: str, kind: Kind) -> bool:
    """Whether any thing of this kind is known in this place, not counting a symlink at the place itself."""
    is_its_link = "place = ?1 AND mode & ?3 = ?3"
    sql = f"SELECT 1 FROM known_things WHERE {WITHIN} AND kind = ?2 AND NOT ({is_its_link}) LIMIT 1"
    return bool(env.db.one(sql, place, kind, stat.S_IFLNK))


def skill_folders(env: Env, name: str) -> list[str]:
    """Where there is a skill of this name, active or archived."""
    sql = "SELECT folder FROM known_things WHERE name = ? AND place = folder || ?"
    return [row[0] for row in env.db.query(sql, name, f"/{MAIN_FILE}")]


def folders_holding(env: Env, main: Version) -> list[str]:
    """Where there is a skill with this SKILL.md."""
    sql = "SELECT folder FROM known_things WHERE digest = ? AND place = folder || ?"
    return [row[0] for row in env.db.query(sql, main.digest, f"/{MAIN_FILE}")]


def remember(env: Env, found: Collection[Found]) -> None:
    env.db.execute_many(
        "INSERT OR REPLACE INTO known_things VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                thing.place,
                thing.kind,
                thing.name,
                thing.folder,
                version.digest,
                version.mode,
                signature,
                version.link,
            )
            for thing, version, signature in found
        ],
    )
    # When a folder gains a SKILL.md, assign the files that were already in it to the new skill.
    env.db.execute_many(
        f"UPDATE known_things SET folder = ?1, name = ?2 WHERE {WITHIN} AND folder = '' AND place != ?1",
        [(thing.folder, thing.name) for thing, _, _ in found if thing.folder and thing.path == MAIN_FILE],
    )
    _drop_fingerprints(env, {thing.kind for thing, _, _ in found})


def forget(env: Env, gone: Collection[Thing]) -> None:
    env.db.execute_many("DELETE FROM known_things WHERE place = ?", [(thing.place,) for thing in gone])
    for thing in gone:
        without = ADAPTERS[thing.kind].note_without
        if without and (note := env.db.value("SELECT note FROM hermes_notes WHERE key = ?", thing.place)):
            env.db.execute("UPDATE hermes_notes SET note = ? WHERE key = ?", without(note), thing.place)
    _drop_fingerprints(env, {thing.kind for thing in gone})


def rename_digest(env: Env, place: str, old: str, new: str) -> None:
    for table, column in ("known_things", "digest"), ("change_things", "before"), ("change_things", "after"):
        env.db.execute(f"UPDATE {table} SET {column} = ? WHERE place = ? AND {column} = ?", new, place, old)


def keep_copies(env: Env, kept: Iterable[Version | None]) -> None:
    copies = [(one.digest, one.content) for one in kept if one and one.content is not None]
    env.db.execute_many("INSERT OR IGNORE INTO file_copies (digest, content) VALUES (?, ?)", copies)


def with_content(env: Env, version: Version) -> Version:
    """Its content stays None if no copy is kept."""
    if version.content is not None:
        return version
    content = env.db.value("SELECT content FROM file_copies WHERE digest = ? AND NOT purged", version.digest)
    return replace(version, content=content)


def shown_content(env: Env, version: Version) -> bytes | None:
    """For reading only: a purged text may be blotted out of it.

    A model gets only a version that is still kept, as a person may have taken anything out of an earlier one.
    """
    if env.asker.is_model and not env.reads_all and not _is_current(env, version):
        return None
    content = env.db.value("SELECT content FROM file_copies WHERE digest = ?", version.digest)
    return version.content if content is None else bytes(content)


def _is_current(env: Env, version: Version) -> bool:
    return bool(env.db.one("SELECT 1 FROM known_things WHERE digest = ?", version.digest))


def has_copy(env: Env, version: Version) -> bool:
    sql = "SELECT 1 FROM file_copies WHERE digest = ? AND NOT purged"
    return version.content is not None or env.db.one(sql, version.digest) is not None


def has_baseline(env: Env, place: str, roots: Collection[str]) -> bool:
    """Whether a baseline covers this place, so that a thing appearing here is new. Only these roots count."""
    holders = [holder for holder in upward(place) if lies_in(holder, roots)]
    return bool(env.db.value(f"SELECT min(readable) FROM baselines WHERE place {AMONG}", json.dumps(holders)))


def relinked_files(env: Env, files: Iterable[str]) -> dict[str, str]:
    """Those whose links don't lead where they were last seen to, and where they lead now."""
    real = {
        file: place_of(env.home.resolve(), Path(os.path.realpath(path_of(env.home, file)))) for file in files
    }
    seen = {
        row[0]: row[1] for row in env.db.query("SELECT name, value FROM marks WHERE name GLOB 'leads_to:*'")
    }
    return {file: place for file, place in real.items() if place != seen.get(f"leads_to:{file}")}


def remember_link(env: Env, file: str, real: str, change: int | None) -> None:
    """`change` recorded what differs in the other file. Without one, the same file has only been moved."""
    if change and read_value(env.db, f"leads_to:{file}"):
        write_value(env.db, f"relinked_in:{file}", change)
    write_value(env.db, f"leads_to:{file}", real)


def relink_conflict(env: Env, file: str, change: int) -> str | None:
    """Hermes writes entries and jobs through any link, so undoing this change would alter another file."""
    relinked = read_value(env.db, f"relinked_in:{file}") or 0
    return f"a link to {span(file)} leads elsewhere since change {relinked}" if relinked >= change else None


def notes(env: Env) -> dict[str, str]:
    return {row[0]: row[1] for row in env.db.query("SELECT key, note FROM hermes_notes")}


def remember_notes(env: Env, kind: Kind, seen: Mapping[str, str]) -> None:
    held = notes(env) if seen else {}
    changed = [(kind, key, note) for key, note in seen.items() if held.get(key) != note]
    env.db.execute_many("INSERT OR REPLACE INTO hermes_notes VALUES (?, ?, ?)", changed)


def fingerprint_name(kind: Kind) -> str:
    """Names the value that sums up an inventory in which nothing differed from what is known."""
    return f"fingerprint:{kind}"


def _drop_fingerprints(env: Env, kinds: Iterable[Kind]) -> None:
    env.db.execute_many("DELETE FROM marks WHERE name = ?", [(fingerprint_name(kind),) for kind in kinds])
