"""Hermes' two write-approval settings. Nothing else of config.yaml is ever copied: it may hold keys."""

from collections.abc import Collection, Mapping
from pathlib import Path

from ...core.files import is_behind_broken_link
from ...host import config, pending
from ...host.pending import SUBSYSTEMS, Subsystem
from .things import Adapter, Differences, Inventory, Thing, Version, changed_meanwhile

FILE = "config.yaml"
ON, OFF = Version.of(b"true\n"), Version.of(b"false\n")
APPROVALS: dict[Subsystem, Thing] = {
    subsystem: Thing(f"{FILE}/{subsystem}.write_approval", "settings", f"{subsystem}.write_approval")
    for subsystem in SUBSYSTEMS
}


def take_inventory(home: Path, places: Collection[str]) -> Inventory:
    # Hermes goes on with its defaults then, which nobody has chosen.
    if config.config_fault() or is_behind_broken_link(home / FILE):
        found = Inventory.of({})
        found.unreadable.append(FILE)
        return found
    return Inventory.of({thing: _version(subsystem) for subsystem, thing in APPROVALS.items()})


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    from ...host.config_edit import write_config

    for subsystem, thing in APPROVALS.items():
        if thing in differences:
            old, new = differences[thing]
            if _version(subsystem) != old:
                raise changed_meanwhile(thing)
            write_config((subsystem, "write_approval"), new == ON)


def _version(subsystem: Subsystem) -> Version:
    return ON if pending.write_approval_on(subsystem) else OFF


ADAPTER = Adapter(
    lambda _: [FILE],
    take_inventory,
    write,
    "It applies from the agent's next write.",
    fate=lambda _, new: "turned on" if new == ON else "turned off",
)
