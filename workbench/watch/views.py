"""Status, history and receipts as people read them."""

from ..core.output import Output
from ..core.phrasing import duration, plural
from ..history.views import headline, show_diffs
from ..history.wording import in_words
from .merges import Merge
from .models import Activity, Nudge, ReviewTotals, Run, RunHistory, RunToolCall, WatchStatus
from .receipts import Receipt, RunUndo

MANY_REVIEWS, SLOW_SECONDS = 5, 5 * 60
CHAT_LOSSES = 10


def show_status(result: WatchStatus, out: Output) -> None:
    for alert in result.alerts:
        out.line(f"{alert.label.capitalize()}, {out.ago(alert.at)}: {alert.text}")
    _show_activity("Review", result.review, out)
    if nudges := result.nudges:
        resumed = "" if nudges.live else ", from its next turn"
        out.line(f"Next reviews in chat {out.code(nudges.chat_title or nudges.chat, 60)}{resumed}:")
        out.line(f"- memory: {_countdown(nudges.memory, 'turn')}")
        out.line(f"- skills: {_countdown(nudges.skills, 'tool iteration')}")
    _show_activity("Compaction", result.compaction, out)
    if micro := result.micro_compaction:
        counts = (
            f", {micro.messages_before} → {micro.messages_after} messages" if micro.messages_after else ""
        )
        out.line(f"Last micro-compaction: {out.ago(micro.at)}, {out.code(micro.outcome, 40)}{counts}")
    if asked := result.questions:
        out.line(
            f"Workbench asked why texts left memory: {plural(asked.calls, 'model call')} in the last week, "
            f"{asked.input_tokens:,} tokens in and {asked.output_tokens:,} out"
        )


def show_history(result: RunHistory, out: Output) -> None:
    if not result.total:
        out.line("No run is recorded yet. Reviews, the curator's passes and context compactions show here.")
    for run in result.items:
        out.line(f"- {_title(run, out)}: {_outcome(run, out)}")
        out.line(f"  {_cost(run, out)}")
    out.next_page(result)
    if result.total and result.page == 1:
        out.line()
        out.line(f"Last day: {_totals(result.day)}")
        out.line(f"Last week: {_totals(result.week)}")
    if result.page == 1 and (waste := _waste(result.week)):
        out.line(f"{waste} To spend less, change these in Hermes' config.yaml:")
        for throttle in result.throttles:
            out.line(f"- {out.code(throttle.key)} (now {out.code(throttle.value, 60)}): {throttle.effect}")


def show_receipt(result: Receipt, out: Output) -> None:
    out.line(f"{_title(result, out)}: {_outcome(result, out)}")
    out.line(_cost(result, out))
    if result.archived:
        out.line(f"Archived: {', '.join(out.code(name, 80) for name in result.archived)}")
    for merge in result.merges:
        _show_merge(merge, out)
    for change in result.changes:
        out.line()
        out.line(headline(change, out))
        show_diffs(change, out)
    if result.forgotten:
        out.line(f"History no longer has {plural(result.forgotten, 'change')} of this run.")
    for proposal in result.proposals:
        state = "waiting for approval" if proposal.waiting else "no longer waiting"
        if proposal.approved_in:
            state = f"which you approved in change {proposal.approved_in}"
        out.line()
        out.line(f"Staged proposal {out.code(proposal.id)} ({proposal.subsystem}), {state}:")
        out.block(proposal.arguments, "json")
    _show_calls("Tried, and was refused:", result.refused, out)
    _show_calls("Other tools that it called:", result.tools, out)
    out.undo(result.undo)


def show_undo(result: RunUndo, out: Output) -> None:
    if result.change:
        out.line(f"Reversed {plural(len(result.reversed), 'change')} of run {result.run}:")
        if result.change.touched:
            out.line(f"This {in_words(result.change.touched, out.code)}.")
        show_diffs(result.change, out)
    for proposal in result.rejected:
        out.line(f"Rejected proposal {out.code(proposal)}, which run {result.run} staged.")
    for proposal in result.decided:
        out.line(f"Proposal {out.code(proposal)} was no longer waiting, and is left as it was decided.")
    for change in result.stayed:
        undo = out.command(f"wb undo {change}")
        out.line(f"What you approved in change {change} stays. To take it back: {undo}")
    for note in result.advice:
        out.line(out.advice(note))
    if result.undo_commands:
        out.line(f"Undo: {', then '.join(map(out.command, result.undo_commands))}")


