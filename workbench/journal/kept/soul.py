"""SOUL.md, the agent's standing instructions. Hermes has no lock on it."""

from collections.abc import Collection, Mapping
from pathlib import Path

from ...core.files import signature_of
from .files import merge_text, read_file, require_version, write_file
from .things import Differences, Inventory, Thing

SOUL = Thing("SOUL.md", "soul", "SOUL.md")
WHEN_SEEN = "New chats see this now."
merge = merge_text


def roots(home: Path) -> list[str]:
    return [SOUL.place]


def take_inventory(home: Path, places: Collection[str]) -> Inventory:
    path = home / SOUL.place
    found = Inventory({}, lambda _: read_file(SOUL, path, follow_link=True))
    try:
        found.signatures[SOUL.place] = signature_of(path.stat())
    except OSError as error:
        if not isinstance(error, FileNotFoundError) or path.is_symlink():
            found.unreadable.append(SOUL.place)
    return found


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    old, new = differences[SOUL]
    require_version(SOUL, home / SOUL.place, old, follow_link=True)
    write_file(home / SOUL.place, new, follow_link=True)


def update_hermes_records(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    """Hermes keeps no record of it."""
