"""Replaying a staged skill write through Hermes' skill manager: for real, or in a home made for trying."""

import errno
import inspect
import json
import os
import re
import shutil
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from ..core.files import signature
from .abilities import Ability, require
from .config import config_value
from .profiles import using_home
from .replay import Refusal, RefusalKinds, refusal_in
from .skills import MAIN_FILE, find_skill

STEP = re.compile(r"operations\[(\d+)\](?: \(\w+ on '.*?'\))?(?: failed)?:? ")
KINDS: RefusalKinds = (
    ("no_match", re.compile(r"Could not find a match|File not found|(Skill|File) '.*' not found")),
    ("no_change", re.compile(r"(No edit was applied because )?old_string and new_string are identical")),
    (
        "ambiguous",
        re.compile(r"Found \d+ |A skill named|Cannot create skill|absorbed_into=.* does not exist"),
    ),
    ("over_limit", re.compile(r".* content is [\d,]+ (characters|bytes) \(limit")),
    ("blocked", re.compile(r"Security scan (blocked|could not complete)|Refusing |Path escapes")),
)
JUDGING_SETTINGS = ("guard_agent_created", "index_desc_limit")
PATH_FAULTS = {errno.EISDIR, errno.ENOTDIR, errno.EEXIST, errno.ENAMETOOLONG, errno.EINVAL, errno.EPERM}
# All of a process's trial runs share one temporary home, because Hermes keeps caches for every home that it
# sees.
_TRIAL_LOCK = threading.Lock()


def apply_skill_write(payload: Mapping[str, Any], origin: str) -> Refusal | None:
    """Approve the payload in the current home. None if that worked."""
    from tools.skill_manager_tool import apply_skill_pending

    # Pass the origin where supported: newer hosts then always scan what a background review wrote.
    takes_origin = origin and "origin" in inspect.signature(apply_skill_pending).parameters
    try:
        answer = json.loads(
            apply_skill_pending(dict(payload), **({"origin": origin} if takes_origin else {}))
        )
    except Exception as error:
        # A bad payload can make Hermes' skill manager raise almost anything, so report that as a refusal.
        # Re-raise only real disk errors.
        if isinstance(error, OSError) and error.errno not in PATH_FAULTS:
            raise
        answer = {"error": f"{type(error).__name__}: {error}"}
    return refusal_in(answer, STEP, KINDS, first_step=0)


@contextmanager
def trial_home() -> Iterator[Path]:
    """Point Hermes at a home that has no skills, and judges a change by the current one's settings."""
    require(Ability.CHANGE_SKILLS)
    owner = os.getpid(), _trial_config()
    with _TRIAL_LOCK:
        if not Path(_trial_folder(*owner).name, "config.yaml").exists():
            _trial_folder.cache_clear()
        home = Path(_trial_folder(*owner).name)
        try:
            # Block usage tracking by making its lock file a folder, or Hermes would notify plugins of the
            # trial change.
            (home / "skills" / ".usage.json.lock").mkdir(parents=True, exist_ok=True)
            with using_home(home):
                yield home
        finally:
            shutil.rmtree(home / "skills", ignore_errors=True)


def replay_rules() -> object:
    """Changes when the same proposal on the same files might get another answer."""
    from tools import skill_manager_tool

    return signature(Path(skill_manager_tool.__file__)), _trial_config()


def delete_refusal(name: str, folder: Path) -> str | None:
    """Why Hermes won't delete this skill, for the reasons that a copy of it wouldn't show."""
    from tools.skill_manager_tool import _pinned_guard, _validate_delete_target

    refusal: str | None = _pinned_guard(name) or _validate_delete_target(folder)
    return refusal


def is_locked(name: str, folder: Path) -> bool:
    """Newer hosts let the user lock a skill against every change. A trial's home knows of no lock."""
    from tools import skill_usage

    locked = getattr(skill_usage, "is_locked", None)
    return bool(locked and (locked(name) or locked(folder.name)))


def new_skill_folder(name: str, category: str | None) -> Path | None:
    """Where Hermes would create this skill; None if it would refuse the name or the category."""
    from tools.skill_manager_tool import _resolve_skill_dir, _validate_category, _validate_name

    if _validate_name(name) or _validate_category(category):
        return None
    return Path(_resolve_skill_dir(name, category))


def unfinished_files(folder: Path) -> list[Path]:
    """Temporary files left by a killed `create`, if the folder has nothing else. They would block a retry."""
    files = list(folder.glob("*"))
    return (
        files if all(path.match(".tmp_*.tmp") or path.match(f".{MAIN_FILE}.tmp.*") for path in files) else []
    )


class SkillIndex:
    """Finds many skills for the price of one walk. Hermes' own search may parse every skill for each name."""

    def __init__(self) -> None:
        self._found: dict[str, Path | None] = {}

    def find(self, name: str) -> Path | None:
        if name not in self._found:
            folder = next((folder for folder in self._folders if folder.name == name), None)
            # Fall back on Hermes' slow search only if it could match: newer hosts also find a skill by
            # `category/name`, and by the name in its front matter.
            may_exist = not folder and ("/" in name or name in self._front_matter)
            self._found[name] = find_skill(name) if may_exist else folder
        return self._found[name]

    @cached_property
    def _folders(self) -> list[Path]:
        from agent.skill_utils import get_all_skills_dirs, is_excluded_skill_path

        files = (file for root in get_all_skills_dirs() for file in root.rglob(MAIN_FILE))
        return [file.parent for file in files if not is_excluded_skill_path(file)]

    @cached_property
    def _front_matter(self) -> str:
        openings = []
        for folder in self._folders:
            with suppress(OSError):
                openings.append((folder / MAIN_FILE).read_text("utf-8", "replace")[:4000])
        return "\n".join(openings)


def _trial_config() -> str:
    rules = {key: value for key in JUDGING_SETTINGS if (value := config_value("skills", key)) is not None}
    return json.dumps({"skills": rules | {"ledger": False}}, default=str)


@cache
def _trial_folder(process: int, config: str) -> tempfile.TemporaryDirectory[str]:
    """`process` is only a cache key, so that a forked process gets its own folder."""
    folder = tempfile.TemporaryDirectory(prefix="workbench-trial-", ignore_cleanup_errors=True)
    Path(folder.name, "config.yaml").write_text(config, encoding="utf-8")
    return folder
