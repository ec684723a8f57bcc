"""`wb undo`"""

import sqlite3
from typing import Annotated

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.models import Noted, Ref
from ..core.output import Output
from ..core.phrasing import plural
from ..core.steps import advice
from ..journal import claims, queries, transaction
from ..journal.authors import UNLESS_NAMED
from ..journal.queries import Record
from ..journal.undo import newest_in_effect, plan_undo
from ..memory.archive import room
from ..memory.archive.facts import Fact
from ..memory.models import MakeRoomArgs, MovedEntry, moved_entries
from ..memory.views import show_archived
from .changes import Change, load_changes, when_seen
from .views import headline, show_briefly

Part = Annotated[str, Field(min_length=1)]


class UndoArgs(MakeRoomArgs):
    changes: Annotated[list[Ref], Field(max_length=1000)] = Field(
        [],
        title="change",
        description="Their numbers. Without any, the newest change that is still in effect.",
    )
    only: Part | list[Part] = Field(
        [],
        title="TEXT|PATH",
        description="Only this entry (by a piece of its text), skill, file or job. May be given again.",
    )


class Undone(Noted):
    change: Change = Field(description="The new change, which reverses the others.")
    undone: list[Change] = Field(description="The changes that it took back, whole or in part.")
    archived: list[MovedEntry]
    message: str
    undo: str | None


def undo_changes(env: Env, args: UndoArgs) -> Undone:
    """Take back changes, all of them or none, and keep every later one. Again, it goes one further back."""
    only = [args.only] if isinstance(args.only, str) else args.only
    records = [queries.find(env, ref) for ref in args.changes[:1]] or [newest_in_effect(env, UNLESS_NAMED)]
    records += [queries.numbered(env, ref) for ref in args.changes[1:]]
    ids = list(dict.fromkeys(record.id for record in records))
    archived: list[Fact] = []
    with transaction.locked(env):
        rejected = _rejected(env, [record for record in records if record.author.action == "reject"])
        number, notes, undone = None, [], [proposal.change for proposal in rejected]
        if writes := [change for change in ids if change not in undone]:
            plan = plan_undo(env, writes, only=only, kinds=None if args.changes or only else UNLESS_NAMED)
            number, archived = room.undo(plan, make_room=args.make_room)
            notes, undone = plan.notes, undone + plan.undoes + plan.undoes_part
        waiting = [proposal for proposal in claims.restorable(env) if proposal.change in undone]
        try:
            claims.restore(env, waiting)
        except (WorkbenchError, OSError, sqlite3.Error) as error:
            if number is None:
                raise
            notes.append(f"No proposal could be put back in the inbox. {explain(error).message}")
            waiting = []
        [change] = load_changes(env, [number or queries.newest(env)])
    again = f"{plural(len(waiting), 'proposal waits', 'proposals wait')} again. See `wb memory list`."
    message = " ".join([when_seen(change)] * bool(number) + [again] * bool(waiting))
    return Undone(
        change=change,
        undone=load_changes(env, sorted(undone)),
        advice=[advice(note) for note in notes],
        archived=moved_entries(archived),
        message=message,
        undo=change.undo,
    )


def show_undone(result: Undone, out: Output) -> None:
    for change in result.undone[:10]:
        taken = "Took back part of" if change.id in result.change.undoes_part else "Took back"
        out.line(f"{taken} c{headline(change.model_copy(update={'undone_by': None}), out)[1:]}")
    show_briefly(result.change, out)
    show_archived(result.archived, out)
    for line in (*result.notes, result.message):
        out.line(out.prose(line))
    out.undo(result.undo)


def _rejected(env: Env, rejections: list[Record]) -> list[claims.Restorable]:
    kept = {proposal.change: proposal for proposal in claims.restorable(env)} if rejections else {}
    if gone := [record.id for record in rejections if record.id not in kept]:
        raise WorkbenchError("conflict", f"The proposal of change {gone[0]} has been restored already.")
    return [kept[change] for change in {record.id for record in rejections}]
