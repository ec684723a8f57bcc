"""Reading skills: the list, one skill, and for the panel two versions of it side by side."""

import os
from pathlib import Path
from typing import Annotated

from pydantic import Field

from ..core.env import Env
from ..core.models import Page, PageArgs, Result
from ..core.output import Output, command_line
from ..core.phrasing import plural, printable
from ..history.changes import ChangeDiff, effect_of
from ..host.skills import MAIN_FILE
from ..journal import known, past, queries, skill_history
from ..journal.authors import who
from ..journal.kept.places import place_of
from ..journal.kept.skill_events import is_archived, main_file
from ..journal.kept.skill_walk import LEFT_OUT
from ..journal.kept.things import Thing, Version
from ..text.decoding import as_text, plain
from . import library
from .library import Skill, SkillArgs

MAX_FILES = 500
ORIGINS = {"agent": "the agent's", "user": "yours", "hub": "from the hub", "bundled": "bundled"}


class SkillListArgs(PageArgs):
    archived: bool = Field(False, description="Also list the archived and deleted ones.")


class SkillList(Page[Skill]):
    active: int = Field(description="How many skills are active.")
    prompt_tokens: int = Field(description="What all of them add to every request.")


class SupportFile(Result):
    path: str
    bytes: int


class SkillDetail(Skill):
    content: str = Field(description="Its SKILL.md; empty if that can't be read as text.")
    files: list[SupportFile] = Field(description=f"Its other files, up to {MAX_FILES}.")


def list_skills(env: Env, args: SkillListArgs) -> SkillList:
    """List the skills, the agent's and your own first, with their uses and their cost in tokens.

    Uses are Hermes' own count. Tokens are an estimate, at four bytes each, of the skill's line in the prompt;
    a skill that is disabled or meant for another system costs none. A trusted project's skills cost tokens
    only inside it, and write approval and `tidy` leave them out. A plugin's skills aren't listed. A SKILL.md
    over 1,000,000 bytes is listed as broken. After you change skills from a terminal, Hermes 0.19's gateway
    keeps its old list until someone sends `/new`.
    """
    skills = sorted((found.skill for found in library.scan(env, archived=args.archived)), key=_order)
    return SkillList(
        **args.paged(env, skills),
        active=sum(skill.state == "active" for skill in skills),
        prompt_tokens=sum(skill.prompt_tokens for skill in skills),
    )


def show_skill(env: Env, args: SkillArgs) -> SkillDetail:
    """Read a skill, and name its files."""
    found = library.find(library.scan(env, archived=True), args.name)
    files = _last_files(env, found) if found.skill.state == "deleted" else support_files(found.place.folder)
    return SkillDetail(**dict(found.skill), content=found.text.content, files=files)


def show_list(result: SkillList, out: Output) -> None:
    if not result.total:
        out.line(
            f"There are no skills here. Archived and deleted ones: {out.command('wb skills --archived')}"
        )
        return
    out.line(
        f"{plural(result.active, 'active skill')}, adding about {plural(result.prompt_tokens, 'token')} "
        "to every request."
    )
    for skill in result.items:
        out.line(f"- {_headline(skill, out)}")
        if skill.fault:
            out.line(f"  Broken: its {skill.fault}.")
    out.next_page(result)
    if any(skill.state != "active" for skill in result.items):
        out.line(f"Bring one back: {out.command('wb skills restore NAME')}")
    else:
        out.line(f"Find what you could do without: {out.command('wb skills tidy')}")


def show_detail(result: SkillDetail, out: Output) -> None:
    out.line(_headline(result, out))
    out.line(f"Folder: {out.code(result.path)}")
    if result.fault:
        out.line(f"Broken: its {result.fault}.")
    if result.content:
        out.block(result.content, "markdown")
    if result.files:
        out.line("Its other files:")
    for file in result.files:
        out.line(f"- {out.code(file.path)} ({plural(file.bytes, 'byte')})")
    if result.state != "active":
        out.line(f"Bring it back: {out.command(command_line('skills', 'restore', result.name))}")


