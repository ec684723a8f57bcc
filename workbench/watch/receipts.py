"""`wb watch show` and `wb watch undo`: what a run did, and taking it back."""

import json
import sqlite3

from pydantic import Field

from ..core.consent import NotAgreedError, continue_if_planning
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Noted, Ref
from ..core.output import command_line
from ..core.phrasing import shorten
from ..core.steps import Advice, step
from ..history.changes import Change, load_changes
from ..journal import plans, queries, transaction
from ..journal.kept.proposals import version_of, waiting_file
from ..journal.undo import plan_undo
from .merges import Merge, merges_of
from .models import Run, RunProposal, RunToolCall
from .runs import approvals, as_runs, find_row, proposals_of, standing_changes, state_of
from .tally import archivings


class RunArgs(Args):
    run: Ref = Field(description="A run's number, or `last`.")


class Receipt(Run):
    changes: list[Change] = Field(description="What it changed, oldest first.")
    archived: list[str] = Field(description="The skills that it archived, but for the merged ones.")
    merges: list[Merge]
    forgotten: int = Field(description="How many of its changes are too old for history to have.")
    proposals: list[RunProposal] = Field(description="What it staged for approval.")
    refused: list[RunToolCall] = Field(description="The calls that were refused or failed.")
    tools: list[RunToolCall] = Field(description="Its other tool calls.")
    undo: str | None = Field(description="The command that takes it all back, while there is anything to.")


class RunUndo(Noted):
    run: int
    reversed: list[int] = Field(description="The run's changes that were reversed.")
    change: Change | None = Field(description="The one change that reversed them.")
    rejected: list[str] = Field(description="The run's proposals that were rejected.")
    rejections: list[int] = Field(description="The changes that rejected them.")
    decided: list[str] = Field(description="Those that had been approved or rejected already.")
    stayed: list[int] = Field(description="Your approvals of its proposals, which are left in effect.")
    undo: str | None = Field(description="The command that makes the changes again, or restores a proposal.")
    undo_commands: list[str] = Field(description="In this order, these take the whole undo back.")


def show_run(env: Env, args: RunArgs) -> Receipt:
    """Show what a run changed, staged, tried and called, and what it cost.

    It has a review's first 200 tool calls, with secrets masked, arguments cut at 2,000 characters and causes
    at 300. For skills that the curator merged, it has a loss report over all their files.
    """
    row = find_row(env, args.run)
    [run] = as_runs(env, [row])
    records = queries.load(env, queries.of_turn(env, row["turn_id"] or ""))
    merges = merges_of(env, records, json.loads(row["merged"]))
    proposals = proposals_of(env, run.id)
    calls = [
        RunToolCall(**call, ok=call["reason"] is None)
        for call in env.db.query(
            "SELECT tool, arguments, reason FROM run_calls WHERE run = ? AND proposal IS NULL ORDER BY id",
            run.id,
        )
    ]
    forgotten = max(run.changed - len(records), 0)
    left = any(not record.undone_by for record in records) or any(p.waiting for p in proposals)
    return Receipt(
        **dict(run),
        changes=load_changes(env, [record.id for record in records], whole=True),
        archived=sorted(archivings(env, records).keys() - {merge.skill for merge in merges}),
        merges=merges,
        forgotten=forgotten,
        proposals=proposals,
        refused=[call for call in calls if not call.ok],
        tools=[call for call in calls if call.ok],
        undo=f"wb watch undo {run.id}" if left and not forgotten and run.state != "running" else None,
    )


