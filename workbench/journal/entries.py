"""Finding the entry that a person means by its id."""

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import by_prefix
from ..core.text import span
from ..host import memory
from ..host.memory import Target
from . import history, transaction


def find_entry(env: Env, ref: str) -> tuple[Target, str]:
    """An id derives from the text, so one that history knows and the stores don't is out of date."""
    transaction.look(env)
    stores = memory.readable_stores(env.home)
    entries = {memory.entry_id(target, text): (target, text) for target in stores for text in stores[target]}
    if not any(entry.startswith(ref.lower()) for entry in entries):
        for target in memory.TARGETS:
            # The entry may be in a store that can't be read, and that is then the cause to name.
            memory.read_entries(env.home, target)
        if change := history.last_to_remove(env, ref.lower()):
            raise changed_since(ref, change)
    return entries[by_prefix(ref, entries, "entry", "wb memory entries")]


def changed_since(ref: str, change: int | None) -> WorkbenchError:
    how = f"`wb memory show {change}` says how, and " if change else ""
    return WorkbenchError(
        "stale",
        f"Entry {span(ref, 40)} has been changed or removed since you saw it. Nothing was written. "
        f"{how}`wb memory entries` lists what is stored now.",
    )
