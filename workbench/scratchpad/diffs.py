"""Unified diffs, in a time that stays short for the largest draft."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

from ..core.text import fence_for
from .versions import shared_ends

# difflib's time grows with the square of the length, so longer texts are split first.
DIRECT_LINES = 200
MAX_SPLITS = 24


def unified(old: bytes, new: bytes, old_label: str, new_label: str) -> str:
    """Empty if the two differ at most in their line ends and byte order mark."""
    before, after = _lines(old), _lines(new)
    lines = []
    for hunk in _SplittingMatcher(before, after).get_grouped_opcodes():
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = hunk[0], hunk[-1]
        lines.append(f"@@ -{_range(old_start, old_end)} +{_range(new_start, new_end)} @@")
        for kind, old_from, old_to, new_from, new_to in hunk:
            lines += [(" " if kind == "equal" else "-") + line for line in before[old_from:old_to]]
            lines += ["+" + line for line in after[new_from:new_to] if kind != "equal"]
    return "\n".join([f"--- {old_label}", f"+++ {new_label}", *lines, ""]) if lines else ""


def fenced(text: str, language: str = "") -> str:
    """Several lines of foreign text, for use in a message."""
    fence = fence_for(text, at_least=3)
    return f"\n{fence}{language}\n{text.removesuffix(chr(10))}\n{fence}\n"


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


def _lines(content: bytes) -> list[str]:
    return [line.decode("utf-8", "replace").removeprefix("\ufeff") for line in content.splitlines()]


def _range(start: int, end: int) -> str:
    return f"{start + (end > start)},{end - start}"
