"""Reading the history. Call `transaction.look` first, so that it is up to date."""

import glob
import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.text import span
from ..host.memory import Target
from .deltas import Delta
from .recording import Author, Subsystem, fold
from .skill_files import Copy, FileChanges, SkillFile

AMONG = "IN (SELECT value FROM json_each(?))"
COMMONEST_FIRST = " etaoinsrhldcumfpgwybvk"


@dataclass
class Record:
    id: int
    at: float
    author: Author
    subsystem: Subsystem
    target: str
    note: str
    undone_by: int | None
    purged: bool
    deltas: dict[Target, Delta]
    # Without their contents: see `content_of`.
    files: FileChanges = field(default_factory=dict)


def load(env: Env, ids: Iterable[int]) -> list[Record]:
    """The changes that history still has, in the order asked for."""
    ids = list(ids)
    among = json.dumps(ids)
    records = {
        row["id"]: Record(
            row["id"],
            row["at"],
            Author(
                row["actor"],
                row["action"],
                row["chat"],
                row["turn"],
                row["proposal"],
                row["key"],
                json.loads(row["undoes"]),
            ),
            row["subsystem"],
            row["target"],
            row["note"],
            row["undone_by"],
            bool(row["purged"]),
            {target: Delta(target, order=order) for target, order in json.loads(row["orders"]).items()},
        )
        for row in env.db.query(f"SELECT * FROM changes WHERE id {AMONG}", among)
    }
    among = json.dumps(list(records))
    for row in env.db.query(f"SELECT * FROM change_entries WHERE change {AMONG} ORDER BY place", among):
        delta = records[row["change"]].deltas.setdefault(row["target"], Delta(row["target"]))
        (delta.added if row["added"] else delta.removed)[row["text"]] = row["place"]
    for row in env.db.query(f"SELECT * FROM change_files WHERE change {AMONG} ORDER BY folder, path", among):
        old, new = (row[side] and Copy(row[side], row[f"{side}_mode"]) for side in ("before", "after"))
        records[row["change"]].files[SkillFile(row["folder"], row["path"])] = old, new
    return [records[change] for change in ids if change in records]


def content_of(env: Env, copy: Copy) -> bytes | None:
    """None if the file was too large to keep."""
    content: bytes | None = env.db.value("SELECT content FROM file_copies WHERE digest = ?", copy.digest)
    return content


def find(env: Env, ref: str) -> Record:
    """The change that a person means by a number or by `last`."""
    number = ref.removeprefix("#")
    if ref.lower() == "last":
        number = str(newest(env))
    if number.isascii() and number.isdigit() and len(number) < 18 and (found := load(env, [int(number)])):
        return found[0]
    missing = (
        "History has no changes yet." if ref.lower() == "last" else f"History has no change {span(ref, 40)}."
    )
    raise WorkbenchError("not_found", f"{missing} See `wb memory history`.")


def newest(env: Env) -> int:
    """The id of the newest change; 0 before the first."""
    return int(env.db.value("SELECT max(id) FROM changes") or 0)


def search(env: Env, text: str | None = None, actor: str | None = None) -> list[int]:
    """The ids of the changes that hold the text and were made by the actor, newest first."""
    words = fold(text or "")
    holding = "SELECT change AS id FROM change_search WHERE words GLOB ? AND instr(words, ?)"
    sql, parameters = (holding, [_quick_pattern(words), words]) if words else ("SELECT id FROM changes", [])
    if actor:
        sql, parameters = (
            f"SELECT id FROM ({sql}) JOIN changes USING (id) WHERE actor = ?",
            [*parameters, actor],
        )
    # One value crosses into Python far faster than a row for each match.
    return sorted(
        json.loads(env.db.value(f"SELECT json_group_array(id) FROM ({sql})", *parameters)), reverse=True
    )


def of_turn(env: Env, turn: str) -> list[int]:
    """The changes that a turn or a background review made, oldest first."""
    return [row["id"] for row in env.db.query("SELECT id FROM changes WHERE turn = ? ORDER BY id", turn)]


def since(env: Env, moment: float) -> list[int]:
    """The changes that anyone but the user has made after this time, oldest first."""
    sql = "SELECT id FROM changes WHERE at > ? AND actor != 'user'"
    return sorted(row["id"] for row in env.db.query(sql, moment))


def last_to_remove(env: Env, entry: str) -> int | None:
    """The newest change that removed an entry whose id starts like this."""
    change: int | None = env.db.value(
        "SELECT max(change) FROM change_entries WHERE entry BETWEEN ?1 AND ?1 || 'z' AND NOT added", entry
    )
    return change


def was_added(env: Env, entry: str, after: float) -> bool:
    """Whether a change that still stands has added the entry with this id since then."""
    sql = (
        "SELECT 1 FROM change_entries JOIN changes ON id = change "
        "WHERE entry = ? AND added AND at >= ? AND undone_by IS NULL"
    )
    return env.db.one(sql, entry, after) is not None


def _quick_pattern(words: str) -> str:
    """A few of the characters, from the rarest on: GLOB skips fast to its first one, and `instr` doesn't.

    A full-text index would be faster still, but some builds of SQLite lack it.
    """
    rarity = [(COMMONEST_FIRST + letter).index(letter) for letter in words[:-2] or words[0]]
    start = rarity.index(max(rarity))
    return f"*{glob.escape(words[start : start + 8])}*"
