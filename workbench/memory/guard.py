"""Refuses the agent's writes that would go around approval or a pin, or that could not be undone."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..core.env import Env
from ..core.files import may_be_inside
from ..host import memory, skill_library, skill_usage
from ..host.caller import in_background_review
from ..host.pending import write_approval_on
from ..host.skill_usage import usage_records
from ..host.skills import MAIN_FILE, all_skill_roots, find_skill, skill_roots
from ..host.tool_calls import memory_target, steps_of, written_paths
from ..journal.kept import ADAPTERS, pins
from ..journal.kept.places import place_of

MEMORY_FILE = (
    "Nothing was written: {file} is a memory store, and {reason}. Make this change with the `memory` tool "
    '(target "{target}"). Do not change the file in any other way, such as from a shell.'
)
SKILL_FILE = (
    "Nothing was written: this file belongs to the skills, and the user approves every change to them. "
    "Make this change with the `skill_manage` tool, which puts it to the user. "
    "Do not change the file in any other way, such as from a shell."
)
PINNED_SKILL = (
    'Nothing was written: the user has pinned the skill "{name}". Leave it exactly as it is: do not change '
    "it with `skill_manage`, a file tool or a shell. Go on with your other work. If the skill is wrong, tell "
    "the user what you would change; they can allow it with `/wb skills unpin {name}`."
)
NO_WAY_BACK = (
    'Nothing was deleted: the skill "{name}" holds credentials or large files, of which history keeps no '
    "copy, so they would be lost for good. Do not delete it in any other way. Tell the user, who can put it "
    "away with `/wb skills archive {name}`, or delete its folder."
)
USAGE_FILE = (
    "Nothing was written: this file holds the user's pins on skills, and Hermes keeps it up by itself. "
    "Change skills with the `skill_manage` tool."
)
UNCHECKED = (
    "Nothing was written: this call can't be checked against what the user has pinned or wants to approve. "
    "Hermes has changed: {cause}. Do not make the change in any other way. Tell the user, who can run "
    "`hermes wb doctor`."
)


class WrittenPaths:
    """The files that a call would write, known under any name: through a link, or in another case."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.paths = set(paths)
        self._inodes = {_inode(folder) for path in self.paths for folder in (path, *path.parents)}

    def reach(self, place: Path) -> bool:
        """Whether one of them is this file, or lies in this folder."""
        if inode := _inode(place):
            return inode in self._inodes
        return any(may_be_inside(path, place) for path in self.paths)


def refuse_file_write(env: Env, event: Mapping[str, Any]) -> str | None:
    written = WrittenPaths(written_paths(event))
    return _refuse_memory_file(env, written) or _refuse_skill_file(written)


def refuse_skill_call(arguments: Mapping[str, Any]) -> str | None:
    pins = skill_usage.pinned_names()
    name = pinned_among(map(find_skill, skills_named(arguments)), pins) if pins else None
    return name and PINNED_SKILL.format(name=name)


def refuse_final_deletion(env: Env, arguments: Mapping[str, Any]) -> str | None:
    """Refuse deleting a skill that history can't restore. Reviews only archive; approval asks the user."""
    deleted = [one for one in steps_of(arguments) if one.get("action") == "delete"]
    if not deleted or in_background_review() or write_approval_on("skills"):
        return None
    for name in (str(one.get("name") or arguments.get("name")) for one in deleted):
        if folder := find_skill(name):
            files = ADAPTERS["skills"].take_inventory(env.home, [place_of(env.home, folder)])
            if any(files.read(place).version.content is None for place in files.signatures):
                return NO_WAY_BACK.format(name=name)
    return None


def refuse_unchecked(env: Env, event: Mapping[str, Any], cause: str) -> str | None:
    """For a call that couldn't be checked: it goes through only where no pin or approval is at stake."""
    tool, arguments = event.get("tool_name"), event.get("args") or {}
    skill_pins = any(map(skill_usage.holds_in, usage_records(env.home).values()))
    if tool == "memory":
        only_adds = arguments.get("action") == "add" and not arguments.get("operations")
        at_stake = bool((target := memory_target(arguments)) and pins.pinned(env, target)) and not only_adds
    elif tool == "skill_manage":
        at_stake = skill_pins
    else:
        is_guarded = skill_pins or write_approval_on("skills")
        at_stake = is_guarded and WrittenPaths(written_paths(event)).reach(env.home / "skills")
    return UNCHECKED.format(cause=cause) if at_stake else None


def skills_named(arguments: Mapping[str, Any]) -> list[str]:
    """The skills that a `skill_manage` call, or a proposal made from one, would change."""
    return [step["name"] for step in (arguments, *steps_of(arguments)) if isinstance(step.get("name"), str)]


def pinned_among(folders: Iterable[Path | None], pins: set[str]) -> str | None:
    """Hermes files a pin under a skill's name, which need not be its folder's."""
    names = (name for at in folders if at for name in (skill_library.read_skill(at).name, at.name))
    return next((name for name in names if name in pins), None)


def _refuse_memory_file(env: Env, written: WrittenPaths) -> str | None:
    for target in memory.TARGETS:
        store = memory.path_of(env.home, target)
        if not written.reach(store):
            continue
        if write_approval_on("memory"):
            reason = "the user approves every change to it"
        elif pins.pinned(env, target):
            reason = "it holds entries that the user has pinned"
        else:
            continue
        return MEMORY_FILE.format(file=store.name, reason=reason, target=target)
    return None


def _refuse_skill_file(written: WrittenPaths) -> str | None:
    pins, approval = skill_usage.pinned_names(), write_approval_on("skills")
    if not pins and not approval:
        return None
    own, *external = roots = skill_roots()
    owners = [
        place
        for place in skill_library.places(*all_skill_roots())
        if written.reach(place.folder) or written.reach(place.folder / MAIN_FILE)
    ]
    if name := pinned_among((place.folder for place in owners), pins):
        return PINNED_SKILL.format(name=name)
    if pins and written.reach(own / ".usage.json"):
        return USAGE_FILE
    # An external skills folder may be a whole project, so only writing a SKILL.md there counts as a new
    # skill.
    main_files = WrittenPaths(path for path in written.paths if path.name == MAIN_FILE)
    is_new = written.reach(own) or any(map(main_files.reach, external))
    # Allow direct writes to a project's skills: `skill_manage` can't reach them to ask for approval.
    is_managed = any(place.root in roots for place in owners)
    return SKILL_FILE if approval and (is_managed or is_new) else None


def _inode(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
