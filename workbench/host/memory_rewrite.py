"""Turning a store into an exact list of entries, through Hermes' own batch."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..core.errors import WorkbenchError
from ..core.phrasing import plural, span
from ..core.steps import Advice, Step, advice, step
from . import memory
from .memory import FILE_NAMES, Target

MAKE_ROOM = step("Move older entries to the archive with", make_room=True)
PRIVATE_USE = range(0xF0000, 0x10FFFE)


def check_rewrite(target: Target, before: Sequence[str], wanted: Sequence[str]) -> list[str]:
    """The entries that `rewrite` should be given, or the error that Hermes would refuse them with.

    They are the wanted ones, in the wanted order unless that means rewriting an entry that the scan refuses.
    """
    name, limit, stored = FILE_NAMES[target], memory.limit_of(target), set(before)
    entries = list(dict.fromkeys(wanted))
    new = [entry for entry in entries if entry not in stored]
    if not memory.is_enabled(target):
        raise WorkbenchError(
            "blocked", f"{name} is turned off under `memory` in config.yaml. Turn it on, then try again."
        )
    if new and (excess := memory.size_of(entries) - limit) > 0:
        way = way_to_fit(target, memory.size_of(new), excess)
        full = f"{name} would hold {limit + excess:,} characters, and its limit is {limit:,}."
        raise WorkbenchError("over_limit", f"{full} {way.text}", *way.steps)
    for entry in new:
        if refusal := memory.scan(entry):
            raise WorkbenchError(
                "blocked",
                f"Hermes' content scan refuses this text: {span(entry)}. It says: {span(refusal, 300)} "
                "Reword the text to store it.",
            )
    if refusal := drift(target, before, entries):
        raise WorkbenchError("blocked", refusal)
    slots, appended = _align(before, entries)
    shifted = [new for old, new in zip(before, slots, strict=True) if new and new != old] + appended
    if any(entry in stored and memory.scan(entry) for entry in shifted):
        entries = [entry for entry in before if entry in entries] + new
    if memory.parse_entries(memory.DELIMITER.join(entries)) != entries:
        raise WorkbenchError(
            "invalid",
            f"An entry of {name} has a stray `§` line, which would run into the next entry. "
            "Edit that entry first.",
        )
    return entries


def way_to_fit(target: Target, characters: int, excess: int, making_room: Step = MAKE_ROOM) -> Advice:
    """For new text of this size, which takes a store over its limit by `excess`."""
    limit = memory.limit_of(target)
    if characters > limit:
        return advice(
            "Freeing room would not be enough. Store less.", raising_the_limit(target, limit + excess)
        )
    compact = step("Or run", "memory compact", target, free=excess)
    return advice(f"Free {plural(excess, 'character')} first.", making_room, compact)


def raising_the_limit(target: Target, characters: int) -> Step:
    return step("Or raise the limit with", "hermes config set", f"memory.{target}_char_limit", characters)


def rewrite(home: Path, target: Target, wanted: Sequence[str]) -> None:
    """Store what `check_rewrite` returned. The caller holds `store_lock`.

    It is one atomic write, except that emptying a store passes through `last_entry_to_remove`.
    """
    store, before = memory.unlocked_store(), memory.read_entries(home, target)
    with writing(home, target):
        # Newer hosts refuse a batch that empties a store, so keep one entry and remove it separately.
        staged = list(wanted) or last_entry_to_remove(before)
        if set(staged) <= set(before):
            # Raise the limit for a batch that only removes: Hermes refuses any batch that leaves a store over
            # its limit.
            setattr(store, f"{target}_char_limit", max(memory.limit_of(target), memory.size_of(staged)))
        if operations := _operations(before, staged, exact=hasattr(store, "resolve_entry")):
            _require_success(store.apply_batch(target, operations), target)
        if staged and not wanted:
            _require_success(store.remove(target, staged[0]), target)


@contextmanager
def writing(home: Path, target: Target) -> Iterator[None]:
    """Around a write by Hermes' store. The caller holds `store_lock`."""
    try:
        _normalise_file(home, target)
        yield
    except RuntimeError as error:
        raise WorkbenchError(
            "storage",
            f"Hermes could not write {FILE_NAMES[target]}: {span(str(error), 400)}. "
            "Check its folder's permissions and the free disk space, then try again.",
        ) from error


