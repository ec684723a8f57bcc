"""Keys in JSON, with or without comments and trailing commas."""

import json
import re

from .values import KeyPath, Value, descend, plain_digest, plain_members, unparsable

STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
STRING_OR_COMMENT = re.compile(rf"{STRING}|//.*|/\*(?s:.*?)(?:\*/|\Z)")
STRING_OR_LAST_COMMA = re.compile(rf"{STRING}|,(?=\s*+[\]}}])")
PUNCTUATION = re.compile(r"[\s,:]*")
DECODER = json.JSONDecoder()


class Parsed:
    def __init__(self, text: str) -> None:
        self._text = STRING_OR_LAST_COMMA.sub(_string_or_blank, STRING_OR_COMMENT.sub(_string_or_blank, text))
        self._members: dict[int, dict[str, tuple[int, int]]] = {}
        try:
            self._root = json.loads(self._text, parse_float=_number)
        except ValueError as error:
            raise unparsable("JSON", getattr(error, "lineno", None)) from None

    def look_up(self, path: KeyPath) -> Value | None:
        found = descend(self._root, path, plain_members)
        if found is None:
            return None
        value, names = found
        name_at = value_at = self._skip(0)
        for name in names:
            name_at, value_at = self._members_at(value_at)[name]
        text = self._text[name_at : DECODER.raw_decode(self._text, value_at)[1]]
        return Value(plain_digest(value), self._text.count("\n", 0, name_at) + 1, text)

    def _members_at(self, start: int) -> dict[str, tuple[int, int]]:
        """Where each name and value of the object or array at `start` begins."""
        if start not in self._members:
            members: dict[str, tuple[int, int]] = {}
            at = self._skip(start + 1)
            while self._text[at] not in "]}":
                name, end = (
                    DECODER.raw_decode(self._text, at) if self._text[start] == "{" else (len(members), at)
                )
                members[str(name)] = at, (value_at := self._skip(end))
                at = self._skip(DECODER.raw_decode(self._text, value_at)[1])
            self._members[start] = members
        return self._members[start]

    def _skip(self, at: int) -> int:
        match = PUNCTUATION.match(self._text, at)
        return match.end() if match else at


def _string_or_blank(match: re.Match[str]) -> str:
    return match[1] or " " + "\n" * match[0].count("\n")


def _number(text: str) -> float:
    """JSON has one kind of number, and formatters write 1.0 as 1."""
    number = float(text)
    return int(number) if number.is_integer() else number
