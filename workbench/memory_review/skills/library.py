"""Every skill of the profile, with what Hermes knows of it, and finding the one that a person means."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from pydantic import Field

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.models import Args, Ref, Result
from ...core.text import printable, span
from ...host import skill_library, skill_usage
from ...host.skill_library import ARCHIVE, Place, SkillText
from ...host.skill_usage import Origin, Usage

# Hermes' own rule of thumb.
BYTES_PER_TOKEN = 4
State = Literal["active", "archived", "deleted"]


class SkillArgs(Args):
    name: Ref = Field(description="A skill's name, or its path where two share a name.")


class Skill(Result):
    name: str
    description: str
    path: str = Field(description="Its folder, inside the profile's `skills`; in full if it lies elsewhere.")
    state: State
    origin: Origin
    uses: int
    last_used_at: datetime | None
    prompt_tokens: int = Field(
        description="What it adds to every request: its line, and its share of its category's heading."
    )
    pinned: bool
    fault: str | None = Field(description="What is wrong with its SKILL.md.")


@dataclass(frozen=True)
class Found:
    """A skill that is on disk."""

    skill: Skill
    place: Place
    text: SkillText
    usage: Usage

    @property
    def is_own(self) -> bool:
        return self.skill.origin in ("agent", "user")


def scan(env: Env, *, archived: bool = False) -> list[Found]:
    own = env.home / "skills"
    active = {at: skill_library.read_skill(at.folder) for at in skill_library.places(*skill_library.roots())}
    shelved = {
        at: skill_library.read_skill(at.folder) for at in skill_library.places(*[own / ARCHIVE] * archived)
    }
    tokens = _prompt_tokens(own, active)
    records, installed = skill_usage.usage_records(), skill_usage.installed_origins()
    found = []
    for place, text in (active | shelved).items():
        usage = records.get(text.name) or records.get(place.folder.name) or Usage()
        skill = Skill(
            name=printable(text.name),
            description=printable(text.description),
            path=printable(_path(own, place)),
            state="active" if place in active else "archived",
            origin=installed.get(text.name, "agent" if usage.by_agent else "user"),
            uses=usage.uses,
            last_used_at=usage.last_used_at,
            prompt_tokens=tokens.get(place, 0),
            pinned=usage.pinned,
            fault=text.fault and f"SKILL.md {text.fault}",
        )
        found.append(Found(skill, place, text, usage))
    return found


def named(library: Sequence[Found], ref: str) -> list[Found]:
    """The skills that go by this word. A looser spelling counts only if no closer one matches."""
    spellings = (
        lambda found: found.skill.name == ref,
        lambda found: found.skill.path == ref.rstrip("/"),
        lambda found: found.place.folder.name == ref,
        # A phone capitalises the first letter.
        lambda found: found.skill.name.casefold() == ref.casefold(),
    )
    return next((matches for test in spellings if (matches := list(filter(test, library)))), [])


def find(library: Sequence[Found], ref: str) -> Found:
    """An active skill comes before an archived one of its name."""
    matches = named(library, ref)
    if not matches:
        raise not_found(ref, [found.skill.name for found in library])
    active = [found for found in matches if found.skill.state == "active"]
    if len(active) > 1:
        paths = ", ".join(span(spelled_path(found.skill)) for found in active[:10])
        raise WorkbenchError("ambiguous", f"Several skills are named {span(ref, 70)}. Use a path: {paths}.")
    return active[0] if active else max(matches, key=lambda found: found.place.folder.stat().st_ctime_ns)


def spelled_path(skill: Skill) -> str:
    """A path that can't be taken for a name."""
    return skill.path if "/" in skill.path else f"{skill.path}/"


def not_found(ref: str, names: Sequence[str]) -> WorkbenchError:
    nearest = "".join(f" Did you mean {span(name)}?" for name in get_close_matches(ref, names, 1))
    return WorkbenchError(
        "not_found", f"No skill is named {span(ref, 70)}.{nearest} See `wb skills list --archived`."
    )


def _path(own: Path, place: Place) -> str:
    if place.root == own:
        return place.path
    return f"{ARCHIVE}/{place.path}" if place.root == own / ARCHIVE else str(place.folder)


def _prompt_tokens(own: Path, skills: dict[Place, SkillText]) -> dict[Place, int]:
    disabled = skill_library.disabled_names()
    own_names = {text.name for place, text in skills.items() if place.root == own}
    lines = {
        place: line
        for place, text in skills.items()
        if not disabled & {text.name, place.folder.name}
        # The profile's own skill hides an external one of its name.
        and (place.root == own or text.name not in own_names)
        and (line := skill_library.index_line(text))
    }
    categories = {place: (place.root, skill_library.category_of(place)) for place in lines}
    shares = {
        category: len(_bytes(skill_library.index_heading(*category))) / members
        for category, members in Counter(categories.values()).items()
    }
    return {
        place: round((len(_bytes(line)) + shares[categories[place]]) / BYTES_PER_TOKEN)
        for place, line in lines.items()
    }


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
