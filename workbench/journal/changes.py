"""A change as every surface shows it. Hooks must not import this: its models are slow to load."""

import difflib
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal

from pydantic import Field

from ..core.env import Env
from ..core.models import Result, moment
from ..core.output import Output, command_line
from ..core.text import plural
from ..host.chats import chat_titles
from ..host.memory import FILE_NAMES, Target
from . import history, transaction
from .history import Record
from .recording import Actor, Subsystem
from .skill_files import Copy, SkillFile

# A listing holds this much of each diff; one change, asked for by itself, holds all of it.
LISTED_DIFF_CHARACTERS = 4000
LISTED_ENTRIES = 10
WHO = {
    "user": "you",
    "agent": "the agent",
    "review": "a background review",
    "outside": "something outside Workbench",
}
PAST_TENSE = {
    "add": "added to",
    "remove": "removed from",
    "move": "moved an entry to",
    "compact": "compacted",
    "import": "imported into",
    "create": "created",
    "delete": "deleted",
    "approve": "approved a change to",
    "reject": "rejected a change to",
    "restore": "restored a proposal for",
    "interrupted": "left unfinished a change to",
}


class ChangeDiff(Result):
    """What a change did to one store, or to one file of a skill."""

    name: str = Field(description="MEMORY.md, USER.md, or a skill's name and the file's path.")
    target: Target | None = Field(description="The store; null for a skill's file.")
    status: Literal["created", "changed", "deleted", "reordered"]
    removed: list[str] = Field([], description="Entries that left the store.")
    added: list[str] = Field([], description="Entries that came into it.")
    diff: str = Field(description="As a unified diff; empty for a binary or oversized file.")
    cut: bool = Field(False, description="Only the start of the diff is here; `memory diff` has it all.")


class Change(Result):
    id: int
    at: datetime
    actor: Actor
    action: str = Field(description="Such as add, edit, remove, move, approve, reject, compact or undo.")
    chat: str | None
    chat_title: str | None
    subsystem: Subsystem
    target: str = Field(
        description="`memory` or `user` (the one that gained, if both changed), or skill names."
    )
    removed: list[str]
    added: list[str]
    files: list[str] = Field(description="The skill files that changed, as paths inside their skill.")
    diffs: list[ChangeDiff]
    note: str = Field(description="What a decision that changed no store was about.")
    proposal: str | None
    undoes: list[int]
    undone_by: int | None
    purged: bool
    undo: str | None = Field(description="The command that takes it back, if any.")


def find_change(env: Env, ref: str) -> Change:
    """The change with this number, or the `last` one, with its diffs in full."""
    transaction.look(env)
    return load_changes(env, [history.find(env, ref).id], whole=True)[0]


def load_changes(env: Env, ids: Iterable[int], *, whole: bool = False) -> list[Change]:
    records = history.load(env, ids)
    titles = chat_titles(env.home, {record.author.chat for record in records if record.author.chat})
    return [
        Change(
            id=record.id,
            at=moment(record.at),
            actor=record.author.actor,
            action=record.author.action,
            chat=record.author.chat,
            chat_title=titles.get(record.author.chat or ""),
            subsystem=record.subsystem,
            target=record.target,
            removed=[text for delta in record.deltas.values() for text in delta.removed],
            added=[text for delta in record.deltas.values() for text in delta.added],
            files=[file.path for file in record.files],
            diffs=_store_diffs(record)
            + [_file_diff(env, file, *pair, whole) for file, pair in record.files.items()],
            note=record.note,
            proposal=record.author.proposal,
            undoes=list(record.author.undoes),
            undone_by=record.undone_by,
            purged=record.purged,
            undo=_undo_command(record),
        )
        for record in records
    ]


def unified_diff(before: str, after: str) -> str:
    """The hunks that turn one text into the other, without file headers."""
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm="")
    return "\n".join(list(lines)[2:])


def show_change(change: Change, out: Output) -> None:
    """One change in full."""
    out.line(headline(change, out))
    out.line(f"At {change.at.astimezone():%Y-%m-%d %H:%M:%S %Z}.")
    show_diffs(change, out)
    out.undo(change.undo)


