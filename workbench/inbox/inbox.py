"""The waiting proposals at one moment: each one's trial, and how they stand to one another."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from ..core.database import row_number
from ..core.env import Env
from ..core.errors import WorkbenchError, as_hermes_changed_error
from ..core.models import SHORTEST_NAME, by_prefix, moment
from ..core.phrasing import span
from ..core.steps import Advice, advice, step
from ..journal import claims, queries
from ..text.naming import ID_LENGTH, by_id_or_text, could_be_id
from .for_the_model import readable
from .models import Proposal, State, StateCounts
from .queue import Staged, read_queue
from .targets import Targets
from .trial import Trial, digest, load_cached, save_cached

LISTED_RIVALS = 5
SEARCHABLE_CHARACTERS = 2000


class ListingCache:
    """The last listing, with the proposals and trials that it was made from."""

    def __init__(self) -> None:
        self.last: tuple[list[Staged], list[Trial], dict[str, Proposal]] = [], [], {}


class Inbox:
    def __init__(self, env: Env) -> None:
        self.env = env
        self.queue = readable(env, read_queue(env)) if env.asker.is_model else read_queue(env)
        # Trials are cached and shared between callers, so run them without this caller's restrictions.
        self.targets = Targets(env.for_bookkeeping())
        self._touching: dict[str, defaultdict[str, list[str]]] = {}

    @cached_property
    def by_id(self) -> dict[str, Staged]:
        return {staged.id: staged for staged in self.queue}

    def find(self, ref: str, *, by_text: bool = True) -> Staged:
        """The proposal that a person means, by its id or by a piece of its text."""
        if ref in self.by_id:
            return self.by_id[ref]
        if ref.lower() in {"oldest", "newest"}:
            if not self.queue:
                raise WorkbenchError("not_found", "No proposal is waiting.", step("See", "memory list"))
            return self.queue[0 if ref.lower() == "oldest" else -1]
        try:
            return self.by_id[by_prefix(ref, self.by_id, "proposal", "memory list")]
        except WorkbenchError as error:
            refusal = claims.not_waiting(self.env, ref) if error.code == "not_found" else error
        if by_text and refusal.code == "not_found" and (staged := self._find_by_text(ref)):
            return staged
        is_change = 0 < (row_number(ref) or 0) <= queries.newest(self.env)
        as_change = [step("For the change with that number, see", "show", ref)] * is_change
        raise WorkbenchError(refusal.code, refusal.advice.text, *refusal.advice.steps, *as_change)

    def is_an_id(self, ref: str) -> bool:
        """Whether `ref` is an id and not a search word. A full id counts even if its proposal is gone."""
        is_known = any(
            known.lower().startswith(ref.lower()) for known in self.by_id if len(ref) >= SHORTEST_NAME
        )
        return is_known or ref.lower() in {"oldest", "newest"} or (could_be_id(ref) and len(ref) == ID_LENGTH)

    def text_of(self, staged: Staged) -> str:
        return searchable_text(staged, self.trial(staged))

    def _find_by_text(self, piece: str) -> Staged | None:
        texts = {
            s.id: self.text_of(s) if s.is_memory else f"{s.target} {self.text_of(s)}" for s in self.queue
        }
        try:
            return self.by_id[by_id_or_text(piece, texts, "proposal", "memory list")]
        except WorkbenchError as error:
            if error.code == "not_found":
                return None
            raise

    def trial(self, staged: Staged) -> Trial:
        """The proposal's trial, from the cache if still valid. A skill's trial comes without `edits`."""
        try:
            return self._cached_trial(staged)
        except Exception as error:
            if change := as_hermes_changed_error(error):
                return Trial("blocked", f"It can't be checked. {change.advice.text}", change.advice.steps)
            raise

    def state(self, staged: Staged) -> State:
        return self._state(staged, self.trial(staged))

    def count_states(self, proposals: Iterable[Staged]) -> StateCounts:
        return StateCounts.model_validate(Counter(map(self.state, proposals)))

    def shown(self, proposals: Iterable[Staged]) -> list[Proposal]:
        return [Proposal(**self.fields(staged, self.trial(staged))) for staged in proposals]

    def listed(self, proposals: Iterable[Staged]) -> list[Proposal]:
        """As `shown`, but cached. One proposal's advice can name others, so any change drops them all."""
        cache, trials = self.env.profile.local(ListingCache), list(map(self.trial, self.queue))
        queue_then, trials_then, by_id = cache.last
        if (queue_then, trials_then) != (self.queue, trials):
            by_id = {}
            cache.last = self.queue, trials, by_id
        page = list(proposals)
        by_id |= {one.id: one for one in self.shown(staged for staged in page if staged.id not in by_id)}
        return [by_id[staged.id] for staged in page]

    def fields(self, staged: Staged, trial: Trial) -> dict[str, Any]:
        """The fields of a `Proposal`."""
        rivals = self._rivals(staged, trial)
        return {
            "id": staged.id,
            "subsystem": staged.file.subsystem,
            "state": self._state(staged, trial),
            "advice": self._advice(staged, trial, rivals),
            "warning_advice": trial.warnings,
            "action": staged.action,
            "target": staged.target,
            "summary": staged.summary,
            "text": searchable_text(staged, trial)[:SEARCHABLE_CHARACTERS],
            "origin": staged.origin,
            "created_at": moment(staged.file.created_at),
            "rivals": rivals,
            "free": trial.free,
            # A list shows no diff, so withhold the fingerprint that would approve overwriting a changed
            # target.
            "fingerprint": f"{staged.short_digest}-held"
            if trial.target_changed
            else fingerprint(staged, trial),
        }

    def _cached_trial(self, staged: Staged) -> Trial:
        stamp = "" if staged.fault else self.targets.stamp(staged)
        if not staged.tried or staged.tried[0] != stamp:
            is_quick = staged.is_memory or staged.fault
            staged.tried = stamp, self.targets.trial(staged) if is_quick else self._skill_trial(staged, stamp)
        return staged.tried[1]

    def _skill_trial(self, staged: Staged, stamp: str) -> Trial:
        if not (trial := load_cached(self.env, staged.file.digest, stamp)):
            trial = replace(self.targets.trial(staged), edits=[])
            save_cached(self.env, staged.file.digest, stamp, trial)
        return trial

    def _state(self, staged: Staged, trial: Trial) -> State:
        return "conflict" if trial.target_changed or self._prerequisite(staged, trial) else trial.state

    def _advice(self, staged: Staged, trial: Trial, rivals: list[str]) -> Advice:
        if awaited := self._prerequisite(staged, trial):
            needs = (
                "the entry that proposal {} would write"
                if staged.is_memory
                else "the skill that proposal {} would create"
            )
            see = step("See", "memory show", awaited)
            return advice(f"It needs {needs.format(span(awaited))}. Approve that one first.", see)
        why = held_back(staged) if trial.target_changed else trial
        text = why.text
        if rivals:
            touch = "Proposals {} touch" if rivals[1:] else "Proposal {} touches"
            what = "entry" if staged.is_memory else "lines"
            text += f" {touch.format(', '.join(map(span, rivals)))} the same {what}."
        return advice(text, *why.steps)

    def _prerequisite(self, staged: Staged, trial: Trial) -> str | None:
        """The waiting proposal that would write the entry, or create the skill, which this one needs."""
        if staged.is_memory and trial.state == "obsolete" and staged.steps[len(trial.matched) :]:
            sought = (staged.steps[len(trial.matched)].old or "").strip()
            writers = self._ready_texts[staged.target]
            return next((proposal for text, proposal in writers.items() if sought in text), None)
        name = trial.missing_skill
        return next(iter(self._proposals_by_part(name)[f"new {name}"]), None) if name else None

    def _rivals(self, staged: Staged, trial: Trial) -> list[str]:
        parts = _touched_parts(staged, trial)
        indexes = map(self._proposals_by_part, staged.names)
        found = {other for touching in indexes for part in parts for other in touching[part]}
        return sorted(found - {staged.id})[:LISTED_RIVALS]

    def _proposals_by_part(self, name: str) -> defaultdict[str, list[str]]:
        """For each part of this store or skill, the first few proposals that touch it."""
        if name not in self._touching:
            touching = self._touching[name] = defaultdict(list)
            for staged in self._by_target[name]:
                for part in _touched_parts(staged, self.trial(staged)):
                    if len(touching[part]) <= LISTED_RIVALS:
                        touching[part].append(staged.id)
        return self._touching[name]

    @cached_property
    def _ready_texts(self) -> defaultdict[str, dict[str, str]]:
        """For each store, the texts that its ready proposals would write, and which would."""
        texts: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for staged in reversed(self.queue):
            if staged.is_memory and self.trial(staged).state in ("ready", "over_limit"):
                texts[staged.target] |= {one.new: staged.id for one in staged.steps if one.new}
        return texts

    @cached_property
    def _by_target(self) -> defaultdict[str, list[Staged]]:
        by_target = defaultdict(list)
        for staged in self.queue:
            for name in staged.names:
                by_target[name].append(staged)
        return by_target


