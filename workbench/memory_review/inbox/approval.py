"""Approving one proposal: checked again under every lock, then replayed by Hermes."""

from collections.abc import Callable
from typing import cast

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.output import command_line
from ...core.text import span
from ...host import memory
from ...host.memory import Target
from ...host.memory_rewrite import writing
from ...host.replay import Refusal, apply_memory_write
from ...host.replay_skills import apply_skill_write, unfinished_files
from ...journal import claims, transaction
from ...journal.changes import load_changes
from ...journal.transaction import OpenChange
from . import memos
from .memory_trial import Store
from .models import Decision
from .prediction import Prediction
from .proposals import Staged
from .skill_trial import Skills
from .survey import Verdict, needs_base

# Given what the proposal as staged would do, raises unless the user may be taken to have seen that.
Guard = Callable[[Prediction], None]


class Approver:
    """Approves proposals in turn. One may build on what an earlier one wrote."""

    def __init__(self, env: Env) -> None:
        self._env = env
        # Digests of the entries and lines that these approvals have written.
        self.written: set[str] = set()

    def approve(self, staged: Staged, seen: str | None, text: str | None) -> Decision:
        env, record = self._env, staged.record
        if staged.fault:
            raise WorkbenchError("invalid", staged.fault)
        is_memory = record.subsystem == "memory"
        targets, skills = ([cast("Target", staged.target)], []) if is_memory else ([], staged.names)
        # What such a folder holds already is not the new skill's, and an undo must leave it there.
        occupied = [] if is_memory else Skills(env).in_the_way(staged)
        folders = [
            (f.relative_to(env.home) if f.is_relative_to(env.home) else f).as_posix() for f in occupied
        ]

        def guard(prediction: Prediction) -> None:
            self._require_seen(staged, prediction, seen)

        with claims.claiming(env, record) as key:
            with transaction.changing(
                env, "approve", targets=targets, skills=skills, folders=folders, proposal=record.id, key=key
            ) as change:
                done = (
                    _write_memory(change, staged, guard, text)
                    if is_memory
                    else _write_skills(change, staged, guard)
                )
            # Hermes can write where no skill is looked for. The proposal is spent all the same.
            number = change.id or transaction.note(
                env, "approve", record.subsystem, staged.target, staged.summary, proposal=record.id, key=key
            )
        self.written |= done.gives
        made = load_changes(env, [number])[0]
        return Decision(
            id=staged.id,
            ok=True,
            summary=staged.summary,
            change=made.id,
            removed=made.removed,
            added=made.added,
            files=[diff.name for diff in made.diffs if diff.target is None],
            undo=made.undo,
        )

    def _require_seen(self, staged: Staged, prediction: Prediction, seen: str | None) -> None:
        record = staged.record.digest
        verdict = Verdict(staged, prediction, memos.bases(self._env, [record]).get(record))
        if seen == verdict.acceptance or not prediction.takes or prediction.state == "obsolete":
            return
        if verdict.moved:
            raise WorkbenchError("conflict", verdict.reason)
        unseen = seen is not None or (verdict.base is None and needs_base(staged))
        if unseen and not prediction.takes <= self.written:
            diff = span(command_line("memory", "diff", staged.id))
            raise WorkbenchError(
                "stale",
                f"What it would overwrite has changed since it was shown. See {diff}, then decide again.",
            )


def _write_memory(change: OpenChange, staged: Staged, guard: Guard, text: str | None) -> Prediction:
    [(target, entries)] = change.before.items()
    store = Store(change.env, target, entries)
    trial = store.trial(staged)
    guard(trial.prediction)
    if text is not None:
        as_staged, trial = trial.prediction, store.trial(staged, text)
        # A shape that this host can't apply finds its entry only once it is corrected.
        if as_staged.takes is None:
            guard(trial.prediction)
    _require_ready(trial.prediction)
    change.intend({target: trial.after or []})
    with writing(change.env.home, target):
        _require_applied(apply_memory_write(trial.payload, memory.unlocked_store()))
    return trial.prediction


def _write_skills(change: OpenChange, staged: Staged, guard: Guard) -> Prediction:
    skills = Skills(change.env)
    trial = skills.trial(staged)
    guard(trial.prediction)
    _require_ready(trial.prediction)
    files: dict[str, dict[str, bytes | None]] = {}
    for edit in trial.edits:
        files.setdefault(edit.name, {})[edit.path] = edit.after
    change.intend(files=files)
    for path in (path for folder in skills.new_folders(staged) for path in unfinished_files(folder)):
        path.unlink()
    _require_applied(apply_skill_write(staged.record.payload))
    return trial.prediction


def _require_ready(prediction: Prediction) -> None:
    if prediction.state != "ready":
        raise WorkbenchError(prediction.state, prediction.reason)


def _require_applied(refusal: Refusal | None) -> None:
    if refusal:
        raise WorkbenchError(
            "blocked",
            f"Hermes refused it: {span(refusal.message, 400)} It still waits; mend that, or reject it.",
        )
