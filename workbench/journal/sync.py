"""Turning every difference from what the journal knows into a change, whoever made it."""

import time
from collections.abc import Callable, Collection

from ..core.env import Env
from ..core.named_values import read_value
from ..host import memory
from ..host.memory import Target
from ..host.skills import ARCHIVE
from . import attribution, comparing, intents, known, lock, memory_calls, pruning, queries
from .authors import OUTSIDE
from .intents import FileCall, MemoryCall
from .kept import ADAPTERS, archive, tables
from .kept.memory import PLACES
from .kept.places import lies_in, overlap
from .kept.skill_events import main_file, skill_events
from .kept.things import Differences, Found, Kind, reversed_all
from .lock import LockState
from .recording import record, retract
from .records import Record
from .staleness import memory_needs_sync

# The first baseline is taken this many files at a time, so that no hook waits long for the lock.
BASELINE_FILES = 100
# A background sync waits until files have stopped changing for this long, and checks at most this many times.
QUIET_SECONDS, QUIET_TRIES = 0.2, 15


def sync(env: Env, places: Collection[str] = (), *, finished: str | None = None) -> None:
    """Catch up on memory, which is cheap, and on the other things in these places.

    `finished` is the id of a tool call that has just ended.
    """
    if env.profile.local(LockState).changing:
        return
    if not (places or finished or memory_needs_sync(env)):
        return
    env = env.for_bookkeeping()
    with lock.held(env):
        newest = queries.newest(env)
        _record_resets(env)
        stores = _unexplained_stores(env, finished)
        things, seen = comparing.compare(env, places), set(places)
        while others := _related_skill_places(env, things, seen):
            things |= comparing.compare(env, others)
            seen |= others
        _retract_false_losses(env, stores, things)
        for event in attribution.events(env, stores, things, finished) if stores or things else ():
            if _is_routine(event):
                _add_to_baseline(env, event.things)
            else:
                attribution.record_event(env, event)
        _note_links(env, places, newest)


def sync_all(env: Env, go_on: Callable[[], bool] = lambda: True, *, unasked: bool = False) -> None:
    """Catch up on everything. When nothing has happened, it takes no lock and writes nothing.

    If `unasked`, it lets an update or an editor's save that is under way end first.
    """
    if env.asker.is_turn:
        # During a turn, sync only memory: walking the skills is too slow.
        sync(env)
        return
    differing: list[str] = []
    for kind, adapter in ADAPTERS.items():
        roots = adapter.roots(env.home)
        inventory = adapter.take_inventory(env.home, roots)
        if comparing.fingerprint(inventory) != read_value(env.db, known.fingerprint_name(kind)):
            differing += roots
            _take_baseline(env, kind, inventory.signatures, go_on)
            if unasked:
                _wait_for_quiet(env, kind, comparing.fingerprint(inventory), go_on)
    if go_on():
        sync(env, differing)
        for call in intents.abandoned(env, FileCall):
            intents.close(env, call)


class SyncThrottle:
    due = 0.0


def sync_throttled(env: Env) -> None:
    """For a poll, which spends at most a fiftieth of its time here."""
    pace, started = env.profile.local(SyncThrottle), time.thread_time()
    if time.monotonic() >= pace.due:
        sync_all(env, unasked=True)
        pace.due = time.monotonic() + min(50 * (time.thread_time() - started), 30)


def _wait_for_quiet(env: Env, kind: Kind, last: str, go_on: Callable[[], bool]) -> None:
    roots = ADAPTERS[kind].roots(env.home)
    for _ in range(QUIET_TRIES if known.has_baseline(env, roots[0], roots) else 0):
        time.sleep(QUIET_SECONDS)
        earlier, last = last, comparing.fingerprint(ADAPTERS[kind].take_inventory(env.home, roots))
        if last == earlier or not go_on():
            return


def _record_resets(env: Env) -> None:
    """`hermes memory reset` of a store whose facts are all in the archive must end their recall too."""
    for target in known.deleted_while_empty(env):
        edit = archive.ArchiveEdit(env)
        edit.silence(archive.select(env, "target = ? AND silenced IS NULL", target), "reset")
        with env.db.transaction():
            known.remember_store(env, target, [])
            record(env, OUTSIDE, {}, tables.differences(env, edit.wanted))


