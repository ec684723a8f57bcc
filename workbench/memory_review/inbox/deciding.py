"""`memory approve`, `reject` and `restore`"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from ...core import confirm
from ...core.env import Env
from ...core.errors import WorkbenchError, explain
from ...core.models import Failure, by_prefix
from ...core.output import command_line
from ...core.text import printable
from ...host import memory
from ...journal import claims
from . import memos
from .approval import Approver
from .models import (
    ApproveArgs,
    DecideArgs,
    Decision,
    Decisions,
    RestoredProposal,
    RestoreProposalArgs,
    State,
)
from .proposals import Staged
from .reading import takes_text
from .survey import Survey, is_of_record

Action = Literal["approve", "reject"]


class Choice(NamedTuple):
    ref: str
    # The fingerprint that it was shown with, and the state that it has to be in.
    seen: str | None
    state: State | None


def approve_proposals(env: Env, args: ApproveArgs) -> Decisions:
    """Apply proposals through Hermes, checking each again first. One that fails stays in the inbox."""
    text = None if args.text is None else memory.clean_entry(args.text)
    if text is not None and (len(args.refs) != 1 or _wants_all(args) or args.confirm):
        raise WorkbenchError("usage", "`--text` corrects one proposal. Give exactly one id with it.")
    survey = Survey(env)
    choices = _choose(survey, "approve", args)
    if isinstance(choices, Decisions):
        return choices
    found = _found(survey, choices)
    survey.tie_rivals(found)
    approver = Approver(env)

    def approve(staged: Staged, seen: str | None) -> Decision:
        if text is not None and not staged.fault and not takes_text(staged):
            raise WorkbenchError(
                "invalid",
                "`--text` needs a memory proposal that writes one entry. Approve this one without it.",
            )
        return approver.approve(staged, seen, text)

    result = _decide(survey, "approve", choices, approve)
    if approver.written:
        with suppress(WorkbenchError, OSError, sqlite3.Error):
            Survey(env).tie_sequels(found, approver.written)
    return result


def reject_proposals(env: Env, args: DecideArgs) -> Decisions:
    """Take proposals out of the inbox without applying them. `restore` brings one back."""
    survey = Survey(env)
    choices = _choose(survey, "reject", args)
    if isinstance(choices, Decisions):
        return choices

    def reject(staged: Staged, seen: str | None) -> Decision:
        change = claims.reject(env, staged.record, staged.target, staged.summary)
        undo = command_line("memory", "restore", staged.record.id)
        return Decision(id=staged.id, ok=True, summary=staged.summary, change=change, undo=undo)

    return _decide(survey, "reject", choices, reject)


def restore_proposal(env: Env, args: RestoreProposalArgs) -> RestoredProposal:
    """Bring a rejected proposal back to the inbox."""
    claims.recover(env)
    rejected = claims.rejected(env)
    if args.id.lower() == "last" and rejected:
        wanted = rejected[0].id
    else:
        wanted = by_prefix(args.id, (item.id for item in rejected), "rejected proposal", "wb memory history")
    path, summary = claims.restore(env, next(item for item in rejected if item.id == wanted))
    undo = command_line("memory", "reject", wanted)
    return RestoredProposal(id=wanted, path=printable(str(path)), summary=summary, undo=undo)


def _choose(survey: Survey, action: Action, args: DecideArgs) -> list[Choice] | Decisions:
    """What to act on; or the first step of `all`, which only shows that."""
    env, purpose = survey.env, f"memory {action}"
    if args.refs and not _wants_all(args):
        if args.confirm or args.subsystem:
            raise WorkbenchError("usage", "`--confirm` and `--subsystem` go with `all`, not with ids.")
        if args.seen and len(args.seen) != len(args.refs):
            raise WorkbenchError("usage", "Give one `--seen` for each id, in the same order, or none.")
        seen: Sequence[str | None] = args.seen or [None] * len(args.refs)
        return [Choice(ref, mark, args.state) for ref, mark in zip(args.refs, seen, strict=True)]
    if args.confirm:
        return [Choice(*item) for item in confirm.redeem(env, purpose, args.confirm)]
    if len(args.refs) != 1 or args.seen:
        raise WorkbenchError("usage", f"Give proposals' ids, or `all` alone. See `wb help {purpose}`.")
    queue = [staged for staged in survey.queue if args.subsystem in {None, staged.record.subsystem}]
    verdicts = [verdict for verdict in survey.verdicts(queue) if args.state in {None, verdict.state}]
    shown = survey.shown(verdicts)
    choices = [Choice(proposal.id, proposal.fingerprint, args.state) for proposal in shown]
    if args.yes or not choices:
        return choices
    return Decisions(
        items=[], total=0, action=action, shown=shown, confirm=confirm.offer(env, purpose, choices)
    )


def _decide(
    survey: Survey, action: Action, choices: Sequence[Choice], act: Callable[[Staged, str | None], Decision]
) -> Decisions:
    limited = _found(survey, [choice for choice in choices if choice.state])
    states = {verdict.staged: verdict.state for verdict in survey.verdicts(limited)} if limited else {}
    decisions: dict[str, Decision] = {}
    for ref, seen, state in choices:
        staged = None
        try:
            staged = survey.lookup.find(ref)
            if staged.id in decisions:
                continue
            if seen and not is_of_record(seen, staged):
                raise WorkbenchError(
                    "stale", "It is not the proposal that was shown. Look at it again first."
                )
            if state and states[staged] != state:
                raise WorkbenchError(
                    "stale",
                    f"It is {states[staged]} now, not {state}, and is left as it is. Look at it again first.",
                )
            decisions[staged.id] = act(staged, seen)
        except Exception as error:
            name, summary = (staged.id, staged.summary) if staged else (printable(ref), "")
            decisions.setdefault(
                name, Decision(id=name, ok=False, summary=summary, error=Failure.of(explain(error)))
            )
    if any(decision.ok for decision in decisions.values()):
        # The decisions stand, and must be reported, whatever becomes of this tidying.
        with suppress(WorkbenchError, OSError, sqlite3.Error):
            memos.forget_decided(survey.env)
    return Decisions(items=list(decisions.values()), total=len(decisions), action=action)


def _found(survey: Survey, choices: Sequence[Choice]) -> list[Staged]:
    found = []
    for choice in choices:
        with suppress(WorkbenchError):
            found.append(survey.lookup.find(choice.ref))
    return found


def _wants_all(args: DecideArgs) -> bool:
    return any(ref.lower() == "all" for ref in args.refs)
