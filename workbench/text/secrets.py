"""The one rule for finding a purged text, and for blotting it out."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import TypeVar

from ..core.phrasing import printable
from .diff import shared_start

BLOT = "████"
# A fragment shorter than both this and half of the purged text is too short to reveal it, and is left.
MIN_REVEALING_CHARACTERS = 8
# Each encoding, with the error handler that lets arbitrary bytes survive decoding and encoding.
ENCODINGS = {
    "utf-8": "surrogateescape",
    "cp1252": "surrogateescape",
    "utf-16-le": "surrogatepass",
    "utf-16-be": "surrogatepass",
}
GAP = r"(?:\s|\\[nrt])+"
ELLIPSES = ("…", "...")
# Hermes truncates summaries and job names without an ellipsis, but never to fewer characters than this.
SHORTEST_CUT = 45
QUOTED = re.compile("(?<=“)[^“”…]+")

Value = TypeVar("Value", str, bytes)


class Secret:
    """A text in any spacing and line ends, as JSON spells it, and in the encodings that editors save."""

    def __init__(self, text: str) -> None:
        self.text = text
        line = " ".join(text.split())
        forms = [unicodedata.normalize("NFC", line), unicodedata.normalize("NFD", line), line]
        as_json = [json.dumps(form, ensure_ascii=escape)[1:-1] for form in forms for escape in (False, True)]
        self._spellings = list(dict.fromkeys([*as_json, *forms, printable(line)]))
        pattern = "|".join(GAP.join(map(re.escape, spelling.split(" "))) for spelling in self._spellings)
        self._whole, self._any_case = re.compile(pattern), re.compile(pattern, re.IGNORECASE)
        self._telling = min(MIN_REVEALING_CHARACTERS, max(4, len(line) // 2))
        starts = (re.escape(spelling[: self._telling]) for spelling in self._spellings)
        self._start = re.compile(f"(?={'|'.join(starts)})")
        # The longest word in each encoding, as a prefilter: far quicker than decoding every file four times.
        self._words: dict[str, set[bytes]] = {encoding: set() for encoding in ENCODINGS}
        for encoding, words in self._words.items():
            for spelling in self._spellings:
                with suppress(UnicodeEncodeError):
                    words.add(max(spelling.split(" "), key=len).encode(encoding))

    def is_in(self, value: object) -> bool:
        if isinstance(value, str):
            return self._whole.search(value) is not None
        return isinstance(value, bytes) and self.blotted(value, "") != value

    def blotted(self, value: Value, blot: str = BLOT) -> Value:
        if isinstance(value, str):
            return self._whole.sub(blot, value)
        for encoding, errors in ENCODINGS.items():
            if any(word in value for word in self._words[encoding]):
                end = len(value) - (len(value) % 2 if "16" in encoding else 0)
                fitting = blot.encode(encoding, "replace").decode(encoding)
                text = self._whole.sub(fitting, value[:end].decode(encoding, errors))
                value = text.encode(encoding, errors) + value[end:]
        return value

    def blotted_summary(self, summary: str) -> str:
        """For what Workbench wrote about a text, which may have cut it, quoted a part or changed its case.

        What a person wrote is never held to this: another key may well start like the purged one.
        """
        summary = QUOTED.sub(self._blotted_part, self._any_case.sub(BLOT, summary))
        for start in reversed([found.start() for found in self._start.finditer(summary)]):
            rest = summary[start:]
            shared = max(shared_start(rest, spelling) for spelling in self._spellings)
            after = rest[shared:]
            ends_long = start + shared >= SHORTEST_CUT and (not after or after.startswith(", "))
            if ends_long or after.startswith(ELLIPSES):
                summary = summary[:start] + BLOT + after
        return summary

    def _blotted_part(self, quoted: re.Match[str]) -> str:
        is_part = len(quoted[0]) >= self._telling and any(quoted[0] in whole for whole in self._spellings)
        return BLOT if is_part else quoted[0]
