"""Key paths, and a hash of a value that ignores how it is written."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from ..document import digest_of
from ..verdict import UncheckableError

MAX_DEPTH = 100
TOO_DEEP = "the file is nested too deeply to parse"
OTHER_ANCHOR = "Anchor by `quote` or `lines` instead."
STEP = re.compile(
    r"""\[(?P<index>[0-9]{1,9})\]
      | (?:^|\.|(?=\[)) (?P<open>\[)? (?P<mark>["']) (?P<quoted>.*?) (?P=mark) (?(open)\])
      | (?:^|\.) (?P<plain>[^.\[\]]+)""",
    re.VERBOSE,
)

KeyPath = tuple[str, ...]
T = TypeVar("T")


class Value(NamedTuple):
    digest: str
    line: int | None
    # The name and value as source text, for display.
    text: str
    # A hash of what `digest` ignores: how YAML spells a scalar, and statements that mutate a Python name.
    strict_digest: str = ""
    # A hash of the assignments that a Python name's value is computed from; empty if there are none.
    inputs_digest: str = ""


class WorkLimit:
    """A limit on parsing work, since a small file can expand into a huge amount of it."""

    def __init__(self, limit: int) -> None:
        self._left = limit

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise UncheckableError("the file is too costly to parse for a key", "over_limit", OTHER_ANCHOR)


def read_path(key: str) -> KeyPath:
    """`jobs[0]."a.b"` as ("jobs", "0", "a.b")."""
    steps = list(STEP.finditer(key))
    if sum(len(step[0]) for step in steps) != len(key):
        raise UncheckableError(
            "the key isn't a path", remedy='Write it as in `server.port`, `jobs[0].name` or `hosts."a.b"`.'
        )
    return tuple(step["index"] or step["plain"] or step["quoted"] for step in steps)


def descend(node: T, path: KeyPath, members_of: Callable[[T], Mapping[str, T]]) -> tuple[T, KeyPath] | None:
    """The node at a path, and the names that led to it. Names such as `editor.tabSize` need no quotes."""
    if not path:
        return node, ()
    members = members_of(node)
    for length in range(1, len(path) + 1):
        name = ".".join(path[:length])
        if name in members and (found := descend(members[name], path[length:], members_of)):
            return found[0], (name, *found[1])
    return None


def plain_members(value: Any) -> Mapping[str, Any]:
    if isinstance(value, list):
        return {str(at): item for at, item in enumerate(value)}
    return value if isinstance(value, dict) else {}


def plain_digest(value: object, depth: int = 0) -> str:
    require_shallow(depth)
    if isinstance(value, dict):
        return digest_of(ascii(sorted((name, plain_digest(item, depth + 1)) for name, item in value.items())))
    if isinstance(value, list):
        return digest_of("list " + " ".join(plain_digest(item, depth + 1) for item in value))
    return digest_of(scalar(value))


def scalar(value: object) -> str:
    """One spelling on every version of Python, whose `repr` follows its Unicode tables and limits digits."""
    return hex(value) if type(value) is int else ascii(value)


def require_shallow(depth: int, limit: int = MAX_DEPTH) -> None:
    if depth > limit:
        raise UncheckableError(TOO_DEEP, "over_limit")


def unparsable(language: str, line: int | str | None) -> UncheckableError:
    """Parsers quote the source in their messages, so only the line is passed on."""
    return UncheckableError(
        f"the file doesn't parse as {language}" + (f" at line {line}" if line else ""),
        remedy="Mend the file. If it is valid, it is beyond this parser: anchor by `quote` or `lines`.",
    )
