"""Memory entries that are bound to a source."""

import json
import sqlite3
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from ..core.database import AMONG
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..host.memory import Target, entry_id, read_entries
from ..journal.sync import sync
from .sources.check import COLUMNS, Source, check_sources


class BoundEntry(NamedTuple):
    target: Target
    text: str
    source: Source
    mark: int
    automatic: bool
    # See the table `bindings`.
    wording: str | None
    mismatch: str | None

    @property
    def id(self) -> str:
        return entry_id(self.target, self.text)


def load_bound(env: Env, workspace: str | None = None) -> list[BoundEntry]:
    """The stored entries that are bound, as last checked. There are none unless both features are on."""
    if not (env.settings.memory_review and env.settings.freshness):
        return []
    # Marks follow their entries in a sync, which a turn has had already.
    if env.surface != "hook" and env.db.one("SELECT 1 FROM bindings LIMIT 1"):
        sync(env)
    rows = env.db.query(
        f"SELECT target, text, mark, automatic, wording, mismatch, {COLUMNS} "
        "FROM bindings JOIN sources ON sources.id = source "
        "JOIN (SELECT id, target, text FROM entry_marks WHERE NOT dormant) AS entry ON entry.id = mark "
        "WHERE workspace = coalesce(?, workspace) ORDER BY mark",
        workspace,
    )
    stored: dict[Target, list[str]] = {}
    for target in {row[0] for row in rows}:
        # The doctor reports a store that can't be read. It must not silence the notes.
        with suppress(WorkbenchError, OSError):
            stored[target] = read_entries(env.home, target)
    return [
        BoundEntry(row[0], row[1], Source._make(row[6:]), *row[2:6])
        for row in rows
        if row[1] in stored.get(row[0], ())
    ]


def checked_bound(env: Env) -> list[BoundEntry]:
    """The bound entries, with their sources as they are now."""
    bound = load_bound(env)
    sources = check_sources(
        env, [entry.source for entry in bound], {each.source.id for each in bound if each.source.has_current}
    )
    return with_sources(env, bound, sources)


def with_sources(env: Env, entries: list[BoundEntry], sources: Mapping[int, Source]) -> list[BoundEntry]:
    """The entries with their sources as a check has just found them, and their rewordings weighed."""
    entries = [entry._replace(source=sources[entry.source.id]) for entry in entries]
    for number, entry in enumerate(entries):
        if entry.wording != wording_of(entry.text):
            from .binding_baselines import follow_wording

            # A full or busy database must not hold back a warning.
            with suppress(sqlite3.OperationalError):
                entries[number] = follow_wording(env, entry)
    return entries


def wording_of(text: str) -> str:
    """The same in either store, unlike an entry's id."""
    return entry_id("memory", text)


def outdated_sources(env: Env, texts: Collection[str]) -> dict[str, Source]:
    """For those of the texts that are bound, stored or not, the source if it isn't known to be unchanged."""
    if not (texts and env.settings.freshness):
        return {}
    rows = env.db.query(
        f"SELECT text, {COLUMNS} FROM bindings JOIN sources ON sources.id = source "
        "JOIN (SELECT id, text FROM entry_marks) AS entry ON entry.id = mark "
        f"WHERE text {AMONG}",
        json.dumps(list(texts)),
    )
    sources = check_sources(env, [Source._make(row[1:]) for row in rows])
    return {row[0]: sources[row[1]] for row in rows if sources[row[1]].status != "FRESH"}
