"""Reversing changes while keeping every later, unrelated one."""

import json
from collections.abc import Collection, Iterator, Sequence

from ..core.database import AMONG
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.output import command_line
from ..core.phrasing import span
from ..host.memory import FILE_NAMES, entry_id
from ..host.memory_rewrite import ADD_FLAG
from . import known, queries, transaction
from .authors import GOING_BACK
from .deltas import Delta
from .kept import ADAPTERS, cron
from .kept.skill_events import SkillEvent, is_archived, main_file, skill_events
from .kept.things import Thing, Version
from .parts import Part, named_parts, narrowed, parts_of, still_in_effect
from .plans import Plan
from .queries import Record
from .sync import sync_all

# Going back and the change that it reverses cancel out, so neither stands in the way.
STANDING = f"id > ? AND action NOT IN {GOING_BACK} AND undone_by IS NULL AND id NOT {AMONG}"
NOTHING_WRITTEN = "Nothing was written."


def undo(env: Env, ids: Collection[int]) -> tuple[int, list[str]]:
    """Reverse all of these changes or none, as one new change. Returns its id, and the plan's notes."""
    try:
        with transaction.locked(env):
            plan = plan_undo(env, ids)
            return plan.carry_out("undo"), plan.notes
    except WorkbenchError as error:
        # The caller's command has no such flag.
        command = f"run `wb undo {' '.join(map(str, ids))} --make-room`"
        raise WorkbenchError(error.code, error.message.replace(ADD_FLAG, command)) from error


def plan_undo(
    env: Env,
    ids: Collection[int],
    *,
    only: Sequence[str] = (),
    kinds: Collection[str] | None = None,
    as_far_as_possible: bool = False,
) -> Plan:
    """`only` names parts, and `kinds` subsystems. A part in conflict refuses the whole, or else is left."""
    ids = sorted(set(ids))
    records = queries.load(env, reversed(ids))
    if not ids or len(records) < len(ids):
        raise WorkbenchError("not_found", "History no longer has that change. See `wb history`.")
    for record in records:
        _require_reversible(record, ids)
    records = still_in_effect(env, records)
    named = {part for name in only for part in named_parts(records, name)}
    chosen = [narrowed(r, {p for p in parts_of(r) if _is_chosen(p, named, kinds)}) for r in records]
    plan = Plan.over(
        env, {t for r in chosen for t in r.deltas}, (thing for r in chosen for thing in r.things)
    )
    reversal = _Reversal(plan, ids, as_far_as_possible)
    reversed_parts = [reversal.reverse(part) for part in chosen]
    reversal.check_outcome()
    for record, parts in zip(records, reversed_parts, strict=True):
        taken_back = parts - plan.left
        if (whole := taken_back == parts_of(record)) or taken_back:
            plan.account_for(record, whole=whole)
    wanted_anything = bool(plan.deltas or plan.things)
    plan.keep_what_has_no_copy()
    plan.pause_jobs(revived=plan.wanted.keys() - plan.now.keys() if as_far_as_possible else ())
    if wanted_anything and not (plan.deltas or plan.things or as_far_as_possible):
        raise WorkbenchError("over_limit", f"{plan.notes[0]} {NOTHING_WRITTEN} Restore it from a backup.")
    return plan


def newest_in_effect(env: Env, kinds: Collection[str]) -> Record:
    """What a bare undo takes. Undos are passed over, so that each goes one step further back."""
    sync_all(env)
    records = _in_effect(env, kinds)
    if not (newest := next(records, None)):
        raise WorkbenchError("not_found", "No change is left to undo. See `wb history`.")
    # One that was noticed late is numbered after changes that were made later.
    passed = parts_of(newest)
    for record in records:
        if newest.noticed_at == newest.at or record.noticed_at <= newest.at:
            break
        if record.at > newest.at and passed.isdisjoint(parts_of(record)):
            newest = record
        passed |= parts_of(record)
    return newest


