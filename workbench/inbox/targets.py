"""What proposals would change: the stores and skills as they are now, and as they were at the staging.

A proposal holds no copy of its target, and its search text may come to match something that it wasn't made
for. So it is tried twice: on its target now, and on what the journal says that the target held then.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import cast

from ..core.env import Env
from ..core.steps import Advice
from ..host.memory import Target
from ..journal import past, queries, room
from .memory_trial import Store
from .queue import Staged
from .skill_trial import Skills
from .trial import Trial

# The trial on the target as it was at a moment; None if history can't tell.
TrialAt = Callable[[float], Trial | None]


class Targets:
    """Each is read when a proposal first needs it."""

    def __init__(self, env: Env) -> None:
        self._env = env
        self._stores: dict[str, Store] = {}
        self._earlier_stores: dict[tuple[str, float | None], Store | None] = {}

    @cached_property
    def skills(self) -> Skills:
        return Skills(self._env)

    def store(self, target: str) -> Store:
        if target not in self._stores:
            self._stores[target] = Store(self._env, cast("Target", target))
        return self._stores[target]

    def stamp(self, staged: Staged) -> str:
        """Changes whenever a trial of the proposal might end differently."""
        return self.store(staged.target).stamp if staged.is_memory else self.skills.stamp(staged)

    def trial(self, staged: Staged, text: str | None = None) -> Trial:
        """With `text`, a memory proposal's one step writes that as the whole entry."""
        if staged.fault:
            return Trial("invalid", staged.fault)
        trial_at: TrialAt
        if staged.is_memory:
            trial = self.store(staged.target).trial(staged, text)
            approval = partial(replace, command="memory approve", arguments=[staged.id])
            trial.steps = [step if step.command else approval(step) for step in trial.steps]
            trial_at = partial(self._memory_trial_at, staged, text, trial)
        else:
            trial = self.skills.trial(staged)
            trial_at = partial(self._skill_trial_at, staged, trial)
        # Steps with `tied_to` were already checked against their entry. The others need comparing with
        # history.
        is_loose = any(step.action != "add" and not step.tied_to for step in staged.steps)
        if is_loose and trial.overwrites is not None and trial.state != "obsolete":
            then = self._trial_when_staged(staged, trial_at)
            trial.target_changed = (
                not (then and _does_no_more(trial, then))
                or staged.file.digest in self._changed_before_history
            )
        return trial

    def explained(self, staged: Staged, trial: Trial, why: Advice) -> Advice:
        """Add the entries that `--make-room` would archive to the advice. Too slow to do for a whole list."""
        if not trial.free:
            return why
        store = self.store(staged.target)
        before, after = {store.target: store.entries}, {store.target: trial.after or []}
        return room.with_eviction_preview(self._env, before, after, why)

    def _trial_when_staged(self, staged: Staged, trial_at: TrialAt) -> Trial | None:
        """The trial at staging time or, if nothing matched then, after the approval that wrote its target."""
        then = trial_at(staged.file.created_at)
        if not then or then.overwrites is not None or then.state != "obsolete":
            return then
        for at in queries.approval_times(self._env, staged.file.subsystem, staged.file.created_at):
            if (after := trial_at(at)) and after.overwrites is not None:
                before = trial_at(math.nextafter(at, 0))
                return after if before and before.overwrites is None else None
        return None

    @cached_property
    def _changed_before_history(self) -> set[str]:
        """The files of proposals whose targets are known to have changed before history began."""
        return {row["file"] for row in self._env.db.query("SELECT file FROM held_proposals")}

    @cached_property
    def _last_changed_at(self) -> float:
        return queries.last_time(self._env)

    def _memory_trial_at(self, staged: Staged, text: str | None, now: Trial, moment: float) -> Trial | None:
        if moment >= self._last_changed_at:
            return now
        store = self.store(staged.target)
        # Cache by the next change: all moments before it have the same entries, and a long queue has many.
        next_change = queries.next_time(self._env, moment)
        if (key := (store.target, next_change)) not in self._earlier_stores:
            entries = past.entries_at(self._env, store.target, moment)
            self._earlier_stores[key] = None if entries is None else Store(self._env, store.target, entries)
        earlier = self._earlier_stores[key]
        if earlier is None:
            return None
        return now if earlier.entries == store.entries else earlier.trial(staged, text)

    def _skill_trial_at(self, staged: Staged, now: Trial, moment: float) -> Trial | None:
        earlier: dict[tuple[str, str], bytes] = {}
        changed = {
            skill: past.changed_paths(self._env, skill, moment) for skill in {e.skill for e in now.edits}
        }
        for edit in now.edits:
            # Skip a file that hasn't changed. History knows that even for files of which it has no copy.
            if (paths := changed[edit.skill]) is not None and edit.path not in paths:
                continue
            content = past.skill_file_at(self._env, edit.name, edit.path, moment)
            # The earlier content is unknown, or the file is too large to read, which a trial shows as empty.
            if content is None or edit.before == b"":
                return None
            if content != (edit.before or b""):
                earlier[edit.name, edit.path] = content
        return self.skills.trial(staged, earlier) if earlier else now


def _does_no_more(now: Trial, then: Trial) -> bool:
    """Whether it overwrites and writes no more now than when staged. More would undo a later edit."""
    if then.overwrites is None:
        return False
    return then.overwrites.issuperset(now.overwrites or ()) and now.writes <= then.writes