def undo_run(env: Env, args: RunArgs) -> RunUndo:
    """Reverse all that a review or the curator changed and reject what it staged, or else write nothing.

    It is refused while the run goes on. A proposal of it that you have approved stays, as does a skill that
    you have brought back. What it did to a file that history doesn't record is listed, and not reversed.
    """
    row = find_row(env, args.run)
    with transaction.locked(env):
        _require_whole_review(env, row)
        standing, proposals = standing_changes(env, row), proposals_of(env, row["id"])
        waiting = [proposal for proposal in proposals if proposal.waiting]
        if not standing and not waiting:
            raise _nothing_to_undo(row)
        files = [file for p in waiting if (file := waiting_file(env, p.subsystem, p.id))]
        # Rejecting needs a copy of each proposal, so raise now, before any change is reversed, if one has
        # none.
        for file in files:
            version_of(file)
        number, notes, rejections = None, list[Advice](), []
        with continue_if_planning(env.consent):
            number, notes = _reverse(env, standing) if standing else (None, [])
        for file in files:
            target = str(file.payload.get("target") or file.payload.get("name") or file.subsystem)
            with continue_if_planning(env.consent):
                rejections.append(plans.reject(env, file, shorten(target, 80), shorten(file.summary, 200)))
        if env.consent and env.consent.refused:
            raise NotAgreedError
        env.db.execute("UPDATE runs SET undone_at = ? WHERE id = ?", env.now(), row["id"])
    rejected = [file.id for file in files]
    change = next(iter(load_changes(env, [number], whole=True)), None) if number else None
    commands = [f"wb undo {number}"] if number else []
    commands += [command_line("memory", "restore", proposal) for proposal in rejected]
    return RunUndo(
        run=row["id"],
        reversed=standing,
        change=change,
        rejected=rejected,
        rejections=rejections,
        decided=[proposal.id for proposal in proposals if proposal.id not in rejected],
        stayed=approvals(proposals),
        advice=notes,
        undo=None if env.settings.home_override else next(iter(commands), None),
        undo_commands=[*_before_memory_commands(env), *commands] if commands else [],
    )


def _before_memory_commands(env: Env) -> list[str]:
    """What a `wb memory` command about one of this profile's changes needs first."""
    needed = {
        "wb settings memory_review true": not env.settings.memory_review,
        # With `home_override`, the change number would refer to a different change in the other home.
        "wb settings home_override --reset": env.settings.home_override,
    }
    return [command for command, is_needed in needed.items() if is_needed]


def _reverse(env: Env, changes: list[int]) -> tuple[int, list[Advice]]:
    try:
        plan = plan_undo(env, changes)
        return plan.carry_out("undo"), plan.notes
    except NotAgreedError:
        raise
    except WorkbenchError as error:
        # `watch undo` takes no flags, so suggest them on `wb undo` with this profile's change numbers.
        steps = [
            one if one.command else step(one.lead, "undo", *changes, **one.flags)
            for one in error.advice.steps
        ]
        if steps and env.settings.home_override:
            steps.append(step("That needs", "settings", "home_override", reset=True))
        raise WorkbenchError(error.code, error.advice.text, *steps) from error


def _require_whole_review(env: Env, row: sqlite3.Row) -> None:
    run = row["id"]
    if row["kind"] != "review":
        raise WorkbenchError(
            "invalid",
            f"Run {run} is a context compaction, which changes no memory and no skill.",
            step("For the reviews, see", "watch history", kind="review"),
        )
    if state_of(env, row) == "running":
        raise WorkbenchError(
            "conflict",
            f"Run {run} is still running, and may change more. Undo it once it has ended.",
            step("See", "watch status"),
        )
    if len(queries.of_turn(env, row["turn_id"] or "")) < row["changed"]:
        raise WorkbenchError(
            "not_found",
            f"History no longer has all the changes of run {run}, so nothing was written.",
            step("For those that are left, see", "watch show", run),
        )


def _nothing_to_undo(row: sqlite3.Row) -> WorkbenchError:
    run = row["id"]
    if row["changed"] or row["staged"]:
        cause = f"All that run {run} did is already undone or decided."
        return WorkbenchError("conflict", cause, step("See", "watch show", run))
    return WorkbenchError(
        "invalid", f"Run {run} changed nothing and staged nothing.", step("See", "watch history")
    )
