"""Trying a memory proposal on the entries that are stored now."""

from collections.abc import Sequence
from typing import Any

from ..core.env import Env
from ..core.phrasing import first_few, plural, span
from ..core.steps import step as next_step
from ..host import memory
from ..host.memory import FILE_NAMES, Target
from ..host.memory_rewrite import drift, way_to_fit
from ..host.replay import Refusal, Rehearsal, ties_edits_to_entries
from ..journal.kept import pins
from .queue import Staged, StagedStep
from .trial import Trial, Verdict, digest, digests

ASK_AGAIN = "Reject it, and ask the agent again if you still want the change."
ALREADY_STORED = Verdict("obsolete", "What it would write is already stored. Reject it.")
SEE_ENTRIES = next_step("See", "memory entries")


class Store:
    """One target as it is now."""

    def __init__(self, env: Env, target: Target, entries: list[str] | None = None) -> None:
        self.target = target
        self.entries = memory.read_entries(env.home, target) if entries is None else entries
        self._stored = set(self.entries)
        self._limit = memory.limit_of(target)
        self._pins = pins.pinned(env, target)
        self._has_oversized_entry = drift(target, self.entries) is not None
        self._host_ties_edits = ties_edits_to_entries()
        self._rehearsal = Rehearsal(target, self.entries, self._limit)
        self._unlimited = Rehearsal(target, self.entries)
        # A hash of everything that a trial depends on, to invalidate cached trials.
        self.stamp = digest(repr((self.entries, self._limit, sorted(self._pins), memory.is_enabled(target))))

    def trial(self, staged: Staged, text: str | None = None) -> Trial:
        """With `text`, the proposal's one step writes that as the whole entry."""
        steps = staged.steps
        for number, step in enumerate(steps, 1):
            if fault := self._shape_fault(step, corrected=text is not None):
                return Trial(*Verdict("invalid", fault).in_step(number, len(steps)))
        matched: list[str | None] = []
        if miss := self._match_steps(steps, matched):
            return Trial(*miss.in_step(len(matched) + 1, len(steps)), matched=matched)
        overwrites = digests(self.target, self._stored.intersection(matched))
        payload = _payload(staged, matched, text)
        trial = Trial("ready", "", overwrites=overwrites, payload=payload, matched=matched)
        trial.state, trial.text, trial.steps = self._replay(trial, steps, text)
        trial.writes = digests(self.target, set(trial.after or ()) - self._stored)
        return trial

    def _shape_fault(self, step: StagedStep, *, corrected: bool) -> str | None:
        if step.action != "add" and not (step.old or "").strip():
            return "It has no search text. Reject it."
        is_newer = step.action == "patch" or (step.new and not step.fields.get("content"))
        if is_newer and not self._host_ties_edits and not corrected:
            return (
                "A newer Hermes staged this, and the one that is running can't apply its shape. "
                "Update Hermes, or reject it."
            )
        return None

    def _match_steps(self, steps: Sequence[StagedStep], matched: list[str | None]) -> Verdict | None:
        """Add each step's entry to `matched`, or say why the next step has none."""
        working = list(self.entries)
        for step in steps:
            new = (step.new or "").strip()
            if step.action == "add":
                matched.append(None)
                working += [] if new in working else [new]
                continue
            old = (step.old or "").strip()
            if step.tied_to and step.tied_to in working:
                found = [step.tied_to]
            elif self._host_ties_edits and old in working:
                found = [old]
            else:
                found = list(dict.fromkeys(entry for entry in working if old in entry))
            if len(found) != 1 or (step.tied_to and found != [step.tied_to]):
                return _no_match_verdict(step, found, working)
            matched.append(found[0])
            place = working.index(found[0])
            working[place : place + 1] = [] if step.action == "remove" else [result_of(step, found[0])]
        return None

    def _replay(self, trial: Trial, steps: list[StagedStep], text: str | None) -> Verdict:
        """Also fills in the trial's `after` and `free`."""
        outcome = self._rehearsal.approve(trial.payload)
        refusal = outcome.refusal
        if refusal and refusal.kind == "over_limit":
            outcome = self._unlimited.approve(trial.payload)
        if outcome.refusal:
            number = outcome.refusal.step
            return self._refused(outcome.refusal, steps[(number or 1) - 1]).in_step(number, len(steps))
        trial.after = after = outcome.entries
        removed = self._stored.difference(after)
        if fault := self._fault(trial, removed, [text] if text else [step.new for step in steps]):
            return fault
        if refusal:
            trial.free = free = max(1, memory.size_of(after) - self._limit)
            new = memory.size_of([entry for entry in after if entry not in self._stored])
            way = way_to_fit(self.target, new, free)
            reason = (
                f"{FILE_NAMES[self.target]} would be {plural(free, 'character')} over its limit of "
                f"{self._limit:,}. {way.text}"
            )
            return Verdict("over_limit", reason, way.steps)
        counts = (("removes", len(removed)), ("adds", len(after) - len(self.entries) + len(removed)))
        does = " and ".join(f"{verb} {plural(count, 'entry', 'entries')}" for verb, count in counts if count)
        return Verdict("ready", f"Approving it {does or 'reorders the entries'}.")

    def _fault(self, trial: Trial, removed: set[str], texts: list[str | None]) -> Verdict | None:
        """Workbench's own reasons to refuse a write that Hermes' replay accepts."""
        if trial.after == self.entries:
            return ALREADY_STORED
        if any(text and "§" in text and "§" in text.strip().splitlines() for text in texts):
            return Verdict(
                "invalid",
                "Its text has a line with only `§`, which separates entries.",
                [next_step("Reject it, or correct it as you approve it with", text="TEXT")],
            )
        # Hermes scans a step's `content` but not its alias `new_text`, so scan that here.
        operations = trial.payload["operations"] if trial.payload["action"] == "batch" else [trial.payload]
        unscanned = (op.get("new_text") for op in operations if not op.get("content"))
        if flag := next(filter(None, map(memory.scan, filter(None, unscanned))), None):
            return _scan_verdict(flag)
        if others := sorted(removed.difference(trial.matched)):
            return Verdict(
                "conflict", f"Hermes would change another entry, {span(others[0], 80)}. {ASK_AGAIN}"
            )
        if lost := sorted(removed.intersection(self._pins)):
            return Verdict(
                "blocked",
                f"It would change the pinned entry {span(lost[0], 80)}.",
                [next_step("Reject it, or first run", "memory unpin", memory.entry_id(self.target, lost[0]))],
            )
        may_drift = self._has_oversized_entry and trial.payload.get("action") != "add"
        if may_drift and (refusal := drift(self.target, self.entries, trial.after)):
            return Verdict("blocked", refusal)
        return None

    def _refused(self, refusal: Refusal, step: StagedStep) -> Verdict:
        old = step.old or ""
        if refusal.kind == "ambiguous":
            found = [entry for entry in self.entries if old.strip() in entry]
            if found[1:]:
                return _ambiguous(old, found)
            return Verdict(
                "conflict",
                f"{span(old, 60)} occurs more than once in its entry.",
                [next_step("Reject it, or give the whole new entry as you approve it with", text="TEXT")],
            )
        if refusal.kind in {"no_match", "no_change"}:
            return Verdict("obsolete", f"Changing {span(old, 60)} would leave the entry as it is. Reject it.")
        if refusal.message.startswith("Refusing to empty"):
            return Verdict(
                "blocked",
                f"Hermes lets no batch empty {FILE_NAMES[self.target]}. Remove the entries yourself, "
                "and reject this.",
                [SEE_ENTRIES],
            )
        said = span(refusal.message.partition(". ")[0], 200)
        if refusal.message.startswith("Blocked"):
            return _scan_verdict(refusal.message)
        if refusal.kind == "blocked":
            return Verdict("blocked", f"Hermes refuses it: {said}. Make the change yourself, or reject it.")
        return Verdict("invalid", f"Hermes can't apply it: {said}. Reject it.")


