"""Notes and bound entries, checked together so that they share one budget and one reading of each file."""

from ..core.env import Env
from ..ledger.bindings import BoundEntry, load_bound
from ..sources.check import check_sources
from .notes import StoredNote, load_notes, with_sources


def check_watched(env: Env, workspace: str | None) -> tuple[list[StoredNote], list[BoundEntry]]:
    """The notes of one workspace, or of all; and the bound entries, which belong to every workspace."""
    notes, entries = load_notes(env, workspace=workspace), load_bound(env)
    sources = check_sources(env, [each.source for each in entries] + [each.source for each in notes])
    return with_sources(notes, sources), [
        entry._replace(source=sources[entry.source.id]) for entry in entries
    ]
