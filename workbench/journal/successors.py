"""The one answer to "what became of this entry?". In doubt it is nothing: a removal, and an addition."""

from collections.abc import Collection, Mapping
from typing import Any

from ..host.tool_calls import steps_of
from ..text.likeness import similarity

# Of the shorter text's words, where the call itself puts one text in the other's place.
RELATED = 1 / 3
# Of both texts' words, where only the texts speak.
ALIKE = 0.6


def find_successors(
    removed: Collection[str], added: Collection[str], named: Mapping[str, str]
) -> dict[str, str]:
    """Old text to new. `named` holds the pairs that the writer named."""
    if not removed or not added:
        return {}
    found: dict[str, str] = {}
    for old, new in named.items():
        is_free = old in removed and new in added and new not in found.values()
        if is_free and (similarity(old, new, of_shorter=True) >= RELATED or old in new or new in old):
            found[old] = new
    unpaired = set(added).difference(found.values())
    likeness = {(old, new): similarity(old, new) for old in removed if old not in found for new in unpaired}
    close = {pair: share for pair, share in likeness.items() if share >= ALIKE}
    for (old, new), share in close.items():
        rivals = (other for (one, two), other in close.items() if (one == old) != (two == new))
        if all(other < share for other in rivals):
            found[old] = new
    return found


def named_in_call(
    arguments: Mapping[str, Any], removed: Collection[str], added: Collection[str]
) -> dict[str, str]:
    """The pairs that a `memory` call, or a staged one, replaces or patches."""
    named = {}
    for step in steps_of(arguments):
        if step.get("action") not in ("add", "remove"):
            old_text = str(step.get("matched_entry") or step.get("old_text") or "").strip()
            content = str(step.get("content") or step.get("new_text") or "").strip()
            olds, news = _holding(old_text, removed), _holding(content, added)
            if len(olds) == len(news) == 1:
                named[olds[0]] = news[0]
    return named


def _holding(text: str, entries: Collection[str]) -> list[str]:
    # Hermes also matches loosely, but then a lone candidate is the one.
    if text in entries or len(entries) == 1:
        return [text] if text in entries else list(entries)
    return [entry for entry in entries if text in entry]
