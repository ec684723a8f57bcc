"""Putting things back as they were at some point, whoever has changed them since."""

from collections.abc import Collection, Sequence

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..core.steps import advice, step
from ..host import memory
from ..host.memory import FILE_NAMES, Target
from ..host.memory_rewrite import check_rewrite
from ..text.secrets import BLOT
from . import known, past, queries, room
from .authors import ALL_BUT_SETTINGS, CONFIG_KINDS, GOING_BACK
from .kept import can_change_unrecorded, can_expire, shared_file
from .kept.memory import PLACES
from .kept.skill_events import is_archived, main_file, skill_events
from .kept.things import Differences, Thing, Version
from .plans import Plan
from .records import Part, Record, belongs_to
from .safeguards import make_safe
from .setting_safeguards import guard_settings
from .undo import plan_undo


def plan_rewind(env: Env, records: Sequence[Record], kinds: Collection[str], *, make_room: bool) -> Plan:
    """Without these changes, in these subsystems. They are each thing's latest, and come newest first."""
    readable = memory.readable_stores(env.home)
    targets = {target for record in records for target in record.deltas if "memory" in kinds}
    spans = _version_spans(records, kinds, with_entries="memory" in kinds)
    plan = Plan.over(env, targets.intersection(readable), spans)
    plan.exact = True
    _rewind_things(plan, {thing: sides for thing, sides in spans.items() if thing.is_own})
    memory_rewound = (
        "memory" in kinds and _rewind_memory(plan, targets, records) and _fit_memory(plan, make_room)
    )
    if not memory_rewound:
        spans, plan.wanted = _version_spans(records, kinds, with_entries=False), dict(plan.now)
    _rewind_things(plan, {t: sides for t, sides in spans.items() if not (memory_rewound and t.is_own)})
    for file, change in {shared_file(t): r.id for r in records for t in r.things if t in spans}.items():
        if cause := file and known.relink_conflict(env, file, change):
            plan.leave(
                [thing for thing in spans if shared_file(thing) == file],
                f"Part of it stays, because {cause}.",
            )
    guard_settings(plan, [record.id for record in records], may_loosen=False)
    make_safe(plan, lambda things, cause: plan.leave(things, f"{cause}, so it stays as it is."))
    oldest = _agents_config_changes(records, kinds)
    for record in records:
        parts = [memory_rewound] * len(record.deltas) + [
            t in spans and t not in plan.left and record.id >= oldest.get(t, 0)
            for t in record.things
            if t not in record.side_effects
        ]
        if any(parts):
            plan.mark_reverted(record, whole=all(parts))
        elif not parts and record.author.undoes and record.subsystem in kinds:
            plan.mark_reverted(record, whole=True)
    return plan


def plan_chat_rewind(env: Env, records: Sequence[Record], kinds: Collection[str], *, make_room: bool) -> Plan:
    """Without what the agent and its reviews did among these changes, as far as nobody has built on it."""
    theirs = [r for r in records if r.author.actor != "user" and not r.undone_by and (r.deltas or r.things)]
    return plan_as_far_as_possible(env, theirs, kinds, make_room=make_room)


def plan_as_far_as_possible(
    env: Env,
    theirs: Sequence[Record],
    kinds: Collection[str],
    *,
    make_room: bool,
    parts: Collection[Part] = (),
) -> Plan:
    """Without these changes, or these parts of them."""
    plan = Plan.over(env, (), ())
    if ids := [record.id for record in theirs if not record.purged]:
        plan = plan_undo(env, ids, parts=parts, kinds=kinds, as_far_as_possible=True)
    plan.notes += [advice(f"Text was purged from change {r.id}, so it stays.") for r in theirs if r.purged]
    if plan.deltas and not _fit_memory(plan, make_room):
        for thing in (thing for record in theirs if record.deltas for thing in record.side_effects):
            plan.want(thing, plan.now.get(thing))
        with_memory = {record.id for record in theirs if record.deltas}
        in_part = {*plan.undoes_part, *with_memory.intersection(plan.undoes)}
        written = plan.things.keys()
        plan.undoes_part = [r.id for r in theirs if r.id in in_part and written & r.things.keys()]
        plan.undoes = [change for change in plan.undoes if change not in with_memory]
    return plan


def plan_skill_restore(env: Env, name: str, change: int | None = None) -> Plan:
    """Make the skill whole and active: as it was just after this change, or else when it was last active."""
    records = queries.load(env, queries.of_skill(env, name))
    events = [
        (r.id, event) for r in records for event in skill_events(r.things) if name in _names(event.things)
    ]
    folders = {*known.skill_folders(env, name), *(t.folder for _, event in events for t in event.things)}
    plan = Plan.over(env, (), map(main_file, folders))
    if change is None:
        if any(main_file(folder) in plan.now for folder in folders if not is_archived(folder)):
            raise WorkbenchError(
                "conflict", f"The skill {span(name)} is active. For an earlier version, name a change too."
            )
        losses = [number for number, event in events if event.source and not is_archived(event.source)]
        then = past.things_after(env, folders, losses[-1] - 1) if losses else _unarchived(plan, name)
    else:
        then = past.things_after(env, folders, change)
    _plan_active_skill(plan, name, then)

    def refuse(_: list[Thing], cause: str) -> None:
        raise WorkbenchError("conflict", f"{cause}. Nothing was written. Mend that, and try again.")

    make_safe(plan, refuse)
    if not plan.things:
        cause = plan.notes[0].text if plan.notes else f"The skill {span(name)} is already as it was then."
        raise WorkbenchError("obsolete", f"{cause} Nothing was written.")
    return plan


