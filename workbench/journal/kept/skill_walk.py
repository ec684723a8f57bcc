"""Finding the files under a skills folder, at the cost of one `stat` each."""

# Plain strings: a walk meets thousands of files, and Path objects cost more than the stats.
# ruff: noqa: PTH110

import os
import re
import stat
from collections.abc import Collection
from pathlib import Path

from ...core.files import signature_of
from ...host.skills import ARCHIVE, MAIN_FILE, SUPPORT_FOLDERS
from .places import path_of, spelled, upward

# Version control, caches and environments. An environment of another name has this file.
LEFT_OUT = frozenset(
    {
        *(".git", ".hg", ".svn", ".venv", "venv", "node_modules", "site-packages", ".tox", ".nox"),
        *("__pycache__", ".cache", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".DS_Store"),
    }
)
ENVIRONMENT = "pyvenv.cfg"
# A write that is under way: Workbench's, and Hermes' on each host.
UNFINISHED = re.compile(r"\.(wb-.*\.tmp|tmp_.*\.tmp|hermes-tmp.*|.+\.tmp\..+)")


class Walk:
    """Only the named places are looked at, but each is reached from its root, so all walks agree."""

    def __init__(self, home: Path, roots: Collection[str], places: Collection[str]) -> None:
        self.signatures: dict[str, str] = {}
        self.unreadable: list[str] = []
        # The folders that are a skill.
        self.skills: set[str] = set()
        self._named = set(places)
        self._on_the_way = {holder for place in places for holder in upward(place)}
        self._followed: list[str] = []
        for root in self._on_the_way.intersection(roots):
            path = str(path_of(home, root))
            if os.path.lexists(path):
                self._visit(path, root, wanted=root in self._named, top=True)

    def _visit(
        self,
        path: str,
        place: str,
        *,
        wanted: bool,
        top: bool = False,
        skill: bool = False,
        support: bool = False,
    ) -> None:
        try:
            with os.scandir(path) as listing:
                entries = {entry.name: entry for entry in listing}
        except OSError:
            self.unreadable.append(place)
            return
        if ENVIRONMENT in entries:
            return
        if is_skill := MAIN_FILE in entries and not support:
            self.skills.add(place)
        for name, entry in entries.items():
            inner = f"{place}/{spelled(name)}"
            if name in LEFT_OUT or not (wanted or inner in self._on_the_way):
                continue
            # The other hidden things at the top are Hermes' own records and backups.
            if name[0] == "." and ((top and inner != ARCHIVE) or UNFINISHED.fullmatch(name)):
                continue
            within = wanted or inner in self._named
            if entry.is_dir(follow_symlinks=False):
                in_support = support or (is_skill and name in SUPPORT_FOLDERS)
                self._visit(entry.path, inner, wanted=within, skill=skill or is_skill, support=in_support)
                continue
            if within:
                self._note(entry, inner)
            # Hermes follows a link to a skill. A link inside one is only a file of it.
            if not (skill or is_skill) and entry.is_symlink():
                self._follow(entry.path, inner, wanted=within)

    def _note(self, entry: os.DirEntry[str], place: str) -> None:
        try:
            # Hermes writes through a linked SKILL.md, and through no other link.
            status = os.stat(entry.path, follow_symlinks=entry.name == MAIN_FILE)  # noqa: PTH116
        except OSError:
            self.unreadable.append(place)
            return
        if stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode):
            self.signatures[place] = signature_of(status)

    def _follow(self, path: str, place: str, *, wanted: bool) -> None:
        real = os.path.realpath(path)
        if not os.path.exists(real):
            self.unreadable.append(place)
        elif Path(real).is_dir() and real not in self._followed and not Path(path).is_relative_to(real):
            self._followed.append(real)
            self._visit(path, place, wanted=wanted)
            self._followed.pop()
