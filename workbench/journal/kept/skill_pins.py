"""Hermes' pins on skills, which it keeps among their usage records."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path

from ...host import skill_bookkeeping
from ...host.skill_usage import USAGE, holds_in, usage_records
from .skills import active_names
from .things import Adapter, Differences, Inventory, Thing, Version


def thing_of(name: str) -> Thing:
    return Thing(f"{USAGE}/{name}", "skill_pins", name)


def take_inventory(home: Path, places: Collection[str]) -> Inventory:
    records = usage_records(home)
    found = Inventory.of(
        {
            thing_of(name): Version.of("".join(f"{hold}\n" for hold in holds).encode())
            for name, record in records.items()
            if (holds := holds_in(record)) and name.isprintable()
        }
    )

    def went_with_its_skill(place: str) -> bool:
        """Whether the pin is missing only because its skill was deleted. It returns with the skill."""
        name = place.removeprefix(f"{USAGE}/")
        return name not in records and name not in active_names(home)

    found.is_dormant = went_with_its_skill
    return found


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    holds = {thing.name: (new and new.content) or b"" for thing, (_, new) in differences.items()}
    skill_bookkeeping.set_pins({name: lines.decode().split() for name, lines in holds.items()}, notes)


def note_without(note: str) -> str:
    """The saved usage record without its pins, so that restoring a skill doesn't revive a removed pin."""
    record = json.loads(note)
    return json.dumps(record | dict.fromkeys(holds_in(record), False))


ADAPTER = Adapter(
    lambda _: [USAGE],
    take_inventory,
    write,
    "It applies from the agent's next write.",
    fate=lambda _, new: "pinned" if new else "unpinned",
    note_without=note_without,
)
