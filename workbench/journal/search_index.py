"""The words by which a change is found."""

import glob
from collections.abc import Iterator, Sequence

from ..core.env import Env
from ..text.decoding import decode
from ..text.keywords import folded
from . import known
from .deltas import Delta
from .kept.things import Differences

# Of the lines that a change added to or took from one file, this much can be searched.
SEARCHED_CHARACTERS = 4000
MAX_WORDS = 20
COMMONEST_FIRST = " etaoinsrhldcumfpgwybvk"


def words_of(env: Env, note: str, deltas: Sequence[Delta], things: Differences) -> str:
    entries = (text for delta in deltas for text in delta.removed | delta.added)
    return "\n".join(map(folded, [note, *entries, *_thing_words(env, things)])).replace("\0", " ").strip()


def holding(env: Env, text: str) -> tuple[str, list[str]] | None:
    """A query for the ids of the changes that hold each word of the text; None if it has none."""
    words = sorted(set(folded(text).split()), key=len, reverse=True)[:MAX_WORDS]
    if not words:
        return None
    sql = "SELECT change AS id FROM change_search WHERE words GLOB ?" + " AND instr(words, ?)" * len(words)
    return sql, [_quick_pattern(words[0]), *words]


def _thing_words(env: Env, things: Differences) -> Iterator[str]:
    for thing, sides in things.items():
        yield thing.title
        if thing.is_own:
            continue
        contents = ((side and known.shown_content(env, side)) or b"" for side in sides)
        old, new = (
            [] if b"\0" in content else decode(content, "replace").splitlines() for content in contents
        )
        differing = set(old) ^ set(new)
        yield " ".join(line for line in old + new if line in differing)[:SEARCHED_CHARACTERS]


def _quick_pattern(word: str) -> str:
    """A few of the characters, from the rarest on: GLOB skips fast to its first one, and `instr` doesn't."""
    rarity = [(COMMONEST_FIRST + letter).index(letter) for letter in word[:-2] or word[0]]
    start = rarity.index(max(rarity))
    return f"*{glob.escape(word[start : start + 8])}*"
