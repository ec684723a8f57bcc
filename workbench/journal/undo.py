"""Reversing changes while keeping every later, unrelated one."""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ..core.database import AMONG
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..core.steps import Advice, Step, step
from ..host.memory import FILE_NAMES, entry_id
from ..host.skills import MAIN_FILE
from . import known, past, queries
from .authors import ALL_BUT_SETTINGS, GOING_BACK
from .deltas import Delta
from .kept import ADAPTERS, can_change_unrecorded, can_expire, shared_file
from .kept.memory import PLACES
from .kept.skill_events import SkillEvent, is_archived, main_file, skill_events
from .kept.things import Thing, Version
from .kept.whose import own_rows
from .parts import named_parts, narrowed, still_in_effect
from .plans import Plan
from .records import Part, Record, belongs_to
from .safeguards import make_safe
from .setting_safeguards import guard_settings

# SQL for later changes that can conflict. An undo and the change that it reverts cancel out, so neither
# counts.
STANDING = f"id > ? AND action NOT IN {GOING_BACK} AND undone_by IS NULL AND id NOT {AMONG}"
NOTHING_WRITTEN = "Nothing was written."


class ConflictError(WorkbenchError):
    def __init__(self, change: int, cause: str, *steps: Step) -> None:
        self.cause = f"Change {change} can't be undone: {cause}."
        steps = steps or (step("For what it changed, see", "show", change),)
        super().__init__("conflict", f"{self.cause} {NOTHING_WRITTEN}", *steps)


class NothingToPutBackError(WorkbenchError):
    """Every write that the undo would make is unsafe."""

    def __init__(self, cause: Advice) -> None:
        super().__init__("blocked", f"{cause.text} {NOTHING_WRITTEN}", *cause.steps)


def plan_undo(
    env: Env,
    ids: Collection[int],
    *,
    only: Sequence[str] = (),
    parts: Collection[Part] = (),
    kinds: Collection[str] | None = None,
    as_far_as_possible: bool = False,
) -> Plan:
    """`only`, `parts` and `kinds` narrow it. A part in conflict refuses the whole, or else is left.

    Without `kinds` the user has named the very changes, which alone may loosen an approval.
    """
    ids = sorted(set(ids))
    records = queries.load(env, reversed(ids))
    if not ids or len(records) < len(ids):
        raise WorkbenchError("not_found", "History no longer has that change.", step("See", "history"))
    for record in records:
        _require_reversible(record, ids)
    records = still_in_effect(env, records)
    named = {part for name in only for part in named_parts(records, name)}.union(parts)
    chosen = [
        narrowed(r, {p for p in r.parts & (named or r.parts) if _should_revert(r, p, kinds)}) for r in records
    ]
    plan = Plan.over(
        env, {t for r in chosen for t in r.deltas}, (thing for r in chosen for thing in r.things)
    )
    # Undoing an undo or a rewind straight away restores every pin, binding and fact exactly, with no side
    # effects.
    plan.exact = ids == [queries.newest(env)] and records[0].author.action in GOING_BACK and chosen == records
    reversal = _UndoPlanner(plan, ids, as_far_as_possible)
    reversed_parts = [reversal.reverse(part) for part in chosen]
    wanted_anything = bool(plan.deltas or plan.things or reversal.left_a_skill_archived)
    reversal.check_outcome(may_loosen=kinds is None and not as_far_as_possible)
    for record, done in zip(records, reversed_parts, strict=True):
        taken_back = done - plan.left
        if (whole := taken_back == record.parts) or taken_back:
            plan.mark_reverted(record, whole=whole)
    if wanted_anything and not (plan.deltas or plan.things or as_far_as_possible):
        raise NothingToPutBackError(plan.notes[0])
    return plan


def plan_proposal_restore(env: Env, decision: Record) -> Plan:
    [(thing, (waiting, _))] = [item for item in decision.things.items() if item[0].kind == "proposals"]
    plan = Plan.over(env, (), [thing])
    if thing in plan.now:
        raise WorkbenchError(
            "conflict", f"Another file is now at {span(thing.place)}. Decide on that one first."
        )
    plan.want(thing, waiting)
    make_safe(plan, plan.leave)
    for note in plan.notes:
        raise WorkbenchError("not_found", note.text)
    if not decision.undone_by:
        plan.mark_reverted(decision, whole=True)
    return plan


