"""`wb skills archive` and `wb skills restore`. Each is one change, which can be undone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Failure, Ref
from ..core.output import Output
from ..core.phrasing import plural, span
from ..core.steps import step
from ..history import views
from ..history.changes import Change, Outcome, outcome_of
from ..host import skill_usage
from ..host.jobs import read_jobs
from ..host.skills import ARCHIVE, forget_skill_index, skill_locks
from ..journal import queries, transaction
from ..journal.kept.places import place_of
from ..journal.rewind import plan_skill_restore
from . import library
from .library import LibrarySkill, SkillArgs


class ArchiveArgs(Args):
    names: Annotated[list[Ref], Field(min_length=1, max_length=500)] = Field(
        title="name", description="The skills' names."
    )


class RestoreArgs(SkillArgs):
    change: Ref | None = Field(
        None, description="Make the skill as it was just after this change. `skills history` has the numbers."
    )


class SkillOutcome(Outcome):
    skills: list[str]
    change: Change
    error: Failure | None = Field(None, description="Why Hermes stopped before it had archived them all.")

    @property
    def failed(self) -> bool:
        return self.error is not None


def archive_skills(env: Env, args: ArchiveArgs) -> SkillOutcome:
    """Move skills to Hermes' archive, which takes them out of the prompt.

    If one is pinned, in a cron job or shares its name, none is archived. Hermes doesn't archive skills from
    the hub or `skills.external_dirs`, nor bundled ones without `curator.prune_builtins`.
    """
    done: list[LibrarySkill] = []
    error = None
    with transaction.locked(env):
        skills = library.scan(env, archived=True)
        chosen = list({(found := library.find(skills, name)).place: found for name in args.names}.values())
        scheduled = skill_usage.scheduled_names()
        for found in chosen:
            _require_archivable(env, found, skills, scheduled)
        places = [ARCHIVE, *(place_of(env.home, found.place.folder) for found in chosen)]
        # Each move is atomic, so after a crash the next sync records the moves that were completed.
        with transaction.changing(env, "archive", places=places) as change:
            change.declare("skills", [found.skill.name for found in chosen], "archived")
            for found in chosen:
                with skill_locks([found.text.name]):
                    refusal = skill_usage.archive(found.text.name)
                if refusal:
                    cause = f"Hermes couldn't archive {span(found.skill.name)}: {span(refusal, 300)}."
                    error = WorkbenchError("storage", f"{cause} Mend that, then try again.")
                    break
                done.append(found)
    forget_skill_index()
    if error and not done:
        raise error
    saved = plural(sum(found.skill.prompt_tokens for found in done), "token")
    return SkillOutcome(
        **outcome_of(env, change.id) | {"message": f"Each request of a new chat is about {saved} shorter."},
        skills=[found.skill.name for found in done],
        error=Failure.of(error) if error else None,
    )


def restore_skill(env: Env, args: RestoreArgs) -> SkillOutcome:
    """Bring back an archived or deleted skill whole, or an earlier version of any skill.

    A skill returns with its category, binary files, modes, links, pin, count of uses and record in the hub,
    and the curator counts it as just used. A file of which history has no copy is named. A skill that was
    archived before Workbench first saw it returns to `skills/NAME`; one deleted before then can't return. A
    bundled skill that goes back to an older text counts as yours until `hermes skills reset NAME`.
    """
    with transaction.locked(env):
        skills = library.scan(env, archived=True)
        found = library.find(skills, args.name)
        if other := _namesake(found, skills):
            raise WorkbenchError(
                "conflict",
                f"The skill in {span(other.skill.path)} has the same name. Nothing was written.",
                step("To make way, run", "skills archive", f"{other.skill.path}/"),
                step("Or undo a change of", "skills history", args.name),
            )
        after = None if args.change is None else _change_number(env, found, args.change)
        plan = plan_skill_restore(env, found.key, after)
        change = plan.carry_out("restore")
    return SkillOutcome(**outcome_of(env, change, plan.notes), skills=[found.skill.name])


def show_outcome(result: SkillOutcome, out: Output) -> None:
    views.show_briefly(result.change, out)
    if result.error:
        out.line(out.advice(result.error.advice))
    views.show_outcome(result, out)


def _require_archivable(
    env: Env, found: LibrarySkill, skills: Sequence[LibrarySkill], scheduled: set[str]
) -> None:
    name, nothing = span(found.skill.name), "Nothing was archived."
    if found.skill.state != "active":
        raise WorkbenchError(
            "conflict", f"{name} is {found.skill.state} already. {nothing}", step("See", "skills list")
        )
    if found.skill.pinned:
        raise WorkbenchError(
            "blocked", f"{name} is pinned. {nothing}", step("First run", "skills unpin", found.skill.name)
        )
    if way_out := found.hermes_removal_step(env.home):
        cause = f"Hermes doesn't archive {name}, as it is kept up elsewhere. {nothing}"
        raise WorkbenchError("blocked", cause, replace(way_out, lead="To take it out of the prompt, run"))
    if found.is_among(scheduled):
        loading = [
            span(str(job.get("name") or job["id"]), 80)
            for job in read_jobs(env.home) or ()
            if found.is_among(set(map(str, job.get("skills") or [job.get("skill")])))
        ]
        job = f"The cron job {loading[0]}" if loading else "A cron job"
        raise WorkbenchError(
            "conflict",
            f"{job} loads {name}. {nothing} Change that job first.",
            step("See", "hermes cron list"),
        )
    if other := _namesake(found, skills):
        raise WorkbenchError(
            "conflict",
            f"Hermes archives by name, and the skill in {span(other.skill.path)} has the same one. {nothing} "
            "Rename one of them first.",
        )


def _namesake(found: LibrarySkill, skills: Sequence[LibrarySkill]) -> LibrarySkill | None:
    """Another active skill that Hermes, or history, would take for this one."""
    others = (other for other in skills if other.skill.state == "active" and other is not found)
    return next((o for o in others if o.key == found.key or o.skill.name == found.skill.name), None)


def _change_number(env: Env, found: LibrarySkill, ref: str) -> int:
    """Also accepts the number just below the skill's oldest change, even 0, for its original version."""
    oldest = queries.of_skill(env, found.key)[:1]
    return int(ref) if oldest and ref == str(oldest[0] - 1) else queries.find(env, ref).id
