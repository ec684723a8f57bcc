"""Finding near copies among skills, without comparing each with every other.

Two skills are alike by the pairs of neighbouring words that they share, so neither wrapping, case and
punctuation nor the order of sections matters.
"""

import heapq
import string
from array import array
from collections import Counter, defaultdict
from itertools import chain
from typing import Generic, TypeVar
from zlib import crc32

from ..host.skill_library import SkillText
from ..text.keywords import UNSPACED

T = TypeVar("T")
NEAR_COPY = 0.6
# A text is looked up by its smallest hashes. Near copies share about 19 of 32, and all but never under 6.
SAMPLE, SHARED = 32, 6
# Fewer words than this are a stub, and any two stubs are alike.
FEWEST_PAIRS = 8
PUNCTUATION = bytes.maketrans(string.punctuation.encode(), b" " * len(string.punctuation))


class Wording:
    def __init__(self, skill: SkillText) -> None:
        text = f"{skill.description} {skill.body}".lower()
        if not text.isascii():
            text = UNSPACED.sub(lambda run: f" {' '.join(run[0])} ", text)
        words = text.encode(errors="replace").translate(PUNCTUATION).split()
        # Not `hash`, which differs from one process to the next.
        pairs = set(map(crc32, words[1:], map(crc32, words)))
        self.sample = heapq.nsmallest(SAMPLE, pairs) if len(pairs) >= FEWEST_PAIRS else []
        self._pairs = array("I", pairs)

    def likeness(self, other: "Wording") -> float:
        """From 0 to 1: the share of the two texts that is in both."""
        return 2 * len(set(self._pairs).intersection(other._pairs)) / (len(self._pairs) + len(other._pairs))


class Originals(Generic[T]):
    """The skills that another may be a near copy of."""

    def __init__(self) -> None:
        self._known: list[tuple[T, Wording]] = []
        self._holders: defaultdict[int, list[int]] = defaultdict(list)

    def add(self, original: T, wording: Wording) -> None:
        for pair in wording.sample:
            self._holders[pair].append(len(self._known))
        self._known.append((original, wording))

    def nearest(self, wording: Wording) -> tuple[T, float] | None:
        shared = Counter(chain.from_iterable(self._holders.get(pair, ()) for pair in wording.sample))
        needed = SHARED * len(wording.sample) / SAMPLE
        likely = [self._known[index] for index, count in shared.most_common(5) if count >= needed]
        scored = [(original, wording.likeness(known)) for original, known in likely]
        return max((match for match in scored if match[1] >= NEAR_COPY), key=lambda m: m[1], default=None)
