"""`memory list`, `find`, `stats` and `verify`"""

from collections import Counter
from collections.abc import Iterable

from ..core.env import Env
from ..core.models import moment
from ..host.pending import write_approval_on
from ..journal import claims
from ..text.keywords import folded
from .inbox import Inbox, searchable_text
from .models import (
    FindProposalsArgs,
    InboxStats,
    InboxStatsArgs,
    ListProposalsArgs,
    ProposalPage,
    Verification,
    VerifyArgs,
    WriteApproval,
)
from .queue import Staged


def list_proposals(env: Env, args: ListProposalsArgs) -> ProposalPage:
    """List the proposals that wait for approval, oldest first, each with what approving it would do."""
    inbox = Inbox(env)
    return _page(inbox, args, inbox.queue)


def find_proposals(env: Env, args: FindProposalsArgs) -> ProposalPage:
    """List the proposals that hold all of these words."""
    inbox, words = Inbox(env), folded(args.text).split()

    def holds_words(staged: Staged) -> bool:
        own = searchable_text(staged, inbox.trial(staged))
        text = folded(" ".join([staged.id, staged.target, staged.origin, staged.action, own]))
        return all(word in text for word in words)

    return _page(inbox, args, filter(holds_words, inbox.queue))


def inbox_stats(env: Env, args: InboxStatsArgs) -> InboxStats:
    """Count the waiting proposals by state, target, action and origin."""
    inbox = Inbox(env)
    queue = inbox.queue
    return InboxStats(
        total=len(queue),
        counts=inbox.count_states(queue),
        subsystems=_tally(staged.file.subsystem for staged in queue),
        targets=_tally(name for staged in queue for name in staged.names),
        actions=_tally(staged.action for staged in queue),
        origins=_tally(staged.origin for staged in queue),
        oldest=moment(queue[0].file.created_at) if queue else None,
        newest=moment(queue[-1].file.created_at) if queue else None,
        restorable=sum(proposal.was_rejected for proposal in claims.restorable(env)),
        write_approval=write_approval(),
    )


def verify_proposals(env: Env, args: VerifyArgs) -> Verification:
    """Say what approving would do now, and why, for one proposal or each of them."""
    inbox = Inbox(env)
    chosen = inbox.queue if args.ref.lower() == "all" else [inbox.find(args.ref)]
    return Verification(items=inbox.shown(chosen), total=len(chosen), counts=inbox.count_states(chosen))


def write_approval() -> WriteApproval:
    return WriteApproval(memory=write_approval_on("memory"), skills=write_approval_on("skills"))


def _page(inbox: Inbox, args: ListProposalsArgs, among: Iterable[Staged]) -> ProposalPage:
    matching = [
        staged
        for staged in among
        if args.subsystem in {None, staged.file.subsystem}
        and (not args.state or inbox.state(staged) == args.state)
    ]
    page, limit = args.window(inbox.env, len(matching))
    return ProposalPage(
        items=inbox.shown(matching[(page - 1) * limit : page * limit]),
        total=len(matching),
        page=page,
        limit=limit,
        waiting=len(inbox.queue),
        counts=inbox.count_states(inbox.queue),
        write_approval=write_approval(),
    )


def _tally(values: Iterable[str]) -> dict[str, int]:
    return dict(Counter(filter(None, values)).most_common())
