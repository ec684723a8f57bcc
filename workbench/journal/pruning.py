"""Keeping history within its bounds. Copies of files have their own, so they never push out a change."""

from ..core.env import Env

MAX_CHANGES = 200_000
MAX_TEXT_BYTES = 256_000_000
# Of earlier versions. A copy of what is there now is always kept.
MAX_COPY_BYTES = 256_000_000
# Larger than Hermes lets a SKILL.md be.
LARGE_BYTES = 400_000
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
    env.db.execute("DELETE FROM changes WHERE id < ?", oldest_kept)
    if had_things:
        drop_unused_copies(env)


def drop_unused_copies(env: Env) -> None:
    env.db.execute(f"DELETE FROM file_copies WHERE {EARLIER} AND {LAST_NEEDED_BY} IS NULL")


def prune_copies(env: Env) -> None:
    """Large files go first, and the oldest first."""
    if env.db.value("PRAGMA page_count") * env.db.value("PRAGMA page_size") <= MAX_COPY_BYTES:
        return
    env.db.execute(
        "DELETE FROM file_copies WHERE digest IN (SELECT digest FROM ("
        "SELECT digest, sum(size) OVER (ORDER BY size > ?, needed DESC, size, digest) AS total FROM ("
        f"SELECT digest, length(content) AS size, {LAST_NEEDED_BY} AS needed FROM file_copies WHERE {EARLIER}"
        ")) WHERE total > ?)",
        *(LARGE_BYTES, MAX_COPY_BYTES),
    )
