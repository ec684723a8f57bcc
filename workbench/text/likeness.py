"""The rules for "the same fact", from the strictest to the loosest.

`tidied`        only an editor made them differ: to skip a duplicate without asking
`gist`          the same words in the same order: to know a text when it is proposed again
`starts_with`   one adds nothing to the other: to avoid telling a model a thing twice
`says_all_of`   the same, in any order: to report a duplicate to a person
`are_wordings`  one has all the terms of the other: to withhold both when one must go
`similarity`    how many words they share: to pair a removed text with an added one
`are_related`   they may be about the same thing: to hold something back, or to ask

Only the first is sure, so none of the others may delete a fact. To search for typed text, use
`keywords.folded`.
"""

import re
import unicodedata
from functools import lru_cache

from .keywords import keywords, words

# The doubled consonant that stemming leaves, as in "swimm" from "swimming".
DOUBLED = re.compile(r"(?<=^[a-z]{2}([bdgmnpt]))\1$|(?<=^[a-z]{3}([bdgmnpt]))\2$")
ARTICLES = {"a", "an", "the"}
# Ignored in comparisons: Hermes' prompts make the model start nearly every entry with one of these.
PEOPLE = {"user", "agent"}
# One shared word makes two texts related only if the shorter has at most this many words.
FEW_WORDS = 6
# Left uncompiled to keep imports fast: only reports for people use it, never a turn.
NEGATION = (
    r"\b(?:not|no|never|without|cannot|avoids?|nicht|kein\w*|nie|niemals|ohne|pas|jamais|sans|nunca|sin"
    r"|não|sem|non|mai|senza|не|нет|никогда|без|لا|नहीं)\b|n['’]t\b|[不没沒别別勿]|ない|ません|않"
)


def tidied(text: str) -> str:
    """The same for texts that differ only in spacing or Unicode form. Case can matter, as in a path."""
    return " ".join(unicodedata.normalize("NFC", text).split())


@lru_cache(maxsize=16)
def gist(text: str) -> str:
    """The same for two texts only if they differ in case, spacing, articles or the marks after a word."""
    bare = (word.rstrip(".,;:!。") for word in text.casefold().split())
    return " ".join(word for word in bare if word and word not in ARTICLES)


def starts_with(fuller: str, text: str) -> bool:
    """Whether `fuller` starts with `text`, word for word. A word before or within it could be a "not"."""
    return f"{gist(fuller)} ".startswith(f"{gist(text)} ")


def says_all_of(fuller: str, text: str) -> bool:
    """Whether `text` is a repeat of `fuller`: it has no word, number or negation of its own."""
    ours, theirs = details_of(text), details_of(fuller)
    is_repeat = len(ours) > 1 and ours <= theirs and negations_in(text) == negations_in(fuller)
    return is_repeat or gist(text) == gist(fuller)


def negations_in(text: str) -> int:
    return len(re.findall(NEGATION, text, re.IGNORECASE))


def are_wordings(first: str, second: str) -> bool:
    """Whether one text has all the terms of the other. It errs toward yes: opposites may pass."""
    fewer, more = sorted(map(details_of, (first, second)), key=len)
    return (len(fewer) > 1 and fewer <= more) or gist(first) == gist(second)


def similarity(first: str, second: str, *, of_shorter: bool = False) -> float:
    """From 0 to 1: the share of both texts' keywords, or of the shorter one's, that they have in common."""
    ours, theirs = _significant_keywords(first), _significant_keywords(second)
    size = min(len(ours), len(theirs)) if of_shorter else (len(ours) + len(theirs)) / 2
    return len(ours & theirs) / size if size else 0


def are_related(first: str, second: str) -> bool:
    """Whether they may well be about the same thing. It errs toward yes."""
    ours, theirs = subject_of(first), subject_of(second)
    return len(ours & theirs) >= (1 if min(len(ours), len(theirs)) <= FEW_WORDS else 2)


def terms_of(text: str) -> set[str]:
    """What the index knows a text by. Facts store these, so a change here needs a migration."""
    return {DOUBLED.sub("", word) for word in keywords(text)}


@lru_cache(maxsize=256)
def subject_of(text: str) -> frozenset[str]:
    # Drop two-digit numbers, which match by chance: a time of day and a house number can both have a 12.
    return frozenset(term for term in terms_of(text) - PEOPLE if not re.fullmatch(r"\d\d", term))


@lru_cache(maxsize=256)
def details_of(text: str) -> frozenset[str]:
    # Add single digits and letters: they aren't keywords, but are all that tells room 5 from room 7.
    lone = {word for word in words(text) if len(word) == 1 and word.isascii() and word not in "ais"}
    return frozenset(terms_of(text) - PEOPLE | lone)


@lru_cache(maxsize=4096)
def _significant_keywords(text: str) -> set[str]:
    return keywords(text) - PEOPLE
