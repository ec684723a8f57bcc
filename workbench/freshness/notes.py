"""Stored notes, and checking them."""

from typing import NamedTuple

from ..core.env import Env
from ..journal.bindings import BoundEntry, load_bound
from ..sources.check import COLUMNS, Source, check_sources


class StoredNote(NamedTuple):
    id: int
    fact: str
    keywords: str
    created_at: float
    source: Source


def load_notes(env: Env, **matching: str | int | None) -> list[StoredNote]:
    """The notes with this `workspace`, `id` or `identity`, as last checked. None matches any."""
    given = {("notes.id" if name == "id" else name): value for name, value in matching.items() if value}
    rows = env.db.query(
        f"SELECT notes.id, fact, keywords, created_at, {COLUMNS} "
        "FROM notes JOIN sources ON sources.id = source "
        f"WHERE {' AND '.join(f'{column} = ?' for column in given) or 1} ORDER BY notes.id",
        *given.values(),
    )
    return [StoredNote(row[0], row[1], row[2], row[3], Source._make(row[4:])) for row in rows]


def checked(env: Env, notes: list[StoredNote], *, reread: bool = False) -> list[StoredNote]:
    return _with_sources(notes, check_sources(env, [note.source for note in notes], reread=reread))


def check_watched(env: Env, workspace: str | None) -> tuple[list[StoredNote], list[BoundEntry]]:
    """The notes of one workspace, or of all, and the bound entries of every workspace.

    They are checked together, to share one budget and one reading of each file.
    """
    notes, entries = load_notes(env, workspace=workspace), load_bound(env)
    sources = check_sources(env, [each.source for each in entries] + [each.source for each in notes])
    entries = [entry._replace(source=sources[entry.source.id]) for entry in entries]
    return _with_sources(notes, sources), entries


def _with_sources(notes: list[StoredNote], sources: dict[int, Source]) -> list[StoredNote]:
    return [
        note if sources[note.source.id] is note.source else note._replace(source=sources[note.source.id])
        for note in notes
    ]


def note_counts(env: Env) -> dict[str, int]:
    """How many notes each workspace has."""
    rows = env.db.query(
        "SELECT workspace, count(*) FROM notes JOIN sources ON sources.id = source GROUP BY workspace"
    )
    return {workspace: count for workspace, count in rows}  # noqa: C416 - rows aren't typed as pairs


def delete_note(env: Env, note_id: int) -> None:
    env.db.execute("DELETE FROM sources WHERE id = (SELECT source FROM notes WHERE id = ?)", note_id)
