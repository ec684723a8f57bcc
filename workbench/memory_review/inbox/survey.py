"""The state of each proposal: its own prediction, held to what it was first seen to do, among its rivals."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.models import moment
from ...core.output import command_line
from ...core.text import span
from ...host.memory import Target
from ...journal import transaction
from . import memos
from .memory_trial import Store
from .memos import Base
from .models import Proposal, State, StateCounts
from .prediction import Prediction, digest
from .proposals import Lookup, Staged, read_queue
from .skill_trial import Skills

LISTED_RIVALS = 5
SEARCHABLE_CHARACTERS = 2000


@dataclass(slots=True)
class Verdict:
    staged: Staged
    prediction: Prediction
    base: Base
    rivals: list[str] = field(default_factory=list)
    # The waiting proposal that would create a skill which this one needs.
    awaits: str | None = None

    @property
    def moved(self) -> bool:
        """Whether it would now overwrite something that it didn't when it was first seen."""
        takes = self.prediction.takes
        return self.base is not None and takes is not None and not takes <= self.base

    @property
    def state(self) -> State:
        moved = self.moved and self.prediction.state != "obsolete"
        return "conflict" if moved or self.awaits else self.prediction.state

    @property
    def reason(self) -> str:
        if self.awaits:
            return (
                f"It needs the skill that proposal {span(self.awaits)} would create. Approve that one first."
            )
        reason = self.prediction.reason
        if self.state != self.prediction.state:
            what = "an entry" if self.staged.record.subsystem == "memory" else "lines"
            diff = span(command_line("memory", "diff", self.staged.id))
            reason = (
                f"Its target has changed since it was first seen, and it would now overwrite {what} that "
                f"it didn't then. Reject it, or see {diff} to approve it all the same."
            )
        if self.rivals:
            what = "entry" if self.staged.record.subsystem == "memory" else "lines"
            others = ", ".join(map(span, self.rivals))
            touch = "Proposals {} touch" if self.rivals[1:] else "Proposal {} touches"
            reason += f" {touch.format(others)} the same {what}."
        return reason

    @property
    def acceptance(self) -> str:
        """Names the record and what it would do. Whoever presents it has seen exactly that."""
        effect = " ".join([*sorted(self.prediction.takes or ()), "to", *sorted(self.prediction.gives)])
        return f"{self.staged.record.digest[:8]}-{digest(effect)[:8]}"

    @property
    def fingerprint(self) -> str:
        # A list shows no diff, so it must not hand out the acceptance of a changed one.
        return f"{self.staged.record.digest[:8]}-held" if self.moved else self.acceptance

    def fields(self) -> dict[str, Any]:
        """Those of a `Proposal`."""
        staged = self.staged
        return {
            "id": staged.id,
            "subsystem": staged.record.subsystem,
            "state": self.state,
            "reason": self.reason,
            "action": staged.action,
            "target": staged.target,
            "summary": staged.summary,
            "text": staged.text[:SEARCHABLE_CHARACTERS],
            "origin": staged.origin,
            "created_at": moment(staged.record.created_at),
            "rivals": self.rivals,
            "free": self.prediction.free,
            "fingerprint": self.fingerprint,
        }


