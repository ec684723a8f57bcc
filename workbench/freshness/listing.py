"""Looking notes up: the one that a command names, `wb fresh list` and `check`, and the panel's workspaces."""

import os
from pathlib import Path

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, moment
from ..core.steps import Step, step
from .bindings import BoundEntry, load_bound
from .models import (
    CheckNotesArgs,
    ForgottenNote,
    ListNotesArgs,
    Note,
    NoteList,
    NoteWorkspace,
    NoteWorkspaceList,
    SourcedEntry,
)
from .notes import RESTORABLE_SECONDS, StoredNote, checked, load_notes, note_counts
from .sources.workspaces import chosen_workspace, recorded_workspaces

SEE_LIST = step("See", "fresh list")


def find_note(env: Env, note_id: int, workspace: str | None, *, forgotten: bool = False) -> StoredNote:
    """A model learns nothing of a forgotten note, or of one in another workspace."""
    for note in load_notes(env, id=note_id, forgotten=forgotten):
        # Resolve symlinks: a moved project may have left one at the path that the note has stored.
        if workspace in (None, os.path.realpath(note.source.workspace)):
            return note
        if not env.asker.is_model:
            there = step("Add", workspace=note.source.workspace)
            raise WorkbenchError("not_found", f"Note #{note_id} belongs to another workspace.", there)
    if forgotten:
        cause = "isn't forgotten" if load_notes(env, id=note_id) else "wasn't forgotten in the last 7 days"
        raise WorkbenchError("not_found", f"Note #{note_id} {cause}.", SEE_LIST)
    if not env.asker.is_model and load_notes(env, id=note_id, forgotten=True):
        restore = step("Bring it back with", "fresh restore", note_id)
        raise WorkbenchError("not_found", f"Note #{note_id} is forgotten.", restore)
    raise WorkbenchError("not_found", f"There is no note #{note_id} here.", SEE_LIST)


def note_step(
    env: Env,
    note: StoredNote,
    action: str,
    *words: str,
    file: str | None = None,
    lead: str = "To take it back, run",
) -> Step:
    """A command on this note that works from the caller's folder."""
    elsewhere = note.source.workspace if note.source.workspace != chosen_workspace(env, None) else None
    return step(lead, f"fresh {action}", note.id, *words, file=file, workspace=elsewhere)


def list_notes(env: Env, args: ListNotesArgs) -> NoteList:
    """Show the workspace's notes and bound entries, each with its status now.

    A workspace is the chat's folder, and a subfolder is another. In a terminal it is the folder that
    `hermes chat` would work in, and in a messaging app `terminal.cwd`. With a remote `terminal.backend`,
    nothing new is bound and the rest is UNKNOWN; Docker with `docker_mount_cwd_to_workspace` counts as local.

    A check waits five seconds in a command and half a second in a turn. What it doesn't reach is UNKNOWN, and
    the model is told nothing of it. You see up to 1,000 characters of the present value, and a chat 300.
    """
    workspace = None if args.all else chosen_workspace(env, args.workspace)
    notes, entries = load_notes(env, workspace=workspace), load_bound(env, workspace)
    notes, entries = checked(env, notes, entries, reread=lambda each: each.source.has_current)
    return _listing(env, workspace, notes, entries, load_notes(env, workspace=workspace, forgotten=True))


def check(env: Env, args: CheckNotesArgs) -> NoteList:
    """Read the source of one note again, or of them all.

    On Windows, only this shows an edit that keeps a file's size and date.
    """
    workspace = chosen_workspace(env, args.workspace)
    if args.note_id:
        notes, entries = [find_note(env, args.note_id, workspace)], []
    else:
        notes, entries = load_notes(env, workspace=workspace), load_bound(env, workspace)
    return _listing(env, workspace, *checked(env, notes, entries, reread=lambda _: True), [])


def workspaces(env: Env, args: Args) -> NoteWorkspaceList:
    """List the folders that have notes or bound entries, then those that chats work in."""
    counts = note_counts(env)
    watched = [each.source.workspace for each in load_bound(env) + load_notes(env, forgotten=True)]
    recorded = [path for path in recorded_workspaces() if Path(path).is_dir()]
    paths = dict.fromkeys([*counts, *watched, *recorded])
    items = [NoteWorkspace(path=path, notes=counts.get(path, 0)) for path in paths]
    return NoteWorkspaceList(items=items, total=len(items))


def _listing(
    env: Env,
    workspace: str | None,
    notes: list[StoredNote],
    entries: list[BoundEntry],
    forgotten: list[StoredNote],
) -> NoteList:
    above = Path(workspace).parents if workspace and not notes else ()
    counts = note_counts(env) if above else {}
    return NoteList(
        items=[Note.of_note(note) for note in notes],
        total=len(notes),
        workspace=workspace,
        parents=[NoteWorkspace(path=path, notes=counts[path]) for path in map(str, above) if path in counts],
        entries=[SourcedEntry.of_entry(entry) for entry in entries],
        forgotten=[
            ForgottenNote.of_note(
                note,
                forgotten_at=moment(at),
                forgotten_by=note.forgotten_by,
                restorable_until=moment(at + RESTORABLE_SECONDS),
            )
            for note in forgotten
            if (at := note.forgotten_at)
        ],
    )
