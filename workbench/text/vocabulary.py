"""Just enough about words to tell most names from the ordinary words of a memory entry."""

import re
from functools import cache
from pathlib import Path

_COUNTING = "one two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: str(value) for value, word in enumerate(_COUNTING.split(), 1)}

CALENDAR = re.compile(
    r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:days?)?"
    r"|january|february|march|april|june|july|august|sept(?:ember)?|october|november|december"
)
# Endings that very few names have.
ORDINARY_ENDING = re.compile(r".{3}(?:tions?|sions?|ments?|ness|ities|ally|ously|ively|ают|ает|яет|ует)$")
INFLECTIONS = (("s", ""), ("es", ""), ("ies", "y"), ("ied", "y"), ("ly", ""), ("er", ""), ("er", "e"))
VERB_INFLECTIONS = (("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
CYRILLIC_CASE = re.compile(r"(?<=[а-яё]{3})(?:[ое]м|[аеиоуыюяйь]{1,2})$")


def is_common(word: str) -> bool:
    word = word.lower()
    stems = {word}
    for ending, restored in INFLECTIONS + VERB_INFLECTIONS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending) + restored) > 2:
            stems |= {stem, re.sub(r"(.)\1$", r"\1", stem)}
    return bool(stems & _common_words() or ORDINARY_ENDING.search(word))


def name_key(word: str) -> str:
    """The same for `Mondays` and `Mon`, and for the cases of a Russian name."""
    word = word.casefold()
    return word[:3] if CALENDAR.fullmatch(word) else CYRILLIC_CASE.sub("", word)


@cache
def _common_words() -> frozenset[str]:
    lines = Path(__file__).with_name("common_words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
