"""Notes as people read them."""

from collections import Counter

from ..core.output import Output, command_line
from ..core.text import plural
from ..sources.models import describe
from .models import AddedNote, ChangedNote, Note, NoteList


def show_notes(result: NoteList, out: Output) -> None:
    if not result.items:
        _show_empty(result, out)
        return
    by_workspace: dict[str, list[Note]] = {}
    for note in result.items:
        by_workspace.setdefault(note.workspace, []).append(note)
    for workspace, notes in by_workspace.items():
        counts = ", ".join(f"{count} {status}" for status, count in Counter(n.status for n in notes).items())
        out.line(f"{plural(len(notes), 'note')} in {out.code(workspace)}: {counts}")
        for note in notes:
            _show_note(note, out)
        out.line()
    out.line(result.meaning)
    if any(note.status != "FRESH" for note in result.items):
        _show_remedies("ID", out)


def show_added(note: AddedNote, out: Output) -> None:
    where = f"in {out.code(note.workspace)}"
    out.line(f"Saved {where}:" if note.created else f"Already saved {where}, and its baseline is kept:")
    _show_note(note, out)
    if note.created and note.anchor == "file":
        out.line(
            out.prose("Any edit to the file makes it STALE; `--quote`, `--lines` or `--key` covers less.")
        )
    if note.status != "FRESH":
        _show_remedies(note.id, out)
    out.undo(note.undo)


def show_confirmed(note: ChangedNote, out: Output) -> None:
    out.line("Accepted the source as it is now:")
    _show_note(note, out)


def show_forgotten(note: ChangedNote, out: Output) -> None:
    out.line(f"Forgot note #{note.id}: {out.code(note.fact)}")
    out.undo(note.undo)


def _show_note(note: Note, out: Output) -> None:
    out.line(f"- #{note.id} {out.code(note.fact)}")
    out.line(f"  {describe(note, out)}")


def _show_remedies(note_id: int | str, out: Output) -> None:
    out.line(
        f"If the fact still holds: {out.command(f'wb fresh confirm {note_id}')}. "
        f"If not: {out.command(f'wb fresh forget {note_id}')}."
    )


def _show_empty(result: NoteList, out: Output) -> None:
    out.line(f"No notes in {out.code(result.workspace) if result.workspace else 'any workspace'}.")
    for parent in result.parents:
        command = out.command(command_line("fresh", "list", "--workspace", parent.path))
        out.line(f"A folder above it has {plural(parent.notes, 'note')}: {command}")
    out.line(f"Add one with {out.command('wb fresh add FILE FACT')}, or ask the agent to note a fact.")
