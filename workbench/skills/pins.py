"""`wb skills pin` and `wb skills unpin`. The pin is Hermes' own."""

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Result
from ..core.output import Output, command_line
from ..core.phrasing import span
from ..core.steps import step
from ..host import skill_bookkeeping, skill_usage
from ..journal import transaction
from . import library
from .library import SkillArgs


class SkillPin(Result):
    name: str
    pinned: bool
    changed: bool = Field(description="False if it already was so.")
    undo: str | None


def pin_skill(env: Env, args: SkillArgs) -> SkillPin:
    """Keep the curator, the agent and its reviews from changing or archiving a skill.

    The pin is Hermes' own, so `hermes curator pin` counts too. Where Hermes has `hermes curator lock`, a lock
    counts as a pin, and pinning sets both.
    """
    return _set_pin(env, args.name, pinned=True)


def unpin_skill(env: Env, args: SkillArgs) -> SkillPin:
    """Let the agent and the curator change a skill again."""
    return _set_pin(env, args.name, pinned=False)


def show_pin(result: SkillPin, out: Output) -> None:
    done = "Pinned" if result.pinned else "Unpinned"
    out.line(f"{done if result.changed else 'Already ' + done.lower()}: {out.code(result.name)}")
    if result.pinned:
        out.line("The curator leaves it alone, and the agent's edits are refused.")
    out.undo(result.undo)


def _set_pin(env: Env, ref: str, *, pinned: bool) -> SkillPin:
    found = library.find(library.scan(env, archived=True), ref)
    skill = found.skill
    if skill.pinned == pinned:
        return SkillPin(name=skill.name, pinned=pinned, changed=False, undo=None)
    if pinned and skill.state != "active":
        restore = step("First run", "skills restore", skill.name)
        raise WorkbenchError("conflict", f"{span(skill.name)} is {skill.state}.", restore)
    # An older Hermes may have filed the pin under the folder's name.
    keys = (
        {found.text.name}
        if pinned
        else {found.text.name, found.place.folder.name} & skill_usage.pinned_names()
    )
    holds = skill_usage.holds_of_this_hermes() if pinned else []
    with transaction.changing(env, "pin" if pinned else "unpin", places=[skill_usage.USAGE]) as change:
        change.declare("skill_pins", [skill.name], "pinned" if pinned else "unpinned")
        skill_bookkeeping.set_pins(dict.fromkeys(keys, holds), {})
    undo = command_line("skills", "unpin" if pinned else "pin", skill.name)
    return SkillPin(name=skill.name, pinned=pinned, changed=True, undo=undo)
