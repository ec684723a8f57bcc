"""Finding how things differ from what the journal knows. Callers hold the journal's lock."""

import hashlib
from collections.abc import Collection, Iterable

from ..core.env import Env
from ..core.named_values import write_value
from . import known
from .kept import ADAPTERS
from .kept.places import lies_in, overlap
from .kept.things import Differences, Found, Inventory, Kind, Thing
from .known import WITHIN, Known


def by_kind(env: Env, places: Iterable[str]) -> dict[Kind, list[str]]:
    """The parts of these places that hold kept things."""
    named = set(places)
    parts = {kind: overlap(named, adapter.roots(env.home)) for kind, adapter in ADAPTERS.items() if named}
    return {kind: part for kind, part in parts.items() if part}


def fingerprint(inventory: Inventory) -> str:
    parts = (
        *inventory.signatures,
        *inventory.signatures.values(),
        *inventory.unreadable,
        inventory.notes_signature,
    )
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=16).hexdigest()


def compare(env: Env, places: Iterable[str]) -> Differences:
    """The differences that are changes, for the caller to record. What is no change is noted here."""
    found: Differences = {}
    for kind, part in by_kind(env, places).items():
        found |= _compare_kind(env, kind, part)
    return found


def out_of_sight(env: Env, places: Collection[str]) -> set[str]:
    """The parts of these places that can't be read, or that lie in a folder which Hermes no longer finds."""
    parts = by_kind(env, places)
    in_roots = {place for part in parts.values() for place in part}
    inventories = (ADAPTERS[kind].take_inventory(env.home, part) for kind, part in parts.items())
    unreadable = {place for inventory in inventories for place in inventory.unreadable}
    return unreadable | {place for place in places if not lies_in(place, in_roots)}


def _compare_kind(env: Env, kind: Kind, places: list[str]) -> Differences:
    inventory, before, named = (
        ADAPTERS[kind].take_inventory(env.home, places),
        known.things(env, places),
        set(places),
    )
    unreadable = set(overlap(inventory.unreadable, named))
    read: list[Found] = []
    for place, signature in inventory.signatures.items():
        if (before[place].signature != signature) if place in before else lies_in(place, named):
            try:
                read.append(inventory.read(place))
            except OSError:
                unreadable.add(place)
    differences: Differences = {}
    unchanged, first_seen = [], []
    for one in read:
        old = before.get(one.thing.place)
        if old and old.version == one.version:
            unchanged.append(one)
        elif old or known.has_baseline(env, one.thing.place):
            differences[one.thing] = old and old.version, one.version
        else:
            first_seen.append(one)
    gone = [
        one
        for place, one in before.items()
        if not (place in inventory.signatures or lies_in(place, unreadable))
    ]
    with env.db.transaction():
        known.remember_notes(env, kind, inventory.notes())
        spent = _spent(env, kind, inventory, gone)
        differences |= {one.thing: (one.version, None) for one in gone if one.thing not in spent}
        known.forget(env, spent)
        known.keep_copies(env, (one.version for one in first_seen))
        known.remember(env, unchanged + first_seen)
        _note_baseline(env, places, [place for place in unreadable if not known.things(env, [place])])
        whole = named.issuperset(ADAPTERS[kind].roots(env.home))
        if (
            whole
            and not differences
            and unreadable <= set(inventory.unreadable)
            and all(one.signature for one in read)
        ):
            write_value(env.db, known.fingerprint_name(kind), fingerprint(inventory))
    return differences


def _spent(env: Env, kind: Kind, inventory: Inventory, gone: list[Known]) -> set[Thing]:
    """Those that only ran their course. No change says that they went, so nothing brings them back."""
    if not (gone and (ran_its_course := inventory.ran_its_course)):
        return set()
    notes = known.notes(env, kind)
    contents = {one.thing: known.with_content(env, one.version).content for one in gone}
    return {
        thing
        for thing, content in contents.items()
        if content and thing.place in notes and ran_its_course(notes[thing.place], content)
    }


def _note_baseline(env: Env, places: Collection[str], never_read: Collection[str]) -> None:
    env.db.execute_many(f"DELETE FROM baselines WHERE NOT readable AND {WITHIN}", [(p,) for p in places])
    new = [(place,) for place in places if not known.has_baseline(env, place)]
    env.db.execute_many("INSERT OR IGNORE INTO baselines VALUES (?, 1)", new)
    env.db.execute_many("INSERT OR REPLACE INTO baselines VALUES (?, 0)", [(place,) for place in never_read])
