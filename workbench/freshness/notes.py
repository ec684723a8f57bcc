"""Stored notes, and checking them."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from ..core.env import Env
from ..core.moments import WEEK_SECONDS
from .bindings import BoundEntry, load_bound, with_sources
from .sources.check import COLUMNS, Source, check_sources

RESTORABLE_SECONDS = WEEK_SECONDS
# The columns that a note keeps while it is forgotten.
KEPT = "id, source, identity, fact, keywords, created_at, author"
Author = Literal["user", "agent"]


class StoredNote(NamedTuple):
    id: int
    fact: str
    keywords: str
    created_at: float
    source: Source


Claim = StoredNote | BoundEntry


class Forgotten(NamedTuple):
    identity: str
    author: Author | None
    at: float
    by: Author
    note: StoredNote


def load_notes(env: Env, **matching: str | int | None) -> list[StoredNote]:
    """The notes with this `workspace`, `id` or `identity`, as last checked. None matches any."""
    given = {("notes.id" if name == "id" else name): value for name, value in matching.items() if value}
    rows = env.db.query(
        f"SELECT notes.id, fact, keywords, created_at, {COLUMNS} "
        "FROM notes JOIN sources ON sources.id = source "
        f"WHERE {' AND '.join(f'{column} = ?' for column in given) or 1} ORDER BY notes.id",
        *given.values(),
    )
    return [_note_of(row) for row in rows]


def checked(
    env: Env,
    notes: list[StoredNote],
    entries: list[BoundEntry],
    reread: Callable[[Claim], bool] | None = None,
) -> tuple[list[StoredNote], list[BoundEntry]]:
    """Notes and entries are checked together, to share one budget and one reading of each file."""
    claims: list[Claim] = [*entries, *notes]
    to_reread = {claim.source.id for claim in filter(reread, claims)} if reread else ()
    sources = check_sources(env, [claim.source for claim in claims], to_reread)
    notes = [
        note if (now := sources[note.source.id]) is note.source else note._replace(source=now)
        for note in notes
    ]
    return notes, with_sources(env, entries, sources)


def check_watched(env: Env, workspace: str | None) -> tuple[list[StoredNote], list[BoundEntry]]:
    """The notes of one workspace, or of all, and the bound entries of every workspace."""
    return checked(env, load_notes(env, workspace=workspace), load_bound(env))


def as_it_is(env: Env, note: StoredNote) -> StoredNote:
    return checked(env, [note], [], lambda claim: claim.source.has_current)[0][0]


def note_counts(env: Env) -> dict[str, int]:
    """How many notes each workspace has."""
    rows = env.db.query(
        "SELECT workspace, count(*) FROM notes JOIN sources ON sources.id = source GROUP BY workspace"
    )
    return {workspace: count for workspace, count in rows}  # noqa: C416 - rows aren't typed as pairs


def forget_note(env: Env, note_id: int, by: Author) -> None:
    with env.db.transaction():
        env.db.execute(
            "DELETE FROM sources WHERE id IN (SELECT source FROM forgotten_notes WHERE forgotten_at <= ?)",
            env.now() - RESTORABLE_SECONDS,
        )
        env.db.execute(
            f"INSERT INTO forgotten_notes SELECT {KEPT}, ?, ? FROM notes WHERE id = ?", env.now(), by, note_id
        )
        env.db.execute("DELETE FROM notes WHERE id = ?", note_id)


def load_forgotten(env: Env, workspace: str | None = None, *, expired: bool = False) -> list[Forgotten]:
    """Those that can be restored, the last forgotten first."""
    rows = env.db.query(
        "SELECT identity, author, forgotten_at, forgotten_by, "
        f"forgotten_notes.id, fact, keywords, created_at, {COLUMNS} "
        "FROM forgotten_notes JOIN sources ON sources.id = source "
        "WHERE workspace = coalesce(?, workspace) AND (? OR forgotten_at > ?) ORDER BY forgotten_at DESC",
        workspace,
        expired,
        env.now() - RESTORABLE_SECONDS,
    )
    return [Forgotten._make((*row[:4], _note_of(row[4:]))) for row in rows]


def restore_note(env: Env, note_id: int) -> None:
    with env.db.transaction():
        env.db.execute(f"INSERT INTO notes ({KEPT}) SELECT {KEPT} FROM forgotten_notes WHERE id = ?", note_id)
        env.db.execute("DELETE FROM forgotten_notes WHERE id = ?", note_id)


def _note_of(row: Sequence[Any]) -> StoredNote:
    return StoredNote(row[0], row[1], row[2], row[3], Source._make(row[4:]))
