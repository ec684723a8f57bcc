"""Every file of every skill, active or archived.

Workbench writes these itself, because Hermes' skill manager can't restore binaries, modes or a place.
"""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from ...core.files import retry_if_in_use
from ...host import skill_bookkeeping, skills
from ...host.skills import MAIN_FILE
from .files import MAX_FILE_BYTES, merge_text, read_file, replace_file, version_at
from .places import lies_in, path_of, place_of, upward
from .skill_events import (
    FATES,
    SkillEvent,
    counterparts,
    is_archived,
    links_among,
    main_file,
    skill_events,
    skill_name,
)
from .skill_walk import Walk, canonical_place, real_paths
from .things import Adapter, Differences, Found, Inventory, Thing, Version, changed_meanwhile

MAX_SKILL_BYTES = 20_000_000
# The key prefix for notes that store a folder's permissions.
FOLDER_MODE = "mode:"


def roots(home: Path) -> list[str]:
    return [place_of(home, folder) for folder in skills.all_skill_roots()]


def folder_of(home: Path, name: str) -> str | None:
    """The place of the skill that Hermes would change under this name."""
    found = skills.find_skill(name)
    return recorded_place(home, found) if found else None


def recorded_place(home: Path, path: Path) -> str:
    """A skill that is linked from one root into another is recorded where it really lies."""
    return canonical_place(path, real_paths(home, roots(home))) or place_of(home, path)


def inventory_of(home: Path, every_root: Sequence[str], places: Collection[str]) -> Inventory:
    walk = Walk(home, every_root, places)
    # A missing external folder may be on an offline drive, so it is unreadable, not deleted. A project's is
    # deleted.
    missing = (root for root in every_root[1:] if not os.path.lexists(path_of(home, root)))
    offline = [root for root in missing if path_of(home, root) not in skills.project_skill_roots()]
    found = Inventory(
        walk.signatures, Reader(partial(path_of, home), walk).read, walk.unreadable + offline, walk.aliases
    )
    modes = {FOLDER_MODE + folder: str(mode) for folder, mode in walk.folder_modes.items()}
    found.notes = lambda: skill_bookkeeping.notes(home) | modes
    found.notes_signature = skill_bookkeeping.notes_signature(home) + "".join(modes.values())
    return found


def files_behind_link(home: Path, link: str, target: Path) -> dict[Thing, Version]:
    """What would lie below this place if it were a link to the target. Raises OSError."""
    every = roots(home)
    walk = Walk(home, [root for root in every if root != link], ())
    # Like any walk, don't follow a link to one of its own parent folders, which would loop.
    if not path_of(home, link).parent.is_relative_to(target):
        walk.follow(str(target), link, wanted=True, top=link in every)
    if walk.unreadable:
        raise OSError(f"{walk.unreadable[0]} can't be read")
    reader = Reader(lambda place: path_of(target, place.removeprefix(f"{link}/")), walk)
    return dict(reader.read(place)[:2] for place in walk.signatures)


def read_folder(folder: Path, *, credentials: bool = False) -> dict[str, Version]:
    """One skill's files by their paths, as the journal keeps them. Raises OSError.

    With `credentials`, files that look like those are read too.
    """
    base = folder.parent.parent
    place = place_of(base, folder)
    walk = Walk(base, (), ())
    if os.path.lexists(folder):
        walk.follow(str(folder), place, wanted=True)
    if walk.unreadable:
        raise OSError(f"{walk.unreadable[0]} can't be read")
    reader = Reader(partial(path_of, base), walk, credentials=credentials)
    return {file.removeprefix(f"{place}/"): reader.read(file).version for file in walk.signatures}


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    # Skip files below a symlink that changes: removing or restoring the link must not touch its target
    # folder.
    links = {link.place for link in links_among(differences)}
    left = {
        thing: sides
        for thing, sides in differences.items()
        if not lies_in(thing.place.rpartition("/")[0], links)
    }
    # Write outer skills first, since a nested skill moves with its parent.
    for event in sorted(skill_events(left), key=lambda one: (FATES.index(one.fate), len(one.source or ""))):
        with skills.skill_locks([event.name]):
            _write_skill(home, event, {thing: left.pop(thing) for thing in event.things}, notes)
    _write_files(home, left, notes)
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
    # Hermes keeps one record per name, so don't mark a name archived or deleted while another active skill
    # has it.
    taken = active_names(home) if set(states.values()) - {"active"} else set()
    states = {name: state for name, state in states.items() if state == "active" or name not in taken}
    skill_bookkeeping.set_states(home, states, notes)
    skill_bookkeeping.set_hub_records(home, {thing.folder for thing in differences if thing.folder}, notes)


