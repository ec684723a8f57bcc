"""`wb undo`"""

from typing import Annotated

from pydantic import Field

from ..core.confirm import TwoStepArgs, offer, redeem
from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..core.features import FEATURES, module_of
from ..core.models import Ref
from ..core.output import Output
from ..core.steps import Advice, Step, step
from ..journal import queries, room, transaction
from ..journal.authors import ALL_BUT_SETTINGS
from ..journal.plans import Plan
from ..journal.records import Record
from ..journal.undo import NothingToPutBackError, newest_in_effect, plan_undo
from .changes import Change, Effect, MakeRoomArgs, Outcome, load_changes, outcome_of, preview_of
from .rewinding import show_effect
from .views import headline, show_briefly, show_outcome

Part = Annotated[str, Field(min_length=1)]
# Features whose edits aren't in history, and which have their own undo commands.
WITH_OWN_UNDO = ("scratchpad", "freshness")


class UndoArgs(MakeRoomArgs, TwoStepArgs):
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


class Undone(Outcome):
    undone: list[Change] = Field(description="The changes that it takes back, whole or in part.")
    preview: Effect | None = Field(None, description="With `confirm`: what it would do.")
    confirm: str | None = Field(
        None,
        description="Set, with nothing changed, if a bare undo would delete what came from outside.",
    )


def undo_changes(env: Env, args: UndoArgs) -> Undone:
    """Take back changes, all of them or none, and keep every later one. Again, it goes one further back.

    Without a number, it first shows anything that it would delete and that came from outside. Notes aren't in
    history: after a step on a note, it only names the command that takes that step back.

    These hold for every command that goes back:

    - Only the keys of config.yaml that changed are written. Comments that Hermes' own command dropped don't
      return, and a line that `hermes config set terminal.…` wrote to `.env` stays. A value that has no copy
      is taken out for good if the agent put it there, and stays if you did.
    - A paused job stays paused. A deleted one comes back paused, with its count of runs and its notepad as
      last seen. One that Hermes removed after its last run never comes back.
    - A file keeps a mode that is stricter than the one it had then. Only execute bits return.
    - A file of which history has no copy is never deleted or overwritten.
    - A link is put back, and what it leads to is left alone. Entries and jobs don't go back past a change of
      the link to their file.
    - Nothing is written where it can't be read, or where something else lies in the file's place.
    - An entry returns to its position, or to the end if that spares rewriting one that the content scan
      refuses.
    """
    only, make_room = [args.only] if isinstance(args.only, str) else args.only, args.make_room
    refs, digest = args.changes, None
    if args.confirm:
        shown, make_room, digest = redeem(env, "undo", args.confirm)
        refs, only = [str(shown)], []
    is_bare = not (refs or only)
    with transaction.locked(env):
        records = [queries.find(env, ref) for ref in refs] or [_last_step(env)]
        ids = [record.id for record in records]
        try:
            plan = plan_undo(env, ids, only=only, kinds=ALL_BUT_SETTINGS if is_bare or digest else None)
        except NothingToPutBackError as error:
            onward = [_undo_previous_step(env, records[0])] * is_bare
            raise WorkbenchError(error.code, error.advice.text, *error.advice.steps, *onward) from None
        if make_room:
            room.require_evictions_confirmed(env, plan.make_room())
        if digest not in (None, plan.digest):
            raise WorkbenchError(
                "stale",
                "More has changed since that preview. Nothing was written.",
                step("Look again with", "undo"),
            )
        asks_first = (
            is_bare and not args.yes and records[0].author.actor == "outside" and _deletes_anything(plan)
        )
        change = None if asks_first else plan.carry_out("undo")
    result = Undone(
        **outcome_of(env, change, plan.notes),
        undone=load_changes(env, sorted(plan.undoes + plan.undoes_part)),
    )
    if asks_first:
        result.preview, result.confirm = preview_of(plan), offer(env, "undo", [*ids, make_room, plan.digest])
    return result


def show_undone(result: Undone, out: Output) -> None:
    for change in result.undone[:10]:
        is_part = result.change and change.id in result.change.undoes_part
        taken = "This takes back" if result.confirm else "Took back part of" if is_part else "Took back"
        out.line(headline(change.model_copy(update={"undone_by": None}), out, f"{taken} change"))
    if result.preview:
        show_effect(result.preview, result.advice, out, with_texts=False)
        out.confirm(result.confirm)
    elif result.change:
        show_briefly(result.change, out)
        show_outcome(result, out)


def _deletes_anything(plan: Plan) -> bool:
    """Whether it would remove an entry or a thing, and not only reword or move it."""
    arriving = {text for delta in plan.deltas for text in delta.added}
    arriving |= {new.digest for _, new in plan.things.values() if new}
    leaving = {text for delta in plan.deltas for text in delta.removed if text not in plan.successors}
    leaving |= {old.digest for thing, (old, new) in plan.things.items() if old and not (new or thing.is_own)}
    return not leaving <= arriving


def _undo_previous_step(env: Env, change: Record) -> Step:
    earlier = newest_in_effect(env, ALL_BUT_SETTINGS, before=change.id)
    while earlier and earlier.purged:
        earlier = newest_in_effect(env, ALL_BUT_SETTINGS, before=earlier.id)
    return step("To take back the one before, run", "undo", earlier.id) if earlier else step("See", "history")


def _last_step(env: Env) -> Record:
    """The newest change in effect, unless the user can only mean something else."""
    newest = newest_in_effect(env, ALL_BUT_SETTINGS)
    at, elsewhere = max(_last_draft_and_note_edits(env), key=lambda one: one[0], default=(0.0, None))
    if elsewhere and at > max(newest.at if newest else 0, queries.users_last_time(env)):
        onward = [step(f"To take back change {newest.id} instead, run", "undo", newest.id)] if newest else []
        raise WorkbenchError("conflict", f"{elsewhere.text} Nothing was changed.", *elsewhere.steps, *onward)
    if not newest:
        raise WorkbenchError("not_found", "No change is left to undo.", step("See", "history"))
    if newest.purged:
        text = f"Text was purged from change {newest.id}, the newest, so it can't be undone."
        raise WorkbenchError("blocked", text, _undo_previous_step(env, newest))
    return newest


def _last_draft_and_note_edits(env: Env) -> list[tuple[float, Advice]]:
    found = []
    # Skip this for guests and groups: the last edit of a draft or a note may be someone else's.
    for feature in () if env.is_confined else FEATURES:
        try:
            # Skip this under `home_override`, where drafts and notes belong to a different home than this
            # history.
            if feature.name in WITH_OWN_UNDO and feature.is_on(env.settings) and not env.calling_home:
                found += [module_of(package, "reports").last_step(env) for package in feature.packages]
        except Exception:
            logger.exception("Workbench could not ask %s for its last step", feature.name)
    return list(filter(None, found))
