"""`wb fresh add`, `edit`, `forget` and `restore`."""

import json

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import plural
from ..core.steps import step
from ..text.keywords import keywords
from .listing import SEE_LIST, find_note, note_step
from .models import AddedNote, AddNoteArgs, ChangedNote, EditNoteArgs, NoteArgs
from .notes import RESTORABLE_SECONDS, Author, load_notes, note_counts, rechecked, record_step
from .sources.check import Source
from .sources.document import digest_of
from .sources.store import capture, corrected, relocate, save_source
from .sources.verdict import Kind
from .sources.workspaces import chosen_workspace, path_in, required_workspace


def add(env: Env, args: AddNoteArgs) -> AddedNote:
    """Save a fact with the file that supports it.

    Without an anchor, any edit to the file counts. With one, the file must be UTF-8, and its line ends, byte
    order mark and form of accents don't count. Nothing is ever executed.

    - A quote matches whole words outside comments, and covers every place that has it, up to 20. To quote a
      comment, include its mark. Indentation is part of a line.
    - Lines stay FRESH when they move. They are STALE if a new line stands in their place, if they go into or
      out of a block comment, a triple-quoted string or an `#if 0`, or if they can't be told from their
      copies. An anchor has up to 200 lines, in a file of up to 500,000.
    - A key ignores formatting, order and comments. Quote a part that has a dot: `hosts."a.b"`. JSON may have
      comments and trailing commas. In YAML, aliases are followed, every document counts, and `3.10` isn't
      `3.1`. A Python name covers each statement outside functions that sets it, with the conditions around
      it, and the file's names that it is computed from, but no import, call or environment variable.
    - A key that is gone is STALE. A file that doesn't parse is UNKNOWN; use a quote there. Parsing stops at 4
      MiB of JSON, 2 MiB of TOML, 200,000 commas, 100,000 words and symbols of Python, or 100 levels; for YAML
      at 256 KiB, 60,000 tokens, 20 nested brackets or 100,000 merged keys.
    - The file is a regular one in the workspace, of up to 16 MiB, with no link in its path. One that is named
      like credentials, such as `.env`, a key or anything under `.ssh`, is refused.
    - Only hashes of the file are stored. A short value's hash can be guessed, so don't anchor on a secret.
    """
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
                    _keywords(args.fact, path, args.key),
                    env.now(),
                    _caller(env),
                )
                [note] = load_notes(env, identity=identity)
                record_step(env, "added", note.id)
                return AddedNote.of_note(note, created=True, undo=note_step(env, note, "forget").typed())
    [note] = load_notes(env, identity=identity)
    return AddedNote.of_note(rechecked(env, note), created=False, undo=None)


def edit(env: Env, args: EditNoteArgs) -> ChangedNote:
    """Change a note's fact, its file or its anchor.

    A STALE note stays so, unless it is given a new anchor or a fact that holds the source's new value.

    The fact is compared in a file of up to 32 KiB of YAML, 256 KiB of TOML or Python, or 512 KiB of anything
    else.
    """
    if not (args.fact or args.file or args.anchor):
        raise WorkbenchError(
            "usage", "Give a new fact, a file or an anchor.", step("See", "help", "fresh", "edit")
        )
    before = find_note(env, args.note_id, chosen_workspace(env, args.workspace))
    source, fact = before.source, args.fact or before.fact
    path = path_in(source.workspace, args.file) if args.file else source.path
    renewed = (
        capture(env, source.workspace, path, args.anchor)
        if args.anchor
        else corrected(env, source._replace(path=path), before.fact, fact)
    )
    old_path = source.path if path != source.path else None
    taken = renewed or (relocate(env, source, path) if old_path else None)
    with env.db.transaction():
        now = find_note(env, before.id, None)
        if (now.fact, now.source.revision) != (before.fact, source.revision):
            raise WorkbenchError("stale", f"Note #{before.id} has just been changed.", SEE_LIST)
        if taken:
            source = save_source(env, taken, replacing=source.id)
        identity = _identity(source.workspace, path, fact, args.anchor or _anchor_of(source))
        _require_no_duplicate(env, identity, before.id)
        env.db.execute(
            "UPDATE notes SET identity = ?, fact = ?, keywords = ?, author = 'user' WHERE id = ?",
            *(identity, fact, _keywords(fact, path, source.key), before.id),
        )
        # Bump the revision too, so that a check in progress can't overwrite `updates` with its old value.
        env.db.execute(
            "UPDATE sources SET updates = updates + 1, revision = revision + 1 WHERE id = ?", source.id
        )
        record_step(env, "edited", before.id, None if renewed else (before.fact, old_path))
    undo = None if renewed else note_step(env, before, "edit", before.fact, file=old_path).typed()
    return ChangedNote.of_note(rechecked(env, find_note(env, before.id, None)), undo=undo)


def forget(env: Env, args: NoteArgs) -> ChangedNote:
    """Delete a note. The user can restore it for 7 days."""
    note = rechecked(env, find_note(env, args.note_id, chosen_workspace(env, args.workspace)))
    with env.db.transaction():
        env.db.execute(
            "DELETE FROM sources WHERE id IN (SELECT source FROM notes WHERE forgotten_at <= ?)",
            env.now() - RESTORABLE_SECONDS,
        )
        env.db.execute(
            "UPDATE notes SET forgotten_at = ?, forgotten_by = ? WHERE id = ?",
            env.now(),
            _caller(env),
            note.id,
        )
        record_step(env, "forgot", note.id)
    return ChangedNote.of_note(note, undo=note_step(env, note, "restore").typed())


def restore(env: Env, args: NoteArgs) -> ChangedNote:
    """Bring back a note that was forgotten in the last 7 days, with its anchor and its baseline."""
    workspace = chosen_workspace(env, args.workspace)
    with env.db.transaction():
        note = find_note(env, args.note_id, workspace, forgotten=True)
        _require_no_duplicate(env, note.identity, note.id)
        _require_room(env, note.source.workspace)
        env.db.execute("UPDATE notes SET forgotten_at = NULL, forgotten_by = NULL WHERE id = ?", note.id)
        record_step(env, "restored", note.id)
    return ChangedNote.of_note(rechecked(env, note), undo=note_step(env, note, "forget").typed())


def _caller(env: Env) -> Author:
    return "agent" if env.asker.is_model else "user"


def _keywords(fact: str, path: str, key: str | None) -> str:
    """Stored, so that a turn needn't work them out to tell which notes its message is about."""
    name = path.rpartition("/")[2]
    return " ".join(sorted(keywords(f"{fact} {name.rpartition('.')[0] or name} {key or ''}")))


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
                f"Note #{other.id} has the same fact, file and anchor.",
                step("Keep that one, or first run", "fresh forget", other.id),
            )


def _require_room(env: Env, workspace: str) -> None:
    if note_counts(env).get(workspace, 0) >= (limit := env.settings.freshness_max_notes):
        raise WorkbenchError(
            "over_limit",
            f"This workspace has reached its limit of {plural(limit, 'note')}. "
            "Forget one, or raise the setting `freshness_max_notes`.",
        )
