"""What the one line after installing says of the first checkup."""

import sqlite3
from contextlib import suppress

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.named_values import read_value, write_value

# The named value that holds what the first checkup found, in words.
FIRST_CHECKUP = "first_checkup"
SEEN = "You have seen the first checkup."


def skip_first_checkup(env: Env) -> None:
    """A person has run it, and may have fixed what it found before the line under a reply is said."""
    with suppress(sqlite3.OperationalError, WorkbenchError):
        if read_value(env.db, FIRST_CHECKUP) != SEEN:
            write_value(env.db, FIRST_CHECKUP, SEEN)