def newest_in_effect(env: Env, kinds: Collection[str], before: int | None = None) -> Record | None:
    """What a bare undo takes. Undos are passed over, so that each goes one step further back."""
    records = _in_effect(env, kinds, before or queries.newest(env) + 1)
    if not (newest := next(records, None)):
        return None
    # A change that was noticed late has a higher id than changes made after it, so compare dates too.
    passed = newest.parts
    for record in records:
        if newest.noticed_at == newest.at or record.noticed_at <= newest.at:
            break
        if record.at > newest.at and passed.isdisjoint(record.parts):
            newest = record
        passed |= record.parts
    return newest


def _in_effect(env: Env, kinds: Collection[str], before: int) -> Iterator[Record]:
    """The highest number first. A save that was refused changed nothing that anyone wants back."""
    sql = (
        "SELECT id FROM changes WHERE id < ? AND undone_by IS NULL AND action NOT IN ('undo', 'refuse') "
        f"AND {own_rows(env, 'changes')} ORDER BY id DESC LIMIT 50"
    )
    while records := queries.load(env, (row[0] for row in env.db.query(sql, before))):
        for record in still_in_effect(env, records):
            reorders = any(delta.order for delta in record.deltas.values())
            parts = record.parts - _expired(env, record)
            if record.purged or reorders or any(_should_revert(record, part, kinds) for part in parts):
                yield record
        before = records[-1].id


def _expired(env: Env, record: Record) -> set[Thing]:
    """Of the newest change in effect: the things that it left, and that have run their course since."""
    left = (thing for thing, (_, new) in record.things.items() if new and can_expire(thing))
    return {thing for thing in left if not known.things(env, [thing.place])}


def _should_revert(record: Record, part: Part, kinds: Collection[str] | None) -> bool:
    """Whether to revert this part. By default, the agent's changes and undos go whole, settings included."""
    author = record.author
    took_back = bool(author.action in GOING_BACK or author.undoes or author.undoes_part)
    is_whole = kinds == ALL_BUT_SETTINGS and (author.is_model or took_back)
    return kinds is None or is_whole or belongs_to(part, kinds)


def _require_reversible(record: Record, ids: Sequence[int]) -> None:
    if record.undone_by and record.undone_by not in ids:
        raise WorkbenchError(
            "conflict",
            f"Change {record.id} is already undone, by change {record.undone_by}.",
            step("To make it again, run", "undo", record.undone_by),
        )
    if record.purged:
        raise WorkbenchError(
            "blocked",
            f"Text was purged from change {record.id}, so it can't be reversed exactly.",
            step("For what is left of it, see", "show", record.id),
        )
    if not record.deltas and not record.things:
        raise WorkbenchError("invalid", f"Change {record.id} left nothing to undo.", step("See", "history"))


