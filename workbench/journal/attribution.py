"""Naming the author of each difference that a sync has found. In doubt it is `outside`."""

import time
from dataclasses import dataclass, field, replace

from ..core.env import Env
from ..core.moments import DAY_SECONDS
from ..host import pending
from ..host.curator_traces import CuratorPass, passes_since
from ..host.jobs import JOBS_FILE
from ..host.memory import Target
from ..host.skill_usage import holds_in, usage_records
from ..host.skills import name_in
from ..host.tool_calls import FILE_TOOLS, SHELL_TOOLS
from . import intents, known
from .authors import CURATOR, OUTSIDE, Author, curator_turn
from .intents import FileCall
from .kept import cron, pins
from .kept.memory import PLACES, Stores
from .kept.places import changed_at, lies_in, upward
from .kept.settings import APPROVALS, ON
from .kept.skill_events import is_archived, main_file, skill_events
from .kept.things import Differences, Thing
from .recording import record

# If `post_tool_call` hasn't fired, a call is credited only with changes made within this long of its start.
CALL_SECONDS = 10 * 60
# How far back the curator's reports are read. The curator runs once a week.
PASSES_SECONDS = 90 * DAY_SECONDS


@dataclass
class Event:
    """A group of differences by one author, which is recorded as one change."""

    author: Author
    stores: dict[Target, list[str]] = field(default_factory=dict)
    things: Differences = field(default_factory=dict)
    # By the system clock, like file timestamps, and not by `env.now`.
    at: float = 0.0
    made_at: dict[Thing, float] = field(default_factory=dict)


def events(env: Env, stores: Stores, things: Differences, finished: str | None) -> list[Event]:
    """Oldest first. What nobody claims is one event for each store, and for each other kind."""
    calls, things = intents.waiting(env, FileCall), dict(things)
    found: dict[str, Event] = {}
    edits = _take_edits_before_archiving(things)
    may_be_curated = any(thing.kind == "cron" or is_archived(thing.place) for thing in things)
    for one in passes_since(env.home, time.time() - PASSES_SECONDS) if may_be_curated else ():
        if curated := {thing: things.pop(thing) for thing in _things_changed_by_curator(env, one, things)}:
            author = Author("review", "edit", turn=curator_turn(one.id), via=CURATOR)
            found[one.id] = Event(author, things=curated, at=one.ended_at)

    def event_for(place: str, unclaimed: str, at: float) -> Event:
        call = _responsible_call(calls, place, at, finished)
        event = found.setdefault(call.id if call else unclaimed, Event(call.author if call else OUTSIDE))
        event.at = max(event.at, at)
        return event

    for target, entries in stores.items():
        event_for(PLACES[target], PLACES[target], changed_at(env.home, PLACES[target])).stores[target] = list(
            entries
        )
    for thing, at in _dates(env, things).items():
        event = event_for(thing.place, thing.kind, at)
        event.things[thing], event.made_at[thing] = things[thing], at
    for event in found.values():
        if event.author.via in {*FILE_TOOLS, *SHELL_TOOLS} and _goes_around_approval(env, event):
            event.author = replace(event.author, around_approval=True)
    ordered = sorted(found.values(), key=lambda event: event.at)
    return [Event(OUTSIDE, things=edits, at=ordered[0].at), *ordered] if edits else ordered


def record_event(env: Env, event: Event) -> None:
    ahead = env.now() - time.time()
    made_at = {thing: at + ahead for thing, at in event.made_at.items()}
    record(env, event.author, event.stores, event.things, at=event.at + ahead, made_at=made_at)


def _dates(env: Env, things: Differences) -> dict[Thing, float]:
    """When each thing changed. A new, deleted or moved skill has one date, so that no rewind splits it."""
    dates = {thing: changed_at(env.home, thing.place) for thing in things}
    for event in skill_events(things):
        if event.fate != "edited":
            # Prefer the destination's dates: at the source only the parent folder remains, and any sibling
            # changes its date.
            arrived = [thing for thing in event.things if thing.folder == event.destination]
            times = [changed_at(env.home, thing.place, thing.folder) for thing in arrived]
            dates |= dict.fromkeys(event.things, max(times or map(dates.__getitem__, event.things)))
    return dates


