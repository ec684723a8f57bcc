"""Whether a skill that is only proposed would be a near copy of one that exists."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ..core.env import Env
from ..core.files import signature
from ..core.output import command_line
from ..core.phrasing import span
from ..host import skill_library
from ..host.skills import MAIN_FILE, skill_roots
from .likeness import Originals, Wording


class Wordings:
    """Each skill's name and wording, by its folder and signature. Approving many proposals asks often."""

    def __init__(self) -> None:
        self.known: dict[tuple[Path, str | None], tuple[str, Wording]] = {}


class ExistingSkills:
    """The active skills at one moment, read only when asked about."""

    def __init__(self, env: Env) -> None:
        self._cache = env.profile.local(Wordings)

    def copy_warning(self, name: str, content: str) -> str | None:
        proposed = skill_library.parse_skill(name, content.encode(errors="replace"))
        if not (match := self._originals.nearest(Wording(proposed))):
            return None
        original, likeness = match
        return (
            f"{span(name, 64)} would be a near copy of the skill {span(original, 64)}: "
            f"{likeness:.0%} the same. See {span(command_line('skills', 'show', original))}."
        )

    @cached_property
    def _originals(self) -> Originals[str]:
        known = {}
        for place in skill_library.places(*skill_roots()):
            with suppress(OSError):
                key = place.folder, signature(place.folder / MAIN_FILE)
                known[key] = self._cache.known.get(key) or _read(place.folder)
        self._cache.known = known
        originals: Originals[str] = Originals()
        for name, wording in known.values():
            originals.add(name, wording)
        return originals


def _read(folder: Path) -> tuple[str, Wording]:
    skill = skill_library.read_skill(folder)
    return skill.name, Wording(skill)
