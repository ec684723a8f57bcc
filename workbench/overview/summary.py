"""Bare `wb`: what needs a person, most urgent first."""

import sqlite3
from contextlib import suppress

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.features import FEATURES
from ..core.models import Args, Listing, Result
from ..core.output import Output
from ..core.reports import Attention, seen_items
from ..host import abilities, config, installation, profiles
from .reporters import ask_each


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


def overview(env: Env, args: Args) -> Overview:
    """Show what needs attention, and a line for each feature."""
    items, lines = [*_own_problems(), *_lost_abilities(env)], []
    for feature, answer in ask_each(
        env, lambda asked, at: (asked.summary(at), _unseen(at, asked.attention(at)))
    ):
        if isinstance(answer, WorkbenchError):
            summary, attention = "not working", [_broken(feature.name, f"{feature.title}: {answer.message}")]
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
    )


def show_overview(result: Overview, out: Output) -> None:
    out.line(f"Workbench, profile {out.code(result.profile)}")
    if result.home_override:
        out.line(f"Memory commands work on {out.code(result.home_override)} (home_override).")
    out.line()
    out.line("Needs attention:" if result.items else "Nothing needs attention.")
    for item in result.items:
        out.line(f"- {out.prose(item.text).rstrip('.')} → {out.command(item.command)}")
    if any(item.covers for item in result.items):
        out.line(f"To clear what needs no action → {out.command('wb seen')}")
    out.line()
    for line in result.features:
        out.line(f"{line.title}: {out.prose(line.summary).rstrip('.')} → {out.command(line.command)}")
    if len(result.features) < len(FEATURES):
        out.line(f"To turn on what is off → {out.command('wb settings')}")
    out.line(f"All commands → {out.command('wb help')}")


def _unseen(env: Env, items: list[Attention]) -> list[Attention]:
    seen = seen_items(env) if any(item.covers for item in items) else set()
    return [item for item in items if not item.covers or not seen.issuperset(item.covers)]


def _own_problems() -> list[Attention]:
    if installation.is_isolated():
        return [_broken("workbench", "Workbench can't work while `plugins.isolation` is `host`.")]
    if fault := config.config_fault():
        return [_broken("workbench", f"config.yaml can't be read: {fault}.")]
    return [_broken("workbench", problem, urgency=30) for problem in config.read_settings()[1].values()]


def _lost_abilities(env: Env) -> list[Attention]:
    # A database or a disk that fails is named by the features.
    with suppress(WorkbenchError, OSError, sqlite3.Error):
        return [
            _broken("workbench", f"Hermes has changed: Workbench can't {ability.use}. {ability.loss}")
            for ability in abilities.known_faults(env)
        ]
    return []


def _broken(feature: str, text: str, urgency: int = 100) -> Attention:
    return Attention(kind="problem", feature=feature, urgency=urgency, text=text, command="wb doctor")
