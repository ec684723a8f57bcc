"""A change as people read it."""

from collections.abc import Sequence

from ..core.output import Output
from ..core.phrasing import first_few
from ..core.steps import step
from ..journal.authors import CURATOR, who
from .changes import Change, ChangeDiff, ChangeSource, Effect, MovedEntry, Outcome

LISTED_LINES = 10
NAMED_SOURCES = 3
# Tools that a headline doesn't name, because "the agent" already implies them.
USUAL_TOOLS = (None, CURATOR, "memory", "skill_manage", "cronjob", "cronjob_manage")


def show_change(change: Change, out: Output) -> None:
    """One change in full."""
    out.line(headline(change, out))
    out.line(f"At {change.at.astimezone():%Y-%m-%d %H:%M:%S %Z}.")
    show_diffs(change, out)
    show_sources(change.sources, out)
    out.undo(change.undo)


def show_sources(sources: Sequence[ChangeSource], out: Output, *, in_history: bool = True) -> None:
    for source in sources:
        out.line(f"Text came from the {source.type} {out.code(source.name)}{':' if source.lines else '.'}")
        for line in source.lines:
            out.line(f"  {out.code(line)}")
        if in_history and not source.in_project:
            out.line(f"All that came from it: {out.step(step('', 'history', source=source.name))}")


def naming_sources(sources: Sequence[ChangeSource], out: Output) -> str:
    """For the end of a line about a change."""
    names = [out.code(source.name, 80) for source in sources]
    return f"; text from {first_few(names, NAMED_SOURCES)}" if names else ""


def show_diffs(change: Change, out: Output) -> None:
    if change.note:
        out.block(change.note)
    diffs = change.diffs
    for diff in diffs:
        if diff.target is None or len(diffs) > 1 or not diff.diff:
            out.line(f"{out.code(diff.name)} {diff.status}{':' if diff.diff else '.'}")
        if diff.diff:
            out.block(diff.in_words or diff.diff, "diff")
    if any(diff.cut for diff in diffs):
        out.line(f"The rest: {out.command(f'wb show {change.id}')}")


def show_briefly(change: Change, out: Output) -> None:
    """One change in a list: who did what, then a line for each entry or file."""
    out.line(headline(change, out))
    lines = [out.code(change.note, 160 if out.chat else None)] if change.note else []
    lines += effect_lines(change, [one for one in change.diffs if one.kind in ("memory", "skills")], out)
    shown = lines[:LISTED_LINES] if out.chat or change.touched else lines
    for line in shown:
        out.line(f"  {line}")
    if more := len(lines) - len(shown):
        out.line(f"  … and {more:,} more: {out.command(f'wb show {change.id}')}")


def show_outcome(result: Outcome, out: Output) -> None:
    """What follows the change itself in every answer that made one."""
    show_archived(result.archived, out)
    for note in result.advice:
        out.line(out.advice(note))
    if result.message:
        out.line(result.message)
    out.undo(result.undo)


def show_archived(moved: list[MovedEntry], out: Output) -> None:
    if moved:
        out.line("Moved to the archive:")
    for entry in moved:
        out.line(f"- {out.code(entry.id)} {out.code(entry.text, 160 if out.chat else None)}")


def effect_lines(effect: Effect, diffs: Sequence[ChangeDiff], out: Output) -> list[str]:
    """A line for each entry and file in these of its diffs. A headline has named the other things."""
    width, lines = 160 if out.chat else None, []
    for diff in diffs:
        where = f" ({diff.name})" if len(effect.diffs) > 1 or effect.touched else ""
        lines += [out.code(f"- {text}", width) + where for text in diff.removed]
        lines += [out.code(f"+ {text}", width) + where for text in diff.added]
        if not diff.removed and not diff.added:
            lines.append(f"{out.code(diff.name)} {diff.status}")
    return lines


def headline(change: Change, out: Output, lead: str = "Change") -> str:
    tool = "" if change.via in USUAL_TOOLS else f" with {out.code(change.via)}"
    # Omit a bare chat id for the user's own commands, where it tells them nothing.
    chat = change.chat_title or (change.chat if change.actor != "user" else None)
    remarks = [
        f" (chat {out.code(chat, 60)})" if chat else "",
        f"; for {out.code(change.person)}" if change.person and change.actor != "user" else "",
        naming_sources(change.sources, out),
        "; it went around approval" if change.around_approval else "",
        f"; undone by change {change.undone_by}" if change.undone_by else "",
        "; text purged" if change.purged else "",
    ]
    deed = change.summary if out.chat else change.plain_summary
    author = who(change.actor, change.via, change.person and out.code(change.person))
    return f"{lead} {change.id}, {out.ago(change.at)}: {author} {deed}{tool}{''.join(remarks)}"
