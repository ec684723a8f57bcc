"""`memory approve`, `reject` and `restore`"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from ..core import confirm
from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.models import Failure, by_prefix
from ..core.output import command_line
from ..core.phrasing import printable
from ..core.steps import step
from ..host import memory
from ..journal import claims, plans, queries, transaction
from ..journal.kept.places import path_of
from ..journal.undo import plan_proposal_restore
from .approval import Approver
from .inbox import Inbox
from .models import ApproveArgs, DecideArgs, Decision, Decisions, RestoredProposal, RestoreProposalArgs, State
from .queue import Staged, is_correctable, read_queue
from .trial import keep_only

Action = Literal["approve", "reject"]


class Choice(NamedTuple):
    ref: str
    # The fingerprint that the user was shown, and the state that the proposal must be in.
    seen: str | None
    state: State | None


def approve_proposals(env: Env, args: ApproveArgs) -> Decisions:
    """Apply proposals through Hermes, checking each again first. One that fails stays in the inbox.

    It takes up to 20,000 ids; `all` has no bound, goes oldest first, and leaves what has arrived or changed
    since the first step. Each item has its own `ok` and `error`: a terminal exits 1 if any failed, but REST
    answers 200. Hermes' own `/memory approve` and `/skills approve` take no lock, and can still apply a
    proposal that they read just as Workbench decides it.
    """
    text = None if args.text is None else memory.clean_entry(args.text)
    if text is not None and (len(args.refs) != 1 or _wants_all(args) or args.confirm):
        raise WorkbenchError("usage", "`--text` corrects one proposal. Give exactly one id with it.")
    inbox = Inbox(env)
    choices = _choose(inbox, "approve", args)
    if isinstance(choices, Decisions):
        return choices
    approver = Approver(env, make_room=args.make_room)

    def approve(staged: Staged, seen: str | None) -> Decision:
        if text is not None and not staged.fault and not is_correctable(staged):
            raise WorkbenchError(
                "invalid",
                "`--text` needs a memory proposal that writes one entry. Approve this one without it.",
            )
        return approver.approve(staged, seen, text)

    return _decide(inbox, "approve", choices, approve)


def reject_proposals(env: Env, args: DecideArgs) -> Decisions:
    """Take proposals out of the inbox without applying them. `restore` brings one back."""
    inbox = Inbox(env)
    choices = _choose(inbox, "reject", args)
    if isinstance(choices, Decisions):
        return choices

    def reject(staged: Staged, seen: str | None) -> Decision:
        change = plans.reject(env, staged.file, staged.target, staged.summary)
        undo = command_line("memory", "restore", staged.file.id)
        return Decision(id=staged.id, ok=True, summary=staged.summary, change=change, undo=undo)

    return _decide(inbox, "reject", choices, reject)


def restore_proposal(env: Env, args: RestoreProposalArgs) -> RestoredProposal:
    """Bring back a proposal that was rejected, or whose approval was undone.

    A decided proposal is kept, byte for byte, for as long as history holds the decision.
    """
    with transaction.locked(env):
        claims.recover(env)
        decisions = queries.restorable(env)
        if args.id.lower() != "last":
            ids = (one.author.proposal or "" for one in decisions)
            wanted = by_prefix(args.id, ids, "rejected proposal", "history")
            decision = next(one for one in decisions if one.author.proposal == wanted)
        elif not (rejections := [one for one in decisions if one.author.action == "reject"]):
            raise WorkbenchError(
                "not_found", "No rejected proposal is left to restore.", step("See", "history")
            )
        else:
            decision, wanted = rejections[0], rejections[0].author.proposal or ""
        plan = plan_proposal_restore(env, decision)
        path = path_of(env.home, next(iter(plan.things)).place)
        plan.carry_out("restore", proposal=wanted, target=decision.target, note=decision.note)
    # An approval has no summary in history, so take it from the restored proposal.
    summary = decision.note or next((one.summary for one in read_queue(env) if one.id == wanted), "")
    undo = command_line("memory", "reject", wanted)
    return RestoredProposal(id=wanted, path=printable(str(path)), summary=summary, undo=undo)


def _choose(inbox: Inbox, action: Action, args: DecideArgs) -> list[Choice] | Decisions:
    """What to act on; or the first step of `all`, which only shows that."""
    env, purpose = inbox.env, f"memory {action}"
    if args.refs and not _wants_all(args):
        if args.confirm or args.subsystem:
            raise WorkbenchError("usage", "`--confirm` and `--subsystem` go with `all`, not with ids.")
        if args.seen and len(args.seen) != len(args.refs):
            raise WorkbenchError("usage", "Give one `--seen` for each id, in the same order, or none.")
        if not (args.seen or any(map(inbox.is_an_id, args.refs))):
            # Join the words into one search text. Taken separately, each could match a different proposal.
            return [Choice(" ".join(args.refs), None, args.state)]
        seen: Sequence[str | None] = args.seen or [None] * len(args.refs)
        return [Choice(ref, mark, args.state) for ref, mark in zip(args.refs, seen, strict=True)]
    if args.confirm:
        return [Choice(*item) for item in confirm.redeem(env, purpose, args.confirm)]
    if len(args.refs) != 1 or args.seen:
        raise WorkbenchError(
            "usage", "Give proposals' ids, or `all` alone.", step("See", "help", "memory", action)
        )
    queue = [staged for staged in inbox.queue if args.subsystem in {None, staged.file.subsystem}]
    shown = inbox.shown(staged for staged in queue if args.state in {None, inbox.state(staged)})
    choices = [Choice(proposal.id, proposal.fingerprint, args.state) for proposal in shown]
    if args.yes or not choices:
        return choices
    return Decisions(
        items=[], total=0, action=action, shown=shown, confirm=confirm.offer(env, purpose, choices)
    )


def _decide(
    inbox: Inbox, action: Action, choices: Sequence[Choice], act: Callable[[Staged, str | None], Decision]
) -> Decisions:
    limited = _existing_proposals(inbox, [choice for choice in choices if choice.state])
    states = {staged: inbox.state(staged) for staged in limited}
    decisions: dict[str, Decision] = {}
    for ref, seen, state in choices:
        staged = None
        try:
            staged = inbox.find(ref, by_text=len(choices) == 1)
            if staged.id in decisions:
                continue
            if seen and not seen.startswith(f"{staged.short_digest}-"):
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
        # The decisions are already made, so a failure to prune the cache must not hide them.
        with suppress(WorkbenchError, OSError, sqlite3.Error):
            keep_only(inbox.env, [s.file.digest for s in read_queue(inbox.env)])
    return Decisions(items=list(decisions.values()), total=len(decisions), action=action)


def _existing_proposals(inbox: Inbox, choices: Sequence[Choice]) -> list[Staged]:
    found = []
    for choice in choices:
        with suppress(WorkbenchError):
            found.append(inbox.find(choice.ref))
    return found


def _wants_all(args: DecideArgs) -> bool:
    return any(ref.lower() == "all" for ref in args.refs)
