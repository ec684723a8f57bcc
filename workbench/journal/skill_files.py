"""Byte copies of a skill's files. Hermes' manager can't restore binaries or modes, so undo needs its own."""

import hashlib
import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..core.files import write_atomically
from ..host import skills

MAX_FILE_BYTES = 5_000_000
MAX_SKILL_BYTES = 20_000_000


class SkillFile(NamedTuple):
    # Relative to the home where it lies inside it, so that a copied profile never writes to the original.
    folder: str
    path: str

    @property
    def skill(self) -> str:
        return PurePosixPath(self.folder).name


@dataclass(frozen=True)
class Copy:
    digest: str
    mode: int = field(compare=False)
    # None for a file that was too large to keep, and for one whose content hasn't been loaded.
    content: bytes | None = field(default=None, compare=False)


Snapshot = dict[SkillFile, Copy]
# Before and after; None where the file did not exist.
FileChanges = dict[SkillFile, tuple[Copy | None, Copy | None]]


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def folder_of(home: Path, name: str) -> str | None:
    found = skills.find_skill(name)
    if found is None:
        return None
    return (found.relative_to(home) if found.is_relative_to(home) else found).as_posix()


def snapshot(home: Path, folders: Iterable[str | None]) -> Snapshot:
    return {file: copy for folder in set(folders) if folder for file, copy in _copies(home, folder)}


def differences(before: Snapshot, after: Snapshot) -> FileChanges:
    sides = {file: (before.get(file), after.get(file)) for file in sorted(before.keys() | after.keys())}
    return {file: (old, new) for file, (old, new) in sides.items() if old != new}


def restore(home: Path, files: Mapping[SkillFile, Copy | None]) -> None:
    """Give each file this content, or remove it. Each file changes atomically."""
    for file, copy in sorted(files.items(), key=lambda item: item[1] is not None):
        folder = home / file.folder
        path = folder / file.path
        if copy is None:
            _remove(folder, path)
        elif copy.content is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            if stat.S_ISLNK(copy.mode):
                path.unlink(missing_ok=True)
                path.symlink_to(os.fsdecode(copy.content))
            else:
                real = path.resolve() if file.path == skills.MAIN_FILE else path
                write_atomically(real, copy.content, stat.S_IMODE(copy.mode))
    if files:
        skills.forget_skill_index()


def sweep(home: Path, folders: Iterable[str | None]) -> None:
    """Remove what a killed `restore` left of the file that it was writing."""
    for folder in filter(None, folders):
        for path in list((home / folder).rglob(".wb-*.tmp")):
            _remove(home / folder, path)


def _remove(folder: Path, path: Path) -> None:
    """Remove a skill's file, and the folders that this leaves empty."""
    path.unlink(missing_ok=True)
    with suppress(OSError):
        for parent in path.parents[: len(path.relative_to(folder).parts)]:
            parent.rmdir()


def _copies(home: Path, folder: str) -> Iterator[tuple[SkillFile, Copy]]:
    root = home / folder
    found = [
        # Hermes writes through a linked SKILL.md, and through no other link.
        (path.stat() if path == root / skills.MAIN_FILE and path.exists() else path.lstat(), path)
        for path in root.rglob("*")
        if "__pycache__" not in path.parts
    ]
    room = MAX_SKILL_BYTES
    for status, path in sorted(found, key=lambda item: (item[0].st_size, item[1])):
        file = SkillFile(folder, path.relative_to(root).as_posix())
        if stat.S_ISLNK(status.st_mode):
            link = os.fsencode(path.readlink())
            yield file, Copy(digest_of(link), status.st_mode, link)
        elif not stat.S_ISREG(status.st_mode):
            continue
        elif status.st_size > min(room, MAX_FILE_BYTES):
            yield file, Copy(f"size-{status.st_size}-{status.st_mtime_ns}", status.st_mode)
        else:
            room -= status.st_size
            content = path.read_bytes()
            yield file, Copy(digest_of(content), status.st_mode, content)
