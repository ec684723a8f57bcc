"""The support files that a SKILL.md points to."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ...host.skill_library import SUPPORT_FOLDERS

# A Markdown link, or a path that is all of a code span.
LINK = re.compile(
    rf"(?:(?P<link>\]\()|`)(?:\./)?(?P<path>(?P<folder>{'|'.join(SUPPORT_FOLDERS)})/[\w./%-]*\w\.\w+)[)#` ]"
)
FENCED = re.compile(r"^ *(`{3,}|~{3,}).*?^ *\1", re.MULTILINE | re.DOTALL)


def missing_files(folder: Path, body: str) -> list[str]:
    """An example in a fenced block is no link."""
    if not any(_missing(folder, body)):
        return []
    return list(dict.fromkeys(_missing(folder, FENCED.sub("", body))))


def _missing(folder: Path, text: str) -> Iterator[str]:
    for match in LINK.finditer(text):
        # Any project has a `scripts` folder, so a bare mention counts only where the skill has one too.
        is_ours = match["link"] or match["folder"] == "references" or (folder / match["folder"]).is_dir()
        if is_ours and not os.path.lexists(folder / match["path"].replace("%20", " ")):
            yield match["path"]
