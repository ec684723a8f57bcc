"""Settling a change of Workbench's own that was cut short: it is recorded whole, or put back."""

from contextlib import suppress
from dataclasses import replace

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..host import memory
from ..host.memory import Target
from ..host.memory_rewrite import check_rewrite, last_to_go, rewrite
from . import intents, skill_files
from .deltas import Delta
from .intents import Intent
from .recording import Author, record
from .skill_files import FileChanges, SkillFile


def settle(env: Env, intent: Intent) -> int | None:
    """Returns the change, if it happened. The caller holds the journal's lock and Hermes' locks.

    Anyone may have edited a store since. The look that follows records that as an outside edit.
    """
    before = intent.plan["before"]
    expected: dict[Target, list[str]] = {}
    written: dict[Target, list[str]] = {}
    for target, wanted in intent.plan["stores"].items():
        with suppress(WorkbenchError, OSError):
            entries = memory.read_entries(env.home, target)
            if wanted is None or entries == wanted:
                written[target] = entries
            elif Delta.between(target, before[target], wanted).shows_in(entries):
                written[target] = wanted
            elif not wanted and entries == last_to_go(before[target]):
                written[target] = entries
        expected[target] = written.get(target, before[target]) if wanted is None else wanted
    files, expected_files = _files(env, intent)
    digests = {file: new and new.digest for file, (_, new) in files.items()}
    if written == expected and all(
        digests.get(file, "") == digest for file, digest in expected_files.items()
    ):
        return _close(env, intent, intent.author, written, files)

    cut_short = Author(intent.author.actor, "interrupted", intent.author.chat)
    stuck = {
        target: after
        for target, after in written.items()
        if not _put_back(env, target, before[target], after)
    }
    originals = {file: old for file, (old, _) in files.items()}
    if any(expected_files.get(file, "") != digest for file, digest in digests.items()):
        # Halfway through a batch, or edited by hand since: either way, history keeps what is put back.
        change = _close(env, intent, cut_short, {}, files)
        reverse: FileChanges = {file: (new, old) for file, (old, new) in files.items()}
        skill_files.restore(env.home, originals)
        record(env, replace(cut_short, action="undo", undoes=[change] if change else []), {}, reverse)
    elif files:
        skill_files.restore(env.home, originals)
    _close(env, intent, cut_short, stuck, {})
    return None


def _files(env: Env, intent: Intent) -> tuple[FileChanges, dict[SkillFile, str | None]]:
    """How the skills' files have changed, and the digest that each was meant to get."""
    before = intents.files_of(env, intent)
    folders = {
        name: folder or skill_files.folder_of(env.home, name)
        for name, folder in intent.plan["skills"].items()
    }
    planned = {
        SkillFile(folders.get(name) or name, path): digest for name, path, digest in intent.plan["files"]
    }
    expected = {
        file: digest
        for file, digest in planned.items()
        if digest != (before[file].digest if file in before else None)
    }
    files = skill_files.differences(before, skill_files.snapshot(env.home, folders.values()))
    if planned:
        files = {file: sides for file, sides in files.items() if file in planned}
    return files, expected


def _put_back(env: Env, target: Target, before: list[str], after: list[str]) -> bool:
    try:
        entries = memory.read_entries(env.home, target)
        if (wanted := Delta.between(target, before, after).reversed_in(entries)) != entries:
            rewrite(env.home, target, check_rewrite(target, entries, wanted))
    except (WorkbenchError, OSError):
        return False
    return True


def _close(
    env: Env, intent: Intent, author: Author, stores: dict[Target, list[str]], files: FileChanges
) -> int | None:
    with env.db.transaction():
        intents.close(env, intent.id)
        return record(env, author, stores, files)
