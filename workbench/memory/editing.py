"""`wb memory add`, `edit`, `remove`, `move`, `pin` and `unpin`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..core.steps import step
from ..history.changes import outcome_of
from ..host import memory
from ..host.memory import FILE_NAMES, Target
from ..journal import queries, room, transaction
from ..journal.entries import changed_since, find_entry
from ..journal.kept import pins
from ..journal.transaction import OpenChange
from ..text.keywords import keywords
from .entries import describe, missing_pins, usage
from .models import (
    AddEntryArgs,
    EditEntryArgs,
    EntryArgs,
    MoveEntryArgs,
    PinOutcome,
    StoredOutcome,
)


def add_entry(env: Env, args: AddEntryArgs) -> StoredOutcome:
    """Add an entry to the end of a store."""
    return store(env, args.target, memory.clean_entry(args.text), make_room=args.make_room)


def store(
    env: Env, target: Target, text: str, replacing: str | None = None, *, make_room: bool
) -> StoredOutcome:
    """Store the text, in the place of `replacing` if that entry is there."""
    with transaction.changing(env, "edit" if replacing else "add", targets=[target]) as change:
        entries = change.before[target]
        wanted = _swapped(entries, replacing, text) if replacing in entries else [*entries, text]
        wanted = entries if text in entries else wanted
        for pinned in pins.lost(env, target, entries, wanted):
            raise WorkbenchError(
                "blocked",
                f"This would replace the pinned entry {span(pinned, 80)}. Nothing was written.",
                step("To allow it, run", "memory unpin", memory.entry_id(target, pinned)),
            )
        room.write(change, {target: wanted}, make_room=make_room)
    return outcome(env, change.id, (target, text), f"{FILE_NAMES[target]} already has that entry.")


def edit_entry(env: Env, args: EditEntryArgs) -> StoredOutcome:
    """Replace the text of exactly one entry. Its pin and its binding stay.

    An id comes from the entry's store and text, so an edit gives it a new one, and the old id is `stale`. If
    a short text keeps nothing of the entry, it asks for `--piece` or `--whole`. A store that is over its
    limit takes only a removal, or an edit that brings it within the limit.
    """
    with _changing_entry(env, "edit", args.entry) as (change, target, old):
        new = memory.clean_entry(_edited(old, args))
        if new != old and new in change.before[target]:
            raise WorkbenchError(
                "conflict",
                f"Another entry already says exactly that: {span(new, 80)}.",
                step("To keep only it, run", "memory remove", memory.entry_id(target, old)),
            )
        wanted = _swapped(change.before[target], old, new)
        room.write(change, {target: wanted}, make_room=args.make_room)
    return outcome(env, change.id, (target, new), "The entry already says that.")


def remove_entry(env: Env, args: EntryArgs) -> StoredOutcome:
    """Remove exactly one entry."""
    with _changing_entry(env, "remove", args.entry) as (change, target, text):
        change.write({target: [entry for entry in change.before[target] if entry != text]})
    return outcome(env, change.id)


def move_entry(env: Env, args: MoveEntryArgs) -> StoredOutcome:
    """Move an entry to the other store. If it doesn't fit there, it stays where it is."""
    with _changing_entry(env, "move", args.entry, args.target) as (change, source, text):
        left = [entry for entry in change.before[source] if entry != text]
        wanted = (
            {} if source == args.target else {args.target: [*change.before[args.target], text], source: left}
        )
        room.write(change, wanted, make_room=args.make_room)
    return outcome(env, change.id, (args.target, text), f"The entry is already in {FILE_NAMES[args.target]}.")


def pin(env: Env, args: EntryArgs) -> PinOutcome:
    """Protect an entry from the agent, its reviews, proposals and compaction.

    The pin follows your own edit, move, removal and undo. If the entry vanishes in another way, such as
    through an editor, the overview says so.
    """
    with transaction.locked(env):
        target, text = find_entry(env, args.entry)
        change = transaction.change_own(env, "pin", pins.pin(target, text))
    return _pin_outcome(target, text, change, pinned=True)


def unpin(env: Env, args: EntryArgs) -> PinOutcome:
    """Take the pin off an entry, or give up on a pinned entry that has vanished."""
    with transaction.locked(env):
        try:
            target, text = find_entry(env, args.entry)
        except WorkbenchError as error:
            missing = missing_pins(env, memory.readable_stores(env.home))
            meant = [gone for gone in missing if gone.id.startswith(args.entry.lower())]
            if error.code == "ambiguous" or len(meant) != 1:
                raise
            target, text = meant[0].target, meant[0].text
        change = transaction.change_own(env, "unpin", {pins.thing_of(target, text): None})
    return _pin_outcome(target, text, change, pinned=False)


def _edited(old: str, args: EditEntryArgs) -> str:
    """`edit Valencia Madrid` may mean that word or the whole entry, and the wrong guess loses the rest."""
    piece = re.compile(re.escape(args.entry), re.IGNORECASE)
    if args.piece:
        if not piece.search(old):
            raise WorkbenchError(
                "not_found", f"{span(old, 120)} doesn't have {span(args.entry, 60)} as typed."
            )
        return piece.sub(lambda _: args.text.strip(), old)
    rest = keywords(piece.sub(" ", old))
    keeps_nothing = piece.search(old) and rest and rest.isdisjoint(keywords(args.text))
    # Ask only if the new text is short. Longer than midway between piece and entry, it means the whole entry.
    if keeps_nothing and 2 * len(args.text) < len(old) + len(args.entry) and not args.whole:
        raise WorkbenchError(
            "ambiguous",
            f"The entry is {span(old, 200)}. Nothing was written.",
            step(
                f"To replace only {span(args.entry, 60)}, run",
                "memory edit",
                args.entry,
                args.text,
                piece=True,
            ),
            step("To replace the whole entry, run", "memory edit", args.entry, args.text, whole=True),
        )
    return args.text


@contextmanager
def _changing_entry(
    env: Env, action: str, ref: str, *others: Target
) -> Iterator[tuple[OpenChange, Target, str]]:
    target, text = find_entry(env, ref)
    with transaction.changing(env, action, targets={target, *others}) as change:
        if text not in change.before[target]:
            raise changed_since(ref, queries.last_to_remove(env, memory.entry_id(target, text)))
        yield change, target, text


def _swapped(entries: list[str], old: str | None, new: str) -> list[str]:
    return [new if entry == old else entry for entry in entries]


def outcome(
    env: Env, change: int | None, entry: tuple[Target, str] | None = None, if_unchanged: str = ""
) -> StoredOutcome:
    return StoredOutcome(
        **outcome_of(env, change) | ({} if change else {"message": f"{if_unchanged} Nothing changed."}),
        entry=describe(env, entry[0], [entry[1]])[0] if entry else None,
        stores=usage(env, memory.readable_stores(env.home)),
    )


def _pin_outcome(target: Target, text: str, change: int | None, *, pinned: bool) -> PinOutcome:
    return PinOutcome(
        id=memory.entry_id(target, text),
        target=target,
        text=text,
        pinned=pinned,
        changed=bool(change),
        change=change,
        undo=f"wb undo {change}" if change else None,
    )
