"""The one rule by which every search matches: each word that was typed, whole or in part, in any script."""

import re
from functools import cached_property

from .keywords import UNSPACED, folded, plain_letters
from .likeness import terms_of

MAX_WORDS = 20
# Stripped from both ends of each query word.
PUNCTUATION = "\"'`“”‘„«»()?!¿¡,.;:。、؟"
# A query word's score when it is found inside a word of the text, at its start, or as the whole word.
INSIDE, AT_THE_START, WHOLE = 2, 4, 6


class Query:
    def __init__(self, typed: str, *, is_loose: bool = False) -> None:
        """A loose query matches a text that has the stem of any one of its keywords."""
        self.typed, self.is_loose = typed, is_loose
        self._phrase = folded(typed)
        if is_loose:
            words = set(map(folded, terms_of(typed)))
        else:
            pieces = UNSPACED.sub(r" \1 ", self._phrase).split()
            words = {piece.strip(PUNCTUATION) for piece in pieces} - {""} or set(pieces)
        # The longest is likely the rarest, and rules most texts out.
        self.words = sorted(words, key=lambda word: (-len(word), word))[:MAX_WORDS]

    def loosened(self) -> "Query":
        """For a second try, when nothing has every word."""
        return Query(self.typed, is_loose=True)

    def matches(self, text: str) -> bool:
        """Any text matches a strict query without words."""
        return bool(self.score(text))

    def score(self, text: str) -> int:
        """0 if the text doesn't match. Whole words score more than parts; the very phrase breaks a tie."""
        return self._score(plain_letters(text))

    def score_by_paragraph(self, title: str, text: str) -> int:
        """For a long document, which has almost any few words somewhere. Its title counts everywhere."""
        title, letters = plain_letters(title), plain_letters(text)
        if not (whole := self._score(f"{title}\n{letters}")) or len(self.words) == 1:
            return whole
        return max(self._score(f"{title}\n{part}") for part in re.split(r"\n\s*\n", letters))

    def passage(self, text: str, width: int) -> str:
        """The line that matches best, cut to this width. A short text stays whole if no one line matches."""
        lines = filter(str.strip, text.splitlines())
        best = max(lines, key=lambda line: self._closeness(plain_letters(line)), default="")
        line = " ".join((best if len(text) > width or self.matches(best) else text).split())
        if len(line) <= width:
            return line
        # Folding changes lengths, so a match is located by trying overlapping windows.
        starts = range(0, len(line) - width // 2, width // 2)
        start = max(starts, key=lambda at: self._closeness(plain_letters(line[at : at + width])))
        return "…" * bool(start) + line[start : start + width].strip() + "…" * (start + width < len(line))

    def _score(self, letters: str) -> int:
        if self.is_loose:
            return self._closeness(letters)
        for word in self.words:
            if word not in letters:
                return 0
        return self._closeness(letters) or INSIDE

    def _closeness(self, letters: str) -> int:
        score = int(len(self.words) > 1 and self._phrase in letters)
        for word, (whole, start) in self._patterns.items():
            if word in letters:
                inside = 0 if self.is_loose else INSIDE
                score += WHOLE if whole.search(letters) else AT_THE_START if start.search(letters) else inside
        return score

    @cached_property
    def _patterns(self) -> dict[str, tuple[re.Pattern[str], re.Pattern[str]]]:
        patterns = {}
        for word in self.words:
            # A pattern that starts with a literal is found far faster than one that starts by looking back.
            start = re.escape(word) + rf"(?<![^\W_].{{{len(word)}}})"
            spelled = (re.escape(word),) * 2 if UNSPACED.match(word) else (start + r"(?![^\W_])", start)
            patterns[word] = re.compile(spelled[0]), re.compile(spelled[1])
        return patterns