def _in_effect(env: Env, kinds: Collection[str]) -> Iterator[Record]:
    """The highest number first."""
    sql = (
        "SELECT id FROM changes WHERE id < ? AND undone_by IS NULL AND action != 'undo' "
        "AND (action != 'reject' OR id IN (SELECT change FROM decided_proposals)) ORDER BY id DESC LIMIT 50"
    )
    before = queries.newest(env) + 1
    while records := queries.load(env, (row[0] for row in env.db.query(sql, before))):
        for record in still_in_effect(env, records):
            reorders = any(delta.order for delta in record.deltas.values())
            parts = parts_of(record) - _spent_jobs(env, record)
            if record.author.action == "reject" or reorders or any(_is_chosen(p, (), kinds) for p in parts):
                yield record
        before = records[-1].id


def _spent_jobs(env: Env, record: Record) -> set[Thing]:
    """Of the newest change in effect: the jobs that it left, and that have run their course since."""
    jobs = (thing for thing, (_, new) in record.things.items() if new and thing.kind == "cron")
    return {job for job in jobs if not known.things(env, [job.place])}


def _is_chosen(part: Part, named: Collection[Part], kinds: Collection[str] | None) -> bool:
    kind = part.kind if isinstance(part, Thing) else "memory"
    return (not named or part in named) and (kinds is None or kind in kinds)


def _require_reversible(record: Record, ids: Sequence[int]) -> None:
    if record.undone_by and record.undone_by not in ids:
        raise WorkbenchError(
            "conflict",
            f"Change {record.id} is already undone, by change {record.undone_by}. "
            f"To make it again, run `wb undo {record.undone_by}`.",
        )
    if record.purged:
        raise WorkbenchError(
            "blocked",
            f"Text was purged from change {record.id}, so it can't be reversed exactly. "
            f"`wb show {record.id}` prints what is left, to store by hand.",
        )
    if not record.deltas and not record.things:
        proposal = record.author.proposal
        onward = f"`wb memory restore {proposal}`" if proposal else "`wb history`"
        raise WorkbenchError("invalid", f"Change {record.id} wrote to no store and no skill. Use {onward}.")


