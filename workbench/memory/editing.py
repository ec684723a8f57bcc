"""`wb memory add`, `edit`, `remove`, `move`, `undo`, `pin` and `unpin`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..history.changes import load_changes, when_seen
from ..host import memory
from ..host.memory import FILE_NAMES, Target
from ..journal import marks, queries, transaction
from ..journal.entries import changed_since, find_entry
from ..journal.transaction import OpenChange
from .archive import room
from .archive.facts import Fact
from .entries import describe, missing_pins, usage
from .models import (
    AddEntryArgs,
    EditEntryArgs,
    EntryArgs,
    MoveEntryArgs,
    PinOutcome,
    StoredOutcome,
    moved_entries,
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
        for pinned in marks.pins_lost(env, target, entries, wanted):
            raise WorkbenchError(
                "blocked",
                f"This would replace the pinned entry {span(pinned, 80)}. Nothing was written. "
                f"To allow it, run `wb memory unpin {memory.entry_id(target, pinned)}`.",
            )
        archived = room.write(change, {target: wanted}, make_room=make_room)
    return outcome(env, change.id, (target, text), f"{FILE_NAMES[target]} already has that entry.", archived)


def edit_entry(env: Env, args: EditEntryArgs) -> StoredOutcome:
    """Replace the text of exactly one entry. Its pin and its binding stay."""
    new = memory.clean_entry(args.text)
    with _changing_entry(env, "edit", args.entry) as (change, target, old):
        if new != old and new in change.before[target]:
            raise WorkbenchError(
                "conflict",
                f"Entry `{memory.entry_id(target, new)}` already says exactly that. "
                f"To keep only it, run `wb memory remove {memory.entry_id(target, old)}`.",
            )
        wanted = _swapped(change.before[target], old, new)
        archived = room.write(change, {target: wanted}, make_room=args.make_room)
    return outcome(env, change.id, (target, new), "The entry already says that.", archived)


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
        archived = room.write(change, wanted, make_room=args.make_room)
    return outcome(
        env, change.id, (args.target, text), f"The entry is already in {FILE_NAMES[args.target]}.", archived
    )


def pin(env: Env, args: EntryArgs) -> PinOutcome:
    """Protect an entry from the agent, its reviews, proposals and compaction."""
    with transaction.locked(env):
        target, text = find_entry(env, args.entry)
        changed = text not in marks.pinned(env, target)
        marks.put(env, marks.PIN, target, text)
    return _pin_outcome(target, text, pinned=True, changed=changed, undo="unpin" if changed else None)


def unpin(env: Env, args: EntryArgs) -> PinOutcome:
    """Take the pin off an entry, or give up on a pinned entry that has vanished."""
    with transaction.locked(env):
        try:
            target, text = find_entry(env, args.entry)
            undo = "pin"
        except WorkbenchError as error:
            missing = missing_pins(env, memory.readable_stores(env.home))
            meant = [gone for gone in missing if gone.id.startswith(args.entry.lower())]
            if error.code == "ambiguous" or len(meant) != 1:
                raise
            target, text, undo = meant[0].target, meant[0].text, None
        changed = marks.drop(env, marks.PIN, target, text)
    return _pin_outcome(target, text, pinned=False, changed=changed, undo=undo if changed else None)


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
    env: Env,
    change_id: int | None,
    entry: tuple[Target, str] | None = None,
    if_unchanged: str = "",
    archived: Iterable[Fact] = (),
) -> StoredOutcome:
    change = load_changes(env, [change_id])[0] if change_id else None
    return StoredOutcome(
        change=change,
        entry=describe(env, entry[0], [entry[1]])[0] if entry else None,
        stores=usage(env, memory.readable_stores(env.home)),
        archived=moved_entries(archived),
        message=when_seen(change) if change else f"{if_unchanged} Nothing changed.",
        undo=change.undo if change else None,
    )


def _pin_outcome(target: Target, text: str, *, pinned: bool, changed: bool, undo: str | None) -> PinOutcome:
    entry = memory.entry_id(target, text)
    command = f"wb memory {undo} {entry}" if undo else None
    return PinOutcome(id=entry, target=target, text=text, pinned=pinned, changed=changed, undo=command)
