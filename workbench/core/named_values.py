"""Single named values in a profile's database, such as when something last ran. The table is `marks`."""

from typing import Any

from .database import Database


def read_value(db: Database, name: str) -> Any:
    """None if it has never been written."""
    return db.value("SELECT value FROM marks WHERE name = ?", name)


def write_value(db: Database, name: str, value: float | str | bytes) -> None:
    db.execute("INSERT OR REPLACE INTO marks VALUES (?, ?)", name, value)
