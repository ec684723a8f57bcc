"""`wb fresh confirm`: one note, or in two steps all that is STALE."""

from typing import Any

from ..core.confirm import TakeBackArgs, offer, redeem
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..core.steps import advice, step
from .bindings import BoundEntry, accept, load_bound
from .listing import find_note, note_step
from .models import Confirmation, ConfirmedAll, ConfirmedNote, ConfirmNoteArgs, Note, SourcedEntry
from .notes import NoteOrEntry, StoredNote, checked, load_notes, rechecked, record_step
from .sources.baseline import Baseline
from .sources.check import Source, check_sources, load_sources
from .sources.document import digest_of
from .sources.store import Capture, as_captured, recapture, save_source
from .sources.workspaces import chosen_workspace

PURPOSE = "fresh confirm all"
TAKE_BACK = "fresh unconfirm"
START_AGAIN = step("Start again with", "fresh confirm", "all")


def confirm(env: Env, args: ConfirmNoteArgs) -> Confirmation:
    """Say that a note's fact still holds, and accept its source as it is now.

    It adopts the value or the lines that now stand in the anchor's place. If nothing clearly does, it asks
    for a new anchor. Checking never does this, and neither does adding the same note again.
    """
    workspace = chosen_workspace(env, args.workspace)
    if args.note_id == "all":
        return Confirmation(_confirm_all(env, args, workspace))
    before = rechecked(env, find_note(env, args.note_id, workspace))
    taken, accepted = _recapture(env, before, args), args.accepting(before.source)
    with env.db.transaction():
        note = find_note(env, args.note_id, workspace)
        earlier = _baseline(env, note.source) | {"line": note.source.line, "end_line": note.source.end_line}
        source = save_source(env, taken, replacing=note.source.id)
        token = offer(env, TAKE_BACK, [note.id, earlier, _baseline(env, source)])
        record_step(env, "confirmed", note.id)
    note = note._replace(source=source)
    return Confirmation(ConfirmedNote.of_note(note, undo=None, undo_token=token, accepted=accepted))


def unconfirm(env: Env, args: TakeBackArgs) -> Note:
    """Check a note against what its source was before `fresh confirm`."""
    note_id, earlier, accepted = redeem(env, TAKE_BACK, args.token)
    with env.db.transaction():
        note = next(iter(load_notes(env, id=note_id)), None)
        if not note or _baseline(env, note.source) != accepted:
            raise WorkbenchError("stale", "The note has changed since it was confirmed. Nothing was undone.")
        taken = Capture(note.source.workspace, earlier.pop("path"), Baseline(**earlier), None)
        source = save_source(env, taken, replacing=note.source.id)
        record_step(env, "unconfirmed", note.id)
    return Note.of_note(rechecked(env, note._replace(source=source)))


def _baseline(env: Env, source: Source) -> dict[str, Any]:
    hashes = as_captured(env, source).baseline.hashes
    return {"path": source.path, "kind": source.kind, "key": source.key, "hashes": hashes}


def _confirm_all(env: Env, args: ConfirmNoteArgs, workspace: str | None) -> ConfirmedAll:
    if args.anchor or args.shown:
        raise WorkbenchError(
            "usage", "An anchor or a shown value is for one note. Give its number in place of `all`."
        )
    shown = redeem(env, PURPOSE, args.confirm) if args.confirm else None
    notes, entries = load_notes(env, workspace=workspace), load_bound(env, workspace)
    notes, entries = checked(env, notes, entries, reread=lambda _: True)
    claims: list[NoteOrEntry] = [*notes, *entries]
    ready: list[tuple[NoteOrEntry, Capture]] = []
    left = []
    for claim in (each for each in claims if each.source.is_outdated):
        name = f"Note #{claim.id}" if isinstance(claim, StoredNote) else f"Entry {span(claim.id)}"
        try:
            taken = _recapture(env, claim, args)
        except WorkbenchError as error:
            left.append(advice(f"{name}: {error.advice.text}", *error.advice.steps))
            continue
        if shown is None or _preview_digest(claim, taken) in shown:
            ready.append((claim, taken))
        else:
            left.append(advice(f"{name} has changed since the first step.", START_AGAIN))
    token = None
    claims = [claim for claim, _ in ready]
    if shown is not None or args.yes:
        with env.db.transaction():
            claims = [claim._replace(source=_accept(env, claim, taken)) for claim, taken in ready]
    elif ready:
        token = offer(env, PURPOSE, [_preview_digest(*each) for each in ready])
    return ConfirmedAll(
        notes=[Note.of_note(claim) for claim in claims if isinstance(claim, StoredNote)],
        entries=[SourcedEntry.of_entry(claim) for claim in claims if isinstance(claim, BoundEntry)],
        advice=left,
        confirm=token,
    )


def _recapture(env: Env, claim: NoteOrEntry, args: ConfirmNoteArgs) -> Capture:
    lead = "Restore the file, or name another with"
    if isinstance(claim, StoredNote):
        otherwise = note_step(env, claim, "edit", file="FILE", lead=lead)
    else:
        otherwise = step(lead, "memory bind", claim.id, "FILE")
    return recapture(env, claim.source, args.anchor, otherwise)


def _accept(env: Env, claim: NoteOrEntry, taken: Capture) -> Source:
    if isinstance(claim, BoundEntry):
        accept(env, claim, taken)
        return check_sources(env, load_sources(env, [claim.source.id]))[claim.source.id]
    record_step(env, "confirmed", claim.id)
    return save_source(env, taken, claim.source.id)


def _preview_digest(claim: NoteOrEntry, taken: Capture) -> str:
    """A hash of the note or entry and its new baseline, to detect a change between the two steps."""
    return digest_of(repr((claim.id, claim.source.revision, taken.baseline.hashes)))
