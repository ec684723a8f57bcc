"""An entry that another repeats word for word, and a skill that is a near copy, as `skills tidy` lists it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict

from ...core.phrasing import span
from ...core.steps import Step
from ...journal.kept import pins
from ...skills.tidy import Inspection
from ...text.keywords import words
from ...text.likeness import ARTICLES, gist, says_all_of
from ..examination import Edit, Examination, Fix, Kind, Problem
from ..skill_readings import ALL
from ..subjects import Subject

KINDS: tuple[Kind, ...] = ("duplicate",)
# An entry under four words, or under half the other's length, can be contained in it by coincidence.
FEWEST_WORDS, LEAST_SHARE = 4, 0.5


def find(exam: Examination) -> Iterator[Problem]:
    yield from _entries(exam)
    if exam.skill_readings and (skills := {skill.folder: skill for skill in exam.of("skill")}):
        for folder, kept, evidence, removal_step in exam.skill_readings.remembered(
            ALL, "copies", lambda: _copies(exam)
        ):
            if copy := skills.get(folder):
                steps = [Step(**removal_step)]
                yield Problem(
                    "duplicate", copy, copy.name, evidence, f"{copy.name} {kept}", kept, steps=steps
                )


def _entries(exam: Examination) -> Iterator[Problem]:
    said = {entry: [word for word in words(entry.text) if word not in ARTICLES] for entry in exam.of("entry")}
    pinned = {
        text
        for target in {entry.target for entry in said}
        if target
        for text in pins.pinned(exam.env, target)
    }
    holders: defaultdict[str, list[Subject]] = defaultdict(list)
    # Compare only with entries that aren't duplicates themselves, or the fixes could remove both of a pair.
    for entry in sorted(said, key=lambda entry: (-len(said[entry]), entry.text not in pinned)):
        candidates = min((holders[word] for word in said[entry]), key=len, default=[])
        if kept := next((one for one in candidates if _repeats(entry, said[entry], one, said[one])), None):
            yield Problem(
                "duplicate",
                entry,
                entry.text,
                f"Entry `{kept.name}` says all that this one does.",
                f"{entry.name} {kept.name}",
                kept.text,
                Fix("remove this one, and keep the other", [Edit(entry, lambda _: "")], relies_on=kept),
                other_subject=kept,
            )
        else:
            for word in set(said[entry]):
                holders[word].append(entry)


def _repeats(entry: Subject, ours: list[str], fuller: Subject, theirs: list[str]) -> bool:
    """The order counts: "tea over coffee" doesn't repeat "coffee over tea"."""
    if ours == theirs:
        return gist(entry.text) == gist(fuller.text) or len(ours) >= FEWEST_WORDS
    remaining = iter(theirs)
    is_long_enough = len(ours) >= max(FEWEST_WORDS, LEAST_SHARE * len(theirs))
    return is_long_enough and all(word in remaining for word in ours) and says_all_of(fuller.text, entry.text)


def _copies(exam: Examination) -> list[tuple[str, str, str, dict[str, object]]]:
    inspection = Inspection(exam.env)
    return [
        (
            str(copy.place.folder),
            kept.skill.name,
            f"It is {likeness:.0%} the same as the skill {span(kept.skill.name)}.",
            asdict(inspection.removal_step(copy)),
        )
        for kept, copy, likeness in inspection.near_copies()
    ]
