"""What Workbench needs of Hermes beyond its plugin interface, and whether this Hermes still gives it.

A name that has gone fails loudly by itself. These can also fail in silence, so each has a test of behaviour
in `self_test`, which a process runs when it first relies on the ability.
"""

import hashlib
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from enum import Enum
from pathlib import Path

import hermes_constants

from .. import VERSION
from ..core.env import Env
from ..core.errors import HermesChangedError, WorkbenchError, as_hermes_changed_error, logger
from ..core.files import signature_of
from ..core.named_values import read_value, write_value
from ..core.phrasing import span

PASSED_STAMP = "self_test_passed"
TESTED_PACKAGES = ("agent", "cron", "hermes_cli", "tools")


class Ability(Enum):
    """What Workbench does with it, and what is lost without it."""

    TRY_MEMORY = (
        "try a memory change on a copy",
        "Memory proposals are blocked, and the agent can only add to a store with pins.",
    )
    WRITE_MEMORY = ("write memory under Hermes' lock", "Memory can't be changed or undone here.")
    CHANGE_SKILLS = ("change a skill under Hermes' lock", "Skill changes can't be approved or undone here.")
    READ_SKILLS = ("read skills and their pins", "Skills can't be listed, pinned or archived here.")
    FIND_FILES = (
        "tell which file a tool will write",
        "It goes by the chat's folder, and may miss an edit made from another.",
    )
    RESTORE_JOBS = ("change cron jobs under Hermes' lock", "A change to them can't be undone.")
    SEE_REVIEWS = ("tell a background review from its chat", "Reviews may go unseen, or count as the agent.")
    MASK_SECRETS = ("mask secrets", "It records no run's details, and recalls no archived fact by itself.")
    SCAN_TEXT = (
        "scan text as Hermes does",
        "Nothing can be stored in memory from here, or recalled unasked.",
    )
    ASK_PERSON = (
        "ask you before a change",
        "The agent can't ask for a change, and gives the command to type.",
    )
    ASK_MODEL = (
        "ask the profile's model",
        "Compaction and a deep checkup fail, and what leaves memory stays withheld.",
    )

    def __init__(self, use: str, loss: str) -> None:
        self.use, self.loss = use, loss


class SelfTestError(Exception):
    """Hermes did not behave as Workbench expects."""


# Runs an ability's self-test, and raises if it fails. Set in `host/__init__.py`.
run_test: Callable[[Ability], None] = NotImplemented
# Self-test results. They depend only on the loaded Hermes code, so all profiles share them.
_faults: dict[Ability, str | None] = {}
_testing = ContextVar("workbench_self_test", default=False)


def require(ability: Ability) -> None:
    if not _testing.get() and (fault := fault_of(ability)):
        raise HermesChangedError(fault)


def fault_of(ability: Ability) -> str | None:
    """Why the ability can't be relied on, or None. Disk errors are raised: they aren't Hermes' fault."""
    return _faults[ability] if ability in _faults else _test(ability)


def retest(env: Env) -> dict[Ability, str]:
    """The faults of all abilities, found afresh."""
    return _remember_faults(env, {ability: _test(ability) for ability in Ability})


def known_faults(env: Env) -> dict[Ability, str]:
    """Spares a short-lived process the tests, if all passed on the same files of Hermes."""
    if read_value(env.db, PASSED_STAMP) == _code_stamp() and not any(_faults.values()):
        return {}
    return _remember_faults(env, {ability: fault_of(ability) for ability in Ability})


def _remember_faults(env: Env, results: dict[Ability, str | None]) -> dict[Ability, str]:
    faults = {ability: fault for ability, fault in results.items() if fault}
    with suppress(WorkbenchError, OSError, sqlite3.Error):
        write_value(env.db, PASSED_STAMP, "" if faults else _code_stamp())
    return faults


def _test(ability: Ability) -> str | None:
    token = _testing.set(True)
    try:
        run_test(ability)
        cause = None
    except SelfTestError as error:
        cause = str(error)
    except Exception as error:
        if isinstance(error, OSError) or (isinstance(error, WorkbenchError) and error.code == "storage"):
            raise
        cause = change.cause if (change := as_hermes_changed_error(error)) else span(repr(error), 200)
    finally:
        _testing.reset(token)
    _faults[ability] = fault = cause and f"Workbench can't {ability.use} ({cause})"
    if fault:
        logger.warning("%s. %s", fault, ability.loss)
    return fault


def _code_stamp() -> str:
    root = Path(hermes_constants.__file__).parent
    files = (entry for package in TESTED_PACKAGES for entry in os.scandir(root / package))
    signatures = sorted(signature_of(entry.stat()) for entry in files if entry.name.endswith(".py"))
    return hashlib.sha256(repr((VERSION, signatures)).encode()).hexdigest()
