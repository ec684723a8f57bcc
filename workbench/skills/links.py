"""A skill's links to its own files. An example, or a file that the skill makes, is no link."""

import os
import re
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..host.skills import SUPPORT_FOLDERS

FOLDERS = "|".join(sorted(SUPPORT_FOLDERS))
# A path that opens a Markdown link, a bracket or a code span.
LINK = re.compile(rf"[(`](?:\./)?(?P<path>(?:{FOLDERS})/[\w./%-]{{0,200}}\w\.\w+)[)#` ]")
FENCE = re.compile(r"\s*(?:```|~~~)")
STAND_IN = re.compile(r"(?i)(?<![a-z])(?:foo|bar|x+|name|topic|file|example|(?:my|your)[_-]\w+)\.|YYYY")
# Words before a path that mark it as an example, or as a file yet to be created.
LEAD = re.compile(
    r"(?i)\b(?:e\.g\.|for example|example:|such as|like"
    r"|(?:creat|writ|sav|generat|add|put|mov)(?:e|es|s|ing)?)"
    r"(?!\w)[^.;|]{0,60}$|(?:例如|比如|创建|生成|写入|保存)[^。；|]{0,20}$"
)
OPTIONAL = re.compile(r"(?i)\bif (?:\w+ )?(?:present|exists|available)\b")
WRITTEN_TO = r"(?:>|-o|--out\w*|file_path=|tee|touch) ?[\"']?(?:\./)?"


class Link(NamedTuple):
    path: str
    line: str
    # A Markdown link, which can only mean a file of this skill.
    is_explicit: bool


def links_in(body: str) -> list[Link]:
    # Most skills have none, and going line by line is slow.
    if not LINK.search(body):
        return []
    links: dict[str, Link] = {}
    fenced = False
    for line in body.split("\n"):
        if "/" in line or "```" in line or "~~~" in line:
            fenced ^= bool(FENCE.match(line))
            for link in () if fenced else _links_on(line[:2000]):
                links.setdefault(link.path, link)
    made = (
        re.findall(rf"{WRITTEN_TO}((?:{FOLDERS})/[\w./%-]*\w)", body)
        if any(not link.is_explicit for link in links.values())
        else []
    )
    return [link for link in links.values() if link.is_explicit or link.path not in made]


def broken(folder: Path | str, links: Iterable[Link], skill_names: Container[str]) -> Iterator[Link]:
    for link in links:
        if os.path.lexists(f"{folder}/{link.path.replace('%20', ' ')}"):
            continue
        # Don't report a bare path that may belong to another skill named on its line, or to the user's
        # project.
        top, own_name = link.path.partition("/")[0], Path(folder).name
        named = (*link.line.split("`"), *re.findall(r"[a-z0-9]+(?:-[a-z0-9]+)+", link.line))
        is_elsewhere = any(word in skill_names and word != own_name for word in named) or (
            top != "references" and not os.path.lexists(f"{folder}/{top}")
        )
        if link.is_explicit or not is_elsewhere:
            yield link


def _links_on(line: str) -> Iterator[Link]:
    for match in LINK.finditer(line):
        before = line[: match.start()]
        in_code = before.count("`") % 2 == 1
        is_explicit = before.endswith("]") and not in_code
        is_example = in_code or STAND_IN.search(match["path"]) or LEAD.search(before[-80:])
        if is_explicit or not (is_example or OPTIONAL.search(line)):
            yield Link(match["path"], line.strip(), is_explicit)
