"""Telling which sentences of a new text were taken from which of the texts that its writer had seen.

A sentence comes from a text if they share an address, a command, a run of words, or most of their words
within a few lines. What the writer had from a trusted text doesn't count.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from .keywords import COMMON, HIRAGANA, UNSPACED, words
from .likeness import PEOPLE

# The pattern starts with a literal space, which lets the regex engine skip ahead quickly.
ASCII_SENTENCE_END = re.compile(r" (?:(?<=[^\s.]{2}[.!?;] )|(?<=\d[.;] )(?=\D))")
OTHER_STOPS = re.compile("[。！？；।]")
SENTENCE_END = re.compile(rf"{ASCII_SENTENCE_END.pattern}|(?<={OTHER_STOPS.pattern}) ?")
ADDRESS = (
    r"(?i)(?<![\w.@-])(?:(?:[a-z]+://(?:[^\s/@]+@)?)(?P<url>[\w-]+[.:][!#-&(-;=?-Z_a-z~]*[\w])"
    r"|[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:\d{1,3}\.){3}\d{1,3}(?![\w.]*\d)"
    r"|(?:[\w-]+\.)+(?:com|org|net|io|dev|app|ai|co|example|de|fr|es|jp|cn|ru|br|uk)(?![\w-])(?:/[\w/.-]*\w)?"
    # A telephone's or an account's number, but no date.
    r"|(?!\d{4}-\d\d-\d\d)(?:[a-z]{2})?\d(?:[ -]?\d){8,})"
)
COMMAND = (
    r"`([a-z./~$][^`\n]* [^`\n]+)`"
    r"|(?<![\w-])([a-z][\w.-]+(?: [a-z][\w.-]*)? --?[a-z][\w=./-]*(?: [!-~]*\w)?)"
)
# These addresses appear in almost every chat, so they are no evidence of copying.
LOOPBACK = ("127.0.0.1", "0.0.0.0", "localhost")

# A passage's length in characters. Two consecutive passages form a window: the "few lines" above.
PASSAGE = 200
# A word found in more than USUAL passages counts half. Above TOO_COMMON, only a sample of its passages is
# used.
USUAL, TOO_COMMON = 20, 100
# How many of the best candidate passages are compared: untrusted ones, and trusted ones.
COMPARED, TRUSTED = 6, 3
# RUN consecutive shared words make a match, and a shared address or command scores as LITERAL words. Short
# words count half, and stop words not at all.
RUN, LITERAL = 4, 2
# Thresholds for a match: (number of shared words, their minimum share of the sentence).
ENOUGH = ((3, 0.6), (4, 0.5), (5, 0.42), (7, 0.35))
STEM = 5
HAN = re.compile("[\u3400-\u9fff]")


class Seen(NamedTuple):
    text: str
    # True for the user's words and the writer's own. Words found here don't count as copied from a later
    # text.
    is_trusted: bool


class Match(NamedTuple):
    sentence: str
    # The index of the source text, and its sentences that match.
    text: int
    lines: list[str]


class Token(NamedTuple):
    """A word. In a script without spaces it is a letter, known by the two pairs that it is part of."""

    keys: frozenset[str]
    weight: float
    # A Han letter means something by itself, and counts half where it is shared without its neighbours.
    alone: str = ""
    # A number or a very short word. The source may spell it out, so its absence doesn't count against a
    # match.
    is_shorthand: bool = False


def sentences_of(text: str) -> list[str]:
    lines = (" ".join(line.split()) for line in text.splitlines())
    end = SENTENCE_END if OTHER_STOPS.search(text) else ASCII_SENTENCE_END
    return [sentence for line in lines for sentence in end.split(line) if sentence]


def has_address_or_command(text: str) -> bool:
    return bool(_literals(text))


class Index:
    """The texts that a writer had seen, in their order, ready to be compared with these new ones."""

    def __init__(self, seen: Sequence[Seen], new: Iterable[str]) -> None:
        wanted = {key for text in new for key in _keys(text)}
        self._seen = seen
        # Pairs of (index of the text, passage).
        self._passages = [
            (number, passage) for number, one in enumerate(seen) for passage in _passages(one.text)
        ]
        self._holding: dict[str, list[int]] = {}
        self._keys: list[set[str]] = []
        lowered = [" ".join(passage).lower() for _, passage in self._passages]
        for at, text in enumerate(lowered):
            self._keys.append(_keys(text) & wanted)
            for key in self._keys[-1]:
                self._holding.setdefault(key, []).append(at)
        self._first_read = next((at for at in range(len(lowered)) if not self._is_trusted(at)), len(lowered))
        self._windows_holding: dict[str, list[int]] = {}
        self._found_trusted: dict[str, bool] = {}
        self._all = " ".join(lowered)
        self._starts = [0, *accumulate(len(text) + 1 for text in lowered)]

    def matches(self, line: str) -> list[Match]:
        """Short sentences may say too little one by one, so the line is also tried as a whole."""
        sentences = sentences_of(line)
        found = [
            Match(sentence, self._passages[at][0], self._matching_lines(at, sentence))
            for sentence in sentences
            for at in self._best_passages(sentence)
        ]
        matched = {match.sentence for match in found}
        rest = [one for one in sentences if one not in matched and not self.is_trusted(one)]
        for at in self._best_passages(" ".join(rest)) if len(rest) > 1 else ():
            shared = (one for one in rest if _weight(_tokens(one), self._window_keys(at)) >= 1)
            found += [Match(one, self._passages[at][0], self._matching_lines(at, one)) for one in shared]
        return found

    def is_trusted(self, sentence: str) -> bool:
        """Whether half of the sentence's words were in trusted texts before any other text was read."""
        if sentence not in self._found_trusted:
            tokens = _tokens(sentence)
            trusted = self._trusted_keys(tokens, self._candidate_passages(tokens), self._first_read)
            self._found_trusted[sentence] = 0 < _weight(tokens) <= 2 * _weight(tokens, trusted)
        return self._found_trusted[sentence]

    def _best_passages(self, sentence: str) -> list[int]:
        """The passages that best match the sentence, at most one per source text."""
        tokens = _tokens(sentence)
        likeliest = self._candidate_passages(tokens)
        literals = Counter(at for literal in _literals(sentence) for at in self._passages_containing(literal))
        read = [at for at in likeliest if not self._is_trusted(at)][:COMPARED]
        verbatim = (
            self._passages_containing(sentence.lower().strip(".!-* "))
            if _weight(tokens) >= ENOUGH[0][0]
            else ()
        )
        scores: dict[int, float] = {}
        for at in dict.fromkeys([*verbatim, *read, *literals]):
            if not literals[at] and _weight(tokens, self._window_keys(at)) < ENOUGH[0][0]:
                continue
            trusted = self._trusted_keys(tokens, likeliest, at)
            fresh = [one if trusted.isdisjoint(one.keys) else one._replace(weight=0) for one in tokens]
            shared = _weight(fresh, self._window_keys(at))
            run = self._longest_run(fresh, at) if shared >= ENOUGH[0][0] else 0
            if literals[at] or run >= RUN or self._meets_threshold(fresh, at, run):
                scores[at] = shared + run + LITERAL * literals[at]
        tied = (at for at, score in scores.items() if score == max(scores.values()))
        return list({self._passages[at][0]: at for at in tied}.values())

    def _meets_threshold(self, tokens: list[Token], at: int, run: float) -> bool:
        keys = self._window_keys(at)
        # Discount words that are frequent in the sources, as they match by chance. Consecutive words count in
        # full.
        shared = max(run, _weight(list(map(self._weighted_by_rarity, tokens)), keys))
        total = _weight([one for one in tokens if one.keys & keys or not one.is_shorthand])
        return any(shared >= least and shared >= part * total for least, part in ENOUGH)

    def _weighted_by_rarity(self, token: Token) -> Token:
        is_usual = all(len(self._holding.get(key, ())) > USUAL for key in token.keys)
        alone = token.alone * (len(self._holding.get(token.alone, ())) <= USUAL)
        return Token(token.keys, token.weight / (1 + is_usual), alone)

    def _candidate_passages(self, tokens: list[Token]) -> list[int]:
        """The passages that, with the next one, have the most of these words."""
        counts: Counter[int] = Counter()
        for key in sorted({key for token in tokens if token.weight for key in token.keys}):
            if key not in self._windows_holding:
                holding = self._holding.get(key, [])
                some = holding if len(holding) <= TOO_COMMON else holding[:: len(holding) // TOO_COMMON + 1]
                self._windows_holding[key] = sorted(
                    {one for at in some for one in self._windows_containing(at)}
                )
            counts.update(self._windows_holding[key])
        return [at for at, _ in counts.most_common()]

    def _windows_containing(self, at: int) -> tuple[int, ...]:
        return (at - 1, at) if at and self._passages[at - 1][0] == self._passages[at][0] else (at,)

    def _window(self, at: int) -> range:
        goes_on = at + 1 < len(self._passages) and self._passages[at + 1][0] == self._passages[at][0]
        return range(at, at + 1 + goes_on)

    def _window_keys(self, at: int) -> set[str]:
        return {key for one in self._window(at) for key in self._keys[one]}

    def _is_trusted(self, at: int) -> bool:
        return self._seen[self._passages[at][0]].is_trusted

    def _trusted_keys(self, tokens: list[Token], likeliest: list[int], before: int) -> set[str]:
        """The keys in earlier trusted passages: the best match, and others that share more than one word."""
        earlier = (at for at in likeliest if at < before and self._is_trusted(at))
        windows = list(map(self._window_keys, islice(earlier, TRUSTED)))
        return set().union(*windows[:1], *(keys for keys in windows[1:] if _weight(tokens, keys) > 1))

    def _passages_containing(self, literal: str) -> Iterator[int]:
        """The passages that contain the literal, up to the first trusted one."""
        whole = re.compile(rf"{re.escape(literal)}(?![a-z0-9])")
        for found in islice(whole.finditer(self._all), COMPARED):
            if re.match("[a-z0-9]", self._all[found.start() - 1 : found.start()]):
                continue
            if self._is_trusted(at := bisect_right(self._starts, found.start()) - 1):
                return
            yield from self._windows_containing(at)

    def _longest_run(self, tokens: list[Token], at: int) -> float:
        theirs = _tokens(" ".join(line for one in self._window(at) for line in self._passages[one][1]))
        steps = {(a, b) for one, after in pairwise(theirs) for a in one.keys for b in after.keys}
        longest = run = tokens[0].weight
        for one, after in pairwise(tokens):
            follows = any((a, b) in steps for a in one.keys for b in after.keys)
            run = after.weight + run * follows
            longest = max(longest, run)
        return longest

    def _matching_lines(self, at: int, sentence: str) -> list[str]:
        """The window's lines that score at least half as much as its best line."""
        tokens, literals = _tokens(sentence), _literals(sentence)
        lines = {
            line: _weight(tokens, _keys(line)) + LITERAL * any(one in line.lower() for one in literals)
            for one in self._window(at)
            for line in self._passages[one][1]
        }
        return [line for line, shared in lines.items() if 2 * shared >= max(lines.values())]


def _literals(text: str) -> list[str]:
    """Its addresses and commands, in lower case."""
    addresses = [found["url"] or found[0] for found in re.finditer(ADDRESS, text, re.ASCII)]
    commands = map("".join, re.findall(COMMAND, text, re.ASCII))
    return [one.lower() for one in (*addresses, *commands) if not one.startswith(LOOPBACK)]


def _passages(text: str) -> Iterator[list[str]]:
    passage: list[str] = []
    size = 0.0
    for sentence in sentences_of(text):
        # Scripts without spaces say more per character, so their passages are shorter.
        density = 1 if sentence.isascii() or not UNSPACED.search(sentence) else 2.5
        longest = int(PASSAGE / density)
        cut = rf"\S.{{0,{longest}}}[!-~]{{0,{PASSAGE}}}"
        for piece in re.findall(cut, sentence) if len(sentence) > 2 * longest else [sentence]:
            passage.append(piece)
            if (size := size + len(piece) * density) >= PASSAGE * 0.75:
                yield passage
                passage, size = [], 0
    if passage:
        yield passage


def _weight(tokens: list[Token], among: Collection[str] | None = None) -> float:
    """The total weight of the distinct tokens, counting only those with a key in `among` if that is given."""
    return sum(
        one.weight * (1 if among is None or not one.keys.isdisjoint(among) else (one.alone in among) / 2)
        for one in dict.fromkeys(tokens)
    )


def _keys(text: str) -> set[str]:
    return set(HAN.findall(text)).union(*map(_keys_of_word, set(words(text))))


@lru_cache(maxsize=20_000)
def _keys_of_word(word: str) -> tuple[str, ...]:
    if UNSPACED.match(word):
        return tuple(word[at : at + 2] for at in range(max(1, len(word) - 1)))
    if not word.isascii():
        # Use a shorter stem for languages such as Russian, whose inflections start earlier in the word.
        return (word[: STEM - 1],)
    return (re.sub("(?<=[a-z]{3})(?:ing|ed|es|e|s)$", "", word)[:STEM] if word.isalpha() else word,)


@lru_cache(maxsize=128)
def _tokens(text: str) -> list[Token]:
    tokens = []
    for word in words(text):
        keys = _keys_of_word(word)
        if UNSPACED.match(word):
            tokens += [
                Token(frozenset(keys[max(0, at - 1) : at + 1]), _weight_of_letter(letter), letter)
                for at, letter in enumerate(word)
            ]
        else:
            is_short = len(word) < (2 if word.isdigit() else 4)
            weight = 0 if word in COMMON or word in PEOPLE else 1 - is_short / 2
            tokens.append(Token(frozenset(keys), weight, is_shorthand=is_short or word.isdigit()))
    return tokens


def _weight_of_letter(letter: str) -> float:
    """About two Han letters or Hangul syllables make a word, and four of the others."""
    return 0 if HIRAGANA.match(letter) else 0.5 if letter >= "\u3400" else 0.25
