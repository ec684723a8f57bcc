"""The words by which a change is found, and the texts of the things that are kept."""

import glob
import json
from collections.abc import Iterator, Sequence

from ..core.database import AMONG
from ..core.env import Env
from ..text.decoding import decode
from ..text.keywords import folded
from ..text.matching import Query
from . import known
from .deltas import Delta
from .kept import ADAPTERS
from .kept.things import Differences, Thing

# How much of each file's added and removed lines is indexed for search.
SEARCHED_CHARACTERS = 4000
COMMONEST_FIRST = " etaoinsrhldcumfpgwybvk"


def words_of(env: Env, note: str, deltas: Sequence[Delta], things: Differences) -> str:
    return "\n".join(map(folded, texts_of(env, note, deltas, things))).replace("\0", " ").strip()


def texts_of(env: Env, note: str, deltas: Sequence[Delta], things: Differences) -> list[str]:
    entries = (text for delta in deltas for text in delta.removed | delta.added)
    return [note, *entries, *_thing_words(env, things)]


def words_by_change(env: Env, ids: Sequence[int]) -> dict[int, str]:
    """For ranking only: they hold what a caller may not be shown."""
    sql = f"SELECT change, words FROM change_search WHERE change {AMONG}"
    return dict.fromkeys(ids, "") | {row[0]: row[1] for row in env.db.query(sql, json.dumps(ids))}


def kept_now(env: Env) -> Iterator[tuple[Thing, bytes | None]]:
    """Each thing as it was last synced, with its content if a copy is kept."""
    sql = "SELECT place, kind, name, folder, content FROM known_things LEFT JOIN file_copies USING (digest)"
    return ((Thing(*row[:4]), row[4]) for row in env.db.query(sql))


def holding(env: Env, text: str) -> tuple[str, list[str]] | None:
    """A query for the ids of the changes that `Query` would match; None if the text has no words."""
    words = Query(text).words
    if not words:
        return None
    sql = "SELECT change AS id FROM change_search WHERE words GLOB ?" + " AND instr(words, ?)" * len(words)
    return sql, [_quick_pattern(words[0]), *words]


def thing_text(thing: Thing, content: bytes | None) -> str:
    if not content or b"\0" in content:
        return ""
    in_words = ADAPTERS[thing.kind].in_words
    return in_words(content) if in_words else decode(content, "replace")


def _thing_words(env: Env, things: Differences) -> Iterator[str]:
    for thing, sides in things.items():
        yield thing.title
        if thing.is_own:
            continue
        old, new = (
            thing_text(thing, known.shown_content(env, side) if side else None).splitlines() for side in sides
        )
        differing = set(old) ^ set(new)
        yield "\n".join(line for line in old + new if line in differing)[:SEARCHED_CHARACTERS]


def _quick_pattern(word: str) -> str:
    """A GLOB prefilter that starts at the word's rarest letter. GLOB skips to that faster than `instr`."""
    rarity = [(COMMONEST_FIRST + letter).index(letter) for letter in word[:-2] or word[0]]
    start = rarity.index(max(rarity))
    return f"*{glob.escape(word[start : start + 8])}*"
