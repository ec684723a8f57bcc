"""What the words of two texts say about each other. None of it is sure, so none of it deletes a fact."""

import re
from functools import lru_cache
from typing import NamedTuple

from .keywords import keywords, words

# A fact is told in the past tense, and asked for with the plain verb.
IRREGULAR = """
    ate:eat began:begin bought:buy broke:break brought:bring built:build came:come chose:choose drove:drive
    felt:feel flew:fly found:find gave:give given:give grew:grow held:hold kept:keep lost:lose met:meet
    paid:pay ran:run sent:send sold:sell spent:spend spoke:speak taken:take taught:teach thought:think
    took:take won:win written:write wrote:write
"""
PLAIN_VERBS = {
    min(keywords(past)): min(keywords(plain)) for past, plain in re.findall(r"(\w+):(\w+)", IRREGULAR)
}
# What is left of "swimming" once its ending is gone.
DOUBLED = re.compile(r"(?<=^[a-z]{2}([bdgmnpt]))\1$|(?<=^[a-z]{3}([bdgmnpt]))\2$")
ARTICLES = {"a", "an", "the"}
# Entries and messages about memory have these, whatever their subject.
ABOUT_MEMORY = keywords("user remember memory note save prefer")
# One shared word is telling only where a text has no more than this many.
FEW_WORDS = 6
NEGATION = re.compile(
    r"\b(?:not|no|never|without|cannot|avoids?|nicht|kein\w*|nie|niemals|ohne|pas|jamais|sans|nunca|sin"
    r"|não|sem|non|mai|senza|не|нет|никогда|без|لا|नहीं)\b|n['’]t\b|[不没沒别別勿]|ない|ません|않",
    re.IGNORECASE,
)


class _Details(NamedTuple):
    words: set[str]
    negations: int
    gist: str


def terms_of(text: str) -> set[str]:
    """What the index knows a text by. Facts store these, so a change here needs a migration."""
    return {PLAIN_VERBS.get(word) or DOUBLED.sub("", word) for word in keywords(text)}


def gist(text: str) -> str:
    """The same for two texts only if they differ in case, spacing, articles or the marks after a word."""
    bare = (word.rstrip(".,;:!。") for word in text.casefold().split())
    return " ".join(word for word in bare if word and word not in ARTICLES)


def negations_in(text: str) -> int:
    return len(NEGATION.findall(text))


def says_all_of(fuller: str, text: str) -> bool:
    """Whether `text` is a repeat of `fuller`: it has no word, number or negation of its own."""
    ours, theirs = _details(text), _details(fuller)
    is_repeat = len(ours.words) > 1 and ours.words <= theirs.words and ours.negations == theirs.negations
    return is_repeat or ours.gist == theirs.gist


def are_wordings(first: str, second: str) -> bool:
    return says_all_of(first, second) or says_all_of(second, first)


def are_related(first: str, second: str) -> bool:
    """Whether they may well be about the same thing. It errs toward yes."""
    ours, theirs = subject_of(first), subject_of(second)
    return len(ours & theirs) >= (1 if min(len(ours), len(theirs)) <= FEW_WORDS else 2)


@lru_cache(maxsize=256)
def subject_of(text: str) -> frozenset[str]:
    # A time of day and a house number can both have a 12.
    return frozenset(term for term in terms_of(text) - ABOUT_MEMORY if not re.fullmatch(r"\d\d", term))


@lru_cache(maxsize=16)
def _details(text: str) -> _Details:
    # A lone digit or letter is no keyword, but it is all that tells room 5 from room 7.
    lone = {word for word in words(text) if len(word) == 1 and word not in "ais"}
    return _Details(terms_of(text) | lone, negations_in(text), gist(text))
