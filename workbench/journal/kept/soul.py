"""SOUL.md, the agent's standing instructions. Hermes has no lock on it."""

from collections.abc import Collection, Mapping
from pathlib import Path

from .files import merge_text, read_file, replace_file, signature_through
from .things import Adapter, Differences, Inventory, Thing

SOUL = Thing("SOUL.md", "soul", "SOUL.md")


def take_inventory(home: Path, places: Collection[str]) -> Inventory:
    path = home / SOUL.place
    found = Inventory({}, lambda _: read_file(SOUL, path, follow_link=True))
    try:
        found.signatures[SOUL.place] = signature_through(path)
    except OSError as error:
        if not isinstance(error, FileNotFoundError) or path.is_symlink():
            found.unreadable.append(SOUL.place)
    return found


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    replace_file(SOUL, home / SOUL.place, *differences[SOUL], follow_link=True)


ADAPTER = Adapter(lambda _: [SOUL.place], take_inventory, write, "New chats see this now.", merge=merge_text)
