"""Writing and ending a change of Workbench's own. One that was cut short is recorded whole, or put back.

Callers hold the journal's lock, and have saved their intent.
"""

from collections.abc import Iterator
from contextlib import nullcontext, suppress
from dataclasses import replace

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..host import memory
from ..host.memory import Target
from ..host.memory_rewrite import check_rewrite, last_entry_to_remove, rewrite
from . import comparing, intents, known
from .authors import Author
from .deltas import Delta
from .intents import OwnChange
from .kept import ADAPTERS, skills
from .kept.memory import Stores
from .kept.skill_events import counterparts, skill_events
from .kept.things import Adapter, Differences, Version, reversed_all
from .recording import record


def write_things(env: Env, things: Differences) -> None:
    for adapter, own in _by_adapter(env, things):
        adapter.write(env.home, own, known.notes(env))


def finish(
    env: Env, change: OwnChange, stores: Stores, things: Differences, *, last_try: bool = False
) -> int | None:
    """Record the change, all of which has been written."""
    if not change.by_hermes:
        with suppress(WorkbenchError, OSError) if last_try else nullcontext():
            for adapter, own in _by_adapter(env, things):
                adapter.update_hermes_records(env.home, own, known.notes(env))
    with env.db.transaction(durable=bool(change.own)):
        intents.close(env, change.id)
        things = things | change.own_things
        return record(env, change.author, stores, things, named=change.named, exact=change.exact)


def settle(env: Env, change: OwnChange, *, last_try: bool) -> int | None:
    """Returns the change, if it happened. The caller holds the journal's lock and Hermes' on the stores.

    Anyone may have written since. That is left as it is, for the next sync to record. What can't be put
    back waits for another try, as the disk may have room by then, and at the last one is recorded as it is.
    """
    stores = _written_stores(env, change)
    planned = _planned_digests(env, change)
    skills.sweep(env.home, planned)
    things = comparing.compare(env, change.places)
    # A skill is moved before its files are edited, so after a crash they may be at the new place, still
    # unedited.
    moved = {
        arriving
        for leaving, arriving in counterparts(skill_events(things)).items()
        if leaving.place in planned and things.get(arriving) == (None, things[leaving][0])
    }
    if planned:
        things = {thing: sides for thing, sides in things.items() if thing.place in planned or thing in moved}

    def identity(version: Version | None) -> str | None:
        """Of Hermes' writes, only the content is known beforehand."""
        return (version.digest if change.by_hermes else version.key) if version else None

    # A planned file with no difference is still at its known version, which may already be the planned one.
    was = {place: identity(one.version) for place, one in known.things(env, planned).items()}
    found = was | {thing.place: identity(new) for thing, (_, new) in things.items()}
    as_planned = {place for place, wanted in planned.items() if found.get(place) == wanted}
    stores_done = all(wanted in (None, stores.get(target)) for target, wanted in change.stores.items())
    # If Hermes' planned write touches nothing that the journal tracks, success can't be verified, so don't
    # record it.
    is_checkable = planned or change.stores or not change.by_hermes
    if (
        is_checkable
        and stores_done
        and as_planned == planned.keys()
        and all(t.place in planned for t in moved)
    ):
        return finish(env, change, stores, things, last_try=last_try)

    cut_short = Author(
        change.author.actor, "interrupted", change.author.chat, **change.author.speaker._asdict()
    )
    # Roll back the stores only if all are readable, or an entry that was moved between them could be lost.
    if stores.keys() == change.stores.keys():
        stores = {
            t: after for t, after in stores.items() if not _roll_back_store(env, t, change.before[t], after)
        }
    ours = {thing: sides for thing, sides in things.items() if thing.place in as_planned or thing in moved}
    stuck: Differences = {}
    if change.by_hermes and ours != things:
        _record_then_roll_back(env, cut_short, things)
    elif not _roll_back_things(env, ours):
        stuck = comparing.compare(env, [thing.place for thing in ours])
    if last_try or not (stores or stuck):
        with env.db.transaction():
            intents.close(env, change.id)
            record(env, cut_short, stores, stuck, named=change.named)
    return None


def _written_stores(env: Env, change: OwnChange) -> dict[Target, list[str]]:
    """What the change itself left in each store that can be read."""
    stores = {}
    for target, entries in memory.readable_stores(env.home).items():
        if target not in change.stores:
            continue
        before, wanted = change.before[target], change.stores[target]
        if wanted is None or entries == wanted or (not wanted and entries == last_entry_to_remove(before)):
            stores[target] = entries
        else:
            stores[target] = (
                wanted if Delta.between(target, before, wanted).is_reflected_in(entries) else before
            )
    return stores


def _planned_digests(env: Env, change: OwnChange) -> dict[str, str | None]:
    folders = {name: folder or skills.folder_of(env.home, name) for name, folder in change.skills.items()}
    return {
        f"{folders.get(skill) or skill}/{path}" if skill else path: digest
        for skill, path, digest in change.files
    }


def _by_adapter(env: Env, things: Differences) -> Iterator[tuple[Adapter, Differences]]:
    for kind, adapter in ADAPTERS.items():
        own: Differences = {
            thing: (old and known.with_content(env, old), new and known.with_content(env, new))
            for thing, (old, new) in things.items()
            if thing.kind == kind
        }
        if own:
            yield adapter, own


def _roll_back_things(env: Env, things: Differences) -> bool:
    with suppress(WorkbenchError, OSError):
        write_things(env, reversed_all(things))
        return True
    return False


def _record_then_roll_back(env: Env, author: Author, things: Differences) -> None:
    """Record the files, then roll back, so that history keeps a half-written or hand-edited version."""
    change = record(env, author, {}, things)
    if change and _roll_back_things(env, things):
        restored = comparing.compare(env, [thing.place for thing in things])
        record(env, replace(author, action="undo", undoes=[change]), {}, restored)


def _roll_back_store(env: Env, target: Target, before: list[str], after: list[str]) -> bool:
    try:
        entries = memory.read_entries(env.home, target)
        if (wanted := Delta.between(target, before, after).reversed_in(entries)) != entries:
            rewrite(env.home, target, check_rewrite(target, entries, wanted))
    except (WorkbenchError, OSError):
        return False
    return True
