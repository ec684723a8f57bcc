"""Bare `wb`: what needs a person, most urgent first. `wb seen` clears from it what needs no action."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress

from pydantic import Field

from ..core.confirm import TakeBackArgs, offer, redeem
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.features import FEATURES, MEMORY_REVIEW, module_of
from ..core.models import Args, Listing, Ref, Result
from ..core.output import Output
from ..core.phrasing import plural, span
from ..core.reports import Attention, Reporter, item_of, mark_seen, mark_unseen, seen_items
from ..core.steps import Step, step
from ..host import abilities, config, installation, profiles
from ..inbox.reports import waiting
from .reporters import DOCTOR, ask_each


class FeatureLine(Result):
    name: str
    title: str
    summary: str
    command: str


class Overview(Listing[Attention]):
    profile: str
    home: str
    home_override: str | None = Field(description="The other home that the memory lines are about.")
    features: list[FeatureLine] = Field(description="The features that are on.")
    coverage: str | None = Field(description="What the checkup looked at, in words; null if it didn't run.")


def overview(env: Env, args: Args) -> Overview:
    """Show what needs attention, and a line for each feature.

    The order is: new findings, losses, what went around approval or a pin, what waits for you, and other
    changes, such as an edit to SOUL.md. A store is listed once it is 90% full.

    A notice is one of these items, said under a reply in English. Up to three come one to a reply, and more
    as one line. A text that the model may not read shows as `[text left out]`. A notice waits for another
    reply if an earlier plugin changes this one, or if this one is `NO_REPLY`, is streamed to an app and would
    pass 1,900 characters, or is read aloud. On a reply with a notice, a later plugin's change is dropped. One
    in a message that the app fails to deliver isn't said again. Under `home_override`, memory has none.
    """
    items, lines = [*_own_problems(), *_lost_abilities(env), *_unwatched_proposals(env)], []
    for feature, answer in ask_each(env, _report):
        if isinstance(answer, WorkbenchError):
            problem = _problem(f"{feature.title}: {answer.advice.text}", feature.name, *answer.advice.steps)
            summary, attention = "not working", [problem]
        else:
            summary, attention = answer
        items += attention
        lines.append(
            FeatureLine(name=feature.name, title=feature.title, summary=summary, command=f"wb {feature.word}")
        )
    return Overview(
        items=sorted(items, key=lambda item: -item.urgency),
        total=len(items),
        profile=profiles.current_name(),
        home=str(env.home),
        home_override=env.settings.home_override,
        features=lines,
        coverage=checkup_coverage(env),
    )


def checkup_coverage(env: Env) -> str | None:
    """What the checkup covered. Call it after the features' reports, which run the checkup."""
    return module_of("checkup", "reports").coverage(env) if env.settings.freshness else None


def show_overview(result: Overview, out: Output) -> None:
    out.line(f"Workbench, profile {out.code(result.profile)}")
    if result.home_override:
        out.line(f"Memory commands work on {out.code(result.home_override)} (home_override).")
    out.line()
    coverage = result.coverage or "Whether what the agent keeps still holds was not checked."
    out.line("Needs attention:" if result.items else "Nothing needs attention.")
    for item in result.items:
        item.show(out)
    if any(item.covers for item in result.items):
        out.line(f"To clear what needs no action → {out.command('wb seen')}")
    out.line(f"{coverage.rstrip('.')} → {out.step(step('See', 'check'))}" if result.coverage else coverage)
    out.line()
    for line in result.features:
        out.line(f"{line.title}: {line.summary.rstrip('.')} → {out.command(line.command)}")
    if len(result.features) < len(FEATURES):
        out.line(f"To turn on what is off → {out.command('wb settings')}")
    out.line(f"All commands → {out.command('wb help')}")


def _report(parts: Sequence[Reporter], env: Env) -> tuple[str, list[Attention]]:
    """A feature's line, and its items that haven't been cleared."""
    summary = "; ".join(filter(None, (part.summary(env) for part in parts)))
    items = [item for part in parts for item in part.attention(env)]
    cleared = seen_items(env) if any(item.covers for item in items) else set()
    return summary, [item for item in items if not item.covers or not cleared.issuperset(item.covers)]


