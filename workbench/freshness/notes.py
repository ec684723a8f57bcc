"""Stored notes, and checking them."""

import json
from collections.abc import Callable
from typing import Literal, NamedTuple

from ..core.env import Env
from ..core.moments import WEEK_SECONDS
from ..core.named_values import write_value
from .bindings import BoundEntry, with_sources
from .sources.check import COLUMNS, Source, check_sources

RESTORABLE_SECONDS = WEEK_SECONDS
# The key for the user's last action on a note, for `undo` without arguments.
LAST_STEP = "last_note_step"
Author = Literal["user", "agent"]
Action = Literal["added", "edited", "confirmed", "unconfirmed", "forgot", "restored"]


class StoredNote(NamedTuple):
    id: int
    # A hash of the workspace, file, fact and anchor.
    identity: str
    fact: str
    keywords: str
    created_at: float
    author: Author
    forgotten_at: float | None
    forgotten_by: Author | None
    source: Source


NoteOrEntry = StoredNote | BoundEntry


def load_notes(env: Env, *, forgotten: bool = False, **matching: str | int | None) -> list[StoredNote]:
    """The notes with this `workspace`, `id` or `identity`, as last checked. None matches any.

    With `forgotten`, those that can still be restored, the last forgotten first.
    """
    given = {("notes.id" if name == "id" else name): value for name, value in matching.items() if value}
    state = f"forgotten_at > {env.now() - RESTORABLE_SECONDS}" if forgotten else "forgotten_at IS NULL"
    rows = env.db.query(
        f"SELECT notes.id, identity, fact, keywords, created_at, author, forgotten_at, forgotten_by, "
        f"{COLUMNS} FROM notes JOIN sources ON sources.id = source "
        f"WHERE {' AND '.join([state, *(f'{column} = ?' for column in given)])} "
        "ORDER BY forgotten_at DESC, notes.id",
        *given.values(),
    )
    return [StoredNote._make((*row[:8], Source._make(row[8:]))) for row in rows]


def checked(
    env: Env,
    notes: list[StoredNote],
    entries: list[BoundEntry],
    reread: Callable[[NoteOrEntry], bool] | None = None,
) -> tuple[list[StoredNote], list[BoundEntry]]:
    """Notes and entries are checked together, to share one budget and one reading of each file."""
    both: list[NoteOrEntry] = [*entries, *notes]
    to_reread = {each.source.id for each in filter(reread, both)} if reread else ()
    sources = check_sources(env, [each.source for each in both], to_reread)
    notes = [
        note if (now := sources[note.source.id]) is note.source else note._replace(source=now)
        for note in notes
    ]
    return notes, with_sources(env, entries, sources)


def rechecked(env: Env, note: StoredNote) -> StoredNote:
    return checked(env, [note], [], lambda each: each.source.has_current)[0][0]


def note_counts(env: Env) -> dict[str, int]:
    """How many notes each workspace has."""
    rows = env.db.query(
        "SELECT workspace, count(*) FROM notes JOIN sources ON sources.id = source "
        "WHERE forgotten_at IS NULL GROUP BY workspace"
    )
    return {workspace: count for workspace, count in rows}  # noqa: C416 - rows aren't typed as pairs


def record_step(
    env: Env, action: Action, note_id: int, earlier: tuple[str, str | None] | None = None
) -> None:
    """`earlier` is the fact, and the file if that changed too, with which an edit can be taken back."""
    if not env.asker.is_model:
        write_value(env.db, LAST_STEP, json.dumps([env.now(), action, note_id, earlier]))
