"""What a change did to one store, in a form that can be reversed after other changes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..host.memory import Target, entry_id
from ..host.tool_calls import steps_of
from ..text.clauses import label_of
from ..text.keywords import folded, words
from ..text.likeness import details_of, similarity

# The share of the shorter text's words that two entries must have in common, when a call replaces one by the
# other.
RELATED = 1 / 3
# The share of both texts' words that makes a rewording, when no call says that one replaces the other.
ALIKE = 0.6


@dataclass
class Delta:
    target: Target
    # Each entry with its position: before the change for a removed entry, after it for an added one.
    removed: dict[str, int] = field(default_factory=dict)
    added: dict[str, int] = field(default_factory=dict)
    # Entry ids in their earlier order. Set only if the remaining entries were reordered.
    order: list[str] = field(default_factory=list)
    # Maps each removed entry that was reworded to its new text.
    successors: dict[str, str] = field(default_factory=dict)

    @classmethod
    def between(cls, target: Target, before: Sequence[str], after: Sequence[str]) -> "Delta":
        kept = set(before) & set(after)
        reordered = [text for text in before if text in kept] != [text for text in after if text in kept]
        return cls(
            target,
            {text: place for place, text in enumerate(before) if text not in kept},
            {text: place for place, text in enumerate(after) if text not in kept},
            [entry_id(target, text) for text in before] if reordered else [],
        )

    @property
    def lost(self) -> list[str]:
        """The removed entries that have no successor."""
        return [text for text in self.removed if text not in self.successors]

    def is_reflected_in(self, entries: Sequence[str]) -> bool:
        """Whether the entries reflect this change, whatever else has happened to them."""
        stored = set(entries)
        return (
            bool(self.added or self.removed)
            and stored.issuperset(self.added)
            and stored.isdisjoint(self.removed)
        )

    def reversed_in(self, entries: Sequence[str]) -> list[str]:
        """The entries without this change, each restored one as near its old place as they allow."""
        drift = next((entries.index(text) - place for text, place in self.added.items()), 0)
        result = [text for text in entries if text not in self.added]
        for text, place in self.removed.items():
            result.insert(max(0, place + drift), text)
        if self.order:
            places = {entry: place for place, entry in enumerate(self.order)}
            result.sort(key=lambda text: places.get(entry_id(self.target, text), len(places)))
        return result

    def with_successors(self, named: Mapping[str, str]) -> "Delta":
        self.successors = find_successors(self.removed, self.added, named)
        return self

    def in_place(self) -> dict[str, str]:
        """Old text to new, where every removed entry gave its place to an added one."""
        same_places = list(self.removed.values()) == list(self.added.values())
        return dict(zip(self.removed, self.added, strict=True)) if same_places else {}

    def only(self, texts: Collection[str], *, rest_is_undone: bool) -> "Delta":
        """The part of it that is about these entries, with places that allow for the rest."""
        gone, came = (
            [at for text, at in side.items() if text not in texts] for side in (self.removed, self.added)
        )

        def shift(place: int) -> int:
            return sum(at <= place for at in gone) - sum(at < place for at in came)

        return Delta(
            self.target,
            {
                text: at - shift(at) * (not rest_is_undone)
                for text, at in self.removed.items()
                if text in texts
            },
            {text: at + shift(at) * rest_is_undone for text, at in self.added.items() if text in texts},
            successors={old: new for old, new in self.successors.items() if old in texts and new in texts},
        )


def find_successors(
    removed: Collection[str], added: Collection[str], named: Mapping[str, str]
) -> dict[str, str]:
    """Old text to new. In doubt an entry has none: it is a removal, and an addition.

    `named` holds the pairs that the writer named.
    """
    if not removed or not added:
        return {}
    found: dict[str, str] = {}
    for old, new in named.items():
        is_free = old in removed and new in added and new not in found.values()
        if is_free and _could_be_rewording(old, new):
            found[old] = new
    unpaired = set(added).difference(found.values())
    likeness = {(old, new): similarity(old, new) for old in removed if old not in found for new in unpaired}
    close = {pair: share for pair, share in likeness.items() if share >= ALIKE}
    for (old, new), share in close.items():
        rivals = (other for (one, two), other in close.items() if (one == old) != (two == new))
        if all(other < share for other in rivals):
            found[old] = new
    olds, news = _by_label(removed), _by_label(added)
    for label in olds.keys() & news.keys():
        if olds[label] not in found and news[label] not in found.values():
            found[olds[label]] = news[label]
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
            olds, news = _entries_containing(old_text, removed), _entries_containing(content, added)
            if len(olds) == len(news) == 1:
                named[olds[0]] = news[0]
    return named


def _could_be_rewording(old: str, new: str) -> bool:
    """Whether `new` could be a rewording of `old`. Agents also overwrite unrelated entries to make room."""
    subjects = [next(filter(details_of, words(text)), text) for text in (old, new)]
    is_alike = similarity(old, new, of_shorter=True) >= RELATED or old in new or new in old
    return is_alike or subjects[0] == subjects[1]


def _by_label(entries: Collection[str]) -> dict[str, str]:
    """The entries by label, leaving out labels that several entries share."""
    labels = [folded(label_of(entry)) for entry in entries]
    pairs = zip(labels, entries, strict=True)
    return {label: entry for label, entry in pairs if label and labels.count(label) == 1}


def _entries_containing(text: str, entries: Collection[str]) -> list[str]:
    # Hermes also matches fuzzily, so accept a lone candidate even if it doesn't contain the text.
    if text in entries or len(entries) == 1:
        return [text] if text in entries else list(entries)
    return [entry for entry in entries if text in entry]
