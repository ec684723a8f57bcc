"""Ranking the facts for a text, and telling whether a message is clearly about them."""

import json
import math
import re
import sqlite3
from collections.abc import Collection, Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from ...core.database import AMONG
from ...core.env import Env
from ...journal.kept import archive, archive_index
from ...journal.kept.archive import Fact
from ...text.keywords import folded, message_ends, words
from ...text.likeness import are_wordings, terms_of
from ...text.matching import Query

# The share of a message's term weight that a fact needs: (if it shares two or more terms, if only one).
# Questions get lower thresholds, since they are looking for a fact.
QUESTION_SHARES, STATEMENT_SHARES = (1 / 5, 0.45), (1 / 3, math.inf)
# Once one fact is a clear match, any other with at least this share of its score is recalled too.
NEARLY_AS_GOOD = 0.7
# A fact with this many terms scores half of what a very short one would.
LONG_FACT = 36
# With more terms than this no fact reaches the threshold, so only the first and last sentence are used.
MAX_TERMS = 32
# A quick search has SQLite rank this share of the archive, or this many facts, and takes the best of them.
QUICK_SHARE, QUICK_MINIMUM, QUICK_BEST = 0.015, 150, 20
# Checking whether the model may see a fact is slow, and it reads only the first few hits anyway.
MOST_FOR_A_MODEL = 50
QUESTION = re.compile("[?？؟¿]")
# A message of two to four words counts as a question, as typed on a phone. A single word is just a reply.
FEW_WORDS = range(2, 5)
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")


class Match(NamedTuple):
    fact: Fact
    score: float
    # How many of the text's terms it has, and their share of the text's weight.
    shared: int
    share: float


def found(env: Env, text: str) -> list[Fact]:
    """The facts that a search finds, the best first."""
    if hits := scored(env, Query(text)):
        return by_ids(env, [name for _, name in hits])
    # With only some of the words, the rare ones must count most, and the index knows which those are.
    terms = terms_of(text)
    is_indexed = terms and archive_index.update(env) is not None
    ranked = _matches(env, terms, quick=False) if is_indexed else []
    ranks = {match.fact.id: rank for rank, match in enumerate(ranked)}
    names = [name for _, name in scored(env, Query(text).loosened())]
    return by_ids(env, sorted(names, key=lambda name: ranks.get(name, len(ranks))))


def scored(env: Env, query: Query) -> list[tuple[int, str]]:
    """The score and id of each readable fact that matches, or that has this id. The newer wins a tie."""
    scores = ((query.score(text) or int(name == query.typed), name) for name, text in archive.own_texts(env))
    hits = sorted((hit for hit in scores if hit[0]), key=lambda hit: -hit[0])
    if not env.hides_texts:
        return hits
    # Match again on the masked text, or the model could guess a secret letter by letter by searching.
    passed = (
        (score, name)
        for score, name in hits
        if any(name == query.typed or query.matches(fact.text) for fact in by_ids(env, [name]))
    )
    return list(islice(passed, MOST_FOR_A_MODEL))


def by_ids(env: Env, ids: list[str]) -> list[Fact]:
    facts = {fact.id: fact for fact in archive.select(env, f"id {AMONG}", json.dumps(ids))}
    return [facts[name] for name in ids if name in facts]


def clearly_about(env: Env, message: str) -> list[Fact]:
    """The facts that the message is clearly about, the best first. For most messages, none."""
    return [fact for part, terms in _search_texts(message) for fact in _clear_matches(env, part, terms)]


def holding(env: Env, typed: str) -> list[Fact]:
    terms = terms_of(typed)
    # Fall back to a full scan if there are no terms (one Chinese character) or SQLite lacks FTS5.
    is_indexed = terms and archive_index.update(env) is not None
    facts = (
        archive.readable(env, [m.fact for m in _matches(env, terms, quick=False)])
        if is_indexed
        else found(env, typed)
    )
    return [fact for fact in facts if holds(fact.text, typed)]


def holds(text: str, typed: str) -> bool:
    """Whether the text contains `typed` literally, or all of its terms."""
    terms = terms_of(typed)
    return folded(typed) in folded(text) or bool(terms and terms <= terms_of(text))


def alike(env: Env, text: str) -> list[Fact]:
    """The few facts that share most with the text."""
    return archive.readable(env, [match.fact for match in _matches(env, terms_of(text), quick=True)])


