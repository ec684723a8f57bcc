"""`wb memory pin` and `unpin`."""

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...host import memory
from ...host.memory import Target
from ...ledger import journal, marks
from ...ledger.entries import find_entry
from .entries import missing_pins
from .models import EntryArgs, PinOutcome


def pin(env: Env, args: EntryArgs) -> PinOutcome:
    """Protect an entry from the agent, its reviews, proposals and compaction."""
    with journal.locked(env):
        target, text = find_entry(env, args.entry)
        changed = text not in marks.pinned(env, target)
        marks.put(env, marks.PIN, target, text)
    return _outcome(target, text, pinned=True, changed=changed, undo="unpin" if changed else None)


def unpin(env: Env, args: EntryArgs) -> PinOutcome:
    """Take the pin off an entry, or give up on a pinned entry that has vanished."""
    with journal.locked(env):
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
    return _outcome(target, text, pinned=False, changed=changed, undo=undo if changed else None)


def _outcome(target: Target, text: str, *, pinned: bool, changed: bool, undo: str | None) -> PinOutcome:
    entry = memory.entry_id(target, text)
    command = f"wb memory {undo} {entry}" if undo else None
    return PinOutcome(id=entry, target=target, text=text, pinned=pinned, changed=changed, undo=command)
