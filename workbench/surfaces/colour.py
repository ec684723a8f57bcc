"""A view in colour, for a terminal that a person is looking at."""

from collections.abc import Iterable
from typing import TextIO

from rich.console import Console
from rich.text import Text

from ..core.output import Piece
from ..core.phrasing import printable

# Only how a line starts counts, so that no stored text can pass for a verdict.
PROSE = {r"^✓": "green", r"^✗": "red", r"^[^\s-].*:$": "bold"}
DIFF = {r"(?m)^\+.*": "green", r"(?m)^-.*": "red", r"(?m)^@@.*": "cyan"}


def print_in_colour(pieces: Iterable[Piece], stream: TextIO) -> None:
    Console(file=stream, soft_wrap=True).print(Text("\n").join(map(_coloured, pieces)))


def _coloured(piece: Piece) -> Text:
    text = Text(printable(piece.text.removesuffix("\n")))
    for pattern, style in {None: PROSE, "diff": DIFF}.get(piece.language, {}).items():
        text.highlight_regex(pattern, style)
    if piece.commands:
        text.highlight_words(piece.commands, "cyan")
    return text
