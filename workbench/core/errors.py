"""The one error that reaches users, models and programs."""

import logging
import sqlite3
from typing import Literal

from .text import span

logger = logging.getLogger("workbench")

Code = Literal[
    "usage",
    "invalid",
    "forbidden",
    "disabled",
    "not_found",
    "ambiguous",
    "stale",
    "conflict",
    "obsolete",
    "over_limit",
    "blocked",
    "storage",
    "unavailable",
    "internal",
]


class WorkbenchError(Exception):
    """Programs read the code. People and the model read the message: what is wrong, then what to do."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
        # A message may quote a file name that isn't valid Unicode, which no surface could print.
        self.message = message.encode(errors="replace").decode()

    def body(self) -> dict[str, dict[str, str]]:
        return {"error": {"code": self.code, "message": self.message}}


def explain(error: Exception) -> WorkbenchError:
    """Turn any exception into an error that names its cause."""
    if isinstance(error, WorkbenchError):
        return error
    if isinstance(error, OSError):
        where = f" at {span(str(error.filename))}" if error.filename else ""
        return WorkbenchError(
            "storage",
            f"{error.strerror or error}{where}. Check the path, its permissions and the free disk space, "
            "then try again.",
        )
    if isinstance(error, sqlite3.OperationalError) or type(error) is sqlite3.DatabaseError:
        # SQLite reports a disk that is too full for its log as an I/O error.
        hint = " The disk may be full: check its free space." if "disk I/O" in str(error) else ""
        return WorkbenchError(
            "storage", f"Workbench can't use its database: {error}.{hint} Run `wb doctor` for the remedy."
        )
    logger.error("Workbench failed unexpectedly", exc_info=error)
    return WorkbenchError(
        "internal",
        f"Workbench failed unexpectedly with {span(repr(error), 200)}. Hermes' errors.log has the details.",
    )
