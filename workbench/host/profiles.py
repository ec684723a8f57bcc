"""Hermes homes. The current one is a context variable, so ask on each use."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import hermes_constants

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.files import expanded
from ..core.phrasing import span
from ..core.steps import step


def current_home() -> Path:
    return Path(hermes_constants.get_hermes_home())


@contextmanager
def using_home(home: Path) -> Iterator[None]:
    """Point Hermes at this home, in this thread only."""
    token = hermes_constants.set_hermes_home_override(home)
    try:
        yield
    finally:
        hermes_constants.reset_hermes_home_override(token)


@contextmanager
def memory_home(env: Env) -> Iterator[Env]:
    """The environment that memory commands work in: the `home_override` setting's, or else `env` itself."""
    if not env.settings.home_override:
        yield env
        return
    with env.app.for_profile(other_home(env.settings.home_override), env) as other:
        # Keep the calling profile's toggle and timeout, since the commands and the compaction model are still
        # its own.
        settings = replace(
            other.settings,
            memory_review=env.settings.memory_review,
            compact_timeout_minutes=env.settings.compact_timeout_minutes,
        )
        yield replace(other, settings=settings, calling_home=env.home)


def other_home(setting: str) -> Path:
    home = Path(expanded(setting))
    if not home.is_absolute() or not any(
        (home / mark).exists() for mark in ("config.yaml", "memories", "pending")
    ):
        raise WorkbenchError(
            "invalid",
            f"`home_override` needs the full path of a Hermes home, and {span(setting, 200)} isn't one.",
            step("Correct it, or in a terminal run", "hermes wb settings", "home_override", reset=True),
        )
    return home


def current_name() -> str:
    with suppress(ImportError):
        from hermes_cli.profiles import get_active_profile_name

        return str(get_active_profile_name())
    home = current_home()
    return home.name if home.parent.name == "profiles" else "default"


def terminal_program() -> str:
    """How to start `hermes` so that it works on this profile, whichever one the user has made the default."""
    name = current_name()
    with suppress(ImportError):
        from hermes_cli.profiles import get_active_profile

        if name == "default" == get_active_profile():
            return "hermes"
    return "hermes" if name == "custom" else f"hermes -p {name}"


def profile_folder(name: str) -> Path:
    from hermes_cli.profiles import get_profile_dir

    return Path(get_profile_dir(name))


def home_of(name: str) -> Path:
    from hermes_cli import profiles

    if name in {"current", current_name()}:
        return current_home()
    try:
        profiles.validate_profile_name(profiles.normalize_profile_name(name))
        if profiles.profile_exists(name):
            return profile_folder(name)
    except ValueError:
        pass
    raise WorkbenchError(
        "not_found", f"No profile is named {span(name, 70)}.", step("See", "hermes profile list")
    )


def all_homes() -> dict[str, Path]:
    root = profile_folder("default")
    named = sorted(path for path in root.glob("profiles/[a-z0-9]*") if path.is_dir())
    return {"default": root} | {path.name: path for path in named}
