"""Hermes' pins on skills, which it keeps among their usage records."""

from collections.abc import Collection, Mapping
from pathlib import Path

from ...host import skill_bookkeeping
from ...host.skill_usage import USAGE, usage_records
from .skills import active_names
from .things import Adapter, Differences, Inventory, Thing, Version

PINNED = Version.of(b"pinned\n")


def thing_of(name: str) -> Thing:
    return Thing(f"{USAGE}/{name}", "skill_pins", name)


def take_inventory(home: Path, places: Collection[str]) -> Inventory:
    records = usage_records(home)
    pinned = [name for name, record in records.items() if record.get("pinned") and name.isprintable()]
    found = Inventory.of(dict.fromkeys(map(thing_of, pinned), PINNED))

    def went_with_its_skill(place: str) -> bool:
        """Hermes drops a deleted skill's record, which comes back with the skill, pin and all."""
        name = place.removeprefix(f"{USAGE}/")
        return name not in records and name not in active_names(home)

    found.is_dormant = went_with_its_skill
    return found


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    skill_bookkeeping.set_pins({thing.name: bool(new) for thing, (_, new) in differences.items()}, notes)


ADAPTER = Adapter(
    lambda _: [USAGE],
    take_inventory,
    write,
    "It applies from the agent's next write.",
    fate=lambda _, new: "pinned" if new else "unpinned",
)
