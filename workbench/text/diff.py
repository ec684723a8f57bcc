"""Comparing and merging texts by their lines, in a time that stays short for the largest file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import count
from typing import NamedTuple

from .decoding import plain, split_mark

# difflib's time grows with the square of the length, so longer texts are split first.
DIRECT_LINES = 200
MAX_SPLITS = 24


class Overlap(NamedTuple):
    """A place that both sides changed, each in its own way."""

    # The overlap's first line in the merged content, from 1.
    line: int
    base: bytes
    ours: bytes
    theirs: bytes


class Merge(NamedTuple):
    # Where the two sides conflict, this has our lines.
    content: bytes
    overlaps: list[Overlap]


def hunks(before: str, after: str) -> str:
    """A unified diff without its header. Empty if only line ends or a byte order mark differ."""
    old, new = _lines(before), _lines(after)
    lines = []
    for hunk in _SplittingMatcher(old, new).get_grouped_opcodes():
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = hunk[0], hunk[-1]
        lines.append(f"@@ -{_range(old_start, old_end)} +{_range(new_start, new_end)} @@")
        for kind, old_from, old_to, new_from, new_to in hunk:
            lines += [(" " if kind == "equal" else "-") + line for line in old[old_from:old_to]]
            lines += ["+" + line for line in new[new_from:new_to] if kind != "equal"]
    return "\n".join(lines)


def unified(before: str, after: str, old_label: str, new_label: str) -> str:
    changed = hunks(before, after)
    return f"--- {old_label}\n+++ {new_label}\n{changed}\n" if changed else ""


def merge_lines(base: bytes, ours: bytes, theirs: bytes) -> Merge:
    """Both sides' edits of `base`. Each line keeps the line end that its last editor gave it.

    Edits to neighbouring lines don't overlap, and saving with other line ends is an edit to no line.
    """
    marks, bodies = zip(*map(split_mark, (base, ours, theirs)), strict=True)
    old, mine, other = (body.splitlines(keepends=True) for body in bodies)
    merged: list[bytes] = []
    overlaps = []
    for was, our, their in _aligned_chunks(old, mine, other):
        piece = [old[was], mine[our], other[their]]
        before, we_have, they_have = map(_without_line_ends, piece)
        if before == we_have == they_have:
            merged += map(_pick_edited, *piece)
        elif we_have == before:
            merged += piece[2]
        else:
            if they_have not in (before, we_have):
                overlaps.append(Overlap(len(merged) + 1, *map(b"".join, piece)))
            merged += piece[1]
    return Merge(_pick_edited(*marks) + _joined(merged), overlaps)


def shared_ends(one: Sequence[object], other: Sequence[object]) -> tuple[int, int]:
    """How many items the two have in common at their start, and how many more at their end."""
    head = shared_start(one, other)
    return head, shared_start(one[head:][::-1], other[head:][::-1])


def _aligned_chunks(old: list[bytes], *sides: list[bytes]) -> Iterator[tuple[slice, ...]]:
    """Cut the three texts wherever both sides have the same place as the base."""
    places = [_boundary_positions(_without_line_ends(old), _without_line_ends(side)) for side in sides]
    start = (0, 0, 0)
    for at in sorted(places[0].keys() & places[1].keys()):
        ours, theirs = places[0][at], places[1][at]
        # Cut twice: before any lines that either side inserted here, and after them.
        for end in ((at, ours[0], theirs[0]), (at, ours[-1], theirs[-1])):
            if end != start:
                yield tuple(map(slice, start, end))
            start = end


def _boundary_positions(before: list[str], after: list[str]) -> dict[int, list[int]]:
    """Map each line boundary that no edit spans to its position in `after`, or to two around an insertion."""
    places = {0: [0]}
    for old, new, length in _SplittingMatcher(before, after).get_matching_blocks():
        for was, now in zip(range(old, old + length + 1), count(new)):
            places.setdefault(was, []).append(now)
    return places


def _pick_edited(base: bytes, ours: bytes, theirs: bytes) -> bytes:
    return theirs if ours == base else ours


def _without_line_ends(lines: list[bytes]) -> list[str]:
    # Latin-1 because the matcher needs text, and this decoding never makes different bytes equal.
    return [line.rstrip(b"\r\n").decode("latin-1") for line in lines]


def _joined(lines: list[bytes]) -> bytes:
    """A last line without an end gets one when the other side has put lines after it."""
    usual = b"\r\n" if any(line.endswith(b"\r\n") for line in lines) else b"\n"
    ended = [line if line.endswith((b"\n", b"\r")) else line + usual for line in lines[:-1]]
    return b"".join([*ended, *lines[-1:]])


class _SplittingMatcher(SequenceMatcher[str]):
    def __init__(self, before: list[str], after: list[str]) -> None:
        super().__init__()
        self._runs = [*_matching_runs(before, after, 0, 0, MAX_SPLITS), (len(before), len(after), 0)]

    def get_matching_blocks(self) -> list[tuple[int, int, int]]:  # type: ignore[override]
        joined = [(0, 0, 0)]
        for old, new, length in self._runs[:-1]:
            last_old, last_new, last_length = joined[-1]
            if (last_old + last_length, last_new + last_length) == (old, new):
                joined[-1] = (last_old, last_new, last_length + length)
            elif length:
                joined.append((old, new, length))
        return [*joined, self._runs[-1]]


def _matching_runs(
    before: list[str], after: list[str], old: int, new: int, splits: int
) -> Iterator[tuple[int, int, int]]:
    """Where each run of unchanged lines starts in both texts, and its length."""
    head, tail = shared_ends(before, after)
    before, after = before[head : len(before) - tail], after[head : len(after) - tail]
    yield old, new, head
    old, new = old + head, new + head
    if len(before) * len(after) <= DIRECT_LINES**2:
        for match in SequenceMatcher(None, before, after).get_matching_blocks():
            yield old + match.a, new + match.b, match.size
    elif splits and (anchor := _anchor(before, after)):
        left, right = anchor
        yield from _matching_runs(before[:left], after[:right], old, new, splits - 1)
        yield from _matching_runs(before[left:], after[right:], old + left, new + right, splits - 1)
    yield old + len(before), new + len(after), tail


def _anchor(before: list[str], after: list[str]) -> tuple[int, int] | None:
    """Where a line near the middle, which occurs once in each text, stands in both."""
    in_before, in_after = Counter(before), Counter(after)
    unique = [line for line in before if in_before[line] == in_after[line] == 1]
    if not unique:
        return None
    line = unique[len(unique) // 2]
    return before.index(line), after.index(line)


def shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    """The length of the common prefix, by binary search: a loop over megabytes is slow in Python."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        if one[low:middle] == other[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low


def _lines(text: str) -> list[str]:
    # Not splitlines, which also cuts at form feeds and Unicode separators.
    return plain(text).removesuffix("\n").split("\n") if plain(text) else []


def _range(start: int, end: int) -> str:
    return str(end) if end - start == 1 else f"{start + (end > start)},{end - start}"
