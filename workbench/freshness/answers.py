"""What the operations on notes share: finding the one that is meant, and describing it."""

import os
import shlex
from typing import Any, TypeVar

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import moment
from ..core.output import command_line
from ..core.phrasing import span
from .bindings import BoundEntry
from .models import Note, SourcedEntry
from .notes import StoredNote, load_forgotten, load_notes
from .sources.workspaces import chosen_workspace

N = TypeVar("N", bound=Note)


def find_note(env: Env, note_id: int, workspace: str | None) -> StoredNote:
    if note := next(iter(load_notes(env, id=note_id)), None):
        return in_workspace(env, note, workspace)
    if env.surface != "tool" and any(each.note.id == note_id for each in load_forgotten(env)):
        raise WorkbenchError(
            "not_found", f"Note #{note_id} is forgotten. Bring it back with `wb fresh restore {note_id}`."
        )
    raise _no_such_note(env, note_id)


def in_workspace(env: Env, note: StoredNote, workspace: str | None) -> StoredNote:
    # A project that was moved may have left a link behind, and its old name then resolves to the new one.
    if workspace in (None, os.path.realpath(note.source.workspace)):
        return note
    if env.surface == "tool":
        raise _no_such_note(env, note.id)
    flag = shlex.join(["--workspace", note.source.workspace])
    raise WorkbenchError("not_found", f"Note #{note.id} belongs to another workspace. Add {span(flag)}.")


def note_command(env: Env, note: StoredNote, action: str, *words: object) -> str:
    elsewhere = note.source.workspace != chosen_workspace(env, None)
    flag = ["--workspace", note.source.workspace] if elsewhere else []
    return command_line("fresh", action, note.id, *words, *flag)


def describe_note(model: type[N], note: StoredNote, **more: Any) -> N:
    times = {"created_at": moment(note.created_at), "changed_at": moment(note.source.changed_at)}
    return model.of(note.source, id=note.id, fact=note.fact, **times, **more)


def describe_entry(entry: BoundEntry) -> SourcedEntry:
    return SourcedEntry.of(
        entry.source, id=entry.id, target=entry.target, text=entry.text, automatic=entry.automatic
    )


def _no_such_note(env: Env, note_id: int) -> WorkbenchError:
    lists = "the `list` action" if env.surface == "tool" else "`wb fresh list`"
    return WorkbenchError("not_found", f"There is no note #{note_id} here. See {lists}.")
