"""Finding the files under a skills folder, at the cost of one `stat` each."""

# Plain strings: a walk meets thousands of files, and Path objects cost more than the stats.
# ruff: noqa: PTH110

import os
import re
import stat
from collections.abc import Collection, Mapping
from pathlib import Path

from ...core.files import signature_of
from ...host.skills import ARCHIVE, MAIN_FILE, SUPPORT_FOLDERS
from .files import signature_through
from .places import path_of, spelled, upward

# Version control, caches and environments. An environment with another name is recognised by ENVIRONMENT.
LEFT_OUT = frozenset(
    {
        *(".git", ".hg", ".svn", ".venv", "node_modules", "site-packages", ".tox", ".nox"),
        *("__pycache__", ".cache", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".DS_Store"),
    }
)
ENVIRONMENT = ("pyvenv.cfg", "conda-meta")
# The temporary files of atomic writes, by Workbench and by each Hermes version.
UNFINISHED = re.compile(r"\.(wb-.*\.tmp|tmp_.*\.tmp|hermes-tmp.*|.+\.tmp\..+)")


def canonical_place(path: str | Path, real_roots: Mapping[str, Path]) -> str | None:
    """The one place under which a walk records this path, if its links lead into a root."""
    real = Path(os.path.realpath(path))
    for root, real_root in real_roots.items():
        if real.is_relative_to(real_root):
            parts = real.relative_to(real_root).parts
            if not any(part[0] == "." or part in LEFT_OUT for part in parts):
                return "/".join([root, *map(spelled, parts)])
    return None


def real_paths(home: Path, roots: Collection[str]) -> dict[str, Path]:
    return {root: Path(os.path.realpath(path_of(home, root))) for root in roots}


class Walk:
    """Only the named places are looked at, but each is reached from its root, so all walks agree."""

    def __init__(self, home: Path, roots: Collection[str], places: Collection[str]) -> None:
        self.signatures: dict[str, str] = {}
        self.unreadable: list[str] = []
        # The places of the skill folders that were found.
        self.skills: set[str] = set()
        self.folder_modes: dict[str, int] = {}
        # Symlinks and roots that resolve into a root. Their files are recorded only under that root.
        self.aliases: list[str] = []
        self._real_roots = real_paths(home, roots)
        self._named = set(places)
        self._on_the_way = {holder for place in places for holder in upward(place)}
        self._followed: list[str] = []
        for root in self._on_the_way.intersection(roots):
            path = str(path_of(home, root))
            if os.path.islink(path) and root in self._named:  # noqa: PTH114
                self.signatures[root] = signature_of(os.lstat(path))
            if os.path.lexists(path):
                self.follow(path, root, wanted=root in self._named, top=True)

    def follow(self, path: str, place: str, *, wanted: bool, top: bool = False) -> None:
        real = os.path.realpath(path)
        if not os.path.exists(real):
            self.unreadable.append(place)
        elif not (top or Path(real).is_dir()):
            return
        elif canonical_place(real, self._real_roots) not in (None, place):
            self.aliases.append(place)
        elif top or not (real in self._followed or Path(path).parent.is_relative_to(real)):
            self._followed.append(real)
            self._visit(path, place, wanted=wanted, top=top)
            self._followed.pop()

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
            self.folder_modes[place] = stat.S_IMODE(os.stat(path).st_mode)  # noqa: PTH116
        except OSError:
            self.unreadable.append(place)
            return
        if MAIN_FILE not in entries and any(name in entries for name in ENVIRONMENT):
            return
        if is_skill := MAIN_FILE in entries and not support:
            self.skills.add(place)
        for name, entry in entries.items():
            inner = f"{place}/{spelled(name)}"
            if not (wanted or inner in self._on_the_way):
                continue
            # Skip dependency and cache folders, unless one is itself a skill: Hermes allows a skill to have
            # such a name.
            if name in LEFT_OUT and (skill or is_skill or not os.path.exists(f"{entry.path}/{MAIN_FILE}")):
                continue
            # Skip temporary files, and hidden top-level entries except the archive: those are Hermes' records
            # and backups.
            if name[0] == "." and ((top and inner != ARCHIVE) or UNFINISHED.fullmatch(name)):
                continue
            within = wanted or inner in self._named
            if entry.is_dir(follow_symlinks=False):
                in_support = support or (is_skill and name in SUPPORT_FOLDERS)
                self._visit(entry.path, inner, wanted=within, skill=skill or is_skill, support=in_support)
                continue
            if within:
                self._record_signature(entry, inner)
            # Follow symlinks to skills, as Hermes does. A symlink inside a skill is recorded as a link.
            if not (skill or is_skill) and entry.is_symlink():
                self.follow(entry.path, inner, wanted=within)

    def _record_signature(self, entry: os.DirEntry[str], place: str) -> None:
        try:
            status = os.lstat(entry.path)
            # Track a symlinked SKILL.md's target too: it is the only link that Hermes writes through.
            if entry.name == MAIN_FILE and stat.S_ISLNK(status.st_mode):
                self.signatures[place] = signature_through(Path(entry.path))
            elif stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode):
                self.signatures[place] = signature_of(status)
        except OSError:
            self.unreadable.append(place)
