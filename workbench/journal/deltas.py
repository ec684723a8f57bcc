"""What a change did to one store, in a form that can be reversed after other changes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from ..host.memory import Target, entry_id
from .successors import find_successors


@dataclass
class Delta:
    target: Target
    # Each entry with its place: in the store before for a removed one, in the store after for an added one.
    removed: dict[str, int] = field(default_factory=dict)
    added: dict[str, int] = field(default_factory=dict)
    # Entry ids in their earlier order, if entries that stayed have changed places.
    order: list[str] = field(default_factory=list)
    # Old text to new, for each removed entry that lives on as an added one.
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
        """The removed entries that live on in no other."""
        return [text for text in self.removed if text not in self.successors]

    def shows_in(self, entries: Sequence[str]) -> bool:
        """Whether the entries bear out this change, whatever else has happened to them."""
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
