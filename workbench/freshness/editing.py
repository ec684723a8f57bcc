"""`wb fresh add`, `edit`, `forget` and `restore`."""

import json

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import plural
from .answers import describe_note, find_note, in_workspace, note_command
from .models import AddedNote, AddNoteArgs, ChangedNote, EditNoteArgs, NoteArgs
from .notes import Author, as_it_is, forget_note, load_forgotten, load_notes, note_counts, restore_note
from .relevance import note_keywords
from .sources.check import Source
from .sources.document import digest_of
from .sources.store import capture, corrected, relocate, save_source
from .sources.verdict import Kind
from .sources.workspaces import chosen_workspace, path_in, required_workspace


def add(env: Env, args: AddNoteArgs) -> AddedNote:
    """Save a fact with the file that supports it."""
    workspace = required_workspace(env, args.workspace)
    path = path_in(workspace, args.source_path)
    identity = _identity(workspace, path, args.fact, args.anchor)
    if not load_notes(env, identity=identity):
        taken = capture(env, workspace, path, args.anchor)
        with env.db.transaction():
            # Another process may have added it while the file was being read.
            if not load_notes(env, identity=identity):
                _require_room(env, workspace)
                env.db.execute(
                    "INSERT INTO notes (source, identity, fact, keywords, created_at, author) "
                    "VALUES (?, ?, ?, ?, ?, ?)",
                    save_source(env, taken).id,
                    identity,
                    args.fact,
                    note_keywords(args.fact, path, args.key),
                    env.now(),
                    _caller(env),
                )
                [note] = load_notes(env, identity=identity)
                return describe_note(AddedNote, note, created=True, undo=note_command(env, note, "forget"))
    [note] = load_notes(env, identity=identity)
    return describe_note(AddedNote, as_it_is(env, note), created=False, undo=None)


def edit(env: Env, args: EditNoteArgs) -> ChangedNote:
    """Change a note's fact, its file or its anchor.

    A STALE note stays so, unless it is given a new anchor or a fact that holds the source's new value.
    """
    if not (args.fact or args.file or args.anchor):
        raise WorkbenchError("usage", "Give a new fact, `--file` or an anchor. See `wb help fresh edit`.")
    before = find_note(env, args.note_id, chosen_workspace(env, args.workspace))
    source, fact = before.source, args.fact or before.fact
    path = path_in(source.workspace, args.file) if args.file else source.path
    renewed = (
        capture(env, source.workspace, path, args.anchor)
        if args.anchor
        else corrected(env, source._replace(path=path), before.fact, fact)
    )
    taken = renewed or (relocate(env, source, path) if path != source.path else None)
    with env.db.transaction():
        now = find_note(env, before.id, None)
        if (now.fact, now.source.revision) != (before.fact, source.revision):
            raise WorkbenchError("stale", f"Note #{before.id} has just been changed. See `wb fresh list`.")
        if taken:
            source = save_source(env, taken, replacing=source.id)
        identity = _identity(source.workspace, path, fact, args.anchor or _anchor_of(source))
        _require_no_duplicate(env, identity, before.id)
        env.db.execute(
            "UPDATE notes SET identity = ?, fact = ?, keywords = ?, author = 'user' WHERE id = ?",
            *(identity, fact, note_keywords(fact, path, source.key), before.id),
        )
        # The revision keeps a check that is under way from storing the old count.
        env.db.execute(
            "UPDATE sources SET updates = updates + 1, revision = revision + 1 WHERE id = ?", source.id
        )
    back = ["--file", before.source.path] if path != before.source.path else []
    undo = None if renewed else note_command(env, before, "edit", before.fact, *back)
    return describe_note(ChangedNote, as_it_is(env, find_note(env, before.id, None)), undo=undo)


def forget(env: Env, args: NoteArgs) -> ChangedNote:
    """Delete a note. The user can restore it for 7 days."""
    note = as_it_is(env, find_note(env, args.note_id, chosen_workspace(env, args.workspace)))
    forget_note(env, note.id, _caller(env))
    return describe_note(ChangedNote, note, undo=note_command(env, note, "restore"))


def restore(env: Env, args: NoteArgs) -> ChangedNote:
    """Bring back a note that was forgotten in the last 7 days, with its anchor and its baseline."""
    workspace = chosen_workspace(env, args.workspace)
    with env.db.transaction():
        forgotten = next((each for each in load_forgotten(env) if each.note.id == args.note_id), None)
        if not forgotten:
            cause = (
                "isn't forgotten"
                if load_notes(env, id=args.note_id)
                else "wasn't forgotten in the last 7 days"
            )
            raise WorkbenchError("not_found", f"Note #{args.note_id} {cause}. See `wb fresh list`.")
        note = in_workspace(env, forgotten.note, workspace)
        _require_no_duplicate(env, forgotten.identity, note.id)
        _require_room(env, note.source.workspace)
        restore_note(env, note.id)
    return describe_note(ChangedNote, as_it_is(env, note), undo=note_command(env, note, "forget"))


def _caller(env: Env) -> Author:
    return "agent" if env.by_model else "user"


def _identity(workspace: str, path: str, fact: str, anchor: tuple[Kind, str] | None) -> str:
    return digest_of(json.dumps([workspace, path, fact, anchor]))


def _anchor_of(source: Source) -> tuple[Kind, str] | None:
    """A quote isn't stored, so the source's own id stands in for one."""
    return None if source.kind == "file" else (source.kind, source.key or f"source {source.id}")


def _require_no_duplicate(env: Env, identity: str, note_id: int) -> None:
    for other in load_notes(env, identity=identity):
        if other.id != note_id:
            raise WorkbenchError(
                "conflict",
                f"Note #{other.id} has the same fact, file and anchor. "
                f"Keep that one, or first run `wb fresh forget {other.id}`.",
            )


def _require_room(env: Env, workspace: str) -> None:
    if note_counts(env).get(workspace, 0) >= (limit := env.settings.freshness_max_notes):
        raise WorkbenchError(
            "over_limit",
            f"This workspace has reached its limit of {plural(limit, 'note')}. "
            "Forget one, or raise the setting `freshness_max_notes`.",
        )
