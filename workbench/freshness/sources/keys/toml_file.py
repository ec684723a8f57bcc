"""Keys in TOML."""

import json
import re
import tomllib
from collections.abc import Iterator
from functools import cached_property

from ..verdict import UncheckableError
from .values import MAX_DEPTH, TOO_DEEP, KeyPath, Value, descend, plain_digest, plain_members, unparsable

STRING = r'''"""(?:\\[\s\S]|[^\\])*?"{3,5}|\'\'\'[\s\S]*?'{3,5}|"(?:\\.|[^"\\])*+"|'[^']*\''''
TOKEN = re.compile(rf"{STRING}|#.*|[][{{}}\n]")
NAME = rf"{STRING}|[\w-]+"
STATEMENT = re.compile(rf"[ \t]*(\[{{0,2}})((?:[ \t.]*(?:{NAME}))++)")
# Used to reject very deep dotted keys, which take tomllib quadratic time.
DOTTED_NAME = r"""(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+"""
DEEP_KEY = re.compile(rf"(?:^|[{{,])[ \t]*+\[{{0,2}}[ \t]*+(?:{DOTTED_NAME}){{{MAX_DEPTH}}}", re.MULTILINE)


class Parsed:
    def __init__(self, text: str) -> None:
        if DEEP_KEY.search(text):
            raise UncheckableError(TOO_DEEP, "over_limit")
        self._text = text
        try:
            self._root = tomllib.loads(text)
        except ValueError as error:
            line = re.search(r"at line (\d+), column \d+\)$", str(error))
            raise unparsable("TOML", line and line[1]) from None

    def look_up(self, path: KeyPath) -> Value | None:
        found = descend(self._root, path, plain_members)
        if found is None:
            return None
        value, names = found
        # For a value inside an inline table or array, use the line of the enclosing statement.
        starts = (self._starts.get(names[:length]) for length in range(len(names), 0, -1))
        start = next((start for start in starts if start is not None), None)
        line = None if start is None else self._text.count("\n", 0, start) + 1
        digest = plain_digest(value)
        return Value(digest, line, f"{names[-1]} = {json.dumps(value, ensure_ascii=False, default=str)}")

    @cached_property
    def _starts(self) -> dict[KeyPath, int]:
        """Where each table and key is first written, which tomllib doesn't tell."""
        starts: dict[KeyPath, int] = {}
        last_item: dict[KeyPath, int] = {}
        table: KeyPath = ()
        for statement in self._statements():
            brackets, names = statement[1], [name.strip("\"'") for name in re.findall(NAME, statement[2])]
            path = () if brackets else table
            for name in names:
                path = (*path, str(last_item[path]), name) if path in last_item else (*path, name)
                starts.setdefault(path, statement.start())
            if brackets == "[[":
                last_item[path] = last_item.get(path, -1) + 1
                path = (*path, str(last_item[path]))
                starts[path] = statement.start()
            if brackets:
                table = path
        return starts

    def _statements(self) -> Iterator[re.Match[str]]:
        depth, starts = 0, [0]
        for token in TOKEN.finditer(self._text):
            depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
            if token[0] == "\n" and not depth:
                starts.append(token.end())
        return filter(None, (STATEMENT.match(self._text, start) for start in starts))
