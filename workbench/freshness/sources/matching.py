"""Finding the lines that a claim plainly came from: they share a value and what it is about.

In doubt there is no match, as a wrong binding raises alarms about an entry that has nothing to do with them.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ...text.keywords import keywords, words
from . import keys
from .baseline import Baseline, take, take_ranges
from .document import Document
from .lines import Lines
from .verdict import UncheckableError

MAX_CLAIM, MAX_LINE = 1000, 400
# If more lines than this match the claim, none of them is taken as its source.
MAX_FITS = 200
# A plain word that occurs more often than this in the files is a topic, and can't be the claim's value.
RARE = 3
NUMBER = re.compile(r"(?<![\w.])v?(\d+(?:[._]\d+|,\d{3}\b)*)(?!\.?\d)")
TUPLE = re.compile(r"\((\d+), ?(\d+)\)")
BOUND = re.compile(r"[<>=~^]=?\d[\d.]*\d")
TOKEN = re.compile(r"[^\W_](?:[\w./:@+-]*[^\W_])?")
# A host, a path, or a name that no sentence would have as a word.
IDENTIFIER = re.compile(r"(?=.*[^\W\d_]{2}).*(?:[._/:@-]|[a-z][A-Z]|[a-zA-Z]\d)")
# A word that is capitalised in mid-sentence, or a name with a dot or an underscore.
PROPER_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]\w+|\b\w\w+(?:[._]\w\w+)+")
PROSE = re.compile(r"(?:\b[^\W\d_]+ ){5}")
HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
# Phrases in a claim that correspond to `requires` in a file.
NEEDS = re.compile(r"\b(?:needs?|minimum|at least|or (?:later|newer))\b|(?<=\d)\+", re.IGNORECASE)
UNITS = keywords("ms seconds minutes hours days times bytes kb mb gb")
# Words that suggest a claim is about a person or a deployment. If the files lack them, it isn't bound.
ELSEWHERE = keywords("user prefers laptop machine server staging prod office team colleague customer")
DOTTED_NUMBER = re.compile(r"\d+(?:\.\d+)*")
# What comes before a value: `export PORT=`, `PORT: int =`, `"port":`, `#define PORT` or `EXPOSE`.
NAME = re.compile(
    r"""\s*(?:-\s+)?(?:
        [\w$"'. -]{1,80}(?::[\w\[\]|., ]{1,60})?(?:[?:+]?=)
      | [\w$"'./@ -]{1,80}:(?:\s|$)
      | \#define\s+\w+ | [A-Z]{2,}\s
    )""",
    re.VERBOSE,
)
COMMENT = re.compile(r"\s(?:#|//)\s.*")
# Verbs such as "listens" in "the API listens on", which are ignored because no config file has them.
VERB = re.compile(r"(?<=\w )[a-z]+(?:s|ed)(?= (?:on|at|to|as|with|from)\b| \S*\d| [A-Z])")


class Match(NamedTuple):
    path: str
    # Counted from 1.
    line: int
    # The lines that hold the claim's other values. None if a single anchor can't cover them all.
    others: tuple[int, ...] | None = ()


class Fit(NamedTuple):
    match: Match
    is_prose: bool
    values: set[str]
    # The claim's topics that are on the line, and those that only its blocks or its file's path have.
    on_line: set[str]
    around: set[str]
    score: float


def find_lines(text: str, documents: Sequence[Document]) -> Match | None:
    if len(text) > MAX_CLAIM:
        return None
    files = {}
    for document in documents:
        with suppress(UncheckableError):
            files[document.path] = document.parsed(Lines)
    matcher = _Matcher(text, files)
    fits = list(islice(matcher.fits(), MAX_FITS + 1))
    if not 0 < len(fits) <= MAX_FITS:
        return None
    best = max(fits, key=lambda fit: fit.score)
    is_tied = any(fit is not best and fit.values >= best.values and fit.score >= best.score for fit in fits)
    if is_tied or matcher.is_about_another_deployment(best):
        return None
    best = matcher.with_other_values(best)
    return best.match if matcher.is_explained_by(best) else None


def take_at(document: Document, line: int, *others: int) -> Baseline:
    """A baseline of the key that one line sets, which outlasts a reformatting, or else of the lines."""
    if others:
        return take_ranges(document, "lines", [range(each - 1, each) for each in sorted((line, *others))])
    lines = document.parsed(Lines)
    text = lines.texts[line - 1]
    key = ".".join(filter(None, map(_bare_name, [*reversed(lines.openers(line - 1)), text])))
    with suppress(UncheckableError):
        value = keys.look_up(document, key) if keys.is_quick(document) else None
        # Anchor by key only if its value covers the whole line, since one line may set several keys.
        if (
            value
            and value.line == line
            and _numbers_and_words(_split_line(text)[1]) <= _numbers_and_words(value.text)
        ):
            return take(document, "key", key)
    return take(document, "lines", f"{line}-{line}")


class _Matcher:
    """A claim, and the files that it may have come from."""

    def __init__(self, text: str, files: dict[str, Lines]) -> None:
        self._files = files
        text = re.sub(r"\bv(?=\d)", "", text)
        mentioned = {token.rpartition("/")[2]: token for token in re.findall(r"[\w./-]*\w", text)}
        self._named = [path for path in files if path.rpartition("/")[2] in mentioned]
        for path in self._named:
            text = text.replace(mentioned[path.rpartition("/")[2]], " ")
        self._text = text
        self._numbers, self._tokens, self._bounds = _numbers(text), _tokens(text), set(BOUND.findall(text))
        self._identifiers = {token.casefold() for token in TOKEN.findall(text) if IDENTIFIER.match(token)}
        self._names = _topics(" ".join(PROPER_NAME.findall(text)))
        self._topics = _topics(NEEDS.sub(" ", text))
        self._first_word = _topics(text.lstrip().partition(" ")[0])
        self._implied = _topics("requires") if NEEDS.search(text) else set()

    def fits(self) -> Iterator[Fit]:
        for path, at, text in self._lines(self._named or self._files):
            if not (values := self._values_in(text)):
                continue
            # Without numbers, leave the value's own words out of the topics, or it would be its own evidence.
            wanted = self._topics if self._numbers else _topics(" ".join(self._tokens - values))
            on_line = _topics(text) & wanted
            around = _topics(" ".join([path, *self._files[path].openers(at)])) & wanted - on_line
            if on_line or around or self._named:
                hints = len(_topics(text) & self._implied) + len(self._bounds & set(BOUND.findall(text)))
                is_prose = bool(PROSE.search(text))
                score = 2 * len(values) + len(on_line) + (len(around) + hints - is_prose) / 2
                yield Fit(Match(path, at + 1), is_prose, values, on_line, around, score)

    def with_other_values(self, fit: Fit) -> Fit:
        """The fit, widened to the line of each value that the claim has from elsewhere in the files."""
        path, chosen = fit.match.path, [fit.match.line - 1]
        lines = self._files[path]
        # As in "4 workers and 4 threads", a number that is said twice may have two lines.
        said = Counter(number for word in self._text.split() for number in _numbers(word))
        for value in [*sorted(self._numbers), *sorted(_parts(self._text) - self._numbers)]:
            covering = [" ".join([COMMENT.sub("", lines.texts[at]), *lines.openers(at)]) for at in chosen]
            covered = sum(value in _numbers(text) | _parts(text) for text in covering)
            if (missing := max(said[value], 1) - covered) <= 0:
                continue
            holders = sorted(
                islice(self._lines_with_value(value, path, chosen), MAX_FITS), key=lambda one: -one.score
            )
            holders = [one for one in holders if one.on_line or not covered]
            for one in holders[:missing]:
                if one.match.path != path or any(rival.score == one.score for rival in holders[missing:]):
                    return fit._replace(match=fit.match._replace(others=None))
                chosen.append(one.match.line - 1)
                fit = fit._replace(values=fit.values | {value}, on_line=fit.on_line | one.on_line)
        return fit._replace(match=fit.match._replace(others=tuple(at + 1 for at in chosen[1:])))

    def _lines_with_value(self, value: str, bound: str, chosen: list[int]) -> Iterator[Fit]:
        """The lines, besides those chosen in the bound file, that the claim may have this value from."""
        is_number = value in self._numbers
        is_distinct = len(value) > 2 if is_number else bool(IDENTIFIER.match(value))
        block = self._files[bound].openers(chosen[0])
        topics = self._topics - _topics(value)
        for path, at, text in self._lines(self._files):
            if (path == bound and at in chosen) or value not in _unseparated(text, is_number=is_number):
                continue
            name, held = _split_line(text)
            if value not in (_numbers(held) if is_number else _parts(held)):
                continue
            openers = self._files[path].openers(at)
            on_line, around = _topics(text) & topics, _topics(" ".join(openers)) & topics
            is_all = bool(name) and _tokens(held) == {value}
            is_beside = path == bound and openers == block
            is_named = bool(_topics(name) & topics)
            if is_number:
                counts = is_distinct or bool(on_line) or (is_all and (bool(around) or is_beside))
            elif is_named and not self._first_word & _topics(value):
                counts = is_all or is_distinct
            else:
                # Don't count a `name` field or a frequent word as a value: it only says what the claim is
                # about.
                is_subject = _bare_name(text) == "name" or self._all_text_casefolded.count(value) > RARE
                counts = is_all and (is_distinct or is_beside) and not is_subject
            if counts:
                score = len(on_line) + (len(around) + is_beside + (path == bound) + is_all) / 2
                yield Fit(Match(path, at + 1), False, {value}, on_line, around, score)

    def is_about_another_deployment(self, fit: Fit) -> bool:
        """A Compose file shares its ports and versions with every other deployment of the same services.

        So any word that the file doesn't have may be the name of another.
        """
        lines = self._files[fit.match.path]
        if lines.openers(fit.match.line - 1)[-1:] != ["services:"]:
            return False
        code = " ".join([fit.match.path, *(COMMENT.sub("", f" {text}") for text in lines.texts)])
        known = _topics(code) | UNITS
        short = [word for word in known if len(word) <= 3]
        return any(
            _topics(word) - known and not any(_abbreviates(each, word) for each in short)
            for word in words(VERB.sub("", NEEDS.sub(" ", self._text)))
        )

    def is_explained_by(self, fit: Fit) -> bool:
        """Whether the place accounts for enough of the claim that the shared value is no coincidence."""
        shared = len(fit.on_line | fit.around) + bool(self._named)
        rest = self._topics - fit.on_line - fit.around - _topics(" ".join(fit.values)) - UNITS
        foreign = rest - _topics(" ".join(set(self._all_text.split())))
        if foreign & (self._names | ELSEWHERE) or self._has_closer_line(fit):
            return False
        # Reject a weak match in prose, or if the claim's first word is unknown and may name another project.
        if shared < 2 and (fit.is_prose or (self._numbers and foreign & self._first_word)):
            return False
        if not all(map(str.isdigit, fit.values)):
            return len(foreign) <= shared + 2
        if max(map(len, fit.values)) > 3:
            return len(foreign) <= shared + 1
        # Small integers often match by chance, so require more of the claim's words to match too.
        unexplained = len(rest) + len(self._numbers - fit.values)
        return not unexplained or shared >= max(2, unexplained)

    def _values_in(self, text: str) -> set[str]:
        name, value = _split_line(text)
        numbers, tokens = _numbers(value) & self._numbers, _tokens(value)
        if self._numbers and not numbers:
            return set()
        if values := numbers | tokens & self._identifiers:
            return values
        # A plain word counts as a value only if it is the whole right-hand side of a setting.
        if not (name and tokens and tokens <= self._tokens):
            return set()
        is_named_in_full = len(topics := _topics(name)) > 1 and len(topics - self._topics) <= len(topics) // 3
        return {
            token for token in tokens if is_named_in_full or self._all_text_casefolded.count(token) <= RARE
        }

    def _has_closer_line(self, fit: Fit) -> bool:
        """Whether the claim is much more about another setting, whose value it doesn't have."""
        enough = len(fit.on_line | fit.around | _topics(" ".join(fit.values))) + 2
        return any(
            len(_topics(_split_line(text)[0]) & self._topics) >= enough
            for _, _, text in self._lines(self._named or self._files)
            if sum(map(text.casefold().count, self._topics)) >= enough
        )

    def _lines(self, paths: Iterable[str]) -> Iterator[tuple[str, int, str]]:
        for path in paths:
            yield from (
                (path, *line) for line in enumerate(self._files[path].texts) if len(line[1]) <= MAX_LINE
            )

    @cached_property
    def _all_text(self) -> str:
        return "\n".join(text for path, lines in self._files.items() for text in (path, *lines.texts))

    @cached_property
    def _all_text_casefolded(self) -> str:
        return self._all_text.casefold()


def _numbers(text: str) -> set[str]:
    found = NUMBER.findall(TUPLE.sub(r"\1.\2", text))
    return {re.sub("[_,]", "", number).removesuffix(".0") for number in found}


def _tokens(text: str) -> set[str]:
    return set(TOKEN.findall(text.casefold()))


def _parts(text: str) -> set[str]:
    """Its tokens, and the pieces of an address such as `localhost:8080`."""
    return {part for token in _tokens(text) for part in (token, *re.split("[:@]/*", token)) if part}


def _unseparated(text: str, *, is_number: bool) -> str:
    """A line as a value is spelled in it, for a quick search: `10_000` as `10000`, `(3, 8)` as `3.8`."""
    return TUPLE.sub(r"\1.\2", text).replace("_", "").replace(",", "") if is_number else text.casefold()


def _abbreviates(short: str, word: str) -> bool:
    """As `db` does `database`. A word's own start doesn't count: `pro` is in too many."""
    return not word.startswith(short) and bool(re.match(".*".join(map(re.escape, short)), word))


def _topics(text: str) -> set[str]:
    return {word for word in keywords(f"{text} {HUMP.sub(' ', text)}") if not word[0].isdigit()}


def _split_line(line: str) -> tuple[str, str]:
    """The name that a line sets, if any, and its value."""
    code = COMMENT.sub("", line)
    name = NAME.match(code)
    return (name[0], code[name.end() :]) if name else ("", code)


def _bare_name(line: str) -> str:
    """The name that a line sets, or of the section or class that it opens."""
    name = (_split_line(line)[0] or line).removeprefix("class ")
    return name.partition(": ")[0].strip(" \t\"'[]{:=")


def _numbers_and_words(text: str) -> set[str]:
    """Its numbers and versions, each whole, and its words."""
    return {
        *(number.removesuffix(".0") for number in DOTTED_NUMBER.findall(text)),
        *words(DOTTED_NUMBER.sub(" ", text)),
    }


def is_correction(before: str, after: str, current: str) -> bool:
    """Whether a claim's new wording holds all of the value in these lines, and its old wording didn't."""
    value = _numbers_and_words(" ".join(_split_line(line)[1] for line in current.split("\n")))
    return value <= _numbers_and_words(after) and not value <= _numbers_and_words(before)
