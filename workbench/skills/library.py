"""Every skill of the profile, with what Hermes knows of it, and finding the one that a person means."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Ref, Result, moment
from ..core.phrasing import printable, span
from ..core.steps import Step, step
from ..host import kept_texts, skill_library, skill_usage
from ..host.skill_bookkeeping import State
from ..host.skill_library import SkillFolder, SkillText
from ..host.skill_usage import Origin, Usage
from ..host.skills import ARCHIVE, all_skill_roots, project_skill_roots, skill_roots
from ..journal import known, skill_history
from ..journal.authors import Actor
from ..journal.kept.places import path_of, place_of
from ..journal.kept.skill_events import main_file, skill_name
from ..text.matching import Query

# Hermes' own rule of thumb.
BYTES_PER_TOKEN = 4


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
        description="What it adds to every request: its line, its share of its category's heading, "
        "and its whole text if `skills.auto_load` names it."
    )
    pinned: bool
    fault: str | None = Field(description="What is wrong with its SKILL.md.")
    change: int | None = Field(description="Its last change; null if it has had none since history began.")
    changed_at: datetime | None
    changed_by: Actor | None
    changed_via: str | None


@dataclass(frozen=True)
class LibrarySkill:
    skill: Skill
    # For a deleted skill, where it was.
    place: SkillFolder
    text: SkillText
    usage: Usage
    # The skill's name in history, which comes from its folder.
    key: str

    @property
    def is_own(self) -> bool:
        return self.skill.origin in ("agent", "user")

    def hermes_removal_step(self, home: Path) -> Step | None:
        """For a skill that Hermes won't archive, its own command that takes the skill out of the prompt."""
        if self.skill.origin == "hub":
            return step("Run", "hermes skills uninstall", self.skill.name)
        if self.place.root != home / "skills" or not (self.is_own or skill_usage.is_curated(self.text.name)):
            return step("Run", "hermes skills config")
        return None

    def is_among(self, names: set[str]) -> bool:
        """Hermes takes a skill's name, its folder's, or its path."""
        return not names.isdisjoint((self.text.name, self.place.folder.name, self.place.path))


def scan(env: Env, *, archived: bool = False) -> list[LibrarySkill]:
    """The active skills and, if asked, the archived and deleted ones."""
    own = env.home / "skills"
    active = _read(all_skill_roots())
    texts: dict[State, dict[SkillFolder, SkillText]] = {"active": active}
    if archived:
        texts["archived"] = _read([env.home / ARCHIVE])
        texts["deleted"] = _deleted(env, {text.name for text in (active | texts["archived"]).values()})
    # Hermes offers a project's skills only to the chats that work in that project.
    here = (env.workspace or env.home).resolve()
    offered = skill_roots() + [root for root in project_skill_roots() if here.is_relative_to(root.parents[1])]
    tokens = _prompt_tokens(own, {place: text for place, text in active.items() if place.root in offered})
    records, installed = skill_usage.usage_by_name(env.home), skill_usage.installed_origins()
    changes, agents = skill_history.last_changes(env), skill_history.made_by_the_agent(env)
    found = []
    for state, place, text in ((state, *item) for state, some in texts.items() for item in some.items()):
        usage = records.get(text.name) or records.get(place.folder.name) or Usage()
        key = skill_name(place_of(env.home, place.folder))
        last = changes.get(key)
        skill = Skill(
            name=printable(text.name),
            description=printable(text.description),
            path=printable(_path(own, place)),
            state=state,
            origin=installed.get(text.name, "agent" if usage.by_agent or key in agents else "user"),
            uses=usage.uses,
            last_used_at=moment(usage.last_used_at) if usage.last_used_at else None,
            prompt_tokens=tokens.get(place, 0),
            pinned=usage.pinned,
            fault=text.fault and f"SKILL.md {text.fault}",
            change=last.id if last else None,
            changed_at=moment(last.at) if last else None,
            changed_by=last.actor if last else None,
            changed_via=last.via if last else None,
        )
        found.append(LibrarySkill(skill, place, text, usage, key))
    return found


def named(library: Sequence[LibrarySkill], ref: str) -> list[LibrarySkill]:
    """The skills that go by this word. A looser spelling counts only if no closer one matches."""
    spellings = (
        lambda found: found.skill.name == ref,
        lambda found: found.skill.path == ref.rstrip("/"),
        lambda found: found.place.folder.name == ref,
        # Ignore case last of all, since phones capitalise the first letter.
        lambda found: found.skill.name.casefold() == ref.casefold(),
    )
    return next((matches for test in spellings if (matches := list(filter(test, library)))), [])


def find(library: Sequence[LibrarySkill], ref: str) -> LibrarySkill:
    """An active skill comes before the archived ones of its name, and of those the latest comes first."""
    matches = named(library, ref)
    if not matches:
        raise not_found(ref, [found.skill.name for found in library])
    active = [found for found in matches if found.skill.state == "active"]
    if len(active) > 1:
        paths = ", ".join(span(unambiguous_path(found.skill)) for found in active[:10])
        raise WorkbenchError("ambiguous", f"Several skills are named {span(ref, 70)}. Use a path: {paths}.")
    return active[0] if active else max(matches, key=lambda found: found.skill.path)


def unambiguous_path(skill: Skill) -> str:
    """A path that can't be taken for a name."""
    return skill.path if "/" in skill.path else f"{skill.path}/"


def not_found(ref: str, names: Sequence[str]) -> WorkbenchError:
    query = Query(re.sub("[-_/]", " ", ref))
    holding = sorted(set(filter(query.matches, names))) if query.words else []
    guesses = " or ".join(map(span, holding[:3] or get_close_matches(ref, names, 1)))
    nearest = f" Did you mean {guesses}?" if guesses else ""
    return WorkbenchError(
        "not_found", f"No skill is named {span(ref, 70)}.{nearest}", step("See", "skills list", archived=True)
    )


def _read(roots: Sequence[Path]) -> dict[SkillFolder, SkillText]:
    return {place: skill_library.read_skill(place.folder) for place in skill_library.places(*roots)}


def _deleted(env: Env, present: set[str]) -> dict[SkillFolder, SkillText]:
    """A skill whose folder has only been renamed is not among them."""
    texts = {}
    for folder, files in skill_history.deleted(env).items():
        path, main = path_of(env.home, folder), files.get(main_file(folder))
        content = main and known.shown_content(env, main)
        text = skill_library.parse_skill(path.name, content) if content else SkillText(path.name, {})
        if text.name not in present:
            texts[SkillFolder(path.parent, path)] = text
    return texts


def _path(own: Path, place: SkillFolder) -> str:
    return SkillFolder(own, place.folder).path if place.folder.is_relative_to(own) else str(place.folder)


def _prompt_tokens(own: Path, skills: dict[SkillFolder, SkillText]) -> dict[SkillFolder, int]:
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
    sizes = {place: len(_bytes(line)) + shares[categories[place]] for place, line in lines.items()}
    always_loaded = set(kept_texts.auto_loaded())
    for place in sizes if always_loaded else ():
        if always_loaded & {skills[place].name, place.folder.name, place.path}:
            sizes[place] += len(_bytes(skills[place].content))
    return {place: round(size / BYTES_PER_TOKEN) for place, size in sizes.items()}


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
