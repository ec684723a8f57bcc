"""Key paths, and a hash of a value that ignores how it is written."""

import re
from collections.abc import Container
from typing import Any, NamedTuple

from ..document import digest_of
from ..verdict import UncheckableError

MAX_DEPTH = 100
TOO_DEEP = "the file is nested too deeply to parse"
STEP = re.compile(
    r"""\[(?P<index>[0-9]{1,9})\]
      | (?:^|\.|(?=\[)) (?P<open>\[)? (?P<mark>["']) (?P<quoted>.*?) (?P=mark) (?(open)\])
      | (?:^|\.) (?P<plain>[^.\[\]]+)""",
    re.VERBOSE,
)

KeyPath = tuple[str, ...]


class Value(NamedTuple):
    digest: str
    line: int | None


def read_path(key: str) -> KeyPath:
    """`jobs[0]."a.b"` as ("jobs", "0", "a.b")."""
    steps = list(STEP.finditer(key))
    if sum(len(step[0]) for step in steps) != len(key):
        raise UncheckableError(
            "the key isn't a path", remedy='Write it as in `server.port`, `jobs[0].name` or `hosts."a.b"`.'
        )
    return tuple(step["index"] or step["plain"] or step["quoted"] for step in steps)


def next_name(path: KeyPath, names: Container[str]) -> tuple[str, KeyPath] | None:
    """The name that a path starts with, and the rest. Names such as `editor.tabSize` need no quotes."""
    for length in range(1, len(path) + 1):
        if (name := ".".join(path[:length])) in names:
            return name, path[length:]
    return None


def descend(value: Any, path: KeyPath) -> tuple[Any, KeyPath] | None:
    """The value at a path in dicts and lists, and the names that led to it."""
    taken = []
    while path:
        members = {str(at): item for at, item in enumerate(value)} if isinstance(value, list) else value
        step = next_name(path, members) if isinstance(members, dict) else None
        if step is None:
            return None
        name, path = step
        value = members[name]
        taken.append(name)
    return value, tuple(taken)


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
        remedy="Mend the file, or anchor by `quote` or `lines` instead.",
    )