def wordings_of(env: Env, text: str) -> list[Fact]:
    """The facts that say what this text says, or that it was made from."""
    wordings = (fact for fact in alike(env, text) if are_wordings(fact.text, text))
    return [*wordings, *archive.carried_by(env, text)]


def _search_texts(message: str) -> Iterator[tuple[str, set[str]]]:
    """The texts to search by: a short message whole, or a long one's last and first sentence."""
    message = message_ends(message)
    if len(message) < 20 * MAX_TERMS and len(terms := terms_of(message)) <= MAX_TERMS:
        yield message, terms
        return
    sentences = list(filter(str.strip, SENTENCE_END.split(message)))
    for sentence in dict.fromkeys(sentences[-1:] + sentences[:1]):
        if len(terms := terms_of(sentence)) <= MAX_TERMS:
            yield sentence, terms


def _clear_matches(env: Env, text: str, terms: set[str]) -> list[Fact]:
    is_short = len(said := words(text)) in FEW_WORDS
    with_two, with_one = QUESTION_SHARES if is_short or QUESTION.search(text) else STATEMENT_SHARES
    matches = [match for match in _matches(env, terms, quick=True) if not match.fact.withheld]
    clear = {m.fact.id: m.score for m in matches if m.share >= (with_two if m.shared > 1 else with_one)}
    # For languages without a stop-word list: take a short question's longest word as its subject.
    if not clear and is_short and QUESTION.search(text) and (subject := terms_of(max(said, key=len))):
        clear = {m.fact.id: m.score for m in matches if subject <= terms_of(m.fact.text)}
    enough = NEARLY_AS_GOOD * max(clear.values(), default=math.inf)
    return [match.fact for match in matches if match.fact.id in clear or match.score >= enough]


def _matches(env: Env, terms: set[str], *, quick: bool) -> list[Match]:
    """Scored as BM25 would: a rare term weighs more, and a long fact less. The newer wins a tie."""
    size = archive_index.update(env) if terms else 0
    known = archive_index.frequencies(env, terms, size) if size else {}
    if not (size and known):
        return []
    weights = {term: math.log(1 + size / known.get(term, 1)) for term in terms}
    whole = sum(weights.values())
    matches = []
    for spelled, *columns in _candidates(env, known, size) if quick else _rows_with_any_term(env, known):
        own = spelled.split()
        shared = [weights[term] for term in own if term in weights]
        weight = sum(shared)
        matches.append(
            Match(Fact(*columns), weight / (1 + len(own) / LONG_FACT), len(shared), weight / whole)
        )
    return sorted(matches, key=lambda match: (match.score, match.fact.at), reverse=True)


def _rows_with_any_term(env: Env, terms: Collection[str]) -> list[sqlite3.Row]:
    return env.db.query(
        f"SELECT terms, {archive.COLUMNS} FROM archived_facts WHERE number IN "
        "(SELECT rowid FROM archive_index WHERE archive_index MATCH ?) ORDER BY number DESC",
        archive_index.any_of(terms),
    )


def _candidates(env: Env, known: dict[str, int], size: int) -> list[sqlite3.Row]:
    """The best of the facts that have one of the rarer terms, as a common term may be in all of them."""
    budget = max(QUICK_MINIMUM, int(size * QUICK_SHARE))
    by_rarity = sorted(known, key=lambda term: (known[term], term))
    totals = accumulate(known[term] for term in by_rarity)
    rare = by_rarity[: max(1, sum(total <= budget for total in totals))]
    # Drop terms found in half the facts or more: SQLite's ranking ignores them but still scans their rows.
    others = [term for term in by_rarity[len(rare) :] if known[term] < size / 2]
    query = archive_index.any_of(rare) + (f" AND {archive_index.any_of(rare + others)}" if others else "")
    return env.db.query(
        f"SELECT terms, {archive.COLUMNS} FROM (SELECT * FROM "
        "(SELECT rowid AS found, rank FROM archive_index WHERE archive_index MATCH ? "
        "ORDER BY rowid DESC LIMIT ?) ORDER BY rank, found DESC LIMIT ?) "
        "CROSS JOIN archived_facts ON number = found",
        *(query, budget, QUICK_BEST),
    )
