"""How Hermes keeps its own databases."""

import sqlite3
from contextlib import suppress
from importlib import import_module

from .config import config_value


def choose_journal_mode(connection: sqlite3.Connection) -> None:
    """Hermes avoids WAL where the user says so, and on mounts and SQLite builds where it corrupts.

    On a host that can't be asked, SQLite's default stays, which is safe everywhere.
    """
    # Where the first exists, it is far quicker to import.
    for module in ("hermes_state_wal", "hermes_state"):
        with suppress(ImportError, AttributeError):
            import_module(module).apply_wal_with_fallback(connection, db_label="workbench.db")
            return


def wal_is_unwanted() -> bool:
    return str(config_value("database", "journal_mode")).strip().lower() == "delete"
