"""Reading differences between files as what became of skills."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from ...host.skills import ARCHIVE, MAIN_FILE
from .places import lies_in
from .things import UNREAD, Differences, Thing, Version

Fate = Literal["deleted", "archived", "created", "unarchived", "moved", "edited"]
# The order in which events are listed: losses first.
FATES: tuple[Fate, ...] = ("deleted", "archived", "created", "unarchived", "moved", "edited")


@dataclass
class SkillEvent:
    name: str
    fate: Fate
    # The skill's folder before and after; None where the skill didn't exist.
    source: str | None
    destination: str | None
    things: list[Thing] = field(default_factory=list)

    @property
    def moves(self) -> bool:
        return bool(self.source and self.destination and self.source != self.destination)


def is_archived(place: str) -> bool:
    return lies_in(place, {ARCHIVE})


def skill_name(folder: str) -> str:
    """The folder's name, without the timestamp that Hermes adds to a second archived copy."""
    name = folder.rpartition("/")[2]
    return re.sub(r"(?<=.)-\d{14}$", "", name) if is_archived(folder) else name


def main_file(folder: str) -> Thing:
    return Thing(f"{folder}/{MAIN_FILE}", "skills", skill_name(folder), folder)


def links_among(differences: Differences) -> list[Thing]:
    """The links that may lead to skills. One inside a skill is only a file of it."""
    return [
        thing
        for thing, sides in differences.items()
        if not thing.folder and any(side and side.is_link for side in sides)
    ]


def skill_events(differences: Differences) -> list[SkillEvent]:
    """One for each skill, the losses first. A file that belongs to no skill is in none."""
    folders: dict[str, list[Thing]] = {}
    for thing in differences:
        if thing.folder:
            folders.setdefault(thing.folder, []).append(thing)
    mains = {folder: differences.get(main_file(folder), (None, None)) for folder in folders}
    gone = {folder: old for folder, (old, new) in mains.items() if old and not new}
    arrived = {folder: new for folder, (old, new) in mains.items() if new and not old}
    events = []
    for source, destination in _moves(gone, arrived, differences).items():
        leaves, arrives = is_archived(source), is_archived(destination)
        fate: Fate = "moved" if leaves == arrives else "archived" if arrives else "unarchived"
        things = folders.pop(source) + folders.pop(destination)
        events.append(
            SkillEvent(skill_name(destination if leaves else source), fate, source, destination, things)
        )
    for folder, things in folders.items():
        fate = "deleted" if folder in gone else "created" if folder in arrived else "edited"
        source_folder, left_in = None if folder in arrived else folder, None if folder in gone else folder
        events.append(SkillEvent(skill_name(folder), fate, source_folder, left_in, things))
    return sorted(events, key=lambda event: (FATES.index(event.fate), event.name))


def counterparts(events: Iterable[SkillEvent]) -> dict[Thing, Thing]:
    """For the skills that move, each file that leaves and the place where the move takes it."""
    return {
        thing: Thing(
            f"{event.destination}/{thing.path}", "skills", skill_name(event.destination), event.destination
        )
        for event in events
        if event.destination and event.moves
        for thing in event.things
        if thing.folder == event.source
    }


def _moves(gone: dict[str, Version], arrived: dict[str, Version], files: Differences) -> dict[str, str]:
    """Folders are one skill when they share their name, their SKILL.md or a file that has no copy."""
    if not (gone and arrived):
        return {}
    unread: dict[str, list[object]] = {}
    for thing, (old, new) in files.items():
        if (side := old if thing.folder in gone else new) and side.digest.startswith(UNREAD):
            unread.setdefault(thing.folder, []).append((thing.path, side.digest))
    mains, moves = gone | arrived, dict[str, str]()
    surest_first: list[Callable[[str], list[object]]] = [
        lambda folder: [(skill_name(folder), file) for file in unread.get(folder, [])],
        lambda folder: [(skill_name(folder), mains[folder].digest)],
        lambda folder: [mains[folder].digest],
        lambda folder: [skill_name(folder)],
        lambda folder: unread.get(folder, []),
    ]
    for traits in surest_first:
        taken = set(moves.values())
        free = {trait: folder for folder in sorted(arrived.keys() - taken) for trait in traits(folder)}
        for folder in sorted(gone.keys() - moves.keys()):
            if match := next((free[t] for t in traits(folder) if t in free and free[t] not in taken), None):
                moves[folder] = match
                taken.add(match)
    return moves
