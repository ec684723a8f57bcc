"""Splitting a command as people type it, on a phone or in a shell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

DOUBLE, SINGLE = '"“”„«»', "'‘’‚"
# A quote opens only at the start of a word and closes only at the end of one, so an apostrophe survives.
# Backslashes mean nothing, so a Windows path does too.
WORD = re.compile(
    rf"(?P<flag>--[\w-]+=)?(?:[{DOUBLE}](?P<double>.*?)[{DOUBLE}]|[{SINGLE}](?P<single>.*?)[{SINGLE}])(?!\S)|\S+",
    re.DOTALL,
)
SHELL_APOSTROPHE = "'\"'\"'"
CURLY_PAIRS = {"“": "”", "‘": "’", "„": "“", "«": "»"}


@dataclass(frozen=True)
class Word:
    text: str
    quoted: bool = False
    # The word as typed, and the white space before it.
    typed: str = ""
    gap: str = " "


def split_message(message: str) -> list[Word]:
    words, position = [], 0
    for match in WORD.finditer(message):
        inner = match["double"] if match["single"] is None else match["single"].replace(SHELL_APOSTROPHE, "'")
        text = match[0] if inner is None else (match["flag"] or "") + inner
        quoted = inner is not None and not match["flag"]
        words.append(Word(text, quoted, match[0], message[position : match.start()]))
        position = match.end()
    return words


def split_arguments(arguments: Sequence[str]) -> list[Word]:
    """The shell has dealt with straight quotes, but passes curly ones through."""
    words, index = [], 0
    while index < len(arguments):
        argument = arguments[index]
        closing = CURLY_PAIRS.get(argument[:1]) if len(argument.split()) == 1 else None
        ends = (at for at in range(index, len(arguments)) if closing and arguments[at].endswith(closing))
        end = next(ends, None) if closing else None
        if end is None:
            words.append(Word(argument, typed=argument))
        else:
            group = " ".join(arguments[index : end + 1])
            words.append(Word(group[1:-1], True, group))
        index = (index if end is None else end) + 1
    return words


def joined(words: Sequence[Word]) -> str:
    """Several words as the one text that they were typed as."""
    if len(words) == 1:
        return words[0].text
    return words[0].typed + "".join(word.gap + word.typed for word in words[1:])
