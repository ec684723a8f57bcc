"""Whether a new database uses a write-ahead log (WAL)."""

import sqlite3
from contextlib import suppress
from importlib import import_module

from .config import config_value

# The SQLite version ranges with the fix for the WAL-reset bug, which can corrupt a database that two
# processes write to.
FIXED_SQLITE = (((3, 44, 6), (3, 45)), ((3, 50, 7), (3, 51)), ((3, 51, 3), (4,)))


def choose_journal_mode(connection: sqlite3.Connection) -> None:
    """Let Hermes choose, as it knows the mounts where WAL corrupts. Otherwise keep SQLite's safe default."""
    if wal_is_unwanted():
        return
    # Try the newest module first: where it exists, `hermes_state` is deprecated or slow to import.
    for module in ("sqlite_support", "hermes_state_wal", "hermes_state"):
        with suppress(ImportError, AttributeError):
            import_module(module).apply_wal_with_fallback(connection, db_label="workbench.db")
            return


def wal_is_unwanted() -> bool:
    """Whether the user has turned WAL off, or this SQLite has the WAL bug. Older hosts check neither."""
    is_fixed = any(first <= sqlite3.sqlite_version_info < end for first, end in FIXED_SQLITE)
    return not is_fixed or str(config_value("database", "journal_mode")).strip().lower() == "delete"
