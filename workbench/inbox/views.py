"""The inbox as people read it."""

from collections.abc import Mapping

from ..core.output import Output, command_line
from ..core.phrasing import plural
from ..core.reports import WriteApproval
from ..history.views import show_archived
from ..journal.kept.memory import WHEN_SEEN
from .models import (
    Decision,
    Decisions,
    InboxStats,
    Proposal,
    ProposalDetail,
    ProposalDiff,
    ProposalFile,
    ProposalPage,
    ProposalSource,
    ProposalStep,
    RestoredProposal,
    StateCounts,
    Verification,
    Warned,
)

ORIGINS = {"chat": "a chat", "review": "a background review"}


def show_page(page: ProposalPage, out: Output) -> None:
    if not page.waiting:
        _show_empty(page.write_approval, out)
        return
    out.line(f"{plural(page.waiting, 'proposal')} waiting: {_counts(page.counts)}.")
    if page.total != page.waiting:
        out.line(f"Matching: {page.total:,}.")
    for proposal in page.items:
        _show_briefly(proposal, out)
    out.next_page(page)
    if page.items:
        first = next((item for item in page.items if item.state == "ready"), page.items[0])
        out.line(f"Look closer: {_command(out, 'diff', first.id)}")
    if page.counts.obsolete and (
        page.total == page.waiting or any(i.state == "obsolete" for i in page.items)
    ):
        out.line(f"Clear the obsolete: {out.command('wb memory reject all --state obsolete')}")


def show_verification(result: Verification, out: Output) -> None:
    if result.total != 1:
        counts = f": {_counts(result.counts)}" if result.total else ""
        out.line(f"Checked {plural(result.total, 'proposal')}{counts}.")
    for proposal in result.items:
        _show_briefly(proposal, out, with_reason=True)


def show_stats(stats: InboxStats, out: Output) -> None:
    if stats.oldest and stats.newest:
        out.line(f"{plural(stats.total, 'proposal')} waiting: {_counts(stats.counts)}.")
        out.line(f"The oldest came {out.ago(stats.oldest)}, the newest {out.ago(stats.newest)}.")
        tallies = (stats.subsystems, stats.targets, stats.actions, stats.origins)
        for title, tally in zip(("Subsystem", "Target", "Action", "Origin"), tallies, strict=True):
            if tally:
                out.line(f"{title}: {_tally(tally, out)}")
    else:
        _show_empty(stats.write_approval, out)
    if stats.restorable:
        out.line(f"{plural(stats.restorable, 'rejected proposal')} can be restored.")


def show_detail(proposal: ProposalDetail, out: Output) -> None:
    _show_status(proposal, out)
    origin = ORIGINS.get(proposal.origin) or out.code(proposal.origin)
    out.line(f"From {origin}, {out.ago(proposal.created_at)}. Intent: {proposal.intent.lower()}.")
    for number, step in enumerate(proposal.steps, 1):
        _show_step(number, step, out)
    out.line()
    _show_choices(proposal, out)


def show_diff(proposal: ProposalDiff, out: Output) -> None:
    _show_status(proposal, out)
    if proposal.diff:
        out.block(proposal.diff, "diff")
    if proposal.anyway:
        out.line(f"Approve this diff: {_command(out, 'approve', proposal.id, '--seen', proposal.anyway)}")
    _show_choices(proposal, out)


def show_source(source: ProposalSource, out: Output) -> None:
    out.block(source.raw, "json")


def show_path(file: ProposalFile, out: Output) -> None:
    out.line(out.code(file.path))


def show_decisions(result: Decisions, out: Output) -> None:
    if result.confirm:
        order = ", in this order. Any that isn't ready in its turn is skipped" * (result.action == "approve")
        out.line(f"This would {result.action} {plural(len(result.shown), 'proposal')}{order}:")
        for proposal in result.shown:
            _show_briefly(proposal, out, with_reason=False)
        out.confirm(result.confirm)
        return
    done = "Approved" if result.action == "approve" else "Rejected"
    for decision in result.items:
        _show_decision(done, decision, out)
    succeeded = sum(decision.ok for decision in result.items)
    if result.total > 1:
        out.line(f"{done} {succeeded:,} of {result.total:,}.")
    elif not result.total:
        out.line(f"There is no such proposal to {result.action}.")
    if succeeded and result.action == "approve":
        out.line(WHEN_SEEN)


