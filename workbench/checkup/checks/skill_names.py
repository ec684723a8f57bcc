"""A skill that a job, a setting or an entry names, and that is no longer there."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from ...core.phrasing import span
from ...core.steps import step
from ...host import skill_library
from ...host.kept_texts import auto_loaded
from ...host.profiles import all_homes
from ...skills import library
from ..examination import MOST_IN_A_TEXT, Examination, Fix, Kind, Problem, shown_part
from ..readers.paths import is_doubtful
from ..subjects import Subject

KINDS: tuple[Kind, ...] = ("gone",)
SKILL = r"(?:(?<![A-Za-z])[Ss]kill(?![A-Za-z])|技能|スキル|스킬)"
QUOTED = r"[`'\"“「]([a-z][a-z0-9_-]{1,63})[`'\"”」]"
# An unquoted word counts as a skill's name only if it has a hyphen. Adjectives ("built-in") don't count.
HYPHENATED = (
    r"(?<![A-Za-z0-9_/.-])([a-z][a-z0-9]{0,30}(?:-[a-z0-9]{1,30}){1,8})"
    r"(?<![^e]ed)(?<!-in)(?<!-level)(?<!-specific)(?![A-Za-z0-9_/-]|\.\w)"
)
AFTER_AN_ARTICLE = r"(?:(?<=[Tt]he )|(?<=[^\0-~])|(?<=[^\0-~] ))"
NAMED = re.compile(
    rf"{SKILL}[:：]? ?(?:{QUOTED}|{HYPHENATED})|(?:{QUOTED}|{AFTER_AN_ARTICLE}{HYPHENATED}) ?{SKILL}"
)


def find(exam: Examination) -> Iterator[Problem]:
    if not exam.skill_readings:
        return
    present = exam.skill_readings.names

    @cache
    def lost() -> list[library.LibrarySkill]:
        return [one for one in library.scan(exam.env, archived=True) if one.skill.state != "active"]

    @cache
    def of_other_profiles() -> set[str]:
        """Other profiles' skill names: an entry may describe an agent that this one delegates to."""
        roots = (home / "skills" for home in all_homes().values() if home != exam.env.home)
        return {place.folder.name for place in skill_library.places(*roots)}

    def gone(subject: Subject, text: str, name: str, *, is_loaded: bool) -> Problem:
        was = next(iter(library.named(lost(), name)), None)
        fate = f"has been {was.skill.state}" if was else "isn't installed"
        fix = Fix("bring the skill back", restores=was.key) if was and is_loaded else None
        steps = [step("To bring it back, run", "skills restore", name)] if was and not fix else []
        evidence = f"The skill {span(name, 80)} {fate}."
        return Problem(
            "gone", subject, text, evidence, f"skill {name}", fix=fix, steps=steps, at_fault=[name]
        )

    loaders = [(job, _loaded_by(job)) for job in exam.of("job")]
    if names := auto_loaded():
        setting = Subject("setting", "skills.auto_load", str, step("To change it, run", "hermes config edit"))
        exam.subjects.append(setting)
        loaders.append((setting, names))
    for subject, names in loaders:
        # Skip plugins' skills (`plugin:name`) and absolute paths, which aren't in the skills folder.
        for name in (name for name in names if ":" not in name and not name.startswith(("/", "~"))):
            exam.checked.add(subject)
            if name.rstrip("/") not in present:
                yield gone(subject, f"skills: {', '.join(names)}", name, is_loaded=True)
    for subject in exam.of("entry", "soul"):
        for match in islice(NAMED.finditer(subject.text), MOST_IN_A_TEXT):
            exam.checked.add(subject)
            name = match[match.lastindex or 0]
            is_missing = name not in present and not is_doubtful(subject.text, *match.span())
            if is_missing and name not in of_other_profiles():
                yield gone(
                    subject, shown_part(subject.type, subject.text, match.start()), name, is_loaded=False
                )


def _loaded_by(job: Subject) -> list[str]:
    listed = job.facts.get("skills")
    named = [*(listed if isinstance(listed, list) else [listed]), job.facts.get("skill")]
    return list(dict.fromkeys(name.strip() for name in named if isinstance(name, str) and name.strip()))
