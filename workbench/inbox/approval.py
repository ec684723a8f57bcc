"""Approving one proposal: checked again under every lock, then replayed by Hermes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.phrasing import span
from ..core.steps import advice, step
from ..history.changes import Change, Outcome, outcome_of
from ..host import memory
from ..host.memory import Target
from ..host.memory_rewrite import writing
from ..host.replay import Refusal, apply_memory_write
from ..host.replay_skills import apply_skill_write, unfinished_files
from ..journal import queries, room, transaction
from ..journal.deltas import named_in_call
from ..journal.kept import bindings, proposals
from ..journal.kept.things import Differences
from ..journal.transaction import OpenChange
from .inbox import fingerprint, held_back
from .models import Decision
from .queue import Staged
from .skill_trial import Skills
from .targets import Targets
from .trial import Trial


class Approver:
    """Approves proposals in turn. One may build on what an earlier one wrote."""

    def __init__(self, env: Env, *, make_room: bool) -> None:
        self._env, self._make_room = env, make_room
        # Digests of the entries and lines that these approvals have written.
        self._written: set[str] = set()

    def approve(self, staged: Staged, seen: str | None, text: str | None) -> Decision:
        env, file = self._env, staged.file
        if staged.fault:
            raise WorkbenchError("invalid", staged.fault)
        targets, skills = ([cast("Target", staged.target)], []) if staged.is_memory else ([], staged.names)
        own: Differences = {proposals.thing_of(env, file): (proposals.version_of(file), None)}
        about: dict[str, Any] = {"proposal": file.id, "target": staged.target, "note": staged.summary}
        with (
            _reporting_partial_write(env),
            transaction.changing(env, "approve", targets=targets, skills=skills, own=own, **about) as change,
        ):
            trial = self._ready_trial(staged, seen, text)
            if text is not None:
                _move_binding(change, Targets(env).trial(staged).after or [], trial.after or [])
            if trial.state == "over_limit":
                _write_making_room(change, trial)
            else:
                (_write_memory if staged.is_memory else _write_skills)(change, staged, trial)
        self._written |= trial.writes
        outcome = Outcome(**outcome_of(env, change.id))
        made = cast("Change", outcome.change)
        return Decision(
            id=staged.id,
            ok=True,
            summary=staged.summary,
            change=made.id,
            removed=made.removed,
            added=made.added,
            archived=outcome.archived,
            files=[diff.name for diff in made.diffs if diff.target is None],
            undo=made.undo,
            warning_advice=trial.warnings,
        )

    def _ready_trial(self, staged: Staged, seen: str | None, text: str | None) -> Trial:
        targets = Targets(self._env)
        uncorrected = targets.trial(staged)
        trial = uncorrected if text is None else targets.trial(staged, text)
        # A proposal in a format that this Hermes can't apply matches its entry only with the corrected text.
        self._require_seen(staged, trial if uncorrected.overwrites is None else uncorrected, seen)
        if trial.state != "ready" and not (self._make_room and trial.free):
            why = targets.explained(staged, trial, advice(trial.text, *trial.steps))
            raise WorkbenchError(trial.state, why.text, *why.steps)
        return trial

    def _require_seen(self, staged: Staged, trial: Trial, seen: str | None) -> None:
        if seen == fingerprint(staged, trial):
            return
        if trial.target_changed:
            why = held_back(staged)
            raise WorkbenchError("conflict", why.text, *why.steps)
        if seen and trial.state != "obsolete" and not self._written.issuperset(trial.overwrites or ()):
            raise WorkbenchError(
                "stale",
                "What it would overwrite has changed since it was shown.",
                step("Before you decide again, see", "memory diff", staged.id),
            )


@contextmanager
def _reporting_partial_write(env: Env) -> Iterator[None]:
    """If a write fails and so does its rollback, as on a full disk, tell the user which change to undo."""
    before = queries.newest(env)
    try:
        yield
    except OSError as error:
        left = [
            r.id for r in queries.after(env, before) if r.author.action == "interrupted" and not r.undone_by
        ]
        if not left:
            raise
        raise WorkbenchError(
            "storage",
            f"{explain(error).advice.text} Part of it was written.",
            step("First run", "undo", left[0]),
        ) from error


def _move_binding(change: OpenChange, proposed: list[str], stored: list[str]) -> None:
    """Move the source binding from the proposed text to the user's correction of it."""
    [(target, before)] = change.before.items()
    old, new = set(proposed) - {*before, *stored}, set(stored) - {*before, *proposed}
    binding = bindings.find(change.env, target, *old) if len(old) == len(new) == 1 else None
    if binding and not bindings.find(change.env, target, *new):
        change.include(dict.fromkeys(binding.wanted) | binding._replace(text=new.pop()).wanted)


def _write_memory(change: OpenChange, staged: Staged, trial: Trial) -> None:
    [target] = change.before
    change.intend({target: trial.after or []}, call=trial.payload)
    with writing(change.env.home, target):
        _require_applied(apply_memory_write(trial.payload, memory.unlocked_store()))


def _write_making_room(change: OpenChange, trial: Trial) -> None:
    """Hermes can't replay a write that doesn't fit, so it is given the outcome of the trial."""
    [(target, before)], after = change.before.items(), trial.after or []
    named = named_in_call(trial.payload, set(before) - set(after), set(after) - set(before))
    room.write(change, {target: after}, make_room=True, named=named)


def _write_skills(change: OpenChange, staged: Staged, trial: Trial) -> None:
    files: dict[str, dict[str, bytes | None]] = {}
    for edit in trial.edits:
        files.setdefault(edit.name, {})[edit.path] = edit.after
    change.intend(files=files)
    for folder in Skills(change.env).new_folders(staged):
        for path in unfinished_files(folder):
            path.unlink()
    _require_applied(apply_skill_write(staged.file.payload, staged.file.origin))


def _require_applied(refusal: Refusal | None) -> None:
    if refusal:
        raise WorkbenchError(
            "blocked",
            f"Hermes refused it: {span(refusal.message, 400)} It still waits; mend that, or reject it.",
        )