def _headline(skill: Skill, out: Output) -> str:
    marks = [ORIGINS[skill.origin], *["pinned"] * skill.pinned, *[skill.state] * (skill.state != "active")]
    facts = []
    # Don't call a deleted skill "never used": Hermes deletes its usage record with it.
    if skill.uses or skill.state != "deleted":
        last = f", the last {out.ago(skill.last_used_at)}" if skill.last_used_at else ""
        facts.append(plural(skill.uses, "use") + last if skill.uses else "never used")
    if skill.state == "active":
        facts.append(plural(skill.prompt_tokens, "token") if skill.prompt_tokens else "not in the prompt")
    if skill.changed_by and skill.changed_at:
        facts.append(f"changed by {who(skill.changed_by, skill.changed_via)} {out.ago(skill.changed_at)}")
    return f"{out.code(skill.name, 80)} ({', '.join(marks)}): {'; '.join(facts)}"


def _order(skill: Skill) -> tuple[object, ...]:
    return skill.origin in ("hub", "bundled"), skill.state != "active", skill.name.casefold(), skill.path


def _last_files(env: Env, found: library.LibrarySkill) -> list[SupportFile]:
    """Those of which history has a copy."""
    files = skill_history.deleted(env)[place_of(env.home, found.place.folder)]
    copies = {thing.path: known.shown_content(env, version) for thing, version in files.items()}
    return [
        SupportFile(path=path, bytes=len(content))
        for path, content in sorted(copies.items())
        if content is not None and path != MAIN_FILE
    ][:MAX_FILES]


def support_files(folder: Path) -> list[SupportFile]:
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - LEFT_OUT)
        for file in (Path(parent, name) for name in sorted(names)):
            if file != folder / MAIN_FILE:
                path = printable(file.relative_to(folder).as_posix())
                files.append(SupportFile(path=path, bytes=file.lstat().st_size))
            if len(files) == MAX_FILES:
                return files
    return files


ChangeNumber = Annotated[int, Field(ge=0, le=2**62)]


class CompareArgs(SkillArgs):
    old: ChangeNumber = Field(description="The version just after this change.")
    new: ChangeNumber = Field(description="The version to compare it with, named in the same way.")


class Comparison(Result):
    diffs: list[ChangeDiff] = Field(description="One for each file that differs, wherever the skill lay.")
    text: str | None = Field(description="The new one's SKILL.md; null if it has none, or no copy is kept.")


def compare_versions(env: Env, args: CompareArgs) -> Comparison:
    """Compare two versions of a skill, file by file."""
    found = library.find(library.scan(env, archived=True), args.name)
    records = queries.load(env, queries.of_skill(env, found.key))
    own = place_of(env.home, found.place.folder)
    folders = {own, *(thing.folder for r in records for thing in r.files if thing.name == found.key)}
    old, new = (_files_after(env, folders, own, change) for change in (args.old, args.new))
    differences = {
        Thing(f"{own}/{path}", "skills", found.key, own): (old.get(path), new.get(path))
        for path in sorted(old | new)
        if old.get(path) != new.get(path)
    }
    return Comparison(
        diffs=effect_of(env, (), differences, whole=True).diffs,
        text=_text(env, new.get(MAIN_FILE)),
    )


def _files_after(env: Env, folders: set[str], own: str, change: int) -> dict[str, Version]:
    """Of the active copy if there was one, and else of the one archived last."""
    things = past.things_after(env, folders, change)
    copies = (folder for folder in folders if main_file(folder) in things)
    chosen = max(copies, key=lambda folder: (not is_archived(folder), folder == own, folder), default=None)
    return {thing.path: version for thing, version in things.items() if thing.folder == chosen}


def _text(env: Env, version: Version | None) -> str | None:
    content = known.shown_content(env, version) if version else None
    text = None if content is None else as_text(content)
    return text and plain(text)
