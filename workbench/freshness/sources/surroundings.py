"""Telling anchored lines from a copy of them, by the lines around each.

Lines that read like the anchor lose to a new line with as good a claim to its place. That line is the anchor,
changed, and they are a copy. A claim is stronger for each of the anchor's old surroundings that a line has.
"""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from .lines import Lines, is_same_setting, subject, value_of
from .places import DOWN, TOO_COMMON, UP, Place, edge

AROUND = 3


class Surroundings(NamedTuple):
    # The marks of the nearest lines that aren't blank, nearest first. None is the file's edge.
    above: list[int | None]
    below: list[int | None]
    value: int
    switched_off: bool
    # The marks of the lines that had a claim already, once for each occurrence.
    rivals: list[int]
    # Whether other lines had the same two neighbours.
    shared_neighbours: bool = False


def surroundings_of(lines: Lines, place: Place, anchored: range) -> Surroundings:
    start = anchored.start
    around = _around(lines, start, UP), _around(lines, anchored[-1], DOWN)
    bare = Surroundings(*around, value_of(lines.texts[start]), start in lines.switched_off, [])
    contest = Contest(lines, place, bare)
    rivals = contest.rivals()
    return bare._replace(
        rivals=[lines.marks[at] for at in rivals],
        shared_neighbours=any(contest.neighbours(at) == 2 for at in rivals),
    )


class Contest:
    """One place, and the lines that have a claim to it in the file as it is now."""

    def __init__(self, lines: Lines, place: Place, then: Surroundings) -> None:
        self._lines, self._place, self._then = lines, place, then

    def in_its_place(self) -> range | None:
        """The one copy that has the anchor's neighbours, and is as far from a nearest landmark as it was."""
        lines, place = self._lines, self._place
        starts = set()
        for side, (mark, distance, _) in (UP, place.above[0]), (DOWN, place.below[0]):
            if mark is not None and (at := lines.only(mark)) is not None:
                starts.add(at - side * distance)
        copies = [at for at in starts if at >= 0 and lines.digest(at, place.length) == place.digest]
        return self._range(copies[0]) if len(copies) == 1 and self.neighbours(copies[0]) == 2 else None

    def winner_over(self, start: int) -> range | None:
        """The changed lines that have as good a claim as the unchanged ones at `start`."""
        marks, rivals = self._lines.marks, self.rivals()
        new = Counter(marks[at] for at in rivals) - Counter(self._then.rivals)
        winners = [at for at in rivals if marks[at] in new and self._beats(at, start)]
        return self._range(max(winners, key=self._claim)) if winners else None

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
        below = self._lines.neighbour(self._range(start)[-1], DOWN)
        return (above == self._then.above[0]) + (below == self._then.below[0])

    def _beats(self, other: int, start: int) -> bool:
        kept, taken = self.neighbours(start), self.neighbours(other)
        lead = self._claim(other) - self._claim(start)
        if taken == 2:
            return kept < 2 or lead >= 0 or not self._then.shared_neighbours
        text, unchanged = self._lines.texts[other], self._lines.texts[start]
        is_near = abs(other - start) <= AROUND
        if subject(text) != self._place.subject and value_of(text) != self._then.value:
            # A copy may have taken one neighbour along, while the changed line has lost one.
            is_level = kept == taken and not (is_near or self._place.had_copies)
            return lead > 1 and (kept == 0 or is_level)
        if taken > kept:
            return True
        # One import is added beside another, but a second value for a name overrides the first.
        is_sibling = is_near and self._in_scope(start)
        return lead >= 0 and (not is_sibling or is_same_setting(text, unchanged))

    def _claim(self, start: int) -> int:
        return self._nearness(start) + self._in_scope(start)

    def _nearness(self, start: int) -> int:
        above = _around(self._lines, start, UP)
        below = _around(self._lines, self._range(start)[-1], DOWN)
        return sum(map(above.__contains__, self._then.above)) + sum(map(below.__contains__, self._then.below))

    def _in_scope(self, start: int) -> bool:
        return self._lines.scope(start) == self._place.scope

    def _beside(self, mark: int | None, side: int) -> list[int]:
        """The lines on that side of each line with this mark."""
        lines = self._lines
        marked = [edge(lines, -side)] if mark is None else lines.by_mark.get(mark, [])[:TOO_COMMON]
        return [at for each in marked for at in islice(lines.filled(each, side), 1)]

    def _range(self, start: int) -> range:
        return range(start, min(start + self._place.length, len(self._lines.texts)))


def _around(lines: Lines, at: int, side: int) -> list[int | None]:
    return [*(lines.marks[each] for each in islice(lines.filled(at, side), AROUND)), None][:AROUND]
