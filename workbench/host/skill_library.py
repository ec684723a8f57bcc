"""The skills that Hermes finds on disk, read as its prompt builder reads them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..text.decoding import as_text, decode, plain
from .skills import MAIN_FILE

MAX_BYTES = 1_000_000
FRONT_MATTER = r"(?s)---(.*?)\n---\s*\n"


class SkillFolder(NamedTuple):
    # The profile's `skills` folder, its archive, or one of `skills.external_dirs`.
    root: Path
    folder: Path

    @property
    def path(self) -> str:
        return "/".join(self.folder.parts[len(self.root.parts) :])


class SkillText(NamedTuple):
    """A SKILL.md. One with a fault still has a name, its folder's if need be."""

    name: str
    fields: Mapping[str, Any]
    content: str = ""
    body: str = ""
    fault: str | None = None

    @property
    def description(self) -> str:
        return str(self.fields.get("description") or "").strip()


def places(*folders: Path) -> Iterator[SkillFolder]:
    from agent.skill_utils import iter_skill_index_files

    for root in folders:
        yield from (SkillFolder(root, file.parent) for file in iter_skill_index_files(root, MAIN_FILE))


def read_skill(folder: Path) -> SkillText:
    file = folder / MAIN_FILE
    try:
        if not file.is_file() or file.stat().st_size > MAX_BYTES:
            return SkillText(folder.name, {}, fault=f"is not a file of at most {MAX_BYTES:,} bytes")
        return parse_skill(folder.name, file.read_bytes())
    except OSError as error:
        return SkillText(folder.name, {}, fault=f"can't be read ({error.strerror})")


def parse_skill(folder_name: str, content: bytes) -> SkillText:
    if (decoded := as_text(content)) is None:
        return SkillText(folder_name, {}, fault="is not UTF-8 text")
    text = plain(decoded)
    if not (header := re.match(FRONT_MATTER, text)):
        return SkillText(folder_name, {}, text, text, "doesn't start with front matter between two --- lines")
    fields, fault = _front_matter(header[1])
    return SkillText(str(fields.get("name") or folder_name), fields, text, text[header.end() :], fault)


def disabled_names() -> set[str]:
    from agent.skill_utils import get_disabled_skill_names

    return set(get_disabled_skill_names())


def index_line(skill: SkillText) -> str:
    """Its line in the system prompt; empty for a skill that is meant for another system."""
    from agent import skill_utils

    gates = ("skill_matches_platform", "skill_matches_environment", "skill_matches_apps")
    if not all(getattr(skill_utils, gate)(skill.fields) for gate in gates if hasattr(skill_utils, gate)):
        return ""
    summary = skill_utils.extract_skill_description(skill.fields)
    return f"    - {skill.name}: {summary}\n" if summary else f"    - {skill.name}\n"


def category_of(place: SkillFolder) -> str:
    """The skill's category in the prompt. An uncategorised skill is its own category."""
    return place.path.rpartition("/")[0] or place.path


def index_heading(root: Path, category: str) -> str:
    from agent.skill_utils import parse_frontmatter

    try:
        about = parse_frontmatter(plain(decode((root / category / "DESCRIPTION.md").read_bytes())))[0]
    except (OSError, UnicodeDecodeError):
        about = {}
    return f"  {category}: {about.get('description') or ''}".rstrip() + "\n"


# Cached: newer hosts parse YAML in pure Python, which takes most of a listing's time.
@lru_cache(maxsize=4096)
def _front_matter(header: str) -> tuple[Mapping[str, Any], str | None]:
    from agent.skill_utils import parse_frontmatter, yaml_load

    try:
        fields = yaml_load(header)
    except Exception as error:  # The hosts use different YAML libraries.
        mark = getattr(error, "problem_mark", None)
        # Fall back on Hermes' lenient line-by-line parser, to get the fields that Hermes would use.
        guessed = parse_frontmatter(f"---{header}\n---\n")[0]
        return guessed, "has front matter that is not valid YAML" + (
            f" at line {mark.line + 1}" if mark else ""
        )
    fields = fields if isinstance(fields, dict) else {}
    missing = " and no ".join(key for key in ("name", "description") if not fields.get(key))
    return fields, f"has no {missing} in its front matter" if missing else None
