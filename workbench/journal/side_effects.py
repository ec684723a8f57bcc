"""What goes along with a change to the entries. It is recorded as part of that change."""

from collections.abc import Iterator

from ..core.env import Env
from ..core.features import module_of
from ..host.memory import TARGETS, Target
from . import known
from .authors import GOING_BACK
from .kept import bindings, pins
from .kept.things import Wanted
from .records import Record

# The user's actions in which a new entry is a rewording of the removed one. After any other, the two are
# unrelated.
REWORDING_ACTIONS = {"edit", "move", *GOING_BACK}


def side_effects_of(env: Env, record: Record) -> Wanted:
    # Imported by name: this needs the archive's search, which lives in a package that imports the journal.
    wanted: Wanted = module_of("memory.archive", "consequences").for_the_archive(env, record)
    by_hand = record.author.actor == "user" and record.author.action != "approve"
    for target, text, heir in _removals(env, record, by_hand=by_hand):
        # Only the user's own edits move or remove a pin. Otherwise it stays on the old text, so that the loss
        # is reported.
        if by_hand and text in pins.pinned(env, target):
            wanted |= {pins.thing_of(target, text): None} | (pins.pin(*heir) if heir else {})
        if heir and (binding := bindings.find(env, target, text)):
            takes_over = (by_hand and heir[1] in record.added) or not bindings.find(env, *heir)
            moved = binding._replace(target=heir[0], text=heir[1])
            wanted |= {bindings.thing_of(target, text): None} | moved.wanted if takes_over else {}
    return wanted


def _removals(
    env: Env, record: Record, *, by_hand: bool
) -> Iterator[tuple[Target, str, tuple[Target, str] | None]]:
    """Each removed entry, and the one that takes over its pin and its binding."""
    for target, delta in record.deltas.items():
        other = TARGETS[1 - TARGETS.index(target)]
        for text in delta.removed:
            heir = record.heir_of(target, text)
            # A move adds nothing if the other store already had the entry, so look for it there.
            if record.author.action == "move" and text in known.stores(env)[other]:
                heir = other, text
            yield target, text, heir if not by_hand or record.author.action in REWORDING_ACTIONS else None