def fingerprint(staged: Staged, trial: Trial) -> str:
    """A hash of the proposal and its effect. Passing it back proves that the user saw this exact diff."""
    effect = " ".join([*sorted(trial.overwrites or ()), "to", *sorted(trial.writes)])
    return f"{staged.short_digest}-{digest(effect)[:8]}"


def held_back(staged: Staged) -> Advice:
    return advice(
        f"Its {'entry' if staged.is_memory else 'skill'} has changed since it was staged, and approving it "
        "would overwrite that change.",
        step("Reject it, or to approve it all the same, see", "memory diff", staged.id),
    )


def searchable_text(staged: Staged, trial: Trial) -> str:
    """Its own texts, and the entries that it would change."""
    texts = [text for one in staged.steps for text in (one.file, one.old, one.new, one.tied_to)]
    return "\n".join(dict.fromkeys(filter(None, texts + trial.matched))) or staged.file.summary


def _touched_parts(staged: Staged, trial: Trial) -> list[str]:
    """What two proposals can't both have: text to overwrite, a new entry, or a new skill's name."""
    if staged.is_memory:
        return [*(trial.overwrites or ()), *trial.writes]
    created = (one.target for one in staged.steps if one.action == "create" and trial.state == "ready")
    return [*(trial.overwrites or ()), *(f"new {name}" for name in created)]
