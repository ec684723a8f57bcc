"""What a change did to skills, SOUL.md, jobs and settings, in the words that people read."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from ..core.phrasing import first_few, plural
from ..journal.kept.settings import ON
from ..journal.kept.skill_events import FATES, Fate, skill_events
from ..journal.kept.things import Differences, Kind

AnyFate = Literal[Fate, "turned on", "turned off"]
NOUNS: dict[Kind, str] = {"skills": "skill", "cron": "cron job", "settings": "setting"}
VERBS: dict[AnyFate, str] = {"unarchived": "brought back"}
# For an undo or a rewind.
VERBS_GOING_BACK: dict[AnyFate, str] = {
    **VERBS,
    "created": "brought back",
    "deleted": "removed",
    "edited": "changed back",
}
NAMED = 10


class Touched(NamedTuple):
    kind: Kind
    name: str
    fate: AnyFate


class HasFate(Protocol):
    @property
    def kind(self) -> Kind: ...
    @property
    def name(self) -> str: ...
    @property
    def fate(self) -> AnyFate: ...


def fates_of(things: Differences) -> list[Touched]:
    """The losses first. A file that belongs to no skill is left out."""
    found = [Touched("skills", event.name, event.fate) for event in skill_events(things)]
    for thing, (old, new) in things.items():
        if thing.kind == "settings":
            found.append(Touched(thing.kind, thing.name, "turned on" if new == ON else "turned off"))
        elif thing.kind != "skills":
            found.append(
                Touched(thing.kind, thing.name, "edited" if old and new else "created" if new else "deleted")
            )
    return sorted(found, key=lambda one: (*FATES, one.fate).index(one.fate))


def by_fate(touched: Sequence[HasFate]) -> dict[tuple[Kind, AnyFate], list[str]]:
    names: dict[tuple[Kind, AnyFate], list[str]] = {}
    for one in touched:
        names.setdefault((one.kind, one.fate), []).append(one.name)
    return names


def in_words(
    touched: Sequence[HasFate], code: Callable[[str], str], verbs: Mapping[AnyFate, str] = VERBS
) -> str:
    """Such as "deleted the skill `a` and edited 60 skills". Losses and arrivals are named, if anything is."""
    phrases = [
        f"{verbs.get(fate, fate)} {naming(kind, names, code, NAMED if fate != 'edited' else 3)}"
        for (kind, fate), names in by_fate(touched).items()
    ]
    return joined(phrases) or "changed files among the skills"


def naming(kind: Kind, names: Sequence[str], code: Callable[[str], str], most: int = 3) -> str:
    if kind not in NOUNS:
        return ", ".join(names)
    if len(names) == 1:
        return f"the {NOUNS[kind]} {code(names[0])}"
    listed = first_few([code(name) for name in names], most)
    return f"{plural(len(names), NOUNS[kind])} ({listed})"


def joined(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))
