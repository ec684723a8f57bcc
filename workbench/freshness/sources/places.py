"""Finding anchored lines again from hashes alone, and telling them from their copies.

A place is known by its landmarks: the nearest lines above and below it that occur once in the file. From a
landmark, the anchor is the nth of the lines about the same subject. So when `port = 8000` has become
`port = 9000`, the count ends on the changed line, however many true copies stand elsewhere.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from itertools import islice
from typing import NamedTuple

from .lines import Lines, is_same_setting, subject, value_of

LANDMARKS = 8
# A landmark is no longer trusted once more than this many lines were inserted between it and the anchor.
SLACK = 12
# A line that occurs more often than this is searched for only where the landmarks point.
TOO_COMMON = 500
UP, DOWN = -1, 1
# A landmark's checksum (None for the file's edge), its distance from the anchor, and how many lines between
# them have the anchor's subject.
Landmark = tuple[int | None, int, int]
AROUND = 3


class Fingerprint(NamedTuple):
    digest: str
    length: int
    had_copies: bool
    # The remaining fields describe the anchor's first line.
    mark: int
    subject: int
    lines_on_subject: int
    scope: int
    neighbour_above: int | None
    neighbour_below: int | None
    # Nearest first.
    above: list[Landmark]
    below: list[Landmark]


def fingerprint_of(lines: Lines, anchored: range) -> Fingerprint:
    start = anchored.start
    digest, about = lines.digest(start, len(anchored)), subject(lines.texts[start])
    same_subject = lines.by_subject[about]

    def landmarks(end: int, side: int) -> list[Landmark]:
        unique = (
            (lines.marks[at], at)
            for at in lines.walk(end, side)
            if lines.only(lines.marks[at]) is not None and lines.texts[at].strip()
        )
        return [
            (
                mark,
                abs(at - start),
                bisect_left(same_subject, max(at, start)) - bisect_right(same_subject, min(at, start)),
            )
            for mark, at in [*islice(unique, LANDMARKS), (None, _edge(lines, side))]
        ]

    return Fingerprint(
        digest=digest,
        length=len(anchored),
        had_copies=_copies(lines, lines.marks[start], digest, len(anchored)) != [start],
        mark=lines.marks[start],
        subject=about,
        lines_on_subject=len(same_subject),
        scope=lines.scope(start),
        neighbour_above=lines.neighbour(start, UP),
        neighbour_below=lines.neighbour(anchored[-1], DOWN),
        above=landmarks(start, UP),
        below=landmarks(anchored[-1], DOWN),
    )


class Search:
    """One place, looked for in the file as it is now."""

    def __init__(self, lines: Lines, place: Fingerprint) -> None:
        self._lines, self._place = lines, place
        self._same_subject = lines.by_subject.get(place.subject, [])
        self._from_above, self._from_below = self._from_landmark(UP), self._from_landmark(DOWN)

    def unchanged(self) -> range | None:
        """Where the lines now stand; None if they changed, or if that is in doubt."""
        start = None if self._place.had_copies else self._find_unique()
        if start is None:
            start = self._find_by_landmarks()
        if start is None or self._has_changed_copy():
            return None
        return range(start, start + self._place.length)

    def successor(self) -> range | None:
        """The lines that have replaced the anchor, if that is unambiguous."""
        gap, namesake = self._gap(), self._same_subject_lines()
        return (namesake or gap) if self._place.length == 1 else (gap or namesake)

    def is_same(self, found: range) -> bool:
        """Whether these lines read as the anchor's did, wherever they stand."""
        return self._lines.digest(found.start, len(found)) == self._place.digest

    def _find_unique(self) -> int | None:
        """Where unique lines are now. None if an edited version of them is still at the old position."""
        place, counted = self._place, (self._from_above, self._from_below)
        copies = _copies(self._lines, place.mark, place.digest, place.length)
        if not copies:
            return None
        start = min(copies, key=lambda at: at not in counted)
        stayed = [at for at in counted if at is not None and at not in copies]
        return None if any(self._displaces(at, start) for at in stayed) else start

    def _has_changed_copy(self) -> bool:
        """Whether an edited copy has the same neighbours, so that either could be the original."""
        return len(self._same_subject) > self._place.lines_on_subject and any(
            all(self._beside(at)) and not self._is_copy(at) and self._lines.scope(at) == self._place.scope
            for at in self._same_subject[:TOO_COMMON]
        )

    def _displaces(self, other: int, start: int) -> bool:
        """Whether a line about the same subject has a better claim to be the anchor than its copy has."""
        low, high = sorted((other, start))
        # Ignore reordering within consecutive lines of the same subject, such as imports.
        in_one_run = (
            bisect_left(self._same_subject, high) - bisect_left(self._same_subject, low) == high - low
        )
        if start == self._from_above or in_one_run:
            return False
        moved_out = self._lines.scope(start) != self._place.scope
        return moved_out or len(self._same_subject) > self._place.lines_on_subject or all(self._beside(other))

    def _find_by_landmarks(self) -> int | None:
        """Pick among copies. Both landmarks must agree, or one find a copy that has the old neighbours."""
        above, below = self._from_above, self._from_below
        if above is not None and above == below:
            # Outside any section or block, also require the same line above, as nothing else identifies the
            # copy.
            return above if self._is_copy(above) and (self._place.scope or self._beside(above)[0]) else None
        counted = [at for at in (above, below) if at is not None]
        # If the two positions cross, a copy was deleted. It may have been the anchor, so give up.
        if counted != sorted(counted) or not all(map(self._is_copy, counted)):
            return None
        return next((at for at in counted if all(self._beside(at))), None)

    def _gap(self) -> range | None:
        """What stands between the anchor's two old neighbours."""
        lines, place = self._lines, self._place
        (top, to_anchor, _), (bottom, from_anchor, _) = self._landmark(UP), self._landmark(DOWN)
        gap = range(top + to_anchor, bottom - from_anchor + place.length)
        if not 0 < len(gap) <= place.length + SLACK:
            return None
        filled = [at for at in gap if lines.texts[at].strip()]
        neighbours = lines.neighbour(gap[0], UP), lines.neighbour(gap[-1], DOWN)
        if not filled or neighbours != (place.neighbour_above, place.neighbour_below):
            return None
        return range(filled[0], filled[-1] + 1)

    def _same_subject_lines(self) -> range | None:
        # Give up if fewer lines have this subject than before: the anchor may be deleted, and we'd pick
        # another.
        if len(self._same_subject) < self._place.lines_on_subject:
            return None
        only = self._same_subject[0] if len(self._same_subject) == 1 else None
        start = next((at for at in (self._from_above, self._from_below, only) if at is not None), None)
        if start is None:
            return None
        return range(start, min(start + self._place.length, len(self._lines.texts)))

    def _from_landmark(self, side: int) -> int | None:
        """The line that the nearest landmark on that side points to, if it is near and in the same scope."""
        at, distance, between = self._landmark(side)
        same_subject = self._same_subject
        index = (
            bisect_right(same_subject, at) + between
            if side == UP
            else bisect_left(same_subject, at) - 1 - between
        )
        if not 0 <= index < len(same_subject) or abs(same_subject[index] - at) > distance + SLACK:
            return None
        return same_subject[index] if self._lines.scope(same_subject[index]) == self._place.scope else None

    def _landmark(self, side: int) -> tuple[int, int, int]:
        """The nearest one that still occurs once, with its position in place of its mark."""
        *landmarks, (_, *at_edge) = self._place.above if side == UP else self._place.below
        for mark, distance, between in landmarks:
            if mark is not None and (at := self._lines.only(mark)) is not None:
                return at, distance, between
        return _edge(self._lines, side), at_edge[0], at_edge[1]

    def _beside(self, start: int) -> tuple[bool, bool]:
        """Whether the lines above and below are the anchor's old neighbours."""
        return (
            self._lines.neighbour(start, UP) == self._place.neighbour_above,
            self._lines.neighbour(start + self._place.length - 1, DOWN) == self._place.neighbour_below,
        )

    def _is_copy(self, start: int) -> bool:
        return self.is_same(range(start, start + self._place.length))


