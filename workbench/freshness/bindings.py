"""Memory entries that are bound to a source."""

import json
import sqlite3
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from ..core.database import AMONG
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..host.memory import Target, entry_id, read_entries
from ..journal.kept import bindings
from ..journal.kept.archive import key_of
from .sources.check import COLUMNS, Source, check_sources, load_sources

if TYPE_CHECKING:
    from .sources.store import Capture


class BoundEntry(NamedTuple):
    target: Target
    text: str
    source: Source
    automatic: bool
    # The hash of the wording that the baseline was accepted for. `mismatch` caches the last state in which a
    # new wording couldn't be given its own baseline.
    accepted_for: str
    mismatch: str | None

    @property
    def id(self) -> str:
        return entry_id(self.target, self.text)


def load_bound(env: Env, workspace: str | None = None) -> list[BoundEntry]:
    """The stored entries that are bound, as last checked. There are none unless both features are on."""
    if not (env.settings.memory_review and env.settings.freshness):
        return []
    rows = env.db.query(
        f"SELECT target, text, automatic, accepted_for, mismatch, {COLUMNS} FROM bindings "
        "JOIN sources ON sources.id = source WHERE workspace = coalesce(?, workspace) ORDER BY source",
        workspace,
    )
    stored: dict[Target, list[str]] = {}
    for target in {row[0] for row in rows}:
        # Skip an unreadable store, which the doctor reports, so that warnings about notes still go out.
        with suppress(WorkbenchError, OSError):
            stored[target] = read_entries(env.home, target)
    return [
        BoundEntry(row[0], row[1], Source._make(row[5:]), *row[2:5])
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
    """The entries with their newly checked sources, and with baselines updated for reworded ones."""
    entries = [entry._replace(source=sources[entry.source.id]) for entry in entries]
    for number, entry in enumerate(entries):
        if entry.accepted_for != key_of(entry.text):
            # If the database is full or busy, keep the old baseline, so that the warning still goes out.
            with suppress(sqlite3.OperationalError):
                entries[number] = entry._replace(source=_rebase_after_rewording(env, entry))
    return entries


def accept(env: Env, entry: BoundEntry, taken: "Capture") -> int | None:
    """Make this the entry's baseline, as a change."""
    from ..journal import transaction
    from .binding_baselines import accepting

    binding = bindings.find(env, entry.target, entry.text)
    return transaction.change_own(env, "confirm", accepting(env, binding, taken).wanted) if binding else None


def _rebase_after_rewording(env: Env, entry: BoundEntry) -> Source:
    """Update a reworded entry's baseline. Like any result of a check, this isn't recorded in history."""
    source, state = entry.source, f"{key_of(entry.text)} {entry.source.status} {entry.source.stale_mark}"
    if state == entry.mismatch or not (binding := bindings.find(env, entry.target, entry.text)):
        return source
    from .binding_baselines import rebased_for_wording

    suited = rebased_for_wording(env, binding, source)
    with env.db.transaction():
        # If another process changed the binding meanwhile, don't overwrite it.
        if bindings.find(env, entry.target, entry.text) != binding:
            return source
        if not suited:
            env.db.execute("UPDATE bindings SET mismatch = ? WHERE source = ?", state, source.id)
            return source
        bindings.write(env, suited.wanted)
    return check_sources(env, load_sources(env, [source.id]))[source.id]


def outdated_sources(env: Env, texts: Collection[str]) -> dict[str, Source]:
    """The sources that aren't FRESH, by bound text, whether or not that text is still stored."""
    if not (texts and env.settings.freshness):
        return {}
    rows = env.db.query(
        f"SELECT text, {COLUMNS} FROM bindings JOIN sources ON sources.id = source WHERE text {AMONG}",
        json.dumps(list(texts)),
    )
    sources = check_sources(env, [Source._make(row[1:]) for row in rows])
    return {row[0]: sources[row[1]] for row in rows if sources[row[1]].status != "FRESH"}