class Survey:
    """The queue and the stores at one moment. Each store is read when a proposal first needs it."""

    def __init__(self, env: Env) -> None:
        self.env = env
        transaction.look(env)
        self.queue = read_queue(env)
        self._stores: dict[str, Store] = {}

    @cached_property
    def lookup(self) -> Lookup:
        return Lookup(self.env, self.queue)

    @cached_property
    def skills(self) -> Skills:
        return Skills(self.env)

    def store(self, target: str) -> Store:
        if target not in self._stores:
            self._stores[target] = Store(self.env, cast("Target", target))
        return self._stores[target]

    def verdicts(self, wanted: Sequence[Staged]) -> list[Verdict]:
        """Judge these proposals. Their rivals are among all that change the same stores or skills."""
        predictions = {staged: self._predict(staged) for staged in self._near(wanted)}
        bases = self._bases(wanted)
        verdicts = [
            Verdict(staged, predictions[staged], bases.get(staged.record.digest)) for staged in wanted
        ]
        _relate(verdicts, predictions)
        return verdicts

    def tie_rivals(self, approving: Sequence[Staged]) -> None:
        """Give these and their neighbours a base, before an approval changes what they match."""
        near = self._near(approving)
        for target in {staged.target for staged in near}:
            # The approval itself reports a store that can't be read, and those of other stores go ahead.
            with suppress(WorkbenchError, OSError):
                self._bases([staged for staged in near if staged.target == target])

    def tie_sequels(self, approved: Sequence[Staged], written: Set[str]) -> None:
        """A proposal that matched nothing may have been made for what these approvals have just written."""
        near = self._near(approved)
        bases = self._bases(near)
        blank = [staged for staged in near if bases.get(staged.record.digest, ()) is None]
        found = {staged.record.digest: self._predict(staged).takes for staged in blank}
        memos.keep_bases(self.env, {key: takes for key, takes in found.items() if takes and takes <= written})

    def verdict(self, staged: Staged) -> Verdict:
        """Judge one proposal that is about to be shown."""
        verdicts = self.verdicts([staged])
        self._tie_shown(verdicts)
        return verdicts[0]

    def shown(self, verdicts: Sequence[Verdict]) -> list[Proposal]:
        self._tie_shown(verdicts)
        return [Proposal(**verdict.fields()) for verdict in verdicts]

    def _tie_shown(self, verdicts: Iterable[Verdict]) -> None:
        """Tie each proposal that has found its target only now to that target."""
        found = (
            v for v in verdicts if v.base is None and v.prediction.takes is not None and needs_base(v.staged)
        )
        memos.keep_bases(self.env, {v.staged.record.digest: v.prediction.takes for v in found})

    def _near(self, wanted: Sequence[Staged]) -> list[Staged]:
        if wanted is self.queue:
            return self.queue
        names, chosen = {name for staged in wanted for name in staged.names}, set(wanted)
        return [staged for staged in self.queue if staged in chosen or not names.isdisjoint(staged.names)]

    def _bases(self, proposals: Sequence[Staged]) -> dict[str, Base]:
        """Of those that need one. A proposal that is seen for the first time gets it now."""
        untied = {staged.record.digest: staged for staged in proposals if needs_base(staged)}
        bases = memos.bases(self.env, untied)
        new = {
            record: self._predict(staged).takes for record, staged in untied.items() if record not in bases
        }
        memos.keep_bases(self.env, new)
        return bases | new

    def _predict(self, staged: Staged) -> Prediction:
        if staged.fault:
            return Prediction("invalid", staged.fault)
        is_memory = staged.record.subsystem == "memory"
        stamp = self.store(staged.target).stamp if is_memory else self.skills.stamp(staged)
        if staged.predicted and staged.predicted[0] == stamp:
            return staged.predicted[1]
        prediction = (
            self.store(staged.target).trial(staged).prediction if is_memory else self._replay(staged, stamp)
        )
        staged.predicted = stamp, prediction
        return prediction

    def _replay(self, staged: Staged, stamp: str) -> Prediction:
        if not (prediction := memos.skill_prediction(self.env, staged.record.digest, stamp)):
            prediction = self.skills.trial(staged).prediction
            memos.keep_skill_prediction(self.env, staged.record.digest, stamp, prediction)
        return prediction


def needs_base(staged: Staged) -> bool:
    """Whether it could overwrite something, and doesn't say itself what."""
    return not staged.fault and any(step.action != "add" and not step.pinned for step in staged.steps)


def is_of_record(fingerprint: str, staged: Staged) -> bool:
    return fingerprint.startswith(f"{staged.record.digest[:8]}-")


def count_states(verdicts: Iterable[Verdict]) -> StateCounts:
    return StateCounts.model_validate(Counter(verdict.state for verdict in verdicts))


def _relate(verdicts: Sequence[Verdict], predictions: Mapping[Staged, Prediction]) -> None:
    touching: defaultdict[str, list[str]] = defaultdict(list)
    for staged, prediction in predictions.items():
        for part in _touched(staged, prediction):
            if len(touching[part]) <= LISTED_RIVALS:
                touching[part].append(staged.id)
    for verdict in verdicts:
        staged, prediction = verdict.staged, verdict.prediction
        rivals = {other for part in _touched(staged, prediction) for other in touching[part]} - {staged.id}
        verdict.rivals = sorted(rivals)[:LISTED_RIVALS]
        if prediction.missing:
            verdict.awaits = next(iter(touching[f"new {prediction.missing}"]), None)


def _touched(staged: Staged, prediction: Prediction) -> list[str]:
    """What two proposals can't both have: text to overwrite, a new entry, or a new skill's name."""
    if staged.record.subsystem == "memory":
        return [*(prediction.takes or ()), *prediction.gives]
    created = (
        step.target for step in staged.steps if step.action == "create" and prediction.state == "ready"
    )
    return [*(prediction.takes or ()), *(f"new {name}" for name in created)]
