"""Finds operations in the features' tables, importing only the feature that is asked for."""

from difflib import get_close_matches
from types import ModuleType

from ..core.errors import WorkbenchError, logger
from ..core.features import BY_WORD, Feature, module_of
from ..core.operation import Operation
from ..core.phrasing import shorten, span

SPANNING = ("overview", "history")
# Never offered as a guess at what was meant.
DESTRUCTIVE = {
    "archive",
    "cleanup",
    "clear",
    "delete",
    "dismiss",
    "forget",
    "purge",
    "reject",
    "remove",
    "rewind",
}


def table(feature: Feature) -> ModuleType:
    return module_of(feature.packages[-1], "operations")


def operations_of(feature: Feature | None) -> list[Operation]:
    """The operations under a feature's word; for None, those under no feature."""
    from .help import HELP

    tables = [module_of(package, "operations") for package in (feature.packages if feature else SPANNING)]
    return [*([] if feature else [HELP]), *(operation for one in tables for operation in one.OPERATIONS)]


def all_operations() -> list[Operation]:
    """The operations of every feature that loads, so that one broken feature hides no other."""
    found = []
    for feature in (None, *BY_WORD.values()):
        try:
            found += operations_of(feature)
        except Exception:
            logger.exception("Workbench could not load %s", feature)
    return found


def named(command: str) -> list[Operation]:
    """The operations with these words: one, or a read and a change that share them."""
    feature = BY_WORD.get(command.partition(" ")[0])
    found = [operation for operation in operations_of(feature) if operation.command == command]
    if not found:
        raise WorkbenchError(
            "usage", f"{span(shorten('wb ' + command, 60))} is not a command. {_advice(command)}"
        )
    return found


def _advice(command: str) -> str:
    word, _, action = command.rpartition(" ")
    safe = [op for op in all_operations() if "terminal" in op.surfaces and op.action not in DESTRUCTIVE]
    # Only the last word is compared, or the feature's word would make any two commands look alike.
    siblings = {op.action: op.command for op in safe if op.command.rpartition(" ")[0] == word}
    if not word:
        siblings = {op.action: op.command for op in reversed(safe)} | siblings | {w: w for w in BY_WORD}
    nearest = get_close_matches(action[:60], siblings, n=1, cutoff=0.7)
    guess = f"Did you mean `wb {siblings[nearest[0]]}`? " if nearest else ""
    return f"{guess}See `{f'wb help {word}'.strip()}`."
