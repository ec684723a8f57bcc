"""Where Hermes keeps a skill, and its lock on one."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from ..core.files import expanded
from ..text.decoding import decode
from .abilities import Ability, require
from .config import config_value

MAIN_FILE = "SKILL.md"
ARCHIVE = "skills/.archive"
# A SKILL.md inside one of these folders is a support file, not another skill.
SUPPORT_FOLDERS = frozenset({"references", "templates", "scripts", "assets"})
NAME = re.compile(r"^---\s*$(?:\n(?!---\s*$).*)*?\n[ \t]*name:(.*\S)", re.MULTILINE)


def name_in(main_file: bytes, fallback: str) -> str:
    """The name that Hermes' records know a skill by: its front matter's, or else its folder's."""
    found = NAME.search(decode(main_file[:4000], "replace"))
    return (found and found[1].strip().strip("\"'")) or fallback


def skill_roots() -> list[Path]:
    """The home's own folder of skills, then the others that config.yaml names."""
    from agent.skill_utils import get_all_skills_dirs

    return [Path(folder) for folder in get_all_skills_dirs()]


def project_skill_roots() -> list[Path]:
    """Those of every trusted project that is there, even if it has no such folder. Older hosts load none."""
    from agent import skill_utils

    trusted = config_value("skills", "trusted_project_dirs") or []
    projects = (
        Path(expanded(os.path.expandvars(str(project)))).resolve()
        for project in ([trusted] if isinstance(trusted, str) else trusted)
    )
    parts = getattr(skill_utils, "PROJECT_SKILLS_SUBDIRS", ())
    folders = (project / part for project in filter(os.path.isdir, projects) for part in parts)
    return [folder for folder in folders if folder not in skill_roots()]


def all_skill_roots() -> list[Path]:
    return [*skill_roots(), *project_skill_roots()]


def find_skill(name: str) -> Path | None:
    """The folder that Hermes' skill manager would change under this name."""
    from tools.skill_manager_tool import _find_skill

    found = _find_skill(name)
    return Path(found["path"]) if found else None


@contextmanager
def skill_locks(names: Iterable[str]) -> Iterator[None]:
    """Hermes' re-entrant locks on these skills. Older hosts have none."""
    from tools import skill_manager_tool

    if names := list(names):
        require(Ability.CHANGE_SKILLS)
    with getattr(skill_manager_tool, "_skill_mutation_locks", nullcontext)(names):
        yield


def forget_skill_index(*, on_disk_too: bool = True) -> None:
    """Have the next chat list the skills afresh, as Hermes does after its own changes."""
    from agent.prompt_builder import clear_skills_system_prompt_cache

    clear_skills_system_prompt_cache(clear_snapshot=on_disk_too)
