"""Every file of every skill, active or archived.

Workbench writes these itself, because Hermes' skill manager can't restore binaries, modes or a place.
"""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from ...core.files import when_free
from ...host import skill_bookkeeping, skills
from ...host.skills import MAIN_FILE
from .files import MAX_FILE_BYTES, merge_text, read_file, require_version, write_file
from .places import lies_in, path_of, place_of, upward
from .skill_events import FATES, SkillEvent, is_archived, links_among, main_file, skill_events, skill_name
from .skill_walk import Walk
from .things import Differences, Found, Inventory, Thing, Version, changed_meanwhile

MAX_SKILL_BYTES = 20_000_000
WHEN_SEEN = "The agent sees this when it next opens the skill; new chats list skills afresh."
merge = merge_text


def roots(home: Path) -> list[str]:
    return [place_of(home, folder) for folder in skills.skill_roots()]


def folder_of(home: Path, name: str) -> str | None:
    """The place of the skill that Hermes would change under this name."""
    found = skills.find_skill(name)
    return place_of(home, found) if found else None


def take_inventory(home: Path, places: Collection[str]) -> Inventory:
    own, *external = roots(home)
    walk = Walk(home, [own, *external], places)
    # Hermes remembers an external folder after its drive has gone.
    offline = [root for root in external if not os.path.lexists(path_of(home, root))]
    found = Inventory(walk.signatures, _Reader(home, walk).read, walk.unreadable + offline)
    found.notes = lambda: skill_bookkeeping.notes(home)
    found.notes_signature = skill_bookkeeping.notes_signature(home)
    return found


def read_folder(folder: Path, *, credentials: bool = False) -> dict[str, Version]:
    """One skill's files by their paths, as the journal keeps them. Raises OSError.

    With `credentials`, files that look like those are read too.
    """
    base = folder.parent.parent
    place = place_of(base, folder)
    walk = Walk(base, [place_of(base, folder.parent)], [place])
    if walk.unreadable:
        raise OSError(f"{walk.unreadable[0]} can't be read")
    reader = _Reader(base, walk, credentials=credentials)
    return {
        file.removeprefix(f"{place}/"): reader.read(file).version for file in walk.signatures if file != place
    }


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    # Taking a link away must not empty the folder that it leads to, and bringing one back must not fill it.
    links = {link.place for link in links_among(differences)}
    left = {
        thing: sides
        for thing, sides in differences.items()
        if not lies_in(thing.place.rpartition("/")[0], links)
    }
    # A skill inside another moves with it, so the outer one goes first.
    for event in sorted(skill_events(left), key=lambda one: (FATES.index(one.fate), len(one.source or ""))):
        with skills.skill_locks([event.name]):
            _write_skill(home, event, {thing: left.pop(thing) for thing in event.things})
    _write_files(home, left)
    skills.forget_skill_index()


