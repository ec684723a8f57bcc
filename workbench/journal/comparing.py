"""Finding how things differ from what the journal knows. Callers hold the journal's lock."""

import hashlib
from collections.abc import Collection, Iterable
from contextlib import suppress

from ..core.env import Env
from ..core.named_values import read_value, write_value
from . import known
from .authors import CONFIG_KINDS
from .kept import ADAPTERS, private
from .kept.places import lies_in, overlap, upward
from .kept.things import Differences, Found, Inventory, Kind, Thing
from .known import WITHIN, Known

KEY_IN_USE = "digests_key"


def by_kind(env: Env, places: Iterable[str]) -> dict[Kind, list[str]]:
    """The parts of these places that hold kept things."""
    named = set(places)
    roots = {kind: adapter.roots(env.home) for kind, adapter in ADAPTERS.items() if named}
    # Roots can be nested, so assign each place to the kind with the innermost root.
    owners = {root: kind for kind in roots for root in roots[kind]}
    parts = {
        kind: [
            place
            for place in overlap(named, roots[kind])
            if next(owners[holder] for holder in upward(place) if holder in owners) == kind
        ]
        for kind in roots
    }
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
    """The differences for the caller to record. Those that aren't changes go straight into the baseline."""
    found: Differences = {}
    for kind, part in by_kind(env, places).items():
        if kind in CONFIG_KINDS and not env.profile.read_only:
            _rehash_if_key_changed(env, kind)
        found |= _compare_kind(env, kind, part)
    return found


def unreadable_places(env: Env, places: Collection[str]) -> set[str]:
    """The parts of these places that can't be read, or that lie in a folder which Hermes no longer finds."""
    parts = by_kind(env, places)
    in_roots = {place for part in parts.values() for place in part}
    inventories = (ADAPTERS[kind].take_inventory(env.home, part) for kind, part in parts.items())
    unreadable = {place for inventory in inventories for place in inventory.unreadable}
    return unreadable | {place for place in places if not lies_in(place, in_roots)}


def _rehash_if_key_changed(env: Env, kind: Kind) -> None:
    """Recompute private digests if the key has changed, as in a profile that was restored without it.

    Otherwise every private value would seem edited. Real edits can't be detected then, so none is assumed.
    """
    key, mark = private.ensure_key(env.home), f"{KEY_IN_USE}:{kind}"
    if read_value(env.db, mark) == key:
        return
    roots = ADAPTERS[kind].roots(env.home)
    inventory = ADAPTERS[kind].take_inventory(env.home, roots)
    with env.db.transaction():
        for place, old in known.things(env, roots).items():
            if old.version.is_private and place in inventory.signatures:
                with suppress(OSError):
                    if (new := inventory.read(place).version).is_private:
                        known.rename_digest(env, place, old.version.digest, new.digest)
        if set(inventory.unreadable).isdisjoint(roots):
            write_value(env.db, mark, key)


def _compare_kind(env: Env, kind: Kind, places: list[str]) -> Differences:
    adapter, named = ADAPTERS[kind], set(places)
    inventory, roots = adapter.take_inventory(env.home, places), set(adapter.roots(env.home))
    before = {place: one for place, one in known.things(env, places).items() if one.thing.kind == kind}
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
        elif old or known.has_baseline(env, one.thing.place, roots):
            differences[one.thing] = old and old.version, one.version
        else:
            first_seen.append(one)
    gone = [
        one
        for place, one in before.items()
        if not (place in inventory.signatures or lies_in(place, unreadable) or inventory.is_dormant(place))
    ]
    with env.db.transaction():
        known.remember_notes(env, kind, inventory.notes())
        spent = _expired_things(env, inventory, gone)
        spent |= {one.thing for one in gone if lies_in(one.thing.place, inventory.aliases)}
        differences |= {one.thing: (one.version, None) for one in gone if one.thing not in spent}
        known.forget(env, spent)
        known.keep_copies(env, (one.version for one in first_seen))
        known.remember(env, unchanged + first_seen)
        never_read = [place for place in unreadable if not known.things(env, [place])]
        _note_baseline(env, places, roots, never_read + overlap(inventory.aliases, named))
        if (
            named >= roots
            and not differences
            and unreadable <= set(inventory.unreadable)
            and all(one.signature for one in read)
        ):
            write_value(env.db, known.fingerprint_name(kind), fingerprint(inventory))
    return differences


def _expired_things(env: Env, inventory: Inventory, gone: list[Known]) -> set[Thing]:
    """The missing things that expired by themselves. No change records that, so no undo brings them back."""
    if not (gone and (has_expired := inventory.has_expired)):
        return set()
    notes = known.notes(env)
    contents = {one.thing: known.with_content(env, one.version).content for one in gone}
    return {
        thing
        for thing, content in contents.items()
        if content and thing.place in notes and has_expired(notes[thing.place], content)
    }


def _note_baseline(
    env: Env, places: Collection[str], roots: Collection[str], never_read: Collection[str]
) -> None:
    env.db.execute_many(f"DELETE FROM baselines WHERE NOT readable AND {WITHIN}", [(p,) for p in places])
    new = [(place,) for place in places if not known.has_baseline(env, place, roots)]
    env.db.execute_many("INSERT OR IGNORE INTO baselines VALUES (?, 1)", new)
    env.db.execute_many("INSERT OR REPLACE INTO baselines VALUES (?, 0)", [(place,) for place in never_read])