def show_restored(proposal: RestoredProposal, out: Output) -> None:
    out.line(f"Proposal {out.code(proposal.id)} waits again: {out.code(proposal.summary)}")
    out.undo(proposal.undo)


def _show_empty(approval: WriteApproval, out: Output) -> None:
    off = [subsystem for subsystem, is_on in approval if not is_on]
    on = [subsystem for subsystem, is_on in approval if is_on]
    out.line("No proposal is waiting.")
    if on:
        out.line(f"Write approval is on for {' and '.join(on)}: the agent's changes will wait here.")
    if off:
        out.line(
            f"Write approval is off for {' and '.join(off)}: the agent saves without asking. To turn it on:"
        )
    for subsystem in off:
        # Only memory's approval can be turned on from chat: `/skills approval` needs it to be on already.
        in_chat = out.chat and subsystem == "memory"
        command = "/memory approval on" if in_chat else f"hermes config set {subsystem}.write_approval true"
        out.line(f"  {out.command(command)}")


def _show_briefly(proposal: Proposal, out: Output, *, with_reason: bool | None = None) -> None:
    """By default the reason shows only where it says more than the state does."""
    where = f"{out.code(proposal.target, 40)}, " if proposal.target else ""
    out.line(f"- {out.code(proposal.id)} {proposal.state} ({where}{out.ago(proposal.created_at)})")
    out.line(f"  {out.code(proposal.summary)}")
    if with_reason or (with_reason is None and (proposal.state != "ready" or proposal.rivals)):
        out.line(f"  {out.advice(proposal.advice)}")
    _show_warnings(proposal, out, "  ")


def _show_status(proposal: Proposal, out: Output) -> None:
    out.line(f"Proposal {out.code(proposal.id)} ({proposal.subsystem}): {proposal.state}")
    out.line(out.advice(proposal.advice))
    _show_warnings(proposal, out)


def _show_warnings(warned: Warned, out: Output, indent: str = "") -> None:
    for warning in warned.warning_advice:
        out.line(f"{indent}Warning: {out.advice(warning)}")


def _show_step(number: int, step: ProposalStep, out: Output) -> None:
    out.line()
    out.line(f"{number}. {step.intent}: {out.code('/'.join(filter(None, [step.target, step.file])))}")
    old_text = None if step.old_text == step.entry else step.old_text
    for title, text in (("Looks for", old_text), ("In the entry", step.entry), ("New text", step.new_text)):
        if text is not None:
            out.line(f"{title}:")
            out.block(text)


def _show_choices(proposal: Proposal, out: Output) -> None:
    if proposal.state == "ready":
        out.line(f"Approve: {_command(out, 'approve', proposal.id)}")
    out.line(f"Reject: {_command(out, 'reject', proposal.id)}")


def _show_decision(done: str, decision: Decision, out: Output) -> None:
    if decision.error:
        out.line(f"Not {done.lower()} {out.code(decision.id)}: {out.advice(decision.error.advice)}")
        return
    out.line(f"{done} {out.code(decision.id)}:")
    lines = [*(f"- {text}" for text in decision.removed), *(f"+ {text}" for text in decision.added)]
    for line in lines or [decision.summary, *decision.files]:
        out.line(f"  {out.code(line, 300 if out.chat else None)}")
    show_archived(decision.archived, out)
    _show_warnings(decision, out)
    out.undo(decision.undo)


def _command(out: Output, *words: str) -> str:
    return out.command(command_line("memory", *words))


def _counts(counts: StateCounts) -> str:
    return ", ".join(f"{count:,} {state}" for state, count in counts if count)


def _tally(tally: Mapping[str, int], out: Output) -> str:
    return ", ".join(f"{out.code(name, 64)} {count:,}" for name, count in tally.items())
