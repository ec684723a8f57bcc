"""A text's lines: those that a typed anchor means, and an index for finding them again."""

import re
from collections.abc import Iterator
from functools import cached_property
from zlib import crc32

from .document import digest_of, normalised
from .verdict import UncheckableError

MAX_LINES = 500_000
# What a line is about, whatever its value and even if commented out: `port` in `# port = 8000`.
SUBJECT = re.compile(r"[\s#/;*<!-]*([^=:(\n]{1,80}(?=[=:(])|\S{0,80})")
HEADING = re.compile(r"\[[^,=]+\]\s*(?:[#;].*)?$")
TRIPLE_QUOTES = re.compile("\"{3}|'{3}")
DIRECTIVE = re.compile(r"\s*#\s*(?:(?P<opens>if)(?P<never>\s+(?:0|false)\b)?|(?P<ends>endif)|else|elif)")
# How many lines above a line to search for its enclosing blocks.
REACH = 5000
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
# A word character, for whole-word matching. Leaves out scripts that are written without spaces.
WORD = r"[^\W\u0e00-\u1dff\u2e80-\U0010ffff]"


class Lines:
    """Positions count from 0. A line's mark is its checksum: enough to find it by, and no copy of it."""

    def __init__(self, text: str) -> None:
        if text.count("\n") > MAX_LINES:
            raise UncheckableError(f"the file has more than {MAX_LINES:,} lines", "over_limit")
        self.texts = text.removesuffix("\n").split("\n")

    @cached_property
    def marks(self) -> list[int]:
        return [crc32(text.encode()) for text in self.texts]

    @cached_property
    def by_mark(self) -> dict[int, list[int]]:
        return _positions(self.marks)

    @cached_property
    def by_subject(self) -> dict[int, list[int]]:
        return _positions([subject(text) for text in self.texts])

    @cached_property
    def by_value(self) -> dict[int, list[int]]:
        return _positions([value_of(text) for text in self.texts])

    @cached_property
    def switched_off(self) -> set[int]:
        """The lines inside a triple-quoted string or an `#if 0`."""
        positions = set()
        quotes, depth = None, 0
        for at, text in enumerate(self.texts):
            if quotes or depth:
                positions.add(at)
            for found in TRIPLE_QUOTES.findall(text):
                quotes = None if found == quotes else quotes or found
            if directive := DIRECTIVE.match(text):
                if directive["opens"] and (depth or directive["never"]):
                    depth += 1
                elif depth and (directive["ends"] or depth == 1):
                    depth -= 1
        return positions

    @cached_property
    def commented_out(self) -> set[int]:
        """The lines inside a block comment that opens a line and is closed."""
        positions: set[int] = set()
        opened, closing = 0, None
        for at, text in enumerate(self.texts):
            if not closing and (opening := text.lstrip()).startswith(("/*", "<!--")):
                opened, closing = at, "*/" if opening[0] == "/" else "-->"
            if closing and closing in text:
                positions.update(range(opened + 1, at + 1))
                closing = None
        return positions

    def digest(self, start: int, length: int) -> str:
        """Of these lines, and of whether they are commented out."""
        return digest_of("\n".join([str(start in self.commented_out), *self.texts[start : start + length]]))

    def only(self, mark: int) -> int | None:
        """The position of the one line with this mark, if there is exactly one."""
        positions = self.by_mark.get(mark, ())
        return positions[0] if len(positions) == 1 else None

    def neighbour(self, at: int, step: int) -> int | None:
        """The mark of the next line in that direction that isn't blank."""
        return next((self.marks[position] for position in self.filled(at, step)), None)

    def filled(self, at: int, step: int) -> Iterator[int]:
        """Like `walk`, without the blank lines."""
        return (position for position in self.walk(at, step) if self.texts[position].strip())

    def walk(self, at: int, step: int) -> range:
        """The positions from beside `at` towards the top (-1) or the bottom (1)."""
        return range(at + step, len(self.texts) if step > 0 else -1, step)[:REACH]

    def scope(self, at: int) -> int:
        """A mark of the blocks and the `[section]` that a line is in; 0 for none."""
        return crc32("\n".join(self.openers(at)).encode())

    def openers(self, at: int) -> list[str]:
        """The lines that open those blocks and that section, innermost first."""
        openers = []
        depth = _indent(self.texts[at])
        for position in self.walk(at, -1):
            text = self.texts[position]
            if HEADING.match(text):
                openers.append(text)
                break
            # Not openers: a closing bracket (the end of a long signature), and a comment, whose indent means
            # nothing.
            if _indent(text) < depth and text.lstrip()[:1] not in ")]}#":
                depth = _indent(text)
                openers.append(text.partition("(")[0].strip())
        return openers


def subject(text: str) -> int:
    match = SUBJECT.match(text)
    assert match
    return crc32(match[1].strip().encode())


def value_of(text: str) -> int:
    """A mark of what follows the subject, or of the whole line if nothing does."""
    return crc32((SUBJECT.sub("", text, count=1).strip() or text).encode())


def is_same_setting(one: str, other: str) -> bool:
    """Whether both lines give a value to the same name."""
    return subject(one) == subject(other) and SUBJECT.sub("", one, count=1).startswith(("=", ":"))


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _positions(marks: list[int]) -> dict[int, list[int]]:
    positions: dict[int, list[int]] = {}
    for at, mark in enumerate(marks):
        positions.setdefault(mark, []).append(at)
    return positions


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
    # Strip the file's lines as well as the quote's, so that a multi-line quote matches without indentation.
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
