"""Whether a new database uses a write-ahead log (WAL)."""

import sqlite3
from contextlib import suppress
from importlib import import_module

from .config import config_value

# SQLite's WAL-reset bug can corrupt a database that two processes write to. Each range starts with a fix.
FIXED_SQLITE = (((3, 44, 6), (3, 45)), ((3, 50, 7), (3, 51)), ((3, 51, 3), (4,)))


def choose_journal_mode(connection: sqlite3.Connection) -> None:
    """Hermes knows the mounts on which WAL corrupts. Unasked, SQLite's default stays: it is safe anywhere."""
    if wal_is_unwanted():
        return
    # Newest first. On hosts that have one of the others, `hermes_state` is deprecated or slow to import.
    for module in ("sqlite_support", "hermes_state_wal", "hermes_state"):
        with suppress(ImportError, AttributeError):
            import_module(module).apply_wal_with_fallback(connection, db_label="workbench.db")
            return


def wal_is_unwanted() -> bool:
    """By the user, or on this SQLite. Older hosts look at neither."""
    is_fixed = any(first <= sqlite3.sqlite_version_info < end for first, end in FIXED_SQLITE)
    return not is_fixed or str(config_value("database", "journal_mode")).strip().lower() == "delete"
