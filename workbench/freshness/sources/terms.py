"""The words and values that a claim and a line of a file can have in common."""

import re

from ...text.keywords import words

NUMBER = re.compile(r"\d+(?:\.\d+)*")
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


def split_line(line: str) -> tuple[str, str]:
    """The name that a line sets, if any, and its value."""
    code = COMMENT.sub("", line)
    name = NAME.match(code)
    return (name[0], code[name.end() :]) if name else ("", code)


def bare_name(line: str) -> str:
    """The name that a line sets, or of the section or class that it opens."""
    name = (split_line(line)[0] or line).removeprefix("class ")
    return name.partition(": ")[0].strip(" \t\"'[]{:=")


def terms(text: str) -> set[str]:
    """Its numbers and versions, each whole, and its words."""
    return {*(number.removesuffix(".0") for number in NUMBER.findall(text)), *words(NUMBER.sub(" ", text))}


def is_correction(before: str, after: str, current: str) -> bool:
    """Whether a claim's new wording holds all of the value in these lines, and its old wording didn't."""
    value = terms(" ".join(split_line(line)[1] for line in current.split("\n")))
    return value <= terms(after) and not value <= terms(before)
