"""Notes as people read them."""

from collections import Counter

from ..core.output import Output, command_line
from ..core.phrasing import plural
from ..journal.authors import WHO
from .models import (
    AddedNote,
    ChangedNote,
    Confirmation,
    ConfirmedAll,
    ForgottenNote,
    Note,
    NoteList,
    SourcedEntry,
)
from .sources.models import describe, show_current, show_value

FORGOTTEN_SHOWN = 5


def show_notes(result: NoteList, out: Output) -> None:
    claims: list[Note | SourcedEntry] = [*result.items, *result.entries]
    for workspace in dict.fromkeys(claim.workspace for claim in claims):
        there = [claim for claim in claims if claim.workspace == workspace]
        counts = ", ".join(f"{count} {status}" for status, count in Counter(c.status for c in there).items())
        out.line(f"{_counted(there)} in {out.code(workspace)}: {counts}")
        for claim in there:
            _show_claim(claim, out)
        out.line()
    if claims:
        out.line(result.meaning)
    else:
        _show_empty(result, out)
    if any(note.status != "FRESH" for note in result.items):
        _show_remedies("ID", out)
    if any(entry.status != "FRESH" for entry in result.entries):
        confirm, edit = out.command("wb memory confirm ID"), out.command("wb memory edit ID TEXT")
        out.line(f"If the entry still holds: {confirm}. If not: {edit}.")
    _show_restorable(result.forgotten, out)


def show_added(note: AddedNote, out: Output) -> None:
    where = f"in {out.code(note.workspace)}"
    out.line(f"Saved {where}:" if note.created else f"Already saved {where}, and its baseline is kept:")
    _show_claim(note, out)
    if note.created and note.anchor == "file":
        quote, lines, key = map(out.code, ("--quote", "--lines", "--key"))
        out.line(f"Any edit to the file makes it STALE; {quote}, {lines} or {key} covers less.")
    if note.status != "FRESH":
        _show_remedies(note.id, out)
    out.undo(note.undo)


def show_edited(note: ChangedNote, out: Output) -> None:
    _show_changed("Edited:", note, out)


def show_restored(note: ChangedNote, out: Output) -> None:
    _show_changed("Restored:", note, out)


def show_confirmed(result: Confirmation, out: Output) -> None:
    if isinstance(result.root, ConfirmedAll):
        _show_all_confirmed(result.root, out)
    else:
        _show_changed("Accepted the source as it is now:", result.root, out)
        show_value(result.root.accepted, out)


def show_forgotten(note: ChangedNote, out: Output) -> None:
    out.line(f"Forgot note #{note.id}: {out.code(note.fact)}")
    out.undo(note.undo)


def _show_changed(title: str, note: ChangedNote, out: Output) -> None:
    out.line(title)
    _show_claim(note, out)
    if note.status == "STALE":
        out.line(f"Once the fact is right: {out.command(f'wb fresh confirm {note.id}')}")
    out.undo(note.undo)


def _show_all_confirmed(result: ConfirmedAll, out: Output) -> None:
    claims: list[Note | SourcedEntry] = [*result.notes, *result.entries]
    if not claims:
        out.line("There is nothing to confirm.")
    else:
        out.line(f"{'This would confirm' if result.confirm else 'Confirmed'} {_counted(claims)}:")
    for claim in claims:
        _show_claim(claim, out)
    for reason in result.advice:
        out.line(f"Left out. {out.advice(reason)}")
    out.confirm(result.confirm)


def _counted(claims: list[Note | SourcedEntry]) -> str:
    notes = sum(isinstance(claim, Note) for claim in claims)
    entries = len(claims) - notes
    parts = [notes and plural(notes, "note"), entries and plural(entries, "memory entry", "memory entries")]
    return " and ".join(str(part) for part in parts if part)


def _show_claim(claim: Note | SourcedEntry, out: Output) -> None:
    if isinstance(claim, Note):
        out.line(f"- #{claim.id} {out.code(claim.fact)}")
    else:
        how = ", bound automatically" * claim.automatic
        out.line(f"- {out.code(claim.id)} (memory{how}) {out.code(claim.text, 300)}")
    out.line(f"  {describe(claim, out)}")
    show_current(claim, out)


def _show_remedies(note_id: int | str, out: Output) -> None:
    out.line(
        f"If the fact still holds: {out.command(f'wb fresh confirm {note_id}')}. "
        f"If not: {out.command(f'wb fresh edit {note_id} FACT')}, "
        f"or {out.command(f'wb fresh forget {note_id}')}."
    )


def _show_restorable(notes: list[ForgottenNote], out: Output) -> None:
    if not notes:
        return
    out.line()
    out.line(f"Forgotten in the last 7 days. To bring one back: {out.command('wb fresh restore ID')}")
    for note in notes[:FORGOTTEN_SHOWN]:
        who = WHO[note.forgotten_by]
        out.line(f"- #{note.id} {out.code(note.fact, 100)}, by {who} {out.ago(note.forgotten_at)}")
    if older := notes[FORGOTTEN_SHOWN:]:
        out.line(f"- and {len(older):,} more, which {out.command('wb fresh list --json')} shows")


def _show_empty(result: NoteList, out: Output) -> None:
    out.line(f"No notes in {out.code(result.workspace) if result.workspace else 'any workspace'}.")
    for parent in result.parents:
        command = out.command(command_line("fresh", "list", "--workspace", parent.path))
        out.line(f"A folder above it has {plural(parent.notes, 'note')}: {command}")
    out.line(f"Add one with {out.command('wb fresh add FILE FACT')}, or ask the agent to note a fact.")
