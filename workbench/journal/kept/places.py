"""A place says where a thing is kept: `SOUL.md`, `skills/ops/deploy/SKILL.md` or `cron/jobs.json/ID`.

Inside the home it is relative, so that a copied profile never writes to the original.
"""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

HOME = ""
# Bytes of a file name that aren't valid UTF-8 can't be stored or shown, so they map to private-use
# characters.
TO_PLACE = {0xDC00 + byte: 0xF700 + byte for byte in range(0x80, 0x100)}
TO_PATH = {stand_in: byte for byte, stand_in in TO_PLACE.items()}


def spelled(name: str) -> str:
    return name if name.isascii() else name.translate(TO_PLACE)


def unspelled(name: str) -> str:
    return name.translate(TO_PATH)


def place_of(home: Path, path: Path) -> str:
    if path == home:
        return HOME
    return spelled((path.relative_to(home) if path.is_relative_to(home) else path).as_posix())


def path_of(home: Path, place: str) -> Path:
    return home / unspelled(place)


@lru_cache(maxsize=4096)
def upward(place: str) -> tuple[str, ...]:
    """The place, then each that holds it. Cached, as one undo asks about the same places many times."""
    inside_home, holders = not os.path.isabs(place), []  # noqa: PTH117 - asked of thousands of places
    while place:
        holders.append(place)
        place = place.rpartition("/")[0]
    return (*holders, HOME) if inside_home else tuple(holders)


def lies_in(place: str, places: Iterable[str]) -> bool:
    holders = places if isinstance(places, set | dict) else set(places)
    return any(map(holders.__contains__, upward(place)))


def overlap(some: Iterable[str], others: Iterable[str]) -> list[str]:
    """The places that lie in both."""
    first, second = set(some), set(others)
    both = {place for place in first if lies_in(place, second)}
    both |= {place for place in second if lies_in(place, first)}
    return sorted(place for place in both if not both.intersection(upward(place)[1:]))


def changed_at(home: Path, place: str, skill: str = "") -> float:
    """When the thing changed, going by the file system. `skill` is its folder, if it arrived with that."""
    times: list[float] = []
    for holder in upward(place):
        path = path_of(home, holder)
        with suppress(OSError):
            status = path.lstat()
            is_link = stat.S_ISLNK(status.st_mode)
            # Moving a skill changes only its folder's ctime. Equal ctime and mtime just mean that a child
            # came or went. Top-level folders are skipped, since Hermes runs chmod on them at each start.
            was_moved = "/" in holder and status.st_ctime_ns != status.st_mtime_ns
            if not times or was_moved or (holder and (is_link or holder == skill)):
                statuses = [status, path.stat()] if is_link and not times and path.exists() else [status]
                times += [max(one.st_ctime, one.st_mtime) for one in statuses]
    # Add a margin, since file timestamps lag the system clock by up to a tick.
    return max(times, default=0.0) + 0.02
