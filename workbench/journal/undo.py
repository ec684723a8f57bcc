"""Reversing changes while keeping every later, unrelated one."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NoReturn

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.text import span
from ..host.memory import FILE_NAMES, Target, entry_id
from ..host.memory_rewrite import check_rewrite
from ..host.skills import MAIN_FILE
from . import history, skill_files, transaction
from .history import AMONG, Record
from .recording import insert
from .skill_files import Copy, SkillFile
from .transaction import OpenChange

Files = dict[SkillFile, Copy | None]

# An undo and the change that it reverses cancel out, so neither stands in the way.
STANDING = f"id > ? AND action != 'undo' AND undone_by IS NULL AND id NOT {AMONG}"
NOTHING_WRITTEN = "Nothing was written."


def undo(env: Env, ids: Collection[int]) -> int:
    """Reverse all of these changes or none, as one new change, and return its id."""
    with transaction.locked(env):
        with _planning(env, ids) as (change, stores, files):
            change.write(stores, files)
        if change.id is not None:
            return change.id
        # The changes had cancelled each other out.
        [first] = history.load(env, [min(ids)])
        return insert(env, change.author, first.subsystem, first.target)


def check(env: Env, ids: Collection[int]) -> None:
    """Raise what `undo` would, and write nothing."""
    with transaction.locked(env), _planning(env, ids) as (change, stores, _):
        for target, entries in stores.items():
            if entries != change.before[target]:
                check_rewrite(target, change.before[target], entries)


@contextmanager
def _planning(env: Env, ids: Collection[int]) -> Iterator[tuple[OpenChange, dict[Target, list[str]], Files]]:
    ids = sorted(set(ids))
    records = history.load(env, reversed(ids))
    if not ids or len(records) < len(ids):
        raise WorkbenchError("not_found", "History no longer has that change. See `wb memory history`.")
    for record in records:
        _require_reversible(record, ids)
        _require_untouched(env, record, ids)
    targets = {target for record in records for target in record.deltas}
    folders = {file.folder for record in records for file in record.files}
    with transaction.changing(env, "undo", targets=targets, folders=folders, undoes=ids) as change:
        stores = dict(change.before)
        files: Files = dict(change.files_before)
        for record in records:
            _reverse_entries(record, stores)
            _reverse_files(record, files)
        for folder in folders:
            _require_whole_skill(env, folder, change, files, ids)
        yield (
            change,
            stores,
            {
                file: copy and _with_content(env, file, copy)
                for file, copy in files.items()
                if copy != change.files_before.get(file)
            },
        )


def _require_reversible(record: Record, ids: Sequence[int]) -> None:
    if record.undone_by and record.undone_by not in ids:
        raise WorkbenchError(
            "conflict",
            f"Change {record.id} is already undone, by change {record.undone_by}. "
            f"To make it again, run `wb memory undo {record.undone_by}`.",
        )
    if record.purged:
        raise WorkbenchError(
            "blocked",
            f"Text was purged from change {record.id}, so it can't be reversed exactly. "
            f"`wb memory show {record.id}` prints what is left, to store by hand.",
        )
    if not record.deltas and not record.files:
        onward = (
            f"`wb memory restore {record.author.proposal}`"
            if record.author.proposal
            else "`wb memory history`"
        )
        raise WorkbenchError("invalid", f"Change {record.id} wrote to no store and no skill. Use {onward}.")


def _require_untouched(env: Env, record: Record, ids: Sequence[int]) -> None:
    entries = {
        entry_id(delta.target, text): text
        for delta in record.deltas.values()
        for text in delta.removed | delta.added
    }
    if later := env.db.one(
        f"SELECT id, entry FROM change_entries JOIN changes ON id = change WHERE entry {AMONG} "
        f"AND {STANDING} ORDER BY id DESC LIMIT 1",
        *(json.dumps(list(entries)), record.id, json.dumps(ids)),
    ):
        _refuse_for(record.id, later["id"], f"the entry {span(entries[later['entry']], 120)}")
    for folder in {file.folder for file in record.files}:
        for change, file in _later_files(env, folder, record.id, ids):
            if file in record.files:
                _refuse_for(record.id, change, _named(file))


def _later_files(env: Env, folder: str, after: int, ids: Sequence[int]) -> list[tuple[int, SkillFile]]:
    rows = env.db.query(
        f"SELECT id, path FROM change_files JOIN changes ON id = change WHERE folder = ? AND {STANDING} "
        "ORDER BY id DESC",
        *(folder, after, json.dumps(ids)),
    )
    return [(row["id"], SkillFile(folder, row["path"])) for row in rows]


def _reverse_entries(record: Record, stores: dict[Target, list[str]]) -> None:
    for target, delta in record.deltas.items():
        gone = [f"{span(text, 120)} is no longer in" for text in delta.added if text not in stores[target]]
        back = [f"{span(text, 120)} is already back in" for text in delta.removed if text in stores[target]]
        if causes := gone + back:
            _refuse(record.id, f"{causes[0]} {FILE_NAMES[target]}")
        stores[target] = delta.reversed_in(stores[target])


def _reverse_files(record: Record, files: Files) -> None:
    for file, (old, new) in record.files.items():
        if files.get(file) != new:
            _refuse(record.id, f"{_named(file)} has been changed since")
        files[file] = old


def _require_whole_skill(env: Env, folder: str, change: OpenChange, files: Files, ids: Sequence[int]) -> None:
    """Undo leaves no skill's files without their SKILL.md, and no two skills of one name."""
    main = SkillFile(folder, MAIN_FILE)
    if files.get(main):
        if main not in change.files_before and (namesake := skill_files.folder_of(env.home, main.skill)):
            _refuse(ids[0], f"there is another skill of that name now, in {span(namesake)}")
    elif main in change.files_before:
        for later, file in _later_files(env, folder, ids[0], ids):
            if files.get(file):
                _refuse_for(ids[0], later, _named(file))
    elif any(
        copy and file.folder == folder and file not in change.files_before for file, copy in files.items()
    ):
        _refuse(ids[0], f"the skill {span(main.skill)} has been deleted or moved since")


def _with_content(env: Env, file: SkillFile, copy: Copy) -> Copy:
    content = history.content_of(env, copy)
    if content is None:
        raise WorkbenchError(
            "over_limit",
            f"{_named(file)} was too large for history to keep a copy. {NOTHING_WRITTEN} "
            "Restore the skill from a backup.",
        )
    return replace(copy, content=content)


def _named(file: SkillFile) -> str:
    return span(f"{file.skill}/{file.path}")


def _refuse_for(change: int, later: int, thing: str) -> NoReturn:
    raise WorkbenchError(
        "conflict",
        f"Change {change} can't be undone: change {later} touched {thing} since. {NOTHING_WRITTEN} "
        f"See `wb memory show {later}`, and undo that one first.",
    )


def _refuse(change: int, cause: str) -> NoReturn:
    raise WorkbenchError(
        "conflict",
        f"Change {change} can't be undone: {cause}. {NOTHING_WRITTEN} "
        f"`wb memory show {change}` prints what it changed.",
    )
