"""Any two versions of a skill side by side, for the panel."""

from typing import Annotated

from pydantic import Field

from ..core.env import Env
from ..core.models import Result
from ..history.changes import ChangeDiff, effect_of
from ..host.skills import MAIN_FILE
from ..journal import known, past, queries
from ..journal.kept.places import place_of
from ..journal.kept.skill_events import is_archived, main_file
from ..journal.kept.things import Thing, Version
from ..text.decoding import as_text, plain
from . import library
from .library import SkillArgs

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