def result_of(step: StagedStep, entry: str | None) -> str:
    """The entry that a step which writes one would leave."""
    if step.action == "patch" and entry:
        return entry.replace(step.old or "", step.new or "", 1)
    return (step.new or "").strip()


def _no_match_verdict(step: StagedStep, found: list[str], entries: list[str]) -> Verdict:
    if step.action != "remove" and (step.tied_to or not found) and result_of(step, step.tied_to) in entries:
        return ALREADY_STORED
    if not found:
        return Verdict("obsolete", f"No entry holds {span(step.old or '', 60)} any more. Reject it.")
    if step.tied_to:
        return Verdict(
            "conflict",
            f"It was made for the entry {span(step.tied_to, 80)}, which has changed or gone; its search text "
            f"now matches {span(found[0], 80)}. {ASK_AGAIN}",
        )
    return _ambiguous(step.old or "", found)


def _scan_verdict(message: str) -> Verdict:
    return Verdict(
        "blocked",
        f"Hermes' content scan refuses it: {span(message.partition('. ')[0], 200)}.",
        [next_step("Reject it, or reword it as you approve it with", text="TEXT")],
    )


def _ambiguous(old: str, found: list[str]) -> Verdict:
    listed = first_few([span(entry, 80) for entry in found], 5)
    return Verdict(
        "conflict",
        f"{span(old, 60)} matches {len(found)} entries: {listed}. "
        "Change the right one yourself, and reject this.",
        [SEE_ENTRIES],
    )


def _payload(staged: Staged, matched: list[str | None], text: str | None) -> dict[str, Any]:
    operations = [
        step.fields if entry is None else {**step.fields, "matched_entry": entry}
        for step, entry in zip(staged.steps, matched, strict=True)
    ]
    if text is not None:
        operations = [{**operations[0], "action": "replace" if matched[0] else "add", "content": text}]
    payload = staged.file.payload
    return {**payload, "operations": operations} if payload.get("action") == "batch" else operations[0]