def _responsible_call(calls: list[FileCall], place: str, at: float, finished: str | None) -> FileCall | None:
    """The call to credit: a file tool before a shell, then the closest named path, then the finished call."""
    holders = upward(place)

    def distance(call: FileCall) -> tuple[bool, int, bool]:
        levels = min(holders.index(named) for named in call.places if named in holders)
        return call.author.via in SHELL_TOOLS, levels, call.id != finished

    claims = [
        call
        for call in calls
        if not set(call.places).isdisjoint(holders)
        and call.started <= at
        and (call.id == finished or at <= call.started + CALL_SECONDS)
    ]
    closest = [call for call in claims if distance(call) == min(map(distance, claims))]
    return closest[-1] if len({(call.author.actor, call.author.chat) for call in closest}) == 1 else None


def _take_edits_before_archiving(things: Differences) -> Differences:
    """Split off edits made before a skill was archived, or undoing the archiving would undo them too."""
    edits: Differences = {}
    for event in skill_events(things):
        if event.fate != "archived" or not event.source:
            continue
        left = {thing.path: thing for thing in event.things if thing.folder == event.source}
        arrived = {thing.path: things[thing][1] for thing in event.things if thing.folder != event.source}
        for path in left.keys() | arrived.keys():
            thing = left.get(path) or replace(main_file(event.source), place=f"{event.source}/{path}")
            old, new = things.pop(thing, (None, None))[0], arrived.get(path)
            if old != new:
                edits[thing] = old, new
            if new:
                things[thing] = new, None
    return edits


def _things_changed_by_curator(env: Env, its_pass: CuratorPass, things: Differences) -> list[Thing]:
    archived = [event for event in skill_events(things) if event.fate == "archived"]
    folders = set()
    for event in archived:
        _, main = things[main_file(event.destination or "")]
        if name_in((main and main.content) or b"", event.name) in its_pass.archived:
            folders.add(event.source or "")
    # Include nested skills, which are archived along with their parent.
    work = [thing for event in archived if lies_in(event.source or "", folders) for thing in event.things]
    for job in its_pass.repointed:
        thing = Thing(f"{JOBS_FILE}/{job}")
        old, new = things.get(thing, (None, None))
        sql = "SELECT 1 FROM change_things JOIN changes ON id = change WHERE place = ? AND turn = ?"
        if old and new and not env.db.one(sql, thing.place, curator_turn(its_pass.id)):
            before, after = cron.fields_of(known.with_content(env, old)), cron.fields_of(new)
            changed = {name for name in before | after if before.get(name) != after.get(name)}
            if changed <= {"skill", "skills"}:
                work.append(next(one for one in things if one == thing))
    return work


def _skill_names(env: Env, things: Differences) -> set[str]:
    """Hermes files a pin under the name in a skill's front matter, which need not be its folder's."""
    touched = [thing for thing in things if thing.kind == "skills"]
    mains = known.versions(env, {main_file(thing.folder).place for thing in touched if thing.folder})
    stated = (name_in(known.with_content(env, one).content or b"", main.name) for main, one in mains.items())
    return {*(thing.name for thing in touched), *stated}


def _goes_around_approval(env: Env, event: Event) -> bool:
    """Whether the write bypassed a pin or approval, even if the same call turned approval off."""
    was = known.versions(env, (thing.place for thing in APPROVALS.values()))
    needed = {
        name for name, thing in APPROVALS.items() if was.get(thing) == ON or pending.write_approval_on(name)
    }
    skills = _skill_names(env, event.things)
    if any(thing.kind == "skill_pins" and not new for thing, (_, new) in event.things.items()):
        return True
    if (event.stores and "memory" in needed) or (skills and "skills" in needed):
        return True
    before, usage = known.stores(env), usage_records(env.home) if skills else {}
    return any(holds_in(usage.get(name, {})) for name in skills) or any(
        pins.lost(env, target, before[target], entries) for target, entries in event.stores.items()
    )