def _own_problems() -> list[Attention]:
    if installation.is_isolated():
        return [_problem("Workbench can't work while `plugins.isolation` is `host`.")]
    if fault := config.config_fault():
        return [_problem(f"config.yaml can't be read: {fault}.")]
    return [_problem(problem, urgency=30) for problem in config.read_settings()[1].values()]


def _lost_abilities(env: Env) -> list[Attention]:
    # Ignore database and disk errors here: the features' reports already show them.
    with suppress(WorkbenchError, OSError, sqlite3.Error):
        return [
            _problem(f"Hermes has changed: Workbench can't {ability.use}. {ability.loss}")
            for ability in abilities.known_faults(env)
        ]
    return []


def _unwatched_proposals(env: Env) -> list[Attention]:
    """Write approval is Hermes' own, and goes on staging while the inbox is turned off."""
    with suppress(WorkbenchError, OSError):
        if not env.settings.memory_review and (count := waiting(env)):
            text = f"Write approval holds {plural(count, 'proposal')}, but memory review is off"
            turn_on = step("Turn it on with", "settings", MEMORY_REVIEW.name, "true")
            return [item_of("workbench", "proposals_unwatched", 60, text, turn_on)]
    return []


def _problem(text: str, feature: str = "workbench", *steps: Step, urgency: int = 100) -> Attention:
    return Attention(kind="problem", feature=feature, urgency=urgency, text=text, steps=[DOCTOR, *steps])


class SeenArgs(Args):
    items: list[Ref] = Field(
        [],
        title="item",
        description="A change's number, or an item's id or kind. Without any, all that can be.",
    )


class Cleared(Listing[Attention]):
    left: int = Field(description="How many items the overview still has.")
    undo_token: str = Field(description="With it, the panel brings these items back.")


def seen(env: Env, args: SeenArgs) -> Cleared:
    """Clear from the overview what you have read and needs no action. History keeps it."""
    shown = overview(env, Args()).items
    cleared = [item for item in shown if item.covers and (not args.items or _names(item) & set(args.items))]
    if unknown := [ref for ref in args.items if not any(ref in _names(item) for item in cleared)]:
        if item := next((item for item in shown if unknown[0] in (item.kind, item.ref)), None):
            raise WorkbenchError("invalid", "That item stays until it is dealt with.", *item.steps[:1])
        see = step("See")
        if "@" in unknown[0]:
            raise WorkbenchError(
                "stale", "That item has changed since it was shown. Nothing was cleared.", see
            )
        raise WorkbenchError("not_found", f"The overview has no item {span(unknown[0], 60)}.", see)
    marked = []
    with profiles.memory_home(env) as served:
        for item in cleared:
            home = served if item.feature == MEMORY_REVIEW.name else env
            marked.append((item.feature, sorted(set(item.covers) - seen_items(home))))
            mark_seen(home, item.covers)
    # Count again: clearing items can reveal others that were summarised in one line.
    left = len(overview(env, Args()).items)
    return Cleared(items=cleared, total=len(cleared), left=left, undo_token=offer(env, "unseen", marked))


def unseen(env: Env, args: TakeBackArgs) -> Overview:
    """Bring back the items that `seen` cleared."""
    with profiles.memory_home(env) as served:
        for feature, keys in redeem(env, "unseen", args.token):
            mark_unseen(served if feature == MEMORY_REVIEW.name else env, keys)
    return overview(env, Args())


def show_cleared(result: Cleared, out: Output) -> None:
    out.line("Cleared:" if result.items else "Nothing to clear.")
    for item in result.items:
        item.show(out)
    if result.left:
        out.line(f"The overview still has {plural(result.left, 'item')} → {out.command('wb')}")


def _names(item: Attention) -> set[str | None]:
    return {item.id, item.kind, item.ref}
