"""From an anchor as it is typed to the lines that it means."""

import re

from .document import normalised
from .lines import Lines
from .verdict import UncheckableError

MAX_ANCHOR_LINES = 200
MAX_OCCURRENCES = 20
CODE_COMMENT = re.compile(r"(?:^|\s)(?:#|//|/\*|<!--)|^\s*(?:;|--\s)")
PROSE_COMMENT = re.compile("<!--")
PROSE = {".md", ".markdown", ".mdx", ".rst"}


def numbered(lines: Lines, numbers: str) -> range:
    first, last = map(int, numbers.split("-"))
    if last > len(lines.texts):
        raise UncheckableError(f"the file ends at line {len(lines.texts)}", remedy="Give lines that it has.")
    filled = [at for at in _within_limit(range(first - 1, last)) if lines.texts[at].strip()]
    if not filled:
        raise UncheckableError("those lines are blank", remedy="Give the lines that support the fact.")
    return range(filled[0], filled[-1] + 1)


def quoted(lines: Lines, quote: str, suffix: str) -> list[range]:
    """Every run of lines that holds the quote, since any of them may be the one that was meant."""
    wanted = [line.strip() for line in normalised(quote).split("\n")]
    _within_limit(range(len(wanted)))
    starts = _starts(lines, wanted, PROSE_COMMENT if suffix in PROSE else CODE_COMMENT)
    if not starts:
        raise UncheckableError(
            "the quote isn't in the file as whole words outside comments",
            "not_found",
            "Copy it exactly, or anchor by `lines`.",
        )
    if len(starts) > MAX_OCCURRENCES:
        raise UncheckableError(
            f"the quote occurs more than {MAX_OCCURRENCES} times",
            "over_limit",
            "Quote more, or anchor by `lines`.",
        )
    return [range(start, start + len(wanted)) for start in starts]


def _starts(lines: Lines, wanted: list[str], comment: re.Pattern[str]) -> list[int]:
    # Scripts that are written without spaces have no word edges to respect.
    opening = r"(?<![0-9A-Za-z_])" if re.match(r"\w", wanted[0], re.ASCII) else ""
    closing = r"(?![0-9A-Za-z_]|\.[0-9])" if re.match(r"\w", wanted[-1][-1], re.ASCII) else ""
    pattern = re.compile(opening + re.escape("\n".join(wanted)) + closing)
    # Stripping both sides lets a quote of several lines do without their indentation.
    stripped = [line.strip() for line in lines.texts]
    starts = []
    for at, line in enumerate(stripped):
        match = wanted[0] in line and pattern.search("\n".join(stripped[at : at + len(wanted)]))
        if match and at not in lines.commented_out and not comment.search(line[: match.start()]):
            starts.append(at)
            if len(starts) > MAX_OCCURRENCES:
                break
    return starts


def _within_limit(lines: range) -> range:
    if len(lines) > MAX_ANCHOR_LINES:
        raise UncheckableError(
            f"an anchor covers at most {MAX_ANCHOR_LINES} lines",
            "over_limit",
            "Choose fewer, or leave out the anchor to cover the whole file.",
        )
    return lines