def _version_spans(records: Sequence[Record], kinds: Collection[str], *, with_entries: bool) -> Differences:
    """For each thing that goes back, its version before the oldest of these changes and after the newest."""
    spans: Differences = {}
    oldest = _agents_config_changes(records, kinds)
    for record in records:
        with_its_change = with_entries if record.deltas else record.subsystem in kinds
        for thing, (old, new) in record.things.items():
            is_chosen = record.id >= oldest[thing] if thing in oldest else belongs_to(thing, kinds)
            if with_its_change if thing in record.side_effects else is_chosen:
                spans[thing] = old, spans.get(thing, (old, new))[1]
    return spans


def _agents_config_changes(records: Sequence[Record], kinds: Collection[str]) -> dict[Thing, int]:
    """For each setting or plugin that goes back unnamed, the agent's first change since a person's last."""
    oldest, chosen_by_a_person = {}, set()
    for record in records if kinds == ALL_BUT_SETTINGS else ():
        for thing in record.things:
            if thing.kind in CONFIG_KINDS and thing not in chosen_by_a_person:
                if record.author.is_model:
                    oldest[thing] = record.id
                elif record.author.action not in GOING_BACK:
                    chosen_by_a_person.add(thing)
    return oldest


def _rewind_things(plan: Plan, spans: Differences) -> None:
    for thing, (then, latest) in spans.items():
        now = plan.now.get(thing)
        if (now and now.digest) in (then and then.digest, latest and latest.digest) or can_change_unrecorded(
            thing
        ):
            plan.want(thing, then)
        elif can_expire(thing):
            plan.leave([thing], f"{span(thing.title, 120)} has run its course.")
        else:
            plan.leave([thing], f"{span(thing.title, 120)} stays, because history missed a change to it.")


def _rewind_memory(plan: Plan, targets: Collection[Target], records: Sequence[Record]) -> bool:
    """Both stores or neither, since an entry may have moved between them."""
    if unreadable := [FILE_NAMES[target] for target in targets if target not in plan.before]:
        plan.note(f"Memory stays as it is, because {unreadable[0]} can't be read.", step("See", "doctor"))
        return False
    for target, change in {target: r.id for r in records for target in r.deltas}.items():
        if cause := known.relink_conflict(plan.env, PLACES[target], change):
            plan.note(f"Memory stays as it is, because {cause}.")
            return False
    purged = {text for r in records if r.purged for delta in r.deltas.values() for text in delta.removed}
    for target in targets:
        stored = {spelled: entry for entry, spelled in known.spellings(plan.env, plan.before[target]).items()}
        then = past.entries_before(list(stored), target, records)
        lost = [text for text in then if text in purged and BLOT in text and text not in stored]
        for text in lost:
            plan.note(f"{span(text, 120)} can't be restored, because text was purged from it.")
        plan.stores[target] = [stored.get(text, text) for text in then if text not in lost]
    for delta in (delta for record in records for delta in record.deltas.values()):
        plan.track_earlier_wordings(delta)
    return True


def _fit_memory(plan: Plan, make_room: bool) -> bool:
    """Leave out what Hermes' scan refuses. False, with memory left alone, if Hermes would refuse the rest."""
    for delta in plan.deltas:
        for text in filter(memory.scan, delta.added):
            plan.stores[delta.target].remove(text)
            # Leave the entry's archived fact in place: outside history, it may be the only copy.
            copies = [thing for thing in plan.now if thing.is_own and thing.name == text]
            plan.leave(copies, f"{span(text, 120)} can't be restored: Hermes' scan refuses it.")
    targets, stores, things = [delta.target for delta in plan.deltas], plan.stores, dict(plan.wanted)
    try:
        moved = plan.make_room() if make_room else []
        for target in targets:
            plan.stores[target] = check_rewrite(target, plan.before[target], plan.stores[target])
    except WorkbenchError as error:
        way = room.with_eviction_preview(plan.env, plan.before, stores, error.advice)
        plan.stores, plan.wanted = dict(plan.before), things
        plan.note(f"Memory stays as it is. {way.text}", *way.steps)
        return False
    for target in targets:
        if memory.size_of(plan.before[target]) > memory.limit_of(target):
            plan.note(f"{FILE_NAMES[target]} is over its limit now, so undoing this would need a higher one.")
    for fact in moved:
        plan.note(f"To make room, {span(fact.text, room.WHOLE)} goes to the archive.")
    return True


def _names(things: Collection[Thing]) -> set[str]:
    return {thing.name for thing in things}


def _unarchived(plan: Plan, name: str) -> dict[Thing, Version]:
    """A skill that was archived before history began goes where Hermes' own restore would put it."""
    source = max((t.folder for t in plan.now if t == main_file(t.folder)), default=None)
    folder = f"skills/{name}"
    return {
        Thing(f"{folder}/{thing.path}", "skills", name, folder): version
        for thing, version in plan.now.items()
        if thing.folder == source
    }


def _plan_active_skill(plan: Plan, name: str, then: dict[Thing, Version]) -> None:
    """The skill's files as they were then. A copy that was already archived is another, and stays."""
    active = {thing: version for thing, version in then.items() if not is_archived(thing.place)}
    if not any(thing == main_file(thing.folder) for thing in active):
        raise WorkbenchError(
            "not_found",
            f"History has no active skill {span(name, 80)} at that point.",
            step("See", "skills history", name),
        )
    archived = {thing.folder for thing in plan.now if is_archived(thing.place)}
    own_copy = max((folder for folder in archived if main_file(folder) not in then), default=None)
    is_active = any(thing == main_file(thing.folder) and not is_archived(thing.place) for thing in plan.now)
    for thing in plan.now:
        if not is_archived(thing.place) or (thing.folder == own_copy and not is_active):
            plan.want(thing, None)
    for thing, version in active.items():
        plan.want(thing, version)
