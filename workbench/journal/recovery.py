"""Settling a change of Workbench's own that was cut short: it is recorded whole, or put back."""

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
    before, planned = intent.plan["before"], intent.plan["stores"]
    stores = memory.readable_stores(env.home)
    written = {
        target: _own_work(target, before[target], wanted, stores[target])
        for target, wanted in planned.items()
        if target in stores
    }
    files, expected = _files(env, intent)
    digests = {file: new.digest if new else None for file, (_, new) in files.items()}
    stores_done = all(wanted in (None, written.get(target)) for target, wanted in planned.items())
    if stores_done and expected.items() <= digests.items():
        return _close(env, intent, intent.author, written, files)

    cut_short = Author(intent.author.actor, "interrupted", intent.author.chat)
    # Taking an entry back from one store could lose it, if the other can't be read and has already let it go.
    if written.keys() == planned.keys():
        written = {t: after for t, after in written.items() if not _put_back(env, t, before[t], after)}
    if digests.items() <= expected.items():
        skill_files.restore(env.home, {file: old for file, (old, _) in files.items()})
    else:
        _put_back_on_record(env, cut_short, files)
    _close(env, intent, cut_short, written, {})
    return None


def _own_work(target: Target, before: list[str], wanted: list[str] | None, entries: list[str]) -> list[str]:
    """What the change itself left in a store that now holds `entries`."""
    if wanted is None or entries == wanted or (not wanted and entries == last_to_go(before)):
        return entries
    return wanted if Delta.between(target, before, wanted).shows_in(entries) else before


def _put_back_on_record(env: Env, author: Author, files: FileChanges) -> None:
    """A file is halfway through a batch, or has been edited by hand. Either way, history keeps that text."""
    change = record(env, author, {}, files)
    skill_files.restore(env.home, {file: old for file, (old, _) in files.items()})
    undoing = replace(author, action="undo", undoes=[change] if change else [])
    record(env, undoing, {}, {file: (new, old) for file, (old, new) in files.items()})


def _files(env: Env, intent: Intent) -> tuple[FileChanges, dict[SkillFile, str | None]]:
    """How the skills' files have changed, and the digest that each was meant to get."""
    before = intents.files_of(env, intent)
    folders = {
        name: folder or skill_files.folder_of(env.home, name)
        for name, folder in intent.plan["skills"].items()
    }
    skill_files.sweep(env.home, folders.values())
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
