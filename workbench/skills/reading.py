"""`wb skills list` and `wb skills show`."""

import os
from pathlib import Path

from pydantic import Field

from ..core.env import Env
from ..core.models import Page, PageArgs, Result
from ..core.output import Output, command_line
from ..core.phrasing import plural, printable
from ..host.skills import MAIN_FILE
from ..journal import known, skill_history
from ..journal.authors import who
from ..journal.kept.places import place_of
from ..journal.kept.skill_walk import LEFT_OUT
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
    """List the skills, the agent's and your own first, with their uses and their cost in tokens."""
    skills = sorted((found.skill for found in library.scan(env, archived=args.archived)), key=_order)
    page, limit = args.window(env, len(skills))
    return SkillList(
        items=skills[(page - 1) * limit : page * limit],
        total=len(skills),
        page=page,
        limit=limit,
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
    # Hermes drops a skill's record with the skill.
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
