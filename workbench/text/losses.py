"""The loss report: the numbers, paths, URLs, addresses, identifiers and names that a rewrite lacks."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from ..core.models import Result

LiteralKind = Literal["number", "path", "url", "address", "identifier", "name"]

# Thai, kana, Han and Hangul run into the literal beside them, with no space between.
UNSPACED = "\u0e01-\u0e4e\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
CHARACTER = rf"[^\W{UNSPACED}]"
LETTER = rf"[^\W\d_{UNSPACED}]"
START, END = rf"(?<!{CHARACTER})", rf"(?!{CHARACTER})"
SEGMENT = rf"(?:(?:[{UNSPACED}]+|{CHARACTER}|[.*{{<$%@])(?:{CHARACTER}|[-.+*{{}}<>$%@~])*)"
NUMBER = r"(?:(?<![^\s(])[-+])?(?:\d+(?:[-/]\d+){2,}|\d+(?:[.,:]\d+)*)"

# The first alternative that matches wins. A group's name is its kind, up to any underscore.
TOKEN = re.compile(
    "|".join(
        (
            r"`(?P<identifier_code>[^`\n]{1,200})`",
            (
                rf"{START}(?P<url>[a-zA-Z][a-zA-Z0-9+]{{1,20}}://[^\s<>\"`“”、。「」]+?)"
                rf"(?=[\s<>\"`“”、。「」]|$|(?<![/=#{UNSPACED}])[{UNSPACED}])"
            ),
            rf"{START}(?P<address_mail>(?:{CHARACTER}|[.+-]){{1,64}}@{CHARACTER}+(?:[.-]{CHARACTER}+)*)",
            rf"{START}(?P<address_handle>[@#]{LETTER}(?:{CHARACTER}|[./-])*)",
            r"(?<![\d.])(?P<address_ip>\d{1,3}(?:\.\d{1,3}){3}(?:/\d{1,2})?)(?!\.?\d)",
            rf"{START}(?P<address_hex>(?=[\d:]{{0,30}}(?:[a-fA-F]|::))(?:[0-9a-fA-F]{{0,4}}:){{2,7}}[0-9a-fA-F]{{1,4}}){END}",
            (
                rf"{START}(?P<path_windows>(?:[A-Za-z]:|\\\\{SEGMENT}|%\w+%)\\"
                rf"(?:{SEGMENT}(?: [A-Z(][\w()]*){{0,3}}\\)*{SEGMENT}?)"
            ),
            rf"{START}(?P<path>(?:~|\.\.?|\$\w+|[A-Za-z]:)?(?:/{SEGMENT})+/?)",
            r"(?<![^\s(])(?P<identifier_flag>--?[A-Za-z][A-Za-z0-9-]*)",
            rf"{START}(?P<number>{NUMBER})(?:(?:st|nd|rd|th){END}|(?=(?:{LETTER}{{1,4}}|-{LETTER}+)?{END}))",
            rf"{START}(?P<word>(?:\.|O')?{CHARACTER}+(?:[-./\\&]{CHARACTER}+)*(?:\+\+|#|/(?!\S))?)",
            r"[「『《](?P<name_quoted>[^」』》\n]{1,30})[」』》]",
            r"(?P<name_titled>[\u4e00-\u9fff]{1,4}(?=さん|様|氏|先生)|[\u4e00-\u9fff](?=女士|老师|经理))",
            r"(?P<name_korean>[\uac00-\ud7af]{2,4})(?= ?[님씨])",
            r"(?P<name_katakana>[\u30a1-\u30fa][\u30a1-\u30fc]+)",
        )
    )
)
NUMBERS = re.compile(rf"(?P<prefix>{LETTER})?(?P<number>{NUMBER})")
WORDS = re.compile(rf"{LETTER}+")
SENTENCE_START = re.compile(r"(?:^|[.!?:;\n|—–]|\s-)[\W\d]*$")
# The word after one of these cues is often a product or account name, even in lower case.
NAMING_CUE = re.compile(
    rf"(?:\b(?:us(?:es?|ing)|via|called|named|runs?|branch|host|alias|username) |[{UNSPACED}] ?|=)$",
    re.IGNORECASE,
)
LOOKALIKES = str.maketrans("\u2010\u2212’", "--'")
ABBREVIATION = re.compile(r"(?:[^\W\d]\.)+[^\W\d]|[nw]/[ao]?", re.IGNORECASE)
_COUNTING = "one two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: str(value) for value, word in enumerate(_COUNTING.split(), 1)}

CALENDAR = re.compile(
    r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:days?)?"
    r"|january|february|march|april|june|july|august|sept(?:ember)?|october|november|december"
)
# Suffixes that mark an ordinary word, since very few names have them.
ORDINARY_ENDING = re.compile(r".{3}(?:tions?|sions?|ments?|ness|ities|ally|ously|ively|ают|ает|яет|ует)$")
INFLECTIONS = (("s", ""), ("es", ""), ("ies", "y"), ("ied", "y"), ("ly", ""), ("er", ""), ("er", "e"))
VERB_INFLECTIONS = (("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
CYRILLIC_CASE = re.compile(r"(?<=[а-яё]{3})(?:[ое]м|[аеиоуыюяйь]{1,2})$")


@dataclass(frozen=True)
class FoundLiteral:
    text: str
    kind: LiteralKind
    # False if the text may be an ordinary word, such as a capitalised one that opens a sentence.
    certain: bool = True


def literals_in(entry: str) -> Iterator[FoundLiteral]:
    text = _normalised(entry)
    for match in TOKEN.finditer(text):
        group = str(match.lastgroup)
        token = match[group] if group == "identifier_code" else _trimmed(match[group])
        if group == "word":
            yield from _literals_in_compound(token, text[max(match.start() - 20, 0) : match.start()])
        elif token.strip("/ "):
            kind: LiteralKind = group.partition("_")[0]  # type: ignore[assignment]
            yield FoundLiteral(token, kind, certain=group != "name_katakana")


class Haystack:
    """Entries to look for literals in, allowing for the ways in which a faithful rewrite respells them."""

    def __init__(self, entries: list[str]) -> None:
        self._text = _normalised("\n".join(entries))
        self._bare = _bare(self._text)
        self._literals = {found.text for entry in entries for found in literals_in(entry)}
        self._words = {_name_key(word) for word in WORDS.findall(self._text)}
        # A number attached to letters counts in "python3.11" or "v2", but not in "EC2".
        self._numbers = {
            _number_key(match["number"])
            for match in NUMBERS.finditer(self._text)
            if not match["prefix"] or match["prefix"] == "v" or len(match["number"]) > 2
        } | {_number_key(word) for word in self._words & NUMBER_WORDS.keys()}

    def holds(self, found: FoundLiteral) -> bool:
        if found.text in self._literals:
            return True
        if found.kind == "number":
            return _number_key(found.text) in self._numbers
        if WORDS.fullmatch(found.text):
            return _name_key(found.text) in self._words
        if re.match(f"[{UNSPACED}]", found.text):
            return found.text in self._text
        # Try a cheap substring test first: the regex below is slow, and a large store has thousands of
        # literals.
        if _bare(found.text.split("://")[-1]) not in self._bare:
            return False
        exact = found.kind in {"path", "url"} or "_" in found.text or found.text.startswith("-")
        return re.search(_pattern(found), self._text, 0 if exact else re.IGNORECASE) is not None


def _literals_in_compound(token: str, before: str) -> Iterator[FoundLiteral]:
    """The literals in a word, or in words that are joined by punctuation."""
    if ABBREVIATION.fullmatch(token):
        return
    parts = re.split(r"[-/&]", token)
    if re.search(r"\\|/$|/.*\.[a-z]|^\..*/|^[a-z]\S*(?:/\S+){2}", token):
        yield FoundLiteral(token, "path")
    elif re.search(r"[.\d_+#]", token) and ("/" not in token or token.islower()):
        yield FoundLiteral(token, "identifier")
    elif len(parts) == 1:
        yield from _literals_in_word(token, before)
    elif token.islower():
        if not all(map(is_common, parts)):
            yield FoundLiteral(token, "identifier", certain=False)
    else:
        for index, part in enumerate(parts):
            yield from _literals_in_compound(part, "and " if index else before)


def _literals_in_word(word: str, before: str) -> Iterator[FoundLiteral]:
    if len(word) < 2 or (word.islower() and re.search(r"\w'$", before)):
        return
    if word.lower() in NUMBER_WORDS:
        if word.lower() != "one":
            yield FoundLiteral(word, "number")
    elif word.istitle() and not SENTENCE_START.search(before):
        yield FoundLiteral(word, "name")
    elif is_common(word):
        return
    elif word.istitle():
        yield FoundLiteral(word, "name", certain=False)
    elif word != word.lower():
        yield FoundLiteral(word, "name")
    elif word.isascii() and (NAMING_CUE.search(before) or not re.search("[aeiouy]", word)):
        yield FoundLiteral(word, "identifier", certain=False)


def _pattern(found: FoundLiteral) -> str:
    """Matches the literal whole: `/srv/app` is not in `/srv/app2`, nor `db-1` in `db-1-old`."""
    body = re.escape(found.text.rstrip("/"))
    if found.kind == "url":
        scheme, _, rest = found.text.rstrip("/").partition("://")
        body = rf"(?:{re.escape(scheme)}://|(?<!/)){re.escape(rest)}"
    elif not found.certain:
        body = "[-/ ]?".join(map(re.escape, re.split("[-/]", found.text)))
    deeper = "/" if found.kind in {"path", "url"} else ""
    return rf"(?<!{CHARACTER}|[-~])(?<!{CHARACTER}\.){body}(?![-.{deeper}]?{CHARACTER})"


def _number_key(number: str) -> str:
    digits = "".join(
        str(unicodedata.decimal(sign, sign)) for sign in NUMBER_WORDS.get(number.lower(), number)
    )
    if re.fullmatch(r"[-+]?\d{1,3}(?:,\d{3})+(?:\.\d+)?", digits):
        return digits.replace(",", "")
    return re.sub(r"^0(?=\d:)|:00$|^\+", "", digits)


def _trimmed(token: str) -> str:
    """Without the sentence's punctuation, or a bracket that was opened before it."""
    token = token.rstrip(".,;:!?'")
    for opening, closing in ("()", "[]"):
        if token.count(closing) > token.count(opening):
            token = token.removesuffix(closing).rstrip(".,;:!?'")
    return token