def _show_merge(merge: Merge, out: Output) -> None:
    """Each line once, the gravest losses first: a phone has room for only some."""
    losses = [
        *((line, "the whole line") for line in merge.dropped),
        *((line, "a negation (or gained one)") for line in merge.negations),
        *((lost, out.code(lost.text, 80)) for lost in sorted(merge.lost, key=lambda lost: not lost.certain)),
    ]
    lines: dict[tuple[str, str], list[str]] = {}
    for line, loss in losses:
        lines.setdefault((f"{line.file}:{line.number}", line.entry), []).append(loss)
    verdict = "Lost:" if lines or merge.files_left else "Nothing was found to be lost."
    out.line(f"Merged {out.code(merge.skill, 80)} into {out.code(merge.into, 80)}. {verdict}")
    shown = list(lines.items())[: CHAT_LOSSES if out.chat else None]
    for (place, text), parts in shown:
        out.line(f"- {out.code(text, 160)} ({out.code(place)}): {', '.join(parts)}")
    if more := len(lines) - len(shown):
        out.line(f"- More, from {plural(more, 'other line')}. A terminal lists them all.")
    for path in merge.files_left:
        out.line(f"- The file {out.code(path, 120)}")


def _show_activity(name: str, activity: Activity, out: Output) -> None:
    lead = activity.run
    runs = ([lead] if lead else []) + [run for run in activity.open if not lead or run.id != lead.id]
    for run in runs:
        out.line(
            f"{'Curator' if run.via else name}: {_outcome(run, out)}{_where(run, out)}{_receipt(run, out)}"
        )
    if not runs:
        out.line(f"{name}: {activity.state}")
        if last := activity.last:
            label = "Last, by the curator" if last.via else "Last"
            out.line(f"  {label}: {_outcome(last, out)}{_where(last, out)}{_receipt(last, out)}")
    if activity.hidden:
        out.line(f"  {activity.hidden} See {out.command('wb doctor')}.")


def _show_calls(heading: str, calls: list[RunToolCall], out: Output) -> None:
    width = 200 if out.chat else None
    if calls:
        out.line()
        out.line(heading)
    for call in calls:
        out.line(f"- {out.code(f'{call.tool} {call.arguments}', width)}")
        if call.reason:
            out.line(f"  {out.code(call.reason, width)}")


def _title(run: Run, out: Output) -> str:
    return f"Run {run.id}, a {run.noun}{_where(run, out)}"


def _where(run: Run, out: Output) -> str:
    return f" (chat {out.code(run.chat_title or run.chat, 60)})" if run.chat else ""


def _receipt(run: Run, out: Output) -> str:
    return f" → {out.command(f'wb watch show {run.id}')}" if run.kind == "review" else ""


def _outcome(run: Run, out: Output) -> str:
    if run.ended_at:
        when = f"{run.state} {out.ago(run.ended_at)}"
    else:
        when = f"{'stale, ' * (run.state == 'stale')}running for {duration(run.seconds)}"
    stayed = ", ".join(f"change {change}" for change in run.stayed)
    undone = f"since undone but for what you approved in {stayed}" if stayed else "since undone"
    outcome = ", ".join([when, out.code(run.summary), *[undone] * run.undone])
    if not run.cause:
        return outcome
    return f"{outcome}; {out.code(run.cause.rstrip('.'), 160 if out.chat else None)}"


def _cost(run: Run, out: Output) -> str:
    parts = [duration(run.seconds)]
    if run.model:
        parts.append(out.code(run.model, 60))
    if run.via and run.calls == 0:
        parts.append("no model")
    elif run.calls is not None:
        parts += [plural(run.calls, "model call"), _tokens(run)]
    return ", ".join(parts)


def _totals(totals: ReviewTotals) -> str:
    if not totals.reviews:
        return "no reviews"
    return (
        f"{plural(totals.reviews, 'review')} "
        f"({totals.unchanged:,} changed nothing, {totals.failures:,} failed), "
        f"{duration(totals.seconds)}, {plural(totals.calls, 'model call')}, {_tokens(totals)}"
    )


def _waste(week: ReviewTotals) -> str | None:
    """Why the reviews are worth throttling, if they are."""
    if week.unchanged >= max(week.reviews / 2, MANY_REVIEWS):
        return "Most reviews change nothing."
    if week.reviews and week.seconds / week.reviews >= SLOW_SECONDS:
        return f"A review takes {duration(week.seconds / week.reviews)} on average."
    return None


def _tokens(spent: Run | ReviewTotals) -> str:
    cached = f" (and {spent.cached_tokens:,} cached)" if spent.cached_tokens else ""
    return f"{spent.input_tokens:,} tokens in{cached}, {spent.output_tokens:,} out"


def _countdown(nudge: Nudge, unit: str) -> str:
    if nudge.left is None:
        return "off"
    return f"after {plural(nudge.left, 'more ' + unit)} ({nudge.count} of {nudge.interval} so far)"
