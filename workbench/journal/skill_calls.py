"""Recording what a `skill_manage` call did between its two hooks. Callers hold the journal's lock."""

from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from typing import Any

from ..core.env import Env
from ..host.skills import MAIN_FILE
from . import intents, skill_files
from .intents import Intent
from .recording import Author, record
from .skill_files import FileChanges, SkillFile

EVERY_FILE = "*"


def begin(env: Env, call_id: str, author: Author, arguments: Mapping[str, Any]) -> None:
    paths = _named_paths(arguments)
    folders = {name: skill_files.folder_of(env.home, name) for name in paths}
    record_so_far(env, folders.values())
    intent = Intent(call_id, "skill_manage", author, {"skills": folders, "paths": paths})
    intents.save(env, intent, skill_files.snapshot(env.home, folders.values()))


def finish(env: Env, call_id: str) -> None:
    for intent in intents.waiting(env, "skill_manage"):
        if intent.id == call_id:
            _record(env, intent)
    intents.close(env, call_id)


def record_so_far(env: Env, folders: Iterable[str | None]) -> None:
    """Before someone else changes these skills, credit open calls with what they have written."""
    wanted = set(filter(None, folders))
    for intent in intents.waiting(env, "skill_manage") if wanted else ():
        if wanted.intersection(_folders(env, intent).values()):
            _record(env, intent)


def settle_abandoned(env: Env) -> None:
    for intent in intents.waiting(env, "skill_manage"):
        if env.now() - intent.at > intents.ABANDONED_SECONDS or not _is_running(intent.pid):
            finish(env, intent.id)


def rebase(env: Env, files: FileChanges) -> None:
    """These changes are recorded, so no open call may be credited with them again."""
    with env.db.transaction():
        for intent in intents.waiting(env, "skill_manage") if files else ():
            seen = intents.files_of(env, intent) | {file: new for file, (_, new) in files.items()}
            intents.save(env, intent, {file: copy for file, copy in seen.items() if copy})


def _record(env: Env, intent: Intent) -> None:
    folders = _folders(env, intent)
    named = {
        SkillFile(folder, path) for name, folder in folders.items() for path in intent.plan["paths"][name]
    }
    found = skill_files.differences(
        intents.files_of(env, intent), skill_files.snapshot(env.home, folders.values())
    )
    files = {
        file: sides for file, sides in found.items() if named & {file, SkillFile(file.folder, EVERY_FILE)}
    }
    with env.db.transaction():
        record(env, intent.author, {}, files)
        rebase(env, files)


def _folders(env: Env, intent: Intent) -> dict[str, str]:
    found = {
        name: folder or skill_files.folder_of(env.home, name)
        for name, folder in intent.plan["skills"].items()
    }
    return {name: folder for name, folder in found.items() if folder}


def _named_paths(arguments: Mapping[str, Any]) -> dict[str, list[str]]:
    """The files that the call may change, by skill. Another call may be changing the others."""
    steps = arguments.get("operations")
    paths: dict[str, list[str]] = {}
    for step in steps if isinstance(steps, list) else [arguments]:
        if isinstance(step, Mapping) and isinstance(name := step.get("name") or arguments.get("name"), str):
            path = PurePosixPath(str(step.get("file_path") or MAIN_FILE).replace("\\", "/")).as_posix()
            rewrites = step.get("action") in ("create", "edit") or step.get("content")
            named = (
                [EVERY_FILE] if step.get("action") == "delete" else [path, MAIN_FILE if rewrites else path]
            )
            paths.setdefault(name, []).extend(named)
    return paths


def _is_running(pid: int) -> bool:
    import psutil

    return psutil.pid_exists(pid)
