"""Finding anchored lines again from hashes alone, and telling them from their copies.

A place is known by its landmarks: the nearest lines above and below it that occur once in the file. From
a landmark, the anchor is the nth line about its subject. So when `port = 8000` has become `port = 9000`,
the count ends on the changed line, however many true copies stand elsewhere.
"""

from bisect import bisect_left, bisect_right
from itertools import islice
from typing import NamedTuple

from .document import digest_of
from .lines import Lines, subject

LANDMARKS = 8
# How many lines may come between a landmark and its anchor before the count is no longer trusted.
SLACK = 12
UP, DOWN = -1, 1


class Place(NamedTuple):
    digest: str
    length: int
    # The mark and the subject of its first line, and how many lines had each.
    mark: int
    copies: int
    subject: int
    kin: int
    scope: int
    neighbours: tuple[int | None, int | None]
    # For each landmark, nearest first: its mark, its distance, and how many of the kin lie between.
    above: list[tuple[int | None, int, int]]
    below: list[tuple[int | None, int, int]]


def describe(lines: Lines, anchored: range) -> Place:
    start = anchored.start
    digest, mark, about = (
        _digest(lines, start, len(anchored)),
        lines.marks[start],
        subject(lines.texts[start]),
    )
    kin = lines.by_subject[about]

    def landmarks(edge: int, step: int) -> list[tuple[int | None, int, int]]:
        unique = (at for at in lines.walk(edge, step) if lines.only(lines.marks[at]) is not None)
        found = [
            (lines.marks[at], at)
            for at in islice((at for at in unique if lines.texts[at].strip()), LANDMARKS)
        ]
        return [
            (landmark, abs(at - start), bisect_left(kin, max(at, start)) - bisect_right(kin, min(at, start)))
            for landmark, at in [*found, (None, _end(lines, step))]
        ]

    return Place(
        digest,
        len(anchored),
        mark,
        len(_copies(lines, mark, digest, len(anchored))),
        about,
        len(kin),
        lines.scope(start),
        (lines.neighbour(start, UP), lines.neighbour(anchored[-1], DOWN)),
        landmarks(start, UP),
        landmarks(anchored[-1], DOWN),
    )


def find(lines: Lines, place: Place) -> range | None:
    """Where the lines now stand; None if they changed, or if that is in doubt."""
    copies = _copies(lines, place.mark, place.digest, place.length)
    if not copies:
        return None
    counted = _count_from(lines, place, UP), _count_from(lines, place, DOWN)
    start = _find_single(lines, place, copies, *counted) if place.copies == 1 else None
    if start is None:
        start = _find_among_copies(lines, place, *counted)
    return None if start is None else range(start, start + place.length)


def successor(lines: Lines, place: Place) -> range | None:
    """The lines that stand where the anchor stood, if that is plain."""
    top, bottom = (_nearest(lines, place, side) for side in (UP, DOWN))
    counted = _count_from(lines, place, UP)
    if top and bottom:
        (upper, to_anchor, _), (lower, from_anchor, _) = top, bottom
        gap = range(upper + to_anchor, lower - from_anchor + place.length)
        in_step = 0 < len(gap) <= place.length + SLACK and 0 <= gap.start and gap.stop <= len(lines.texts)
        fits = in_step and (lines.neighbour(gap.start, UP), lines.neighbour(gap[-1], DOWN)) == tuple(
            place.neighbours
        )
        if (
            fits
            and (counted is None or place.length > 1)
            and all(lines.texts[at].strip() for at in (gap[0], gap[-1]))
        ):
            return gap
    kin = lines.by_subject.get(place.subject, [])
    if counted is None and len(kin) == place.kin == 1:
        counted = kin[0]
    if counted is None or lines.scope(counted) != place.scope:
        return None
    return range(counted, min(counted + place.length, len(lines.texts)))


def _find_single(
    lines: Lines, place: Place, copies: list[int], above: int | None, below: int | None
) -> int | None:
    """Lines that had no copy may move anywhere, unless a changed version of them has stayed behind."""
    kin = lines.by_subject[place.subject]
    stayed = [
        at for at in (above, below) if at is not None and at not in copies and lines.scope(at) == place.scope
    ]
    for start in sorted(copies, key=lambda at: at not in (above, below)):
        at_home = lines.scope(start) == place.scope
        beside = _beside(lines, place, start)
        if not stayed or (at_home and (len(kin) <= place.kin or (len(copies) == 1 and any(beside)))):
            return start
    return None


def _find_among_copies(lines: Lines, place: Place, above: int | None, below: int | None) -> int | None:
    for start, other in ((above, below), (below, above)):
        if start is None or not _is_copy(lines, place, start) or lines.scope(start) != place.scope:
            continue
        over, under = _beside(lines, place, start)
        if start == other or (over and under):
            return start
    return None


def _beside(lines: Lines, place: Place, start: int) -> tuple[bool, bool]:
    return (
        lines.neighbour(start, UP) == place.neighbours[0],
        lines.neighbour(start + place.length - 1, DOWN) == place.neighbours[1],
    )


def _is_copy(lines: Lines, place: Place, start: int) -> bool:
    return _digest(lines, start, place.length) == place.digest


def _count_from(lines: Lines, place: Place, side: int) -> int | None:
    """The line of the anchor's subject that the nearest landmark left on that side points to."""
    at, distance, between = _nearest(lines, place, side)
    kin = lines.by_subject.get(place.subject, [])
    index = bisect_right(kin, at) + between if side == UP else bisect_left(kin, at) - 1 - between
    return kin[index] if 0 <= index < len(kin) and abs(kin[index] - at) <= distance + SLACK else None


def _nearest(lines: Lines, place: Place, side: int) -> tuple[int, int, int]:
    for mark, distance, between in place.above if side == UP else place.below:
        at = _end(lines, side) if mark is None else lines.only(mark)
        if at is not None:
            return at, distance, between
    raise AssertionError


def _end(lines: Lines, side: int) -> int:
    return -1 if side == UP else len(lines.texts)


def _copies(lines: Lines, mark: int, digest: str, length: int) -> list[int]:
    starts = (at for at in lines.by_mark.get(mark, ()) if _digest(lines, at, length) == digest)
    return list(islice(starts, 20))


def _digest(lines: Lines, start: int, length: int) -> str:
    return digest_of("\n".join(lines.texts[start : start + length]))
