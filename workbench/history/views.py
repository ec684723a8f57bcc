"""A change as people read it."""

from collections.abc import Sequence

from ..core.output import Output, command_line
from ..core.phrasing import plural
from ..host.memory import FILE_NAMES
from ..journal.authors import CURATOR, GOING_BACK, who
from .changes import Change, ChangeDiff, Effect
from .fates import VERBS, VERBS_GOING_BACK, in_words, joined, naming

LISTED_LINES = 10
PAST_TENSE = {
    "add": "added to",
    "remove": "removed from",
    "move": "moved an entry to",
    "compact": "compacted",
    "import": "imported into",
    "archive": "archived from",
    "approve": "approved a change to",
    "reject": "rejected a change to",
    "restore": "restored a proposal for",
    "interrupted": "left unfinished a change to",
}
# These say more than what became of a skill does.
DECISIONS = ("approve", "reject", "interrupted")
# Saying so adds nothing to "the agent".
USUAL_TOOLS = (None, CURATOR, "memory", "skill_manage", "cronjob", "cronjob_manage")


def show_change(change: Change, out: Output) -> None:
    """One change in full."""
    out.line(headline(change, out))
    out.line(f"At {change.at.astimezone():%Y-%m-%d %H:%M:%S %Z}.")
    show_diffs(change, out)
    out.undo(change.undo)


def show_diffs(change: Change, out: Output) -> None:
    if change.note:
        out.block(change.note)
    diffs = change.diffs
    for diff in diffs:
        if diff.target is None or len(diffs) > 1 or not diff.diff:
            out.line(f"{out.code(diff.name)} {diff.status}{':' if diff.diff else '.'}")
        if diff.diff:
            out.block(diff.diff, "diff")
    if any(diff.cut for diff in diffs):
        out.line(f"The rest: {out.command(f'wb show {change.id}')}")


def show_briefly(change: Change, out: Output) -> None:
    """One change in a list: who did what, then a line for each entry or file."""
    out.line(headline(change, out))
    lines = [out.code(change.note, 160 if out.chat else None)] if change.note else []
    lines += effect_lines(change, [d for d in change.diffs if d.kind in ("memory", "skills")], out)
    shown = lines[:LISTED_LINES] if out.chat or change.touched else lines
    for line in shown:
        out.line(f"  {line}")
    if more := len(lines) - len(shown):
        out.line(f"  … and {more:,} more: {out.command(f'wb show {change.id}')}")


def show_listing(changes: Sequence[Change], total: int, search: str | None, show: str, out: Output) -> None:
    """A page of history. `show` is the command that prints one change."""
    for change in changes:
        show_briefly(change, out)
    if changes:
        first = next((change for change in changes if change.undo), changes[0])
        out.line(f"In full: {out.command(f'{show} {first.id}')}")
        out.undo(first.undo)
    elif not total and search:
        stored = out.command(command_line("memory", "entries", "--search", search))
        out.line(f"No recorded change holds that text. To search what is stored now: {stored}")
    elif not total:
        out.line("No changes to show. Workbench records each one from its first use on.")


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


def headline(change: Change, out: Output) -> str:
    tool = "" if change.via in USUAL_TOOLS else f" with {out.code(change.via)}"
    # Where you typed a command yourself, the chat's id tells you nothing.
    chat = change.chat_title or (change.chat if change.actor != "user" else None)
    remarks = [
        f" (chat {out.code(chat, 60)})" if chat else "",
        "; it went around approval" if change.around_approval else "",
        f"; undone by change {change.undone_by}" if change.undone_by else "",
        "; text purged" if change.purged else "",
    ]
    author = who(change.actor, change.via)
    return f"Change {change.id}, {out.ago(change.at)}: {author} {_deed(change, out)}{tool}{''.join(remarks)}"


def _deed(change: Change, out: Output) -> str:
    def code(name: str) -> str:
        return out.code(name, 80)

    touched = {change.target} | {diff.target for diff in change.diffs if change.action != "move"}
    stores = " and ".join(name for target, name in FILE_NAMES.items() if target in touched)
    stores = (stores or "memory") if change.subsystem == "memory" else ""
    verbs = VERBS_GOING_BACK if change.action in GOING_BACK else VERBS
    rest = in_words(change.touched, code, verbs) if change.touched or (change.files and not stores) else ""
    if change.undoes or change.undoes_part:
        took = ("rewound " if change.action == "rewind" else "undid ") + _numbers(
            change.undoes, change.undoes_part
        )
        if not rest:
            return f"{took} in {stores}" if stores else took
        return f"{took}, and so edited {stores}, {rest}" if stores else f"{took}, and so {rest}"
    # A move to a store that already has the entry only removes it.
    action = "remove" if change.action == "move" and not change.added else change.action
    did = PAST_TENSE.get(action, "edited")
    if stores:
        return joined([f"{did} {stores}", *filter(None, [rest])])
    if rest and action not in DECISIONS:
        return f"restored {naming('skills', [change.target], code)}" if action == "restore" else rest
    return f"{did} {naming('skills', change.target.split(', '), code) if change.target else 'a skill'}"


def _numbers(whole: Sequence[int], partly: Sequence[int]) -> str:
    if len(whole) + len(partly) > 1:
        return plural(len(whole) + len(partly), "change")
    return f"change {whole[0]}" if whole else f"part of change {partly[0]}"
