"""Splitting a command as people type it, on a phone or in a shell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

DOUBLE, SINGLE = '"“”„«»', "'‘’‚"
# How the commands that Workbench suggests spell an apostrophe inside quotes, as a shell needs it.
SHELL_APOSTROPHE = "'\"'\"'"
# A quote opens only at the start of a word and closes only at the end of one, so an apostrophe survives.
# Backslashes mean nothing, so a Windows path does too.
CLOSERS = {
    quote: re.compile(rf"[{quotes}](?!\S)(?<!{SHELL_APOSTROPHE})")
    for quotes in (DOUBLE, SINGLE)
    for quote in quotes
}
WORD = re.compile(r"(?P<flag>--[\w-]+=(?=\S))?(?P<first>\S)\S*")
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
    # Searching again for a quote that never closes would make a long message slow.
    unclosed = set()
    while match := WORD.search(message, position):
        gap, closer = message[position : match.start()], CLOSERS.get(match["first"])
        closing = closer.search(message, match.end("first")) if closer and closer not in unclosed else None
        if closing:
            inner = message[match.end("first") : closing.start()].replace(SHELL_APOSTROPHE, "'")
            typed = message[match.start() : closing.end()]
            words.append(Word((match["flag"] or "") + inner, not match["flag"], typed, gap))
        else:
            unclosed.add(closer)
            words.append(Word(match[0], False, match[0], gap))
        position = (closing or match).end()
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
