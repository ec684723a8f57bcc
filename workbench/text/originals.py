"""What became of each original entry in a rewrite, as far as its words tell."""

import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from .likeness import are_related, negations_in, subject_of
from .losses import missing_from

CLAUSE_END = re.compile(r"[.,;:!?]\s|[\n。，；、]|\sbut\s")
COUNTED = re.compile(r"(?<![\w.:,])(\d+(?:[.:,]\d+)*) ([^\W\d]+)")


class Clause(NamedTuple):
    entry: str
    subject: frozenset[str]
    is_negated: bool


def dropped(source: list[str], entries: list[str]) -> list[str]:
    left = _subject_of_all(entries)
    uses = Counter(term for text in source for term in subject_of(text))

    def is_dropped(text: str) -> bool:
        # Prefer words unique to this original: a shared word may have survived from another original.
        own = {term for term in subject_of(text) if uses[term] == 1} or subject_of(text)
        return own.isdisjoint(left)

    return [text for text in source if text not in entries and is_dropped(text)]


def changed_negation(source: list[str], entries: list[str]) -> list[str]:
    """The originals that are there in part, but with a "not" or a "never" lost or gained in a clause."""
    before, after = _clauses(source), _clauses(entries)
    changed = set()
    for clause in before:
        if clause.is_negated:
            heir = _nearest(clause, after)
            if not (heir and heir.is_negated):
                changed.add(clause.entry)
    for clause in after:
        if clause.is_negated and (origin := _nearest(clause, before)) and not origin.is_negated:
            changed.add(origin.entry)
    gone = dropped(source, entries)
    return [text for text in source if text in changed and text not in entries and text not in gone]


def lost_phrases(original: str, entries: list[str]) -> list[str]:
    """The runs of its words that no entry has, such as a condition. Common words at their ends come along."""
    left = _subject_of_all(entries)
    phrases = []
    for clause in CLAUSE_END.split(original):
        for is_left, run in groupby(clause.split(), lambda word: bool(subject_of(word) & left)):
            if not is_left and subject_of(phrase := " ".join(run).rstrip(".")):
                phrases.append(phrase)
    counted = {pair for entry in entries for pair in COUNTED.findall(entry)}
    # Also report numbers that were swapped: each is still present, but before a different noun.
    return phrases + [
        f"{number} {noun}"
        for number, noun in COUNTED.findall(original)
        if (number, noun) not in counted and subject_of(noun) and any(noun == other for _, other in counted)
    ]


def for_the_archive(source: list[str], entries: list[str], proposed: list[str]) -> list[str]:
    """The originals that lose something, but for those that the user corrected in the preview."""
    gone, negated = dropped(source, entries), changed_negation(source, entries)
    literals = [literal.text for literal in missing_from(entries, source)]
    left = _subject_of_all(entries)
    corrections = [new.entry for new in missing_from([*source, *proposed], entries)]

    def loses_something(text: str) -> bool:
        return text in negated or not subject_of(text) <= left or any(one in text for one in literals)

    return [
        text
        for text in source
        if text in gone or (text not in entries and loses_something(text) and not carriers(text, corrections))
    ]


def carriers(original: str, entries: list[str]) -> list[str]:
    """Those of the entries that may have been made from it."""
    return [entry for entry in entries if are_related(original, entry)]


def _clauses(entries: list[str]) -> list[Clause]:
    return [
        Clause(entry, subject_of(part), bool(negations_in(part)))
        for entry in entries
        for part in CLAUSE_END.split(entry)
    ]


def _nearest(clause: Clause, others: list[Clause]) -> Clause | None:
    """The clause that shares the most words. Ties go to a negated one, to avoid false alarms."""
    related = (other for other in others if other.subject & clause.subject or not clause.subject)
    return max(
        related, key=lambda other: (len(other.subject & clause.subject), other.is_negated), default=None
    )


def _subject_of_all(entries: list[str]) -> frozenset[str]:
    return frozenset().union(*map(subject_of, entries))
