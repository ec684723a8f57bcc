"""Finding near copies among skills, without comparing each with every other.

Two skills are alike by the pairs of neighbouring words that they share, so neither wrapping, case and
punctuation nor the order of sections matters.
"""

import heapq
import string
from array import array
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Generic, TypeVar
from zlib import crc32

from ..core.env import Env
from ..core.files import signature
from ..core.phrasing import span
from ..core.steps import Advice, advice, step
from ..host import skill_library
from ..host.skill_library import SkillText
from ..host.skills import MAIN_FILE, skill_roots
from ..text.keywords import UNSPACED

T = TypeVar("T")
NEAR_COPY = 0.6
# Candidates are found by a text's 32 smallest hashes. Near copies share about 19, and almost never under 6.
SAMPLE, SHARED = 32, 6
# Don't compare a skill with fewer word pairs than this: any two stubs look alike.
FEWEST_PAIRS = 8
PUNCTUATION = bytes.maketrans(string.punctuation.encode(), b" " * len(string.punctuation))


class WordPairs:
    def __init__(self, skill: SkillText) -> None:
        text = f"{skill.description} {skill.body}".lower()
        if not text.isascii():
            text = UNSPACED.sub(lambda run: f" {' '.join(run[0])} ", text)
        words = text.encode(errors="replace").translate(PUNCTUATION).split()
        # Not `hash`, which differs from one process to the next.
        pairs = set(map(crc32, words[1:], map(crc32, words)))
        self.sample = heapq.nsmallest(SAMPLE, pairs) if len(pairs) >= FEWEST_PAIRS else []
        self._pairs = array("I", pairs)

    def likeness(self, other: "WordPairs") -> float:
        """From 0 to 1: the share of the two texts that is in both."""
        return 2 * len(set(self._pairs).intersection(other._pairs)) / (len(self._pairs) + len(other._pairs))


class Originals(Generic[T]):
    """The skills that another may be a near copy of."""

    def __init__(self) -> None:
        self._known: list[tuple[T, WordPairs]] = []
        self._holders: defaultdict[int, list[int]] = defaultdict(list)

    def add(self, original: T, word_pairs: WordPairs) -> None:
        for pair in word_pairs.sample:
            self._holders[pair].append(len(self._known))
        self._known.append((original, word_pairs))

    def nearest(self, word_pairs: WordPairs) -> tuple[T, float] | None:
        shared = Counter(chain.from_iterable(self._holders.get(pair, ()) for pair in word_pairs.sample))
        needed = SHARED * len(word_pairs.sample) / SAMPLE
        likely = [self._known[index] for index, count in shared.most_common(5) if count >= needed]
        scored = [(original, word_pairs.likeness(known)) for original, known in likely]
        return max((match for match in scored if match[1] >= NEAR_COPY), key=lambda m: m[1], default=None)


class WordPairsCache:
    """Each skill's name and word pairs, by its folder and signature. Approving many proposals asks often."""

    def __init__(self) -> None:
        self.known: dict[tuple[Path, str | None], tuple[str, WordPairs]] = {}


class ExistingSkills:
    """The active skills at one moment, read only when asked about."""

    def __init__(self, env: Env) -> None:
        self._cache = env.profile.local(WordPairsCache)

    def copy_warning(self, name: str, content: str) -> Advice | None:
        proposed = skill_library.parse_skill(name, content.encode(errors="replace"))
        if not (match := self._originals.nearest(WordPairs(proposed))):
            return None
        original, likeness = match
        return advice(
            f"{span(name, 64)} would be a near copy of the skill {span(original, 64)}: "
            f"{likeness:.0%} the same.",
            step("See", "skills show", original),
        )

    @cached_property
    def _originals(self) -> Originals[str]:
        known = {}
        for place in skill_library.places(*skill_roots()):
            with suppress(OSError):
                key = place.folder, signature(place.folder / MAIN_FILE)
                known[key] = self._cache.known.get(key) or _read(place.folder)
        self._cache.known = known
        originals: Originals[str] = Originals()
        for name, word_pairs in known.values():
            originals.add(name, word_pairs)
        return originals


def _read(folder: Path) -> tuple[str, WordPairs]:
    skill = skill_library.read_skill(folder)
    return skill.name, WordPairs(skill)