class _Reversal:
    def __init__(self, plan: Plan, ids: Sequence[int], as_far_as_possible: bool) -> None:
        self._plan, self._env, self._ids, self._lenient = plan, plan.env, ids, as_far_as_possible

    def reverse(self, record: Record) -> set[Part]:
        """The parts that could be. Each store, skill and other thing goes whole or not at all."""
        parts = parts_of(record)
        others = [thing for thing in record.things if not thing.folder]
        units: list[Delta | SkillEvent | Thing] = [
            *record.deltas.values(),
            *skill_events(record.things),
            *others,
        ]
        for unit in units:
            try:
                if isinstance(unit, Delta):
                    own: Collection[Part] = [*unit.removed, *unit.added]
                    self._reverse_entries(record.id, unit)
                elif isinstance(unit, SkillEvent):
                    own = unit.things
                    self._reverse_skill(record, unit)
                else:
                    own = [unit]
                    self._plan.want(unit, self._without_change(record.id, unit, *record.things[unit]))
            except WorkbenchError as error:
                self._give_way(error, [])
                parts.difference_update(own)
        return parts

    def check_outcome(self) -> None:
        """Undo leaves no skill's files without their SKILL.md, and no two skills of one name."""
        first = self._ids[0]
        namesakes = self._plan.namesakes()
        for event in skill_events(self._plan.things):
            try:
                if other := namesakes.get(event.destination or ""):
                    raise _conflict(first, f"there is another skill of that name now, in {span(other)}")
                if event.fate == "deleted":
                    self._require_no_later_files(event.source)
                elif event.fate == "edited" and self._adds_to_no_skill(event.things):
                    raise _conflict(first, f"the skill {span(event.name)} has been deleted or moved since")
            except WorkbenchError as error:
                self._give_way(error, event.things)
        for things, obstacle in self._plan.obstacles():
            self._give_way(_conflict(first, obstacle), things)

    def _give_way(self, error: WorkbenchError, things: list[Thing]) -> None:
        if not self._lenient:
            raise error
        self._plan.leave(things, error.message.partition(f" {NOTHING_WRITTEN}")[0])

    def _reverse_entries(self, change: int, delta: Delta) -> None:
        entries = {entry_id(delta.target, text): text for text in delta.removed | delta.added}
        sql = (
            f"SELECT DISTINCT id FROM change_entries JOIN changes ON id = change WHERE entry {AMONG} "
            f"AND {STANDING} ORDER BY id DESC"
        )
        rows = self._env.db.query(sql, json.dumps(list(entries)), change, json.dumps(self._ids))
        for later in still_in_effect(self._env, queries.load(self._env, (row[0] for row in rows))):
            if touched := [text for text in entries.values() if text in parts_of(later)]:
                raise self._built_on(change, later.id, f"the entry {span(touched[0], 120)}")
        stored = self._plan.stores[delta.target]
        gone = [f"{span(text, 120)} is no longer in" for text in delta.added if text not in stored]
        back = [f"{span(text, 120)} is already back in" for text in delta.removed if text in stored]
        if causes := gone + back:
            raise _conflict(change, f"{causes[0]} {FILE_NAMES[delta.target]}")
        self._plan.stores[delta.target] = delta.reversed_in(stored)
        self._plan.step_back(delta)

    def _reverse_skill(self, record: Record, event: SkillEvent) -> None:
        name, elsewhere = span(event.name, 80), self._plan.folders_of(event.name)
        has_left = event.destination and main_file(event.destination) not in self._plan.wanted
        if event.fate == "archived" and not all(map(is_archived, elsewhere)):
            versions = span(command_line("skills", "history", event.name))
            self._plan.notes.append(
                f"The skill {name} is active again already."
                if has_left
                else f"Another skill is named {name} now, so the old one stays archived. See {versions}."
            )
            return
        if event.destination and has_left:
            later = self._later_change(main_file(event.destination), record.id)
            if event.fate == "created" and elsewhere and later:
                raise self._built_on(record.id, later, f"the skill {name}")
        wanted = {
            thing: self._without_change(record.id, thing, *record.things[thing]) for thing in event.things
        }
        for thing, version in wanted.items():
            self._plan.want(thing, version)

    def _without_change(
        self, change: int, thing: Thing, old: Version | None, new: Version | None
    ) -> Version | None:
        now = self._plan.wanted.get(thing)
        if now in (old, new):
            return old
        if old and new and now:
            base, ours, theirs = (known.with_content(self._env, side).content for side in (new, old, now))
            if base is not None and ours is not None and theirs is not None:
                merged = ADAPTERS[thing.kind].merge(base, ours, theirs)
                if merged is not None:
                    return Version.of(merged, now.mode)
        if later := self._later_change(thing, change):
            raise self._built_on(change, later, span(thing.title, 120))
        # Going back has paused it, which is nobody's work.
        if thing.kind == "cron" and new and now == cron.paused(known.with_content(self._env, new)):
            return old
        ended = "has run its course" if thing.kind == "cron" and not now else "has been changed since"
        raise _conflict(change, f"{span(thing.title, 120)} {ended}")

    def _later_change(self, thing: Thing, after: int) -> int | None:
        sql = f"SELECT max(id) FROM change_things JOIN changes ON id = change WHERE place = ? AND {STANDING}"
        later: int | None = self._env.db.value(sql, thing.place, after, json.dumps(self._ids))
        return later

    def _require_no_later_files(self, folder: str | None) -> None:
        for thing in self._plan.wanted:
            if thing.folder == folder and (later := self._later_change(thing, self._ids[0])):
                raise self._built_on(self._ids[0], later, span(thing.title, 120))

    def _adds_to_no_skill(self, things: list[Thing]) -> bool:
        wanted, now = self._plan.wanted, self._plan.now
        return main_file(things[0].folder) not in wanted and any(t in wanted and t not in now for t in things)

    def _built_on(self, change: int, later: int, thing: str) -> WorkbenchError:
        together = " ".join(map(str, sorted([*self._ids, later], reverse=True)))
        return WorkbenchError(
            "conflict",
            f"Change {change} can't be undone: change {later} touched {thing} since. {NOTHING_WRITTEN} "
            f"See `wb show {later}`. To take that back too, run `wb undo {together}`.",
        )


def _conflict(change: int, cause: str) -> WorkbenchError:
    return WorkbenchError(
        "conflict",
        f"Change {change} can't be undone: {cause}. {NOTHING_WRITTEN} "
        f"`wb show {change}` prints what it changed.",
    )
