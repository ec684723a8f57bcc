"""`wb fresh list` and `check`, and the panel's list of workspaces."""

from pathlib import Path

from ..core.env import Env
from ..core.models import Args, moment
from .answers import describe_entry, describe_note, find_note
from .bindings import BoundEntry, load_bound
from .models import (
    CheckNotesArgs,
    ForgottenNote,
    ListNotesArgs,
    Note,
    NoteList,
    NoteWorkspace,
    NoteWorkspaceList,
)
from .notes import RESTORABLE_SECONDS, Forgotten, StoredNote, checked, load_forgotten, load_notes, note_counts
from .sources.workspaces import chosen_workspace, recorded_workspaces


def list_notes(env: Env, args: ListNotesArgs) -> NoteList:
    """Show the workspace's notes and bound entries, each with its status now."""
    workspace = None if args.all else chosen_workspace(env, args.workspace)
    notes, entries = load_notes(env, workspace=workspace), load_bound(env, workspace)
    notes, entries = checked(env, notes, entries, reread=lambda claim: claim.source.has_current)
    return _listing(env, workspace, notes, entries, load_forgotten(env, workspace))


def check(env: Env, args: CheckNotesArgs) -> NoteList:
    """Read the source of one note again, or of them all."""
    workspace = chosen_workspace(env, args.workspace)
    if args.note_id:
        notes, entries = [find_note(env, args.note_id, workspace)], []
    else:
        notes, entries = load_notes(env, workspace=workspace), load_bound(env, workspace)
    return _listing(env, workspace, *checked(env, notes, entries, reread=lambda _: True), [])


def workspaces(env: Env, args: Args) -> NoteWorkspaceList:
    """List the folders that have notes or bound entries, then those that chats work in."""
    counts = note_counts(env)
    watched = [entry.source for entry in load_bound(env)] + [each.note.source for each in load_forgotten(env)]
    recorded = [path for path in recorded_workspaces() if Path(path).is_dir()]
    paths = dict.fromkeys([*counts, *(source.workspace for source in watched), *recorded])
    items = [NoteWorkspace(path=path, notes=counts.get(path, 0)) for path in paths]
    return NoteWorkspaceList(items=items, total=len(items))


def _listing(
    env: Env,
    workspace: str | None,
    notes: list[StoredNote],
    entries: list[BoundEntry],
    forgotten: list[Forgotten],
) -> NoteList:
    above = Path(workspace).parents if workspace and not notes else ()
    counts = note_counts(env) if above else {}
    return NoteList(
        items=[describe_note(Note, note) for note in notes],
        total=len(notes),
        workspace=workspace,
        parents=[NoteWorkspace(path=path, notes=counts[path]) for path in map(str, above) if path in counts],
        entries=[describe_entry(entry) for entry in entries],
        forgotten=[
            describe_note(
                ForgottenNote,
                each.note,
                forgotten_at=moment(each.at),
                forgotten_by=each.by,
                restorable_until=moment(each.at + RESTORABLE_SECONDS),
            )
            for each in forgotten
        ],
    )
