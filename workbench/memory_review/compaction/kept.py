"""The entries that compaction leaves word for word."""

from ...core.env import Env
from ...host import memory
from ...host.memory import Target
from ...ledger import marks
from .models import KeptEntry


def kept_entries(env: Env, target: Target, source: list[str]) -> list[KeptEntry]:
    pinned, marked = marks.pinned(env, target), marks.kept_word_for_word(env, target, source)
    kept = []
    for text in source:
        if text in marked:
            kept.append(KeptEntry(text=text, why="pinned" if text in pinned else "bound"))
        # Hermes keeps such an entry from every model, and would not let an undo store it again.
        elif memory.scan(text):
            kept.append(KeptEntry(text=text, why="flagged"))
    return kept


def put_back(originals: list[str], entries: list[str], source: list[str]) -> list[str]:
    """`entries` with these originals among them, each after the nearest earlier entry that survives."""
    merged, place = list(entries), 0
    for text in source:
        if text in originals and text not in merged:
            merged.insert(place, text)
        if text in merged:
            place = merged.index(text) + 1
    return merged
