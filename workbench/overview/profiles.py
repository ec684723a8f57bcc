"""`wb profiles`: what each profile needs, and what is running in it."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import Field

from ..core.env import Env
from ..core.errors import explain
from ..core.models import Args, Listing, Result
from ..core.output import Output
from ..core.phrasing import duration
from ..core.reports import Attention, Pointer
from ..core.steps import Step, step
from ..host import config, profiles
from .summary import overview


class ProfileOverview(Result):
    name: str
    home: str
    current: bool
    enabled: bool = Field(description="Whether Workbench is. If not, nothing else is known of the profile.")
    attention: list[Attention] = Field([], description="Their commands name the profile.")
    running: list[Pointer] = Field([], description="Reviews, and compactions of a chat or of memory.")
    error: str | None = Field(None, description="Why the profile couldn't be read.")


class ProfileList(Listing[ProfileOverview]):
    pass


def list_profiles(env: Env, args: Args) -> ProfileList:
    """Show what needs attention in every profile, and what is running there. This only reads."""
    items = [_profile_overview(env, name, home) for name, home in profiles.all_homes().items()]
    return ProfileList(items=items, total=len(items))


def list_others(env: Env, args: Args) -> ProfileList:
    """Show what needs attention in every profile but this one. This only reads."""
    homes = profiles.all_homes().items()
    items = [
        _profile_overview(env, name, home) for name, home in homes if home.resolve() != env.home.resolve()
    ]
    return ProfileList(items=items, total=len(items))


def show_profiles(result: ProfileList, out: Output) -> None:
    for profile in result.items:
        name = out.code(profile.name) + " (this one)" * profile.current
        if profile.error:
            out.line(f"{name} can't be read: {profile.error}")
        elif not profile.enabled:
            out.line(f"{name}: Workbench isn't enabled → {out.command('wb doctor')}")
        else:
            out.line(
                f"{name}:" if profile.attention or profile.running else f"{name}: nothing needs attention"
            )
        for item in (*profile.attention, *profile.running):
            item.show(out, out.command(item.command))


def _profile_overview(env: Env, name: str, home: Path) -> ProfileOverview:
    found = ProfileOverview(
        name=name, home=str(home), current=home.resolve() == env.home.resolve(), enabled=True
    )
    # Spells commands as a terminal takes them for that profile.
    there = Output(chat=False, now=env.now(), hermes=f"hermes -p {name}")
    try:
        with env.app.for_profile(home, env, read_only=True) as other:
            # A broken config.yaml makes Workbench look disabled. Go on, so that the overview reports the
            # fault.
            found.enabled = config.workbench_enabled() or bool(config.config_fault())
            if found.enabled:
                # One clear error for a database that is damaged or too new, rather than one for each feature.
                other.db.query("SELECT 1")
                found.attention, found.running = overview(other, Args()).items, list(_running(other))
                for item in (*found.attention, *found.running):
                    item.profile = name
    except Exception as error:
        found.error = there.advice(explain(error).advice)
    return found


def _running(env: Env) -> Iterator[Pointer]:
    if env.settings.background_watch:
        from ..watch.status import WatchStatusArgs, status

        now = status(env, WatchStatusArgs())
        # Leave out stale runs, which are already listed under `attention`.
        for run in (run for run in (*now.review.open, *now.compaction.open) if run.state == "running"):
            yield _running_item(run.noun, run.seconds, step("See", "watch show", run.id))
    if env.settings.memory_review:
        from ..memory.compaction.previews import newest_first

        for preview in (preview for preview in newest_first(env) if preview.state == "running"):
            see = step("See", "memory preview", preview.id)
            yield _running_item("compaction of memory", env.now() - preview.started_at, see)


def _running_item(noun: str, seconds: float, see: Step) -> Pointer:
    return Pointer(text=f"A {noun} has been running for {duration(seconds)}.", steps=[see])