def _bare(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()


def _normalised(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(LOOKALIKES)


class LiteralReport(Result):
    text: str
    kind: LiteralKind
    certain: bool = Field(description="False where it may be an ordinary word, not a name.")
    entry: str = Field(description="The first entry that has it.")
    number: int = Field(description="That entry's place in its list, from 1.")


def missing_from(others: list[str], entries: list[str]) -> list[LiteralReport]:
    """Each literal of `entries` that none of `others` has."""
    theirs = Haystack(others)
    reports: dict[str, LiteralReport] = {}
    for number, entry in enumerate(entries, 1):
        for found in dict.fromkeys(literals_in(entry)):
            known = reports.get(found.text)
            if known:
                known.certain |= found.certain
            elif not theirs.holds(found):
                reports[found.text] = LiteralReport(
                    text=found.text, kind=found.kind, certain=found.certain, entry=entry, number=number
                )
    return list(reports.values())


def is_common(word: str) -> bool:
    word = word.lower()
    stems = {word}
    for ending, restored in INFLECTIONS + VERB_INFLECTIONS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending) + restored) > 2:
            stems |= {stem, re.sub(r"(.)\1$", r"\1", stem)}
    return bool(stems & _common_words() or ORDINARY_ENDING.search(word))


def _name_key(word: str) -> str:
    """The same for `Mondays` and `Mon`, and for the cases of a Russian name."""
    word = word.casefold()
    return word[:3] if CALENDAR.fullmatch(word) else CYRILLIC_CASE.sub("", word)


@cache
def _common_words() -> frozenset[str]:
    lines = Path(__file__).with_name("common_words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