def update_hermes_records(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    states: dict[str, skill_bookkeeping.State] = {}
    for event in skill_events(differences):
        was_active, is_active = (bool(at and not is_archived(at)) for at in (event.source, event.destination))
        if was_active != is_active:
            old, new = differences[main_file(event.destination or event.source or "")]
            main = new or old
            name = skills.name_in((main and main.content) or b"", event.name)
            states[name] = "active" if is_active else "archived" if event.destination else "deleted"
    # Hermes keeps one record for each name, and another skill may have that name too.
    taken = _active_names(home) if set(states.values()) - {"active"} else set()
    states = {name: state for name, state in states.items() if state == "active" or name not in taken}
    skill_bookkeeping.set_states(home, states, notes)
    skill_bookkeeping.set_hub_records(home, {thing.folder for thing in differences if thing.folder}, notes)


def carried_along(differences: Differences) -> set[Thing]:
    """The files that `write` needs no copy of, because it moves their folder."""
    carried = set()
    for event in skill_events(differences):
        for leaving, arriving in _counterparts(event).items():
            if arriving in differences and differences[leaving][0] == differences[arriving][1]:
                carried |= {leaving, arriving}
    return carried


def sweep(home: Path, places: Collection[str]) -> None:
    """Remove what a killed `write` left of the file that it was writing."""
    for folder in {path_of(home, place).parent for place in places}:
        for path in list(folder.glob(".wb-*.tmp")):
            path.unlink()
        _remove_if_empty(home, place_of(home, folder))


class _Reader:
    def __init__(self, home: Path, walk: Walk, *, credentials: bool = False) -> None:
        self._home, self._walk, self._credentials = home, walk, credentials
        self._beyond_budget = cache(self._find_beyond_budget)

    def read(self, place: str) -> Found:
        folder = self._folder_of(place)
        thing = Thing(place, "skills", skill_name(folder), folder)
        keep = place not in self._beyond_budget()
        path = path_of(self._home, place)
        return read_file(thing, path, follow_link=_is_main(place), keep=keep, credentials=self._credentials)

    def _folder_of(self, place: str) -> str:
        return next((folder for folder in list(upward(place))[1:] if folder in self._walk.skills), "")

    def _find_beyond_budget(self) -> set[str]:
        """Of a very large skill, the smallest files are kept."""
        sizes = {place: int(signature.split()[1]) for place, signature in self._walk.signatures.items()}
        used: dict[str, int] = {}
        beyond = set()
        for place in sorted(sizes, key=lambda place: (not _is_main(place), sizes[place], place)):
            folder = self._folder_of(place)
            used[folder] = used.get(folder, 0) + sizes[place] * (sizes[place] <= MAX_FILE_BYTES)
            if used[folder] > MAX_SKILL_BYTES:
                beyond.add(place)
        return beyond


def _write_skill(home: Path, event: SkillEvent, files: Differences) -> None:
    """A skill that changes its place is moved whole, with whatever the journal keeps no copy of."""
    counterparts = _counterparts(event)
    if counterparts and event.source and event.destination:
        source, destination = path_of(home, event.source), path_of(home, event.destination)
        if os.path.lexists(source):
            _require_versions(home, files)
            if not os.path.lexists(destination):
                _move(home, event.source, event.destination)
            else:
                # SKILL.md first, so that a move which is cut short is put back as a move.
                for leaving in sorted(counterparts, key=lambda thing: thing.path != MAIN_FILE):
                    _move(home, leaving.place, counterparts[leaving].place)
        for leaving, arriving in counterparts.items():
            files[arriving] = files.pop(leaving)[0], files.get(arriving, (None, None))[1]
    _write_files(home, {thing: (old, new) for thing, (old, new) in files.items() if old != new})


def _move(home: Path, leaving: str, arriving: str) -> None:
    source, destination = path_of(home, leaving), path_of(home, arriving)
    if os.path.lexists(destination):
        raise changed_meanwhile(Thing(arriving))
    destination.parent.mkdir(parents=True, exist_ok=True)
    when_free(lambda: source.rename(destination), source)
    _remove_if_empty(home, leaving.rpartition("/")[0])


def _counterparts(event: SkillEvent) -> dict[Thing, Thing]:
    """For a skill that moves, each file that leaves and the place where the move takes it."""
    if not event.source or not event.destination or event.source == event.destination:
        return {}
    return {
        thing: Thing(f"{event.destination}/{thing.path}", "skills", thing.name, event.destination)
        for thing in event.things
        if thing.folder == event.source
    }


def _write_files(home: Path, files: Differences) -> None:
    # A file may become a folder, or a folder a file, so what goes makes way first.
    going = {thing: sides for thing, sides in files.items() if sides[1] is None}
    for step in (going, {thing: sides for thing, sides in files.items() if thing not in going}):
        _require_versions(home, step)
        for thing, (_, new) in step.items():
            write_file(path_of(home, thing.place), new, follow_link=_is_main(thing.place))
            if new is None:
                _remove_if_empty(home, thing.place.rpartition("/")[0])


def _require_versions(home: Path, files: Differences) -> None:
    for thing, (old, _) in files.items():
        require_version(thing, path_of(home, thing.place), old, follow_link=_is_main(thing.place))


def _remove_if_empty(home: Path, folder: str) -> None:
    """Hermes won't create a skill where an empty folder of its name lies."""
    kept = roots(home)
    with suppress(OSError):
        for place in upward(folder):
            if place in kept or not lies_in(place, kept):
                return
            path_of(home, place).rmdir()


def _is_main(place: str) -> bool:
    return place.endswith(f"/{MAIN_FILE}")


def _active_names(home: Path) -> set[str]:
    names = set()
    for folder in Walk(home, roots(home), roots(home)).skills:
        with suppress(OSError):
            if not is_archived(folder):
                main = path_of(home, main_file(folder).place).read_bytes()
                names.add(skills.name_in(main, skill_name(folder)))
    return names
