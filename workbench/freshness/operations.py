"""`wb fresh` and the freshness_note tool."""

import json
import os
import shlex
from pathlib import Path
from typing import Any, TypeVar

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, moment
from ..core.operation import PANEL, PEOPLE_AND_MODEL, Operation, Tool
from ..core.output import command_line
from ..core.text import plural, span
from ..sources.document import digest_of
from ..sources.models import anchor_flags
from ..sources.store import capture, recapture, save_source
from ..sources.workspaces import chosen_workspace, path_in, recorded_workspaces, required_workspace
from . import views
from .models import (
    AddedNote,
    AddNoteArgs,
    ChangedNote,
    CheckNotesArgs,
    ConfirmNoteArgs,
    ForgetNoteArgs,
    ListNotesArgs,
    Note,
    NoteList,
    NoteWorkspace,
    NoteWorkspaceList,
)
from .notes import StoredNote, checked, delete_note, load_notes, note_counts
from .relevance import note_keywords

N = TypeVar("N", bound=Note)


def add(env: Env, args: AddNoteArgs) -> AddedNote:
    """Save a fact with the file that supports it."""
    workspace = required_workspace(env, args.workspace)
    path = path_in(workspace, args.source_path)
    identity = digest_of(json.dumps([workspace, path, args.fact, args.anchor]))
    if not load_notes(env, identity=identity):
        taken = capture(env, workspace, path, args.anchor)
        with env.db.transaction():
            # Another process may have added it while the file was being read.
            if not load_notes(env, identity=identity):
                _require_room(env, workspace)
                env.db.execute(
                    "INSERT INTO notes (source, identity, fact, keywords, created_at) VALUES (?, ?, ?, ?, ?)",
                    save_source(env, taken).id,
                    identity,
                    args.fact,
                    note_keywords(args.fact, path, args.key),
                    env.now(),
                )
                [note] = load_notes(env, identity=identity)
                return _result(AddedNote, note, created=True, undo=_command(env, note, "forget", note.id))
    return _result(AddedNote, checked(env, load_notes(env, identity=identity))[0], created=False, undo=None)


def list_notes(env: Env, args: ListNotesArgs) -> NoteList:
    """Show the workspace's notes, each with its status now."""
    workspace = None if args.all else chosen_workspace(env, args.workspace)
    return _listing(env, workspace, checked(env, load_notes(env, workspace=workspace)))


def check(env: Env, args: CheckNotesArgs) -> NoteList:
    """Read the source of one note again, or of them all."""
    workspace = chosen_workspace(env, args.workspace)
    notes = [_note(env, args.note_id, workspace)] if args.note_id else load_notes(env, workspace=workspace)
    return _listing(env, workspace, checked(env, notes, reread=True))


def confirm(env: Env, args: ConfirmNoteArgs) -> ChangedNote:
    """Say that a note's fact still holds, and accept its source as it is now."""
    workspace = chosen_workspace(env, args.workspace)
    note = _note(env, args.note_id, workspace)
    otherwise = f"forget the note with {span(_command(env, note, 'forget', note.id))}"
    taken = recapture(env, note.source, args.anchor, otherwise)
    with env.db.transaction():
        note = _note(env, args.note_id, workspace)
        source = save_source(env, taken, replacing=note.source.id)
    return _result(ChangedNote, note._replace(source=source), undo=None)


def forget(env: Env, args: ForgetNoteArgs) -> ChangedNote:
    """Delete a note."""
    [note] = checked(env, [_note(env, args.note_id, chosen_workspace(env, args.workspace))])
    delete_note(env, note.id)
    again = _command(env, note, "add", note.source.path, note.fact, *anchor_flags(note.source))
    # Adding takes a new baseline, which is the old one only while the note is FRESH.
    return _result(ChangedNote, note, undo=again if note.source.status == "FRESH" else None)


def workspaces(env: Env, args: Args) -> NoteWorkspaceList:
    """List the folders that have notes, then those that chats work in."""
    counts = note_counts(env)
    paths = dict.fromkeys([*counts, *(path for path in recorded_workspaces() if Path(path).is_dir())])
    items = [NoteWorkspace(path=path, notes=counts.get(path, 0)) for path in paths]
    return NoteWorkspaceList(items=items, total=len(items))


def _note(env: Env, note_id: int, workspace: str | None) -> StoredNote:
    note = next(iter(load_notes(env, id=note_id)), None)
    # A project that was moved may have left a link behind, and its old name then resolves to the new one.
    if note and workspace in (None, os.path.realpath(note.source.workspace)):
        return note
    if note and env.surface != "tool":
        flag = shlex.join(["--workspace", note.source.workspace])
        raise WorkbenchError("not_found", f"Note #{note_id} belongs to another workspace. Add {span(flag)}.")
    lists = "the `list` action" if env.surface == "tool" else "`wb fresh list`"
    raise WorkbenchError("not_found", f"There is no note #{note_id} here. See {lists}.")


def _require_room(env: Env, workspace: str) -> None:
    if note_counts(env).get(workspace, 0) >= (limit := env.settings.freshness_max_notes):
        raise WorkbenchError(
            "over_limit",
            f"This workspace has reached its limit of {plural(limit, 'note')}. "
            "Forget one, or raise the setting `freshness_max_notes`.",
        )


def _command(env: Env, note: StoredNote, *words: object) -> str:
    elsewhere = note.source.workspace != chosen_workspace(env, None)
    return command_line("fresh", *words, *(["--workspace", note.source.workspace] if elsewhere else []))


def _listing(env: Env, workspace: str | None, notes: list[StoredNote]) -> NoteList:
    above = Path(workspace).parents if workspace and not notes else ()
    counts = note_counts(env) if above else {}
    return NoteList(
        items=[_result(Note, note) for note in notes],
        total=len(notes),
        workspace=workspace,
        parents=[NoteWorkspace(path=path, notes=counts[path]) for path in map(str, above) if path in counts],
    )


def _result(model: type[N], note: StoredNote, **more: Any) -> N:
    times = {"created_at": moment(note.created_at), "changed_at": moment(note.source.changed_at)}
    return model.of(note.source, id=note.id, fact=note.fact, **times, **more)


OPERATIONS = [
    Operation("fresh add", add, views.show_added, ("source_path", "fact"), True, PEOPLE_AND_MODEL),
    Operation("fresh list", list_notes, views.show_notes, surfaces=PEOPLE_AND_MODEL),
    Operation("fresh check", check, views.show_notes, ("note_id",), surfaces=PEOPLE_AND_MODEL),
    Operation("fresh confirm", confirm, views.show_confirmed, ("note_id",), changes=True),
    Operation("fresh forget", forget, views.show_forgotten, ("note_id",), True, PEOPLE_AND_MODEL),
    Operation("fresh workspaces", workspaces, surfaces=PANEL),
]
TOOL = Tool(
    "Save a fact from a file; get warned when its source changes. Use it for facts about this workspace that "
    "later chats will need, such as a port, a version or a command. Always anchor the note to what supports "
    "the fact: `key` for JSON, YAML, TOML and Python, otherwise `quote` or `lines`. Without an anchor, any "
    "edit to the file makes the note STALE. Notes are checked before every turn. FRESH means that the source "
    "is unchanged, not that the fact is true. When a note is STALE, read the file again; if the fact has "
    "changed, forget the note and add the new fact. Adding the same note again doesn't refresh it: only the "
    "user can confirm it.",
    withheld=frozenset({"workspace", "all"}),
    omitted=frozenset({"workspace", "parents", "created_at", "changed_at", "undo"}),
)
