"""The clauses of an entry, so that a fix can take one out and spare the others."""

import re
from bisect import bisect_left, bisect_right

Span = tuple[int, int]

# A full stop ends nothing after an initial, a short title or a day's number: J. Roy, Dr. Roy, 3. Mai.
ABBREVIATED = r"(?<!\b[A-Z])(?<!\b[DMS][rst])(?<!\bMrs)(?<!\.[a-z])"
DAY_OF_MONTH = r"(?<=\d\.) (?:Jan|Feb|Mär|Apr|Mai|Ju[nl]|Aug|Sep|Okt|Nov|Dez)"
# A full stop before a number doesn't end a sentence either: Dec. 18.
FULL_STOP = rf"{ABBREVIATED}\.(?!{DAY_OF_MONTH})(?= {{1,9}}[^\s\d])"
SENTENCE_END = re.compile(rf"(?:{FULL_STOP}|[!?](?= )|[;。；！？؛।\n]|(?<= )[|·](?= )) *")
COMMA = re.compile(r"(?:,(?= (?!\d{4}\b))|[，、]) *")
# With this many parts between commas, a sentence is a list of facts.
LIST_PARTS = 4
ENDINGS = " .;,。；，、|·"


class Parts:
    """A text cut at a separator. Each part ends with its separator."""

    def __init__(self, text: str, separator: re.Pattern[str] = SENTENCE_END) -> None:
        self._edges = sorted({0, *(found.end() for found in separator.finditer(text)), len(text)})

    def __len__(self) -> int:
        return len(self._edges) - 1

    def around(self, start: int, end: int) -> Span:
        """The parts that hold this stretch of the text."""
        return self._edges[bisect_right(self._edges, start) - 1], self._edges[bisect_left(self._edges, end)]


def clause_around(text: str, start: int, end: int) -> str:
    first, last = Parts(text).around(start, end)
    sentence = text[first:last]
    if len(items := Parts(sentence, COMMA)) >= LIST_PARTS:
        sentence = sentence[slice(*items.around(start - first, end - first))]
    return sentence


def without_clause(text: str, clause: str) -> str:
    """The rest, ending as the text did. The clause is one that `clause_around` gave."""
    before, _, after = text.partition(clause if clause in text else clause.rstrip(ENDINGS))
    ending = clause[len(clause.rstrip(ENDINGS + "\n")) :]
    if not after.strip(ENDINGS):
        rest = before.rstrip(ENDINGS + "\n")
        return rest and rest + (after.strip() or ending.strip()) * (rest[-1] not in "!?！？")
    if before and before[-1] != "\n" and (ending.endswith("\n") or ending[:1] in (".", "。")):
        return before.rstrip(ENDINGS) + ending + after
    return before + after
