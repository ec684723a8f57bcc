"""Replacing text in a draft. A refusal shows what the next try needs."""

import re
from bisect import bisect_left
from collections import Counter
from itertools import islice

from ..core.errors import WorkbenchError
from ..core.phrasing import fenced, span
from ..core.steps import step
from ..text.decoding import with_newlines
from .files import require_size

SHOWN_MATCHES = 8
SHOWN_LINES = 12
SHOWN_WIDTH = 240


def patched(name: str, text: str, old: str, new: str, *, replace_all: bool) -> tuple[str, int]:
    """The new text, and how many places changed. Matching ignores line endings, and they are preserved."""
    plain, old = with_newlines(text), with_newlines(old)
    new = with_newlines(new).replace("\n", line_end(text))
    first, count = plain.find(old), plain.count(old)
    if not count:
        raise WorkbenchError(
            "not_found", f"That text isn't in {span(name)}. {_closest_match_hint(plain, old)}"
        )
    if not replace_all and plain.find(old, first + 1) >= 0:
        raise WorkbenchError(
            "ambiguous",
            f"That text occurs {max(count, 2):,} times in {span(name)}:{_match_locations(plain, old)}"
            "Include more of the text around it.",
            step("To change them all, add", replace_all=True),
        )
    require_size(name, len(plain) + count * (len(new) - len(old)))
    if "\r" not in text:
        return text.replace(old, new), count
    # The position of each CRLF in `plain`, to map positions there back to `text`.
    pairs = [match.start() - index for index, match in enumerate(re.finditer("\r\n", text))]
    kept, start = [], 0
    for piece in plain.split(old):
        end = start + len(piece)
        kept.append(text[start + bisect_left(pairs, start) : end + bisect_left(pairs, end)])
        start = end + len(old)
    return new.join(kept), count


def line_end(text: str) -> str:
    """The one that the text uses most."""
    pairs = text.count("\r\n")
    counts = {"\n": text.count("\n") - pairs, "\r\n": pairs, "\r": text.count("\r") - pairs}
    return max(counts, key=counts.__getitem__)


def _match_locations(text: str, old: str) -> str:
    lines = text.split("\n")
    places: list[str] = []
    at = text.find(old)
    while at >= 0 and len(places) < SHOWN_MATCHES:
        number, column = text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1
        line = _excerpt_around(lines[number], column)
        # If the match is the whole line, all matches look alike, so show the previous line too.
        if number and line.strip() in old:
            line += f"    (after: {lines[number - 1].strip()[:60]})"
        places.append(f"line {number + 1}: {line}")
        at = text.find(old, at + 1)
    return fenced("\n".join(places + ["…"] * (at >= 0)))


def _closest_match_hint(text: str, old: str) -> str:
    lines, wanted = text.split("\n"), old.strip("\n").split("\n")
    start = _best_start(lines, wanted)
    if start is None:
        return "Nothing in it comes close. Read the draft, and copy the text from there."
    found = lines[start : start + len(wanted)]
    differing = (i for i, (have, want) in enumerate(zip(found, wanted, strict=False)) if have != want)
    skip = max(0, next(differing, 0) - 2) if len(found) > SHOWN_LINES else 0
    shown = [
        _excerpt_around(have, _likely_column(have, want))
        for have, want in islice(zip(found, wanted, strict=False), skip, skip + SHOWN_LINES)
    ]
    block = fenced("\n".join(shown))
    return f"The closest, from line {start + skip + 1}:{block}Copy the text exactly, with its spaces."


def _best_start(lines: list[str], wanted: list[str]) -> int | None:
    """The line at which most of the wanted lines fit, or else the longest of them nearly does."""
    offsets = {line.strip(): offset for offset, line in enumerate(wanted) if len(line.strip()) > 3}
    votes = Counter(
        max(0, number - offsets[key]) for number, line in enumerate(lines) if (key := line.strip()) in offsets
    )
    if votes:
        return votes.most_common(1)[0][0]
    longest = max(wanted, key=lambda line: len(line.strip()))
    pieces = _pieces(longest, 3)
    scores = {line: sum(map(line.lower().__contains__, pieces)) for line in dict.fromkeys(lines)}
    best = max(scores, key=lambda line: (scores[line], -len(line)))
    return max(0, lines.index(best) - wanted.index(longest)) if scores[best] * 4 > len(pieces) else None


def _pieces(line: str, length: int) -> list[str]:
    """Some short stretches of the line, spread over it."""
    line = line.strip().lower()
    starts = range(0, max(1, len(line) - length + 1), len(line) // 24 + 1)
    return [line[start : start + length] for start in starts if line]


def _likely_column(line: str, wanted: str) -> int:
    lowered = line.lower()
    rarest = min((p for p in _pieces(wanted, 8) if p in lowered), key=lowered.count, default="")
    return lowered.find(rarest)


def _excerpt_around(line: str, column: int) -> str:
    """A minified page is one long line, of which only the part near the column helps."""
    start = max(0, min(column - SHOWN_WIDTH // 2, len(line) - SHOWN_WIDTH))
    end = start + SHOWN_WIDTH
    return "…" * (start > 0) + line[start:end] + "…" * (end < len(line))
