"""`wb check fix`: the chosen findings' fixes, as one change."""

from ..core.confirm import offer, redeem
from ..core.consent import TypedOnlyError
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import first_few, span
from ..core.steps import Advice, advice, step
from ..history.changes import outcome_of
from ..host import memory
from ..host.memory import DELIMITER, FILE_NAMES, TARGETS
from ..host.memory_rewrite import check_rewrite
from ..host.secrets import masked
from ..journal import known, transaction
from ..journal.authors import SUBSYSTEMS
from ..journal.kept import pins
from ..journal.kept.soul import SOUL
from ..journal.kept.things import Version
from ..journal.plans import Plan
from ..journal.rewind import plan_skill_restore
from ..journal.source_rewind import plan_source_rewind
from ..journal.sources import text_of
from ..overview.purge import UNSEARCHED, PurgeArgs, purge
from ..text.decoding import as_text
from ..text.diff import unified
from ..text.losses import LiteralReport, missing_from
from .examination import Edit, Fix
from .findings import Group, examine
from .models import FixArgs, Fixed
from .subjects import Subject

PURPOSE = "check fix"
SEE = step("See", "check")


def fix(env: Env, args: FixArgs) -> Fixed:
    """Show what would mend these findings, then make that one change.

    A fix takes out a secret, an invisible character, a tool's output or a clause that has passed; keeps both
    sides of a merge conflict; brings back a job's skill; puts in a changed number; or keeps one of a pair,
    the newer if history knows which. `all` leaves pinned entries, and the fixes that can't be undone: a
    secret's and a blocked entry's.
    """
    shown = redeem(env, PURPOSE, args.confirm) if args.confirm else None
    report = examine(env)
    is_all = [item.lower() for item in args.items] == ["all"]
    with transaction.locked(env):
        repair = Repair(env)
        chosen = repair.add_all(report.groups) if is_all else repair.add_named(report.named(args.items))
        plan, items = repair.finished(), [group.described() for group in chosen]
        if shown is not None and shown != [plan.digest]:
            raise WorkbenchError(
                "stale", "The findings have changed since the first step. Nothing was written.", SEE
            )
        is_final = any(one.why_final for one in repair.fixes)
        if is_final and env.consent:
            raise TypedOnlyError("Only a person may make a fix that can't be undone.")
        result = Fixed(
            items=items, diff=repair.diff(), lost=repair.lost(), is_final=is_final, advice=plan.notes
        )
        if not (plan.deltas or plan.things):
            return result.model_copy(update={"message": "Nothing to fix."})
        if shown is None and not args.yes:
            return result.model_copy(update={"confirm": offer(env, PURPOSE, [plan.digest])})
        # Record it as an edit, so that pins and bindings move to the reworded entry.
        change = plan.carry_out("edit")
    notes = [note for note in plan.notes if note not in repair.warnings]
    for secret in dict.fromkeys(text for one in repair.fixes for text in one.purges):
        notes += [note for note in _erase(env, secret) if note not in notes]
    outcome = outcome_of(env, change, notes)
    if is_final:
        outcome["undo"] = outcome["change"].undo = None
    if masked(text := outcome["change"].model_dump_json()) != text:
        # Omit the change: it quotes whole entries, and these contain a secret.
        outcome["change"] = None
    return result.model_copy(update={**outcome, "change_id": change})