def sweep(home: Path, places: Collection[str]) -> None:
    """Remove what a killed `write` left of the file that it was writing."""
    for folder in {path_of(home, place).parent for place in places}:
        for path in list(folder.glob(".wb-*.tmp")):
            path.unlink()
        _remove_if_empty(home, place_of(home, folder))


class Reader:
    def __init__(self, locate: Callable[[str], Path], walk: Walk, *, credentials: bool = False) -> None:
        self._locate, self._walk, self._credentials = locate, walk, credentials
        self._beyond_budget = cache(self._find_beyond_budget)

    def read(self, place: str) -> Found:
        folder = self._folder_of(place)
        thing = Thing(place, "skills", skill_name(folder), folder)
        keep = place not in self._beyond_budget()
        path = self._locate(place)
        return read_file(thing, path, follow_link=_is_main(place), keep=keep, credentials=self._credentials)

    def _folder_of(self, place: str) -> str:
        return next((folder for folder in upward(place)[1:] if folder in self._walk.skills), "")

    def _find_beyond_budget(self) -> set[str]:
        """The files that get no copy because their skill is over its size limit, which are its largest."""
        sizes = {place: int(signature.split()[1]) for place, signature in self._walk.signatures.items()}
        used: dict[str, int] = {}
        beyond = set()
        for place in sorted(sizes, key=lambda place: (not _is_main(place), sizes[place], place)):
            folder = self._folder_of(place)
            used[folder] = used.get(folder, 0) + sizes[place] * (sizes[place] <= MAX_FILE_BYTES)
            if used[folder] > MAX_SKILL_BYTES:
                beyond.add(place)
        return beyond


def _write_skill(home: Path, event: SkillEvent, files: Differences, notes: Mapping[str, str]) -> None:
    """A skill that changes its place is moved whole, with whatever the journal keeps no copy of."""
    moves = counterparts([event])
    if moves and event.source and event.destination:
        if os.path.lexists(path_of(home, event.source)):
            for thing, (old, _) in files.items():
                if version_at(thing, path_of(home, thing.place), follow_link=_is_main(thing.place)) != old:
                    raise changed_meanwhile(thing)
            if not os.path.lexists(path_of(home, event.destination)):
                _move(home, event.source, event.destination, notes)
            else:
                # Move SKILL.md first, so that recovery recognises an interrupted move as a move.
                for leaving in sorted(moves, key=lambda thing: thing.path != MAIN_FILE):
                    if not files[leaving][1]:
                        _move(home, leaving.place, moves[leaving].place, notes)
        for leaving, arriving in moves.items():
            files[arriving] = files.pop(leaving)[0], files.get(arriving, (None, None))[1]
    _write_files(home, files, notes)


def _move(home: Path, leaving: str, arriving: str, notes: Mapping[str, str]) -> None:
    source, destination = path_of(home, leaving), path_of(home, arriving)
    if os.path.lexists(destination):
        raise changed_meanwhile(Thing(arriving))
    _make_folders_for(home, arriving, notes)
    retry_if_in_use(lambda: source.rename(destination), source)
    _remove_if_empty(home, leaving.rpartition("/")[0])


def _write_files(home: Path, files: Differences, notes: Mapping[str, str]) -> None:
    # Do deletions first, since a file may be replaced by a folder of the same name, or the reverse.
    for thing, (old, new) in sorted(files.items(), key=lambda item: item[1][1] is not None):
        if new:
            _make_folders_for(home, thing.place, notes)
        replace_file(thing, path_of(home, thing.place), old, new, follow_link=_is_main(thing.place))
        if not new:
            _remove_if_empty(home, thing.place.rpartition("/")[0])


def _make_folders_for(home: Path, place: str, notes: Mapping[str, str]) -> None:
    """Each with the mode that it last had, so that a private one is never open to others."""
    for folder in reversed(upward(place)[1:]):
        if not (path := path_of(home, folder)).is_dir():
            path.mkdir(int(notes.get(FOLDER_MODE + folder, 0o777)) | 0o700)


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


def active_names(home: Path) -> set[str]:
    names = set()
    for folder in Walk(home, roots(home), roots(home)).skills:
        with suppress(OSError):
            if not is_archived(folder):
                main = path_of(home, main_file(folder).place).read_bytes()
                names.add(skills.name_in(main, skill_name(folder)))
    return names


ADAPTER = Adapter(
    roots,
    lambda home, places: inventory_of(home, roots(home), places),
    write,
    "The agent sees this when it next opens the skill; new chats list skills afresh.",
    update_hermes_records=update_hermes_records,
    merge=merge_text,
    # Single files have no fate: `skill_events` works out a skill's from all its files together.
    fate=lambda *_: None,
)
