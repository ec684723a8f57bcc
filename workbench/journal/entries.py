"""Finding the entry that a person means by its id, or by a piece of its text."""

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..core.steps import step
from ..host import memory
from ..host.memory import Target
from ..text.naming import by_id_or_text, could_be_id
from . import queries


def find_entry(env: Env, ref: str) -> tuple[Target, str]:
    """An id derives from the text, so one that history knows and the stores don't is out of date."""
    stores = memory.readable_stores(env.home)
    entries = {memory.entry_id(target, text): (target, text) for target in stores for text in stores[target]}
    try:
        texts = {entry: text for entry, (_, text) in entries.items()}
        return entries[by_id_or_text(ref, texts, "entry", "memory entries")]
    except WorkbenchError as error:
        if error.code == "not_found":
            for target in memory.TARGETS:
                # Raises if a store is unreadable, which is a better error than "not found": the entry may be
                # in that store.
                memory.read_entries(env.home, target)
            if could_be_id(ref) and (change := queries.last_to_remove(env, ref.lower())):
                raise changed_since(ref, change) from None
        raise


def changed_since(ref: str, change: int | None) -> WorkbenchError:
    return WorkbenchError(
        "stale",
        f"Entry {span(ref, 40)} has been changed or removed since you saw it. Nothing was written.",
        *([step("For how, see", "show", change)] if change else []),
        step("For what is stored now, see", "memory entries"),
    )