class _UndoPlanner:
    def __init__(self, plan: Plan, ids: Sequence[int], as_far_as_possible: bool) -> None:
        self._plan, self._env, self._ids, self._lenient = plan, plan.env, ids, as_far_as_possible
        # Set when a skill that should have been restored is left archived, because another skill has its
        # name.
        self.left_a_skill_archived = False

    def reverse(self, record: Record) -> set[Part]:
        """Plan the reversal, and return the parts without a conflict. A store or a skill is never split."""
        parts = record.parts
        others = [thing for thing in record.things if not thing.folder and thing in parts]
        units: list[Delta | SkillEvent | Thing] = [
            *record.deltas.values(),
            *skill_events(record.things),
            *others,
        ]
        for unit in units:
            try:
                if isinstance(unit, Delta):
                    own: Collection[Part] = [*unit.removed, *unit.added]
                    self._require_same_file(record.id, PLACES[unit.target])
                    self._reverse_entries(record.id, unit)
                elif isinstance(unit, SkillEvent):
                    own = unit.things
                    self._reverse_skill(record, unit)
                else:
                    own = [unit]
                    self._require_same_file(record.id, shared_file(unit))
                    self._plan.want(unit, self._reverted_version(record.id, unit, *record.things[unit]))
            except ConflictError as error:
                self._handle_conflict(error, [])
                parts.difference_update(own)
        self._reverse_side_effects(narrowed(record, parts))
        return parts

    def check_outcome(self, *, may_loosen: bool) -> None:
        """Undo leaves no skill's files without their SKILL.md, and no skill beside a newer namesake."""
        first = self._ids[0]
        for event in skill_events(self._plan.things):
            try:
                arrives = event.destination not in (None, event.source) and not is_archived(
                    event.destination or ""
                )
                if arrives and (other := self._newer_namesake(event, first)):
                    raise ConflictError(first, f"there is another skill of that name now, in {span(other)}")
                if event.fate == "deleted":
                    self._require_no_later_files(event.source)
                elif event.fate == "edited" and self._adds_files_to_missing_skill(event.things):
                    raise ConflictError(
                        first, f"the skill {span(event.name)} has been deleted or moved since"
                    )
            except ConflictError as error:
                self._handle_conflict(error, event.things)
        guard_settings(self._plan, self._ids, may_loosen=may_loosen)
        make_safe(
            self._plan, lambda things, cause: self._handle_conflict(ConflictError(first, cause), things)
        )

    def _newer_namesake(self, event: SkillEvent, change: int, but: Collection[str] = ()) -> str | None:
        """Two skills of one name that were both there before the change can both be there again."""
        folders = (folder for folder in self._plan.folders_of(event.name) if not is_archived(folder))
        others = [folder for folder in folders if folder != event.destination and folder not in but]
        then = past.things_after(self._env, others, change - 1)
        return next(
            (folder for folder in others if folder == event.source or main_file(folder) not in then), None
        )

    def _require_same_file(self, change: int, file: str) -> None:
        if cause := file and known.relink_conflict(self._env, file, change):
            raise ConflictError(change, cause)

    def _handle_conflict(self, error: ConflictError, things: list[Thing]) -> None:
        if not self._lenient:
            raise error
        self._plan.leave(things, error.cause)

    def _reverse_side_effects(self, record: Record) -> None:
        """One that has been changed since stays, and follows its entry as with any other change."""
        earlier = {new: old for delta in record.deltas.values() for old, new in delta.successors.items()}
        # A moved pin is recorded as a removal and an addition, which must be reverted together or not at all.
        pairs: dict[tuple[str, str], list[Thing]] = {}
        for thing in record.side_effects:
            pairs.setdefault((thing.kind, earlier.get(thing.name, thing.name)), []).append(thing)
        for things in pairs.values():
            if any(self._later_change(thing, record.id) for thing in things):
                continue
            try:
                olds = [self._reverted_version(record.id, thing, *record.things[thing]) for thing in things]
            except ConflictError:
                self._plan.note(f"Another file is now at {span(things[0].place)}, so it stays as it is.")
                continue
            for thing, old in zip(things, olds, strict=True):
                self._plan.want(thing, old)

    def _reverse_entries(self, change: int, delta: Delta) -> None:
        entries = {entry_id(delta.target, text): text for text in delta.removed | delta.added}
        sql = (
            f"SELECT DISTINCT id FROM change_entries JOIN changes ON id = change WHERE entry {AMONG} "
            f"AND {STANDING} ORDER BY id DESC"
        )
        rows = self._env.db.query(sql, json.dumps(list(entries)), change, json.dumps(self._ids))
        for later in still_in_effect(self._env, queries.load(self._env, (row[0] for row in rows))):
            if touched := [text for text in entries.values() if text in later.parts]:
                raise self._later_change_conflict(change, later.id, f"the entry {span(touched[0], 120)}")
        stored = self._plan.stores[delta.target]
        gone = [f"{span(text, 120)} is no longer in" for text in delta.added if text not in stored]
        back = [f"{span(text, 120)} is already back in" for text in delta.removed if text in stored]
        if causes := gone + back:
            raise ConflictError(change, f"{causes[0]} {FILE_NAMES[delta.target]}")
        self._plan.stores[delta.target] = delta.reversed_in(stored)
        self._plan.track_earlier_wordings(delta)

    def _reverse_skill(self, record: Record, event: SkillEvent) -> None:
        name, elsewhere = span(event.name, 80), self._plan.folders_of(event.name)
        has_left = event.destination and main_file(event.destination) not in self._plan.wanted
        # A skill of the same name that this change created is no conflict, since the undo removes it.
        came = {
            thing.folder for thing, (old, _) in record.things.items() if not old and thing.path == MAIN_FILE
        }
        if event.fate == "archived" and self._newer_namesake(event, self._ids[0], came):
            if has_left:
                self._plan.note(f"The skill {name} is active again already.")
            else:
                versions = step("See", "skills history", event.name)
                self._plan.note(
                    f"Another skill is named {name} now, so the old one stays archived.", versions
                )
                self.left_a_skill_archived = True
            return
        if event.destination and has_left:
            later = self._later_change(main_file(event.destination), record.id)
            if event.fate == "created" and elsewhere and later:
                raise self._later_change_conflict(record.id, later, f"the skill {name}")
        wanted = {
            thing: self._reverted_version(record.id, thing, *record.things[thing]) for thing in event.things
        }
        for thing, version in wanted.items():
            self._plan.want(thing, version)

    def _reverted_version(
        self, change: int, thing: Thing, old: Version | None, new: Version | None
    ) -> Version | None:
        now = self._plan.wanted.get(thing)
        if now in (old, new):
            return old
        if new and now and not thing.is_own and now.digest == new.digest:
            # Only the file's mode or link has changed since, so restore the content and keep that later
            # change.
            mode = now.mode if old and old.mode == new.mode else old and old.mode
            link = now.link if old and old.link == new.link else old and old.link
            return old and replace(old, mode=mode or 0, link=link or "")
        if old and new and now and not thing.is_own and old.link == new.link == now.link:
            base, ours, theirs = (known.with_content(self._env, side).content for side in (new, old, now))
            if base is not None and ours is not None and theirs is not None:
                merged = ADAPTERS[thing.kind].merge(base, ours, theirs)
                if merged is not None:
                    return replace(Version.of(merged, now.mode), link=now.link)
        if later := self._later_change(thing, change):
            raise self._later_change_conflict(change, later, span(thing.title, 120))
        if can_change_unrecorded(thing) or self._was_altered_by_safeguard(thing, now, new):
            return old
        ended = "has run its course" if can_expire(thing) and not now else "has been changed since"
        raise ConflictError(change, f"{span(thing.title, 120)} {ended}")

    def _was_altered_by_safeguard(self, thing: Thing, now: Version | None, wanted: Version | None) -> bool:
        """Whether the only difference is one that an earlier undo made for safety, such as pausing a job."""
        if thing.is_own or not wanted:
            return False
        restrained = ADAPTERS[thing.kind].restrain(thing, None, known.with_content(self._env, wanted))
        return bool(restrained and restrained[0] == now)

    def _later_change(self, thing: Thing, after: int) -> int | None:
        sql = f"SELECT max(id) FROM change_things JOIN changes ON id = change WHERE place = ? AND {STANDING}"
        later: int | None = self._env.db.value(sql, thing.place, after, json.dumps(self._ids))
        return later

    def _require_no_later_files(self, folder: str | None) -> None:
        for thing in self._plan.wanted:
            if thing.folder == folder and (later := self._later_change(thing, self._ids[0])):
                raise self._later_change_conflict(self._ids[0], later, span(thing.title, 120))

    def _adds_files_to_missing_skill(self, things: list[Thing]) -> bool:
        wanted, now = self._plan.wanted, self._plan.now
        return main_file(things[0].folder) not in wanted and any(t in wanted and t not in now for t in things)

    def _later_change_conflict(self, change: int, later: int, thing: str) -> ConflictError:
        return ConflictError(
            change,
            f"change {later} touched {thing} since",
            step("See", "show", later),
            step("To take that back too, run", "undo", *sorted([*self._ids, later], reverse=True)),
        )
