"""Keeping history within its bounds. Copies of files have their own, so they never push out a change."""

from ..core.env import Env
from ..core.named_values import write_value

MAX_CHANGES = 200_000
MAX_TEXT_BYTES = 256_000_000
# The limit for copies of earlier versions. A copy of each current file is always kept.
MAX_COPY_BYTES = 256_000_000
# A skill or other thing that uses less than this share of that limit is pruned last.
FAIR_SHARE = 1 / 100
OLDEST_KEPT = "oldest_change"
EARLIER = "NOT EXISTS (SELECT 1 FROM known_things WHERE known_things.digest = file_copies.digest)"
LAST_NEEDED_BY = (
    "(SELECT max(change) FROM change_things WHERE before = file_copies.digest OR after = file_copies.digest)"
)


def prune_changes(env: Env, newest: int, bytes_so_far: int) -> None:
    oldest_kept = env.db.value(
        "SELECT id FROM changes WHERE id > ? AND bytes_so_far > ? ORDER BY id LIMIT 1",
        newest - MAX_CHANGES,
        bytes_so_far - MAX_TEXT_BYTES,
    )
    had_things = env.db.one("SELECT 1 FROM change_things WHERE change < ? LIMIT 1", oldest_kept)
    if env.db.execute("DELETE FROM changes WHERE id < ?", oldest_kept):
        write_value(env.db, OLDEST_KEPT, oldest_kept)
    if had_things:
        drop_unused_copies(env)


def drop_unused_copies(env: Env) -> None:
    env.db.execute(f"DELETE FROM file_copies WHERE {EARLIER} AND {LAST_NEEDED_BY} IS NULL")


def prune_copies(env: Env) -> None:
    """Prune old copies, starting at the largest skill's largest file. Deleted files' copies go last."""
    if env.db.value("PRAGMA page_count") * env.db.value("PRAGMA page_size") <= MAX_COPY_BYTES:
        return
    env.db.execute(
        f"""
        WITH copies AS (
            SELECT digest, length(content) AS size, max(change) AS replaced, place,
                coalesce(nullif(folder, ''), place, digest) AS owner,
                change NOT NULL AND after IS NULL AS is_last
            FROM file_copies LEFT JOIN change_things ON before = digest WHERE {EARLIER} GROUP BY digest
        ), by_file AS (
            SELECT *, sum(size) OVER (PARTITION BY place ORDER BY replaced DESC) AS of_file FROM copies
        ), by_owner AS (
            SELECT *, sum(size) OVER (PARTITION BY owner ORDER BY is_last DESC, of_file, digest) AS of_owner
            FROM by_file
        ), kept_first AS (
            SELECT digest, sum(size) OVER (
                ORDER BY is_last OR of_owner < ? DESC, of_owner, replaced DESC, digest
            ) AS total FROM by_owner
        )
        DELETE FROM file_copies WHERE digest IN (SELECT digest FROM kept_first WHERE total > ?)
        """,
        *(MAX_COPY_BYTES * FAIR_SHARE, MAX_COPY_BYTES),
    )
