"""A skill's link to a file of its own that is gone, as `skills tidy` lists it."""

from collections.abc import Iterator

from ...core.phrasing import first_few, span
from ...core.steps import step
from ...skills.links import Link, broken, links_in
from ..examination import Examination, Kind, Problem

KINDS: tuple[Kind, ...] = ("gone",)


def find(exam: Examination) -> Iterator[Problem]:
    for skill in exam.of("skill"):
        if not (exam.skill_readings and (links := exam.read(skill, links_in))):
            continue
        exam.checked.add(skill)
        if missing := list(broken(skill.folder, map(Link._make, links), exam.skill_readings.names)):
            paths = [link.path for link in missing]
            yield Problem(
                "gone",
                skill,
                missing[0].line,
                f"It points to {first_few([span(path, 120) for path in paths], 5)}, which its folder lacks.",
                f"{skill.folder} {paths}",
                steps=[step("See", "skills history", skill.name)],
                at_fault=list(paths),
            )
