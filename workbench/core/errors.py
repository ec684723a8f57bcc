"""The one error that reaches users, models and programs."""

import logging
import sqlite3
from types import ModuleType
from typing import Literal

from .phrasing import span
from .steps import Step, advice, step

logger = logging.getLogger("workbench")
UPDATE = step("Run", "hermes plugins update", "workbench")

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
    """Programs read the code. People and the model read what is wrong, then the steps that deal with it."""

    def __init__(self, code: Code, text: str, *steps: Step) -> None:
        self.code = code
        self.advice = advice(text, *steps)
        self.message = self.advice.worded()
        super().__init__(self.message)


class HermesChangedError(WorkbenchError):
    """Hermes lacks something that Workbench relies on, or it no longer works as it did."""

    def __init__(self, cause: str) -> None:
        super().__init__("unavailable", f"Hermes has changed: {cause}.", UPDATE)
        self.cause = cause


def as_hermes_changed_error(error: Exception) -> HermesChangedError | None:
    """The error as a HermesChangedError, if it is about a missing module or attribute of Hermes'."""
    if isinstance(error, HermesChangedError):
        return error
    if isinstance(error, ImportError):
        owner = error.name or ""
    elif isinstance(error, AttributeError) and isinstance(error.obj, ModuleType | type):
        owner = error.obj.__module__ if isinstance(error.obj, type) else error.obj.__name__
    else:
        return None
    # Cut off the module's file path, which an ImportError appends in parentheses.
    return None if "workbench" in owner else HermesChangedError(span(str(error).partition(" (")[0], 200))


def explain(error: Exception) -> WorkbenchError:
    """Turn any exception into an error that names its cause."""
    if isinstance(error, WorkbenchError):
        return error
    if change := as_hermes_changed_error(error):
        return change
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
            "storage",
            f"Workbench can't use its database: {error}.{hint}",
            step("For the remedy, run", "doctor"),
        )
    logger.error("Workbench failed unexpectedly", exc_info=error)
    return WorkbenchError(
        "internal",
        f"Workbench failed unexpectedly with {span(repr(error), 200)}. Hermes' errors.log has the details.",
    )
