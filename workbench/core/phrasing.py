"""Small pieces of wording that messages and views share."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

# Escape sequences, a lone carriage return and direction overrides would let stored text redraw the screen.
UNSAFE = "[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff](?<!\r(?=\n))"
_mask: ContextVar[Callable[[str], str] | None] = ContextVar("mask", default=None)


@contextmanager
def masking(mask: Callable[[str], str] | None) -> Iterator[None]:
    """Mask secrets in each text as it is quoted. Masking later would miss a secret that was truncated."""
    token = _mask.set(mask)
    try:
        yield
    finally:
        _mask.reset(token)


def quotable(text: str) -> str:
    """The text, with the mask that is in force."""
    if not (mask := _mask.get()):
        return text
    # Turn masking off meanwhile: `mask` may build an error message that quotes text, which would recurse.
    with masking(None):
        return mask(text)


def typeable(text: str) -> str:
    """The text as a command's argument, or `TEXT` if it holds a secret: its mask would be stored as typed."""
    return text if quotable(text) == text else "TEXT"


def shorten(text: str, limit: int) -> str:
    """The text on one line, cut to `limit` characters."""
    line = " ".join(quotable(text).split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def fence_for(text: str, at_least: int = 1) -> str:
    """A run of backticks that the text can't close."""
    longest = max(map(len, re.findall("`+", text)), default=0)
    return "`" * max(longest + 1, at_least)


def fenced(text: str, language: str = "") -> str:
    """Several lines of foreign text, for use in a message."""
    fence = fence_for(text, at_least=3)
    return f"\n{fence}{language}\n{quotable(text).removesuffix(chr(10))}\n{fence}\n"


def span(text: str, limit: int | None = None) -> str:
    """Foreign text as a Markdown code span, so that it stays text wherever the message is shown."""
    line = (shorten(text, limit) if limit else " ".join(text.splitlines())) or " "
    fence = fence_for(line)
    padding = " " * ("`" in line)
    return f"{fence}{padding}{line}{padding}{fence}"


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def duration(seconds: float) -> str:
    """`45s`, `2m 14s`, `3h 5m` or `40 days`."""
    minutes, rest = divmod(max(0, int(seconds)), 60)
    hours, minutes = divmod(minutes, 60)
    if hours >= 48:
        return f"{hours // 24} days"
    if hours:
        return f"{hours}h {minutes}m"
    return f"{minutes}m {rest}s" if minutes else f"{rest}s"


def first_few(items: Sequence[str], most: int) -> str:
    return ", ".join([*items[:most], *["…"] * (len(items) > most)])


def valid_unicode(text: str) -> str:
    """Replace lone surrogates, which file names and JSON can hold but which can't be stored or printed."""
    return text.encode(errors="replace").decode()


def printable(text: str) -> str:
    """Unsafe characters spelled as JSON spells them, so that `--json` output means the same."""
    return re.sub(UNSAFE, lambda match: f"\\u{ord(match[0]):04x}", text)
