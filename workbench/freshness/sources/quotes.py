"""From an anchor as it is typed to the lines that it means."""

import re

from .document import normalised
from .lines import Lines
from .verdict import UncheckableError

MAX_ANCHOR_LINES = 200
MAX_OCCURRENCES = 20
# What opens a comment, by suffix: `#define` and `#fff` are code in C and CSS, and `//` is in Python.
COMMENTS = {
    suffix: re.compile(opening)
    for suffixes, opening in {
        ".md .markdown .mdx .rst": "<!--",
        ".py .pyi .rb .sh .bash .toml .yaml .yml": r"^#(?!!)|\s#",
        ".c .h .cc .cpp .hpp .cs .css .scss .go .java .js .jsx .ts .tsx .kt .rs .swift": r"(?:^|\s)/[/*]",
    }.items()
    for suffix in suffixes.split()
}
ANY_COMMENT = re.compile(r"^(?:#(?!!)|;|--\s)|\s#(?![0-9])|(?:^|\s)(?://|/\*|<!--)")
# A letter, digit or underscore. Scripts that are written without spaces have no word edges to respect.
WORD = r"[^\W\u0e00-\u1dff\u2e80-\U0010ffff]"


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
    starts = _starts(lines, wanted, COMMENTS.get(suffix, ANY_COMMENT))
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
    opening = f"(?<!{WORD})" if re.match(WORD, wanted[0]) else ""
    closing = rf"(?!{WORD}|\.[0-9])" if re.match(WORD, wanted[-1][-1]) else ""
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
