"""Copy the Workbench plugin into a Hermes home. Run it again to upgrade; your data is kept."""

# The wheel's console script. It may run in an environment without Hermes, so it imports neither
# Hermes nor the plugin, whose files the wheel holds in the folder `plugin` beside this one.

import argparse
import os
import shutil
import sys
from pathlib import Path

MARKER = ".installed-from-wheel"


class InstallError(Exception):
    """What is wrong, and what to do about it."""


def default_home() -> Path:
    """The home that a plain `hermes` command would use."""
    if chosen := os.environ.get("HERMES_HOME"):
        root = Path(chosen).expanduser()
        # A profile's own folder is taken as it is. In any other, Hermes follows `active_profile`.
        if root.parent.name == "profiles":
            return root
    elif sys.platform == "win32":
        root = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local") / "hermes"
    else:
        root = Path.home() / ".hermes"
    active = root / "active_profile"
    profile = active.read_text("utf-8").strip() if active.is_file() else ""
    return root if profile in ("", "default") else root / "profiles" / profile


def install(source: Path, home: Path) -> Path:
    """Put a whole copy of `source` in place, or leave things as they were."""
    if not home.is_dir():
        raise InstallError(
            f"There is no Hermes home at {home}. Run Hermes once, or name its home with --home."
        )
    target = home / "plugins" / "workbench"
    _require_replaceable(target)
    target.parent.mkdir(exist_ok=True)
    # Beside the target, so that renaming is atomic, but deeper than Hermes looks for plugins.
    # Not from `tempfile`, whose private folders lock the user out on Windows when it runs elevated.
    staging = target.with_name(f".workbench-{os.urandom(4).hex()}")
    new, old = staging / "swap" / "new", staging / "swap" / "old"
    try:
        shutil.copytree(source, new, ignore=shutil.ignore_patterns("__pycache__"))
        (new / MARKER).write_text("hermes-workbench-install replaces this folder when it upgrades.\n")
        if target.exists():
            target.rename(old)
        new.rename(target)
    finally:
        if old.exists() and not target.exists():
            old.rename(target)
        shutil.rmtree(staging, ignore_errors=True)
    return target


def _require_replaceable(target: Path) -> None:
    if (target / ".git").exists():
        raise InstallError(f"{target} is a git checkout. Upgrade it with: hermes plugins update workbench")
    if target.is_symlink() or (target.exists() and not (target / MARKER).is_file()):
        raise InstallError(f"{target} wasn't put there by this command. Move it away, then try again.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="hermes-workbench-install", description=__doc__)
    parser.add_argument(
        "--home", type=Path, help="a profile's folder (default: the one that `hermes` would use)"
    )
    chosen = parser.parse_args().home
    try:
        target = install(Path(__file__).with_name("plugin"), (chosen or default_home()).expanduser())
    except (InstallError, OSError) as error:
        sys.exit(f"Workbench was not installed. {error}")
    print(f"Workbench is in {target}.")
    print("Unless it is already enabled in that profile, run: hermes plugins enable workbench")
    print("Then restart the gateway, if one is running, and start a new chat.")
