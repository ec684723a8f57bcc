"""`memory list`, `find`, `stats` and `verify`"""

from collections import Counter
from collections.abc import Callable, Iterable

from ...core.env import Env
from ...core.models import moment
from ...host.pending import write_approval_on
from ...journal import claims
from ...journal.recording import fold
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
from .proposals import Staged
from .survey import Survey, count_states


def list_proposals(env: Env, args: ListProposalsArgs) -> ProposalPage:
    """List the proposals that wait for approval, oldest first, each with what approving it would do."""
    return _page(env, args, lambda staged: True)


def find_proposals(env: Env, args: FindProposalsArgs) -> ProposalPage:
    """List the proposals that hold all of these words."""
    words = fold(args.text).split()

    def holds_words(staged: Staged) -> bool:
        text = fold(" ".join([staged.id, staged.target, staged.origin, staged.action, staged.text]))
        return all(word in text for word in words)

    return _page(env, args, holds_words)


def inbox_stats(env: Env, args: InboxStatsArgs) -> InboxStats:
    """Count the waiting proposals by state, target, action and origin."""
    survey = Survey(env)
    queue = survey.queue
    return InboxStats(
        total=len(queue),
        counts=count_states(survey.verdicts(queue)),
        subsystems=_tally(staged.record.subsystem for staged in queue),
        targets=_tally(name for staged in queue for name in staged.names),
        actions=_tally(staged.action for staged in queue),
        origins=_tally(staged.origin for staged in queue),
        oldest=moment(queue[0].record.created_at) if queue else None,
        newest=moment(queue[-1].record.created_at) if queue else None,
        restorable=len(claims.rejected(env)),
        write_approval=write_approval(),
    )


def verify_proposals(env: Env, args: VerifyArgs) -> Verification:
    """Say what approving one proposal, or each of them, would do now, and why."""
    survey = Survey(env)
    verdicts = survey.verdicts(survey.queue if args.ref.lower() == "all" else [survey.lookup.find(args.ref)])
    return Verification(items=survey.shown(verdicts), total=len(verdicts), counts=count_states(verdicts))


def write_approval() -> WriteApproval:
    return WriteApproval(memory=write_approval_on("memory"), skills=write_approval_on("skills"))


def _page(env: Env, args: ListProposalsArgs, wanted: Callable[[Staged], bool]) -> ProposalPage:
    survey = Survey(env)
    verdicts = survey.verdicts(survey.queue)
    matching = [
        verdict
        for verdict in verdicts
        if (not args.state or verdict.state == args.state)
        and args.subsystem in {None, verdict.staged.record.subsystem}
        and wanted(verdict.staged)
    ]
    page, limit = args.window(env, len(matching))
    return ProposalPage(
        items=survey.shown(matching[(page - 1) * limit : page * limit]),
        total=len(matching),
        page=page,
        limit=limit,
        waiting=len(verdicts),
        counts=count_states(verdicts),
        write_approval=write_approval(),
    )


def _tally(values: Iterable[str]) -> dict[str, int]:
    return dict(Counter(filter(None, values)).most_common())
