"""`wb undo`"""

from typing import Annotated

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..core.features import FEATURES, module_of
from ..core.models import Ref
from ..core.output import Output
from ..core.steps import Advice, step
from ..journal import queries, transaction
from ..journal.authors import ALL_BUT_SETTINGS
from ..journal.records import Record
from ..journal.undo import newest_in_effect, plan_undo
from .changes import Change, MakeRoomArgs, Outcome, load_changes, outcome_of
from .views import headline, show_briefly, show_outcome

Part = Annotated[str, Field(min_length=1)]
# Their steps are not in history, and each has its own way back.
WITH_OWN_UNDO = ("scratchpad", "freshness")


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


class Undone(Outcome):
    change: Change = Field(description="The new change, which reverses the others.")
    undone: list[Change] = Field(description="The changes that it took back, whole or in part.")


def undo_changes(env: Env, args: UndoArgs) -> Undone:
    """Take back changes, all of them or none, and keep every later one. Again, it goes one further back."""
    only = [args.only] if isinstance(args.only, str) else args.only
    with transaction.locked(env):
        ids = [queries.find(env, ref).id for ref in args.changes] or [_last_step(env).id]
        plan = plan_undo(env, ids, only=only, kinds=None if args.changes or only else ALL_BUT_SETTINGS)
        if args.make_room:
            plan.make_room()
        change = plan.carry_out("undo")
    undone = load_changes(env, sorted(plan.undoes + plan.undoes_part))
    return Undone(**outcome_of(env, change, plan.notes), undone=undone)


def show_undone(result: Undone, out: Output) -> None:
    for change in result.undone[:10]:
        taken = "Took back part of" if change.id in result.change.undoes_part else "Took back"
        out.line(f"{taken} c{headline(change.model_copy(update={'undone_by': None}), out)[1:]}")
    show_briefly(result.change, out)
    show_outcome(result, out)


def _last_step(env: Env) -> Record:
    """The newest change in effect, unless the user can only mean something else."""
    newest = newest_in_effect(env, ALL_BUT_SETTINGS)
    at, elsewhere = max(_steps_elsewhere(env), key=lambda one: one[0], default=(0.0, None))
    if elsewhere and at > max(newest.at if newest else 0, queries.users_last_time(env)):
        onward = [step(f"To take back change {newest.id} instead, run", "undo", newest.id)] if newest else []
        raise WorkbenchError("conflict", f"{elsewhere.text} Nothing was changed.", *elsewhere.steps, *onward)
    if not newest:
        raise WorkbenchError("not_found", "No change is left to undo.", step("See", "history"))
    if newest.purged:
        earlier = newest_in_effect(env, ALL_BUT_SETTINGS, before=newest.id)
        while earlier and earlier.purged:
            earlier = newest_in_effect(env, ALL_BUT_SETTINGS, before=earlier.id)
        raise WorkbenchError(
            "blocked",
            f"Text was purged from change {newest.id}, the newest, so it can't be undone.",
            step("To take back the one before, run", "undo", earlier.id)
            if earlier
            else step("See", "history"),
        )
    return newest


def _steps_elsewhere(env: Env) -> list[tuple[float, Advice]]:
    found = []
    for feature in FEATURES:
        try:
            # Under `home_override`, drafts and notes are another home's than this history.
            if feature.name in WITH_OWN_UNDO and feature.is_on(env.settings) and not env.calling_home:
                found.append(module_of(feature.name, "reports").last_step(env))
        except Exception:
            logger.exception("Workbench could not ask %s for its last step", feature.name)
    return list(filter(None, found))