def _edge(lines: Lines, side: int) -> int:
    return -1 if side == UP else len(lines.texts)


def _copies(lines: Lines, mark: int, digest: str, length: int) -> list[int]:
    starts = lines.by_mark.get(mark, [])
    return [] if len(starts) > TOO_COMMON else [at for at in starts if lines.digest(at, length) == digest]


class Surroundings(NamedTuple):
    # The checksums of the nearest non-blank lines, nearest first. None is the file's edge.
    above: list[int | None]
    below: list[int | None]
    value: int
    switched_off: bool
    # The checksums of the lines that were rivals when the baseline was taken, so that only new ones count.
    rivals: list[int]
    # Whether other lines had the same two neighbours.
    shared_neighbours: bool = False


def surroundings_of(lines: Lines, place: Fingerprint, anchored: range) -> Surroundings:
    start = anchored.start
    around = _around(lines, start, UP), _around(lines, anchored[-1], DOWN)
    bare = Surroundings(*around, value_of(lines.texts[start]), start in lines.switched_off, [])
    search = RivalSearch(lines, place, bare)
    rivals = search.rivals()
    return bare._replace(
        rivals=[lines.marks[at] for at in rivals],
        shared_neighbours=any(search.neighbours(at) == 2 for at in rivals),
    )


class RivalSearch:
    """Finds rivals: lines in the current file that may be an edited version of the anchor.

    A rival scores for each of the anchor's old surroundings that it has. If a new one scores as well as the
    identical lines do, it is taken as the edited anchor, and they as a mere copy.
    """

    def __init__(self, lines: Lines, place: Fingerprint, then: Surroundings) -> None:
        self._lines, self._place, self._then = lines, place, then

    def copy_at_old_position(self) -> range | None:
        """The one copy that has the anchor's neighbours, and is as far from a nearest landmark as it was."""
        lines, place = self._lines, self._place
        starts = set()
        for side, (mark, distance, _) in (UP, place.above[0]), (DOWN, place.below[0]):
            if mark is not None and (at := lines.only(mark)) is not None:
                starts.add(at - side * distance)
        copies = [at for at in starts if at >= 0 and lines.digest(at, place.length) == place.digest]
        return self._range_from(copies[0]) if len(copies) == 1 and self.neighbours(copies[0]) == 2 else None

    def winner_over(self, start: int) -> range | None:
        """The edited lines that fit the anchor's old position as well as the unchanged ones at `start`."""
        marks, rivals = self._lines.marks, self.rivals()
        new = Counter(marks[at] for at in rivals) - Counter(self._then.rivals)
        winners = [at for at in rivals if marks[at] in new and self._beats(at, start)]
        return self._range_from(max(winners, key=self._score)) if winners else None

    def rivals(self) -> list[int]:
        """The lines that may be a changed anchor: beside one of its neighbours, or like it and near them."""
        lines, place = self._lines, self._place
        alike = lines.by_subject.get(place.subject, [])[:TOO_COMMON]
        alike += lines.by_value.get(self._then.value, [])[:TOO_COMMON]
        found = {*filter(self._nearness, alike), *self._beside(self._then.above[0], DOWN)}
        found |= {at - place.length + 1 for at in self._beside(self._then.below[0], UP)}
        return [at for at in sorted(found) if at >= 0 and lines.digest(at, place.length) != place.digest]

    def neighbours(self, start: int) -> int:
        """How many of the anchor's two neighbours these lines have."""
        above = self._lines.neighbour(start, UP)
        below = self._lines.neighbour(self._range_from(start)[-1], DOWN)
        return (above == self._then.above[0]) + (below == self._then.below[0])

    def _beats(self, other: int, start: int) -> bool:
        kept, taken = self.neighbours(start), self.neighbours(other)
        lead = self._score(other) - self._score(start)
        if taken == 2:
            return kept < 2 or lead >= 0 or not self._then.shared_neighbours
        text, unchanged = self._lines.texts[other], self._lines.texts[start]
        is_near = abs(other - start) <= AROUND
        if subject(text) != self._place.subject and value_of(text) != self._then.value:
            # `other` has neither the anchor's name nor its value, so needs a clear lead. A tie on neighbours
            # is allowed, as a copy may have taken one neighbour with it.
            is_level = kept == taken and not (is_near or self._place.had_copies)
            return lead > 1 and (kept == 0 or is_level)
        if taken > kept:
            return True
        # A similar line nearby is usually an addition, such as an import. It wins only if it sets the same
        # name.
        is_sibling = is_near and self._in_scope(start)
        return lead >= 0 and (not is_sibling or is_same_setting(text, unchanged))

    def _score(self, start: int) -> int:
        return self._nearness(start) + self._in_scope(start)

    def _nearness(self, start: int) -> int:
        above = _around(self._lines, start, UP)
        below = _around(self._lines, self._range_from(start)[-1], DOWN)
        return sum(map(above.__contains__, self._then.above)) + sum(map(below.__contains__, self._then.below))

    def _in_scope(self, start: int) -> bool:
        return self._lines.scope(start) == self._place.scope

    def _beside(self, mark: int | None, side: int) -> list[int]:
        """The lines on that side of each line with this mark."""
        lines = self._lines
        marked = [_edge(lines, -side)] if mark is None else lines.by_mark.get(mark, [])[:TOO_COMMON]
        return [at for each in marked for at in islice(lines.filled(each, side), 1)]

    def _range_from(self, start: int) -> range:
        return range(start, min(start + self._place.length, len(self._lines.texts)))


def _around(lines: Lines, at: int, side: int) -> list[int | None]:
    return [*(lines.marks[each] for each in islice(lines.filled(at, side), AROUND)), None][:AROUND]