class Repair:
    """A plan, and the fixes that have gone into it."""

    def __init__(self, env: Env) -> None:
        self._env = env
        self._plan = Plan.over(env, memory.readable_stores(env.home), [SOUL])
        self._texts: dict[Subject, str] = {}
        self._pinned = {text for target in TARGETS for text in pins.pinned(env, target)}
        self.fixes: list[Fix] = []
        # Notes for the preview only, which are dropped from the result once the fix is made.
        self.warnings: list[Advice] = []

    def add_all(self, groups: list[Group]) -> list[Group]:
        taken = []
        for group in filter(_fixes_of, groups):
            fixes, name = _fixes_of(group), f"The {group.first.kind} finding {span(group.id)}"
            alone = step("To fix it, run", "check fix", group.id)
            if final := next((one.why_final for one in fixes if one.why_final), None):
                self._plan.note(f"{name} is left, because its fix can't be undone: {final}.", alone)
            elif any(edit.subject.text in self._pinned for one in fixes for edit in one.edits):
                self._plan.note(f"{name} is left, because its entry is pinned.", alone)
            elif obstacle := self._obstacle(fixes):
                self._plan.note(f"{name} is left, because {obstacle}.")
            else:
                try:
                    self._add_fixes(fixes)
                    taken.append(group)
                except WorkbenchError as error:
                    self._plan.note(f"{name} is left. {error.advice.text}", *error.advice.steps)
        if by_hand := [span(group.id) for group in groups if not _fixes_of(group)]:
            self._plan.note(f"No safe fix is known for {first_few(by_hand, 5)}.", SEE)
        return taken

    def add_named(self, groups: list[Group]) -> list[Group]:
        finals = {group.id: one.why_final for group in groups for one in _fixes_of(group) if one.why_final}
        for group in groups:
            if not (fixes := _fixes_of(group)):
                raise WorkbenchError(
                    "invalid", f"No safe fix is known for {span(group.id)}.", *group.described().steps
                )
            if finals and group.id not in finals:
                alone = step("First run", "check fix", *finals)
                raise WorkbenchError("invalid", "A fix that can't be undone must be made by itself.", alone)
            if obstacle := self._obstacle(fixes):
                raise WorkbenchError("conflict", f"{span(group.id)} can't be fixed, because {obstacle}.", SEE)
            self._add_fixes(fixes)
        self.warnings += [advice(f"This can't be undone: {why}.") for why in dict.fromkeys(finals.values())]
        return groups

    def finished(self) -> Plan:
        plan = self._plan
        if names := [one.takes_back for one in self.fixes if one.takes_back]:
            self._rewind_sources(names)
        for subject, text in self._texts.items():
            if subject.target:
                self._rewrite_entry(subject, text)
            else:
                plan.want(SOUL, Version.of(text.encode(), plan.now[SOUL].mode))
        for target, text in (addition for one in self.fixes for addition in one.adds):
            plan.stores[target] = [*plan.stores[target], text]
        for delta in plan.deltas:
            try:
                check_rewrite(delta.target, plan.before[delta.target], plan.stores[delta.target])
            except WorkbenchError as error:
                shorten = step("To make room, run", "memory compact", delta.target)
                steps = [shorten] if error.code == "over_limit" else error.advice.steps
                raise WorkbenchError(error.code, masked(error.advice.text), *steps) from None
        plan.notes += self.warnings
        return plan

    def diff(self) -> str:
        plan = self._plan
        sides = {
            FILE_NAMES[target]: (DELIMITER.join(plan.before[target]), DELIMITER.join(entries))
            for target, entries in plan.stores.items()
        }
        restored = {one.restores for one in self.fixes}
        for thing, (old, new) in plan.things.items():
            if not (thing.is_own or thing.name in restored):
                sides[thing.title] = text_of(self._env, thing, old), text_of(self._env, thing, new)
        return "".join(unified(masked(old), masked(new), name, name) for name, (old, new) in sides.items())

    def lost(self) -> list[LiteralReport]:
        removed = [masked(text) for delta in self._plan.deltas for text in delta.removed]
        return missing_from([text for entries in self._plan.stores.values() for text in entries], removed)

    def _obstacle(self, fixes: list[Fix]) -> str | None:
        edited = {edit.subject for one in fixes for edit in one.edits}
        relied_on = {one.relies_on for one in self.fixes}
        if edited & relied_on or any(one.relies_on in self._texts for one in fixes):
            return "another fix changes the other entry of its pair"
        if not any(one.why_final for one in fixes) and any(
            one.target and memory.scan(one.text) for one in edited
        ):
            return "Hermes' scan refuses its entry"
        return None

    def _add_fixes(self, fixes: list[Fix]) -> None:
        for name in dict.fromkeys(one.restores for one in fixes if one.restores):
            restoring = plan_skill_restore(self._env, name)
            self._plan.now |= restoring.now
            self._plan.wanted |= restoring.wanted
            self._plan.notes += restoring.notes
        for edit in (edit for one in fixes for edit in one.edits):
            self._edit(edit)
        self.fixes += fixes

    def _rewind_sources(self, names: list[str]) -> None:
        """In one plan, since two sources may have written into one file. The other fixes apply on top."""
        plan, back = self._plan, plan_source_rewind(self._env, names, SUBSYSTEMS)
        plan.before, plan.stores = plan.before | back.before, plan.stores | back.stores
        plan.undoes, plan.undoes_part, plan.successors = back.undoes, back.undoes_part, back.successors
        plan.now |= back.now
        plan.wanted |= back.wanted
        for thing, (_, new) in back.things.items():
            plan.want(thing, new)
        plan.notes += back.notes
        if SOUL in back.things:
            self._texts = {subject: text for subject, text in self._texts.items() if subject.target}
            for edit in (edit for one in self.fixes for edit in one.edits if not edit.subject.target):
                self._edit(edit)

    def _edit(self, edit: Edit) -> None:
        subject = edit.subject
        if subject.target and subject.text not in self._plan.before.get(subject.target, ()):
            raise WorkbenchError("stale", "Memory has just been changed. Nothing was written. Try again.")
        earlier = (
            self._texts.get(subject, subject.text)
            if subject.target
            else self._texts.get(subject) or self._soul()
        )
        self._texts[subject] = edit.apply(earlier)

    def _rewrite_entry(self, subject: Subject, text: str) -> None:
        plan, parts = self._plan, memory.parse_entries(text)
        if target := subject.target:
            stored = (
                part
                for entry in plan.stores[target]
                for part in (parts if entry == subject.text else [entry])
            )
            plan.stores[target] = list(dict.fromkeys(stored))
        if len(parts) == 1:
            plan.successors[subject.text] = parts[0]

    def _soul(self) -> str:
        """SOUL.md with its original line endings, so that a fix preserves them."""
        version = self._plan.wanted.get(SOUL)
        content = version and known.with_content(self._env, version).content
        if not content or as_text(content) is None:
            raise WorkbenchError(
                "unavailable", "History has no copy of SOUL.md as text. Change it in an editor."
            )
        return content.decode()


def _fixes_of(group: Group) -> list[Fix]:
    return [problem.fix for problem in group.problems if problem.fix]


def _erase(env: Env, secret: str) -> list[Advice]:
    replace_it = advice(
        "Replace that key or password where it was issued: your model's provider has seen it, and "
        "chats, logs and backups may still hold it."
    )
    try:
        remains = purge(env, PurgeArgs(text=secret, yes=True)).advice
        return [replace_it, *(one for one in remains if one.text != UNSEARCHED)]
    except WorkbenchError as error:
        again = step("Run", "purge", "TEXT")
        return [replace_it, advice(f"History may still hold it. {error.advice.text}", again)]