def show_diffs(change: Change, out: Output) -> None:
    if change.note:
        out.block(change.note)
    for diff in change.diffs:
        if diff.target is None or len(change.diffs) > 1 or not diff.diff:
            out.line(f"{out.code(diff.name)} {diff.status}{':' if diff.diff else '.'}")
        if diff.diff:
            out.block(diff.diff, "diff")
        if diff.cut:
            out.line(f"The rest: {out.command(f'wb memory diff {change.id}')}")


def show_briefly(change: Change, out: Output) -> None:
    """One change in a list: who did what, then a line for each entry or file."""
    out.line(headline(change, out))
    width = 160 if out.chat else None
    lines = [out.code(change.note, width)] if change.note else []
    for diff in change.diffs:
        where = f" ({diff.name})" if len(change.diffs) > 1 else ""
        lines += [out.code(f"- {text}", width) + where for text in diff.removed]
        lines += [out.code(f"+ {text}", width) + where for text in diff.added]
        if not diff.removed and not diff.added:
            lines.append(f"{out.code(diff.name)} {diff.status}")
    shown = lines[:LISTED_ENTRIES] if out.chat else lines
    for line in shown:
        out.line(f"  {line}")
    if more := len(lines) - len(shown):
        out.line(f"  … and {more:,} more: {out.command(f'wb memory show {change.id}')}")


def headline(change: Change, out: Output) -> str:
    touched = {change.target} | {diff.target for diff in change.diffs if change.action != "move"}
    if change.subsystem == "memory":
        where = " and ".join(name for target, name in FILE_NAMES.items() if target in touched) or "memory"
    else:
        where = f"the skill {out.code(change.target, 80)}" if change.target else "a skill"
    # A move to a store that already has the entry only removes it.
    action = "remove" if change.action == "move" and not change.added else change.action
    did = f"undid {_numbers(change.undoes)} in" if change.undoes else PAST_TENSE.get(action, "edited")
    chat = f" (chat {out.code(change.chat_title or change.chat, 60)})" if change.chat else ""
    undone = f"; undone by change {change.undone_by}" if change.undone_by else ""
    purged = "; text purged" if change.purged else ""
    return (
        f"Change {change.id}, {out.ago(change.at)}: {WHO[change.actor]} {did} {where}{chat}{undone}{purged}"
    )


def _numbers(changes: Sequence[int]) -> str:
    return f"change {changes[0]}" if len(changes) == 1 else plural(len(changes), "change")


def _undo_command(record: Record) -> str | None:
    if record.author.action == "reject" and record.author.proposal:
        return command_line("memory", "restore", record.author.proposal)
    reversible = (record.deltas or record.files) and not record.undone_by and not record.purged
    return f"wb memory undo {record.id}" if reversible else None


def _store_diffs(record: Record) -> list[ChangeDiff]:
    return [
        ChangeDiff(
            name=FILE_NAMES[target],
            target=target,
            status="changed" if delta.removed or delta.added else "reordered",
            removed=list(delta.removed),
            added=list(delta.added),
            diff="\n".join(
                f"{sign} {line}"
                for sign, texts in (("-", delta.removed), ("+", delta.added))
                for text in texts
                for line in text.split("\n")
            ),
        )
        for target, delta in sorted(record.deltas.items(), key=lambda item: len(item[1].added))
    ]


def _file_diff(env: Env, file: SkillFile, old: Copy | None, new: Copy | None, whole: bool) -> ChangeDiff:
    before, after = (history.content_of(env, copy) if copy else b"" for copy in (old, new))
    diff = ""
    if before is not None and after is not None and b"\0" not in before + after:
        diff = unified_diff(before.decode(errors="replace"), after.decode(errors="replace"))
    shown = diff if whole else diff[:LISTED_DIFF_CHARACTERS]
    return ChangeDiff(
        name=f"{file.skill}/{file.path}",
        target=None,
        status="changed" if old and new else "created" if new else "deleted",
        diff=shown,
        cut=shown != diff,
    )