def last_entry_to_remove(entries: Sequence[str]) -> list[str]:
    """What a store holds between the two writes that empty it."""
    return list(entries[:1])


def drift(target: Target, entries: Sequence[str], wanted: Sequence[str] | None = None) -> str | None:
    """Why Hermes will refuse to turn these entries into the wanted ones, or to edit any, if it will."""
    from tools.memory_tool import MemoryStore

    limit = memory.limit_of(target)
    if all(len(entry) <= limit for entry in entries):
        return None
    # Newer hosts still allow removals while an entry is oversized.
    if wanted is not None and set(wanted) <= set(entries) and hasattr(MemoryStore, "_has_oversized_entry"):
        return None
    return (
        f"{FILE_NAMES[target]} holds one entry longer than its whole limit of {limit:,} characters, so "
        "Hermes won't rewrite it. In an editor, shorten that entry or split it with lines that hold only `§`."
    )


def trips_on_byte_order_mark(home: Path, target: Target) -> bool:
    """An older host keeps the mark as part of the first entry."""
    read = getattr(memory.unlocked_store(), "_read_file", None)
    return read is not None and "".join(read(memory.path_of(home, target))).startswith("\ufeff")


def _normalise_file(home: Path, target: Target) -> None:
    """Have an older host save the same entries again, where it would misread a file saved by hand.

    It takes blank lines around a separator for drift, and counts a byte order mark as text.
    """
    store, path = memory.unlocked_store(), memory.path_of(home, target)
    if hasattr(store, "save_to_disk") and path.exists():
        entries = memory.read_entries(home, target)
        if path.read_text(encoding="utf-8").strip() != memory.DELIMITER.join(entries):
            setattr(store, f"{target}_entries", entries)
            store.save_to_disk(target)


def _align(before: Sequence[str], wanted: Sequence[str]) -> tuple[list[str | None], list[str]]:
    """What each present entry becomes (None: it goes), and what follows. Hermes can't insert."""
    places = {entry: place for place, entry in enumerate(before)}
    slots: list[str | None] = []
    for entry in wanted:
        slots += [None] * (places.get(entry, 0) - len(slots))
        slots.append(entry)
    slots += [None] * (len(before) - len(slots))
    return slots[: len(before)], [entry for entry in slots[len(before) :] if entry]


def _operations(before: list[str], wanted: list[str], *, exact: bool) -> list[dict[str, str]]:
    slots, appended = _align(before, wanted)
    becomes = dict(zip(before, slots, strict=True))
    touched = [old for old, new in becomes.items() if new != old]
    if not exact:
        # Older hosts find an entry by substring, so entries that contain a changed one are swapped for
        # placeholders too.
        touched = [entry for entry in before if any(part in entry for part in touched)]
    clearing, filling = [], []
    for old, stand_in in zip(
        sorted(touched, key=len, reverse=True), _placeholders(before + wanted), strict=False
    ):
        if (new := becomes[old]) is None:
            clearing.append({"action": "remove", "old_text": old, "matched_entry": old})
        else:
            clearing.append(_replacement(old, stand_in))
            filling.append(_replacement(stand_in, new))
    return [*clearing, *filling, *({"action": "add", "content": entry} for entry in appended)]


def _replacement(old: str, new: str) -> dict[str, str]:
    return {"action": "replace", "old_text": old, "matched_entry": old, "content": new}


def _placeholders(entries: list[str]) -> Iterator[str]:
    """Texts that share no character with any entry. They exist only inside a batch."""
    used = set("".join(entries))
    return (chr(point) * 24 for point in PRIVATE_USE if chr(point) not in used)


def _require_success(result: dict[str, Any], target: Target) -> None:
    if not result.get("success"):
        raise WorkbenchError(
            "blocked",
            f"Hermes refused to change {FILE_NAMES[target]}: {span(str(result.get('error')), 500)}",
            step("For what it holds, see", "memory entries"),
        )
