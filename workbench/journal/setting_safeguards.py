"""What going back never does to settings and plugins: lose a person's secret, or loosen a guard unasked."""

from collections.abc import Collection

from ..core.phrasing import first_few, span
from ..core.steps import advice, step
from . import known, queries
from .kept import settings
from .kept.things import Thing, Version
from .plans import Plan

BY_HAND = step("To change that by hand, run", "hermes config edit")


def guard_settings(plan: Plan, changes: Collection[int], *, may_loosen: bool) -> None:
    """Adjust the plan that reverts these changes, noting each setting or plugin that isn't restored."""
    _leave_plugins(plan)
    _keep_what_has_no_copy(plan)
    if not may_loosen or plan.env.is_guest or plan.env.asker.is_model:
        _keep_strict(plan, changes)
    if going := [thing for thing, (now, _) in _settings(plan) if now and now.is_private]:
        plan.note(
            f"What the agent put in {_names_of(going)} may be secret, so no copy is kept to bring it back."
        )
    if unset := [t for t, (_, wanted) in _settings(plan) if not wanted and settings.is_also_in_env_file(t)]:
        text = (
            f"Hermes may have copied {_names_of(unset)} to a `TERMINAL_` line of .env, which stays as it is."
        )
        plan.note(text, step("To find that file, run", "hermes config env-path"))


def _leave_plugins(plan: Plan) -> None:
    for thing, (now, wanted) in plan.things.items():
        if thing.kind == "plugins":
            _leave(plan, [thing])
            off = step("To turn it off, run", "hermes plugins disable", thing.name)
            onward = off if now else step("For those that are left, run", "hermes plugins list")
            verb = "put back" if wanted else "taken out"
            plan.note(f"The plugin {span(thing.name, 80)} can't be {verb}: history copies no plugin.", onward)


def _keep_what_has_no_copy(plan: Plan) -> None:
    """Skip settings that have no copy. The agent's may still go, or its servers couldn't be removed."""
    stuck = [
        thing
        for thing, (now, wanted) in _settings(plan)
        if settings.is_nameless(thing)
        or (wanted and not known.has_copy(plan.env, wanted))
        or (now and not known.has_copy(plan.env, now) and not _was_last_set_by_agent(plan, thing))
    ]
    if stuck:
        _leave(plan, stuck)
        text = f"{_names_of(stuck)} can't be set back, because history copies no value that may be secret."
        plan.note(text, BY_HAND)
    # Don't restore the rest of such a section: a server without its arguments or its key would only fail.
    broken = {settings.section_of(thing) for thing in stuck if thing not in plan.now}
    broken -= {settings.section_of(thing) for thing in known.versions(plan.env, [settings.FILE]) if broken}
    if rest := [thing for thing, _ in _settings(plan) if settings.section_of(thing) in broken]:
        plan.leave(rest, f"Without that, {_names_of(rest)} would be of no use, and isn't set back either.")


def _keep_strict(plan: Plan, changes: Collection[int]) -> None:
    for thing, (now, wanted) in _settings(plan):
        whole = wanted and known.with_content(plan.env, wanted)
        if (allowed := settings.safe_version(plan.env.home, thing, whole)) == wanted:
            continue
        text = f"Going back never loosens an approval or an allowlist unasked, so {span(thing.name, 80)}"
        if allowed == now:
            _leave(plan, [thing])
            ids = [r.id for r in queries.load(plan.env, changes) if thing in r.things and not r.undone_by]
            anyway = step("To set it back all the same, run", "undo", *ids, only=thing.name)
            plan.notes.append(advice(f"{text} stays as it is.", anyway if ids else BY_HAND))
        else:
            plan.want(thing, allowed)
            plan.note(f"{text} loses what was added, and doesn't get back what was taken out.", BY_HAND)


def _settings(plan: Plan) -> list[tuple[Thing, tuple[Version | None, Version | None]]]:
    return [item for item in plan.things.items() if item[0].kind == "settings"]


def _was_last_set_by_agent(plan: Plan, thing: Thing) -> bool:
    records = queries.load(plan.env, [queries.last_to_touch(plan.env, thing.place, thing.kind)])
    return any(record.author.is_model for record in records)


def _leave(plan: Plan, things: Collection[Thing]) -> None:
    for thing in things:
        plan.want(thing, plan.now.get(thing))
    plan.left.update(things)


def _names_of(things: Collection[Thing]) -> str:
    return first_few([span(thing.name, 80) for thing in things], 5)