def _is_routine(event: attribution.Event) -> bool:
    is_unclaimed = event.author.actor == "outside" and not event.stores
    return is_unclaimed and all(ADAPTERS[thing.kind].is_routine(thing) for thing in event.things)


def _add_to_baseline(env: Env, things: Differences) -> None:
    """Update the baseline without recording a change."""
    with env.db.transaction():
        known.keep_copies(env, (new for _, new in things.values()))
        known.remember(env, [Found(thing, new, "") for thing, (_, new) in things.items() if new])
        known.forget(env, [thing for thing, (_, new) in things.items() if not new])
        pruning.drop_unused_copies(env)


def _note_links(env: Env, places: Collection[str], newest_before: int) -> None:
    kinds = {one.file: kind for kind, one in ADAPTERS.items() if one.file and lies_in(one.file, places)}
    targets = {place: target for target, place in PLACES.items()}
    for file, real in known.relinked_files(env, [*targets, *kinds]).items():
        is_store = file in targets
        last = (
            queries.last_to_change(env, targets[file])
            if is_store
            else queries.last_to_touch(env, file, kinds[file])
        )
        known.remember_link(env, file, real, last if last > newest_before else None)


def _retract_false_losses(env: Env, stores: dict[Target, list[str]], things: Differences) -> None:
    """Erase a recorded loss if everything vanished and came back unchanged, as when a share was unmounted.

    The things are removed from the change that recorded the loss, and from `stores` and `things`.
    """

    def outside_change(change: int) -> list[Record]:
        return [r for r in queries.load(env, [change]) if r.author.actor == "outside" and not r.undone_by]

    for target in [target for target in stores if not known.stores(env)[target]]:
        for loss in outside_change(queries.last_to_change(env, target)):
            if list(loss.deltas[target].removed) == stores[target]:
                retract(env, loss, {target: stores.pop(target)}, ())
    for kind in {thing.kind for thing, (old, _) in things.items() if not old}:
        for holder in (*ADAPTERS[kind].roots(env.home), *known.followed_links(env)):
            back = {t: sides for t, sides in things.items() if t.kind == kind and lies_in(t.place, {holder})}
            if back and not known.holds_any(env, holder, kind):
                for loss in outside_change(queries.last_to_touch(env, holder, kind)):
                    lost = {
                        t: s for t, s in loss.things.items() if t.kind == kind and lies_in(t.place, {holder})
                    }
                    if lost == reversed_all(back):
                        retract(env, loss, {}, back)
                        for thing in back:
                            del things[thing]


def _related_skill_places(env: Env, things: Differences, seen: Collection[str]) -> set[str]:
    """What wasn't looked at of the skills that differ: their other files, and the other end of a move."""
    places = {thing.folder for thing in things if thing.folder}
    for event in skill_events(things):
        if event.fate == "deleted":
            places |= {ARCHIVE, f"skills/{event.name}"}
        elif event.fate == "created" and (main := things[main_file(event.destination or "")][1]):
            places |= {*known.skill_folders(env, event.name), *known.folders_holding(env, main)}
    return {place for place in places if not lies_in(place, seen)}


def _unexplained_stores(env: Env, finished: str | None) -> dict[Target, list[str]]:
    """The stores that still differ once each open `memory` call has had its credit."""
    for call in intents.abandoned(env, MemoryCall):
        intents.close(env, call)
    before, stores = known.stores(env), known.as_journalled(env, memory.readable_stores(env.home))
    for target, entries in stores.items():
        if target not in before:
            known.remember_store(env, target, entries)
        elif entries != before[target] or finished:
            memory_calls.attribute(env, target, before[target], entries, finished)
    explained = known.stores(env)
    return {target: entries for target, entries in stores.items() if entries != explained[target]}


def _take_baseline(env: Env, kind: Kind, places: Collection[str], go_on: Callable[[], bool]) -> None:
    """Copy the files that the journal has never seen. The sync that follows marks their root as done."""
    roots = [root for root in ADAPTERS[kind].roots(env.home) if not known.has_baseline(env, root, [root])]
    if not roots or len(places) <= BASELINE_FILES:
        return
    waiting = sorted(set(overlap(places, roots)) - known.things(env, roots).keys())
    for start in range(0, len(waiting), BASELINE_FILES):
        if not go_on():
            return
        sync(env, waiting[start : start + BASELINE_FILES])
        # Pause between batches, so that a waiting process can take the lock.
        time.sleep(0.004)
