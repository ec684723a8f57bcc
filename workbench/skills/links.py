"""The support files that a SKILL.md points to."""

import os
import re
from collections.abc import Container, Iterator
from pathlib import Path

from ..host.skills import SUPPORT_FOLDERS

FOLDERS = "|".join(sorted(SUPPORT_FOLDERS))
# A path that opens a Markdown link, a bracket or a code span.
LINK = re.compile(rf"[(`](?:\./)?(?P<path>(?P<folder>{FOLDERS})/[\w./%-]*\w\.\w+)[)#` ]")
FENCE = re.compile(r"\s*(?:```|~~~)")


def missing_files(folder: Path, body: str, skill_names: Container[str]) -> list[str]:
    """An example in a fenced block is no link."""
    # Few skills have any, and going line by line is slow.
    if not any(_missing(folder, body, ())):
        return []
    missing: list[str] = []
    fenced = False
    for line in body.split("\n"):
        fenced ^= bool(FENCE.match(line))
        missing += () if fenced else _missing(folder, line, skill_names)
    return list(dict.fromkeys(missing))


def _missing(folder: Path, text: str, skill_names: Container[str]) -> Iterator[str]:
    for match in LINK.finditer(text):
        if os.path.lexists(folder / match["path"].replace("%20", " ")):
            continue
        # A bare path may be in another skill that its line names, or in the project's own `scripts`.
        is_elsewhere = any(word in skill_names and word != folder.name for word in text.split("`")) or (
            match["folder"] != "references" and not os.path.lexists(folder / match["folder"])
        )
        if text.endswith("]", 0, match.start()) or not is_elsewhere:
            yield match["path"]
