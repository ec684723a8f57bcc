"""A draft's versions. The newest is stored whole, and each older one as its difference from the next."""

import zlib
from collections.abc import Callable, Iterator
from typing import Literal

from ..core.database import Database
from ..text.diff import shared_ends

Author = Literal["user", "agent"]
ShownAction = Literal["write", "patch", "edit", "restore", "import"]
# `sealed` is the import of a replaced file that may hold credentials. No model or chat is shown its text.
Action = ShownAction | Literal["sealed"]

MAX_VERSIONS = 500
MAX_PACKED_BYTES = 8 * 1024 * 1024


def add(
    db: Database, draft: int, version: int, content: bytes, author: Author, action: Action, at: float
) -> None:
    """Store the draft's next version, and drop the oldest beyond the limits. Call it in a transaction."""
    if (previous := content_of(db, draft, version - 1)) is not None:
        _repack(db, draft, version - 1, previous, content)
    db.execute(
        "INSERT INTO draft_versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(draft, version, author, action, at, len(content), *_pack(content, b"")),
    )
    db.execute(
        """DELETE FROM draft_versions WHERE draft = ?1 AND version IN (
            SELECT version FROM (
                SELECT version, sum(length(middle)) OVER (ORDER BY version DESC) AS packed
                FROM draft_versions WHERE draft = ?1
            ) WHERE version <= ?2 OR packed > ?3
        )""",
        *(draft, version - MAX_VERSIONS, MAX_PACKED_BYTES),
    )


def contents(db: Database, draft: int, down_to: int = 1) -> Iterator[tuple[int, bytes]]:
    """Each version with its content, newest first."""
    rows = db.query(
        "SELECT version, head, tail, middle FROM draft_versions WHERE draft = ? AND version >= ? "
        "ORDER BY version DESC",
        *(draft, down_to),
    )
    content = b""
    for version, head, tail, middle in rows:
        content = content[:head] + zlib.decompress(middle) + content[len(content) - tail :]
        yield version, content


def content_of(db: Database, draft: int, version: int) -> bytes | None:
    return next((content for number, content in contents(db, draft, version) if number == version), None)


def action_of(db: Database, draft: int, version: int) -> Action | None:
    action: Action | None = db.value(
        "SELECT action FROM draft_versions WHERE draft = ? AND version = ?", draft, version
    )
    return action


def before(db: Database, draft: int, version: int) -> int:
    """The draft's own version before this one: not a file that `promote` replaced and kept. 0 if none."""
    while action_of(db, draft, version - 1) in {"import", "sealed"}:
        if content_of(db, draft, version - 2) != content_of(db, draft, version):
            break
        version -= 2
    return version - 1


def oldest(db: Database, draft: int) -> int:
    return int(db.value("SELECT min(version) FROM draft_versions WHERE draft = ?", draft))


def count(db: Database, draft: int) -> int:
    return int(db.value("SELECT count(*) FROM draft_versions WHERE draft = ?", draft))


def copy(db: Database, source: int, draft: int, offset: int) -> None:
    """Give the draft the source's versions, numbered `offset` higher."""
    db.execute(
        "INSERT INTO draft_versions SELECT ?, version + ?, author, action, at, size, head, tail, middle "
        "FROM draft_versions WHERE draft = ?",
        *(draft, offset, source),
    )


def drop_after(db: Database, draft: int, version: int) -> bool:
    """Make this version the newest, if it is still kept. Call it in a transaction."""
    if (content := content_of(db, draft, version)) is None:
        return False
    _repack(db, draft, version, content, b"")
    db.execute("DELETE FROM draft_versions WHERE draft = ? AND version > ?", draft, version)
    return True


def rewrite(db: Database, draft: int, change: Callable[[bytes], bytes]) -> None:
    """Put every version through `change`. Call it in a transaction."""
    newer = b""
    for version, content in contents(db, draft):
        changed = change(content)
        _repack(db, draft, version, changed, newer)
        newer = changed


def _repack(db: Database, draft: int, version: int, content: bytes, newer: bytes) -> None:
    db.execute(
        "UPDATE draft_versions SET size = ?, head = ?, tail = ?, middle = ? WHERE draft = ? AND version = ?",
        *(len(content), *_pack(content, newer), draft, version),
    )


def _pack(content: bytes, newer: bytes) -> tuple[int, int, bytes]:
    head, tail = shared_ends(content, newer)
    return head, tail, zlib.compress(content[head : len(content) - tail], 1)
