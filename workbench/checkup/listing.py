"""`wb check` and `check cancel`."""

from typing import get_args

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, moment
from ..core.named_values import read_value
from ..core.phrasing import plural
from ..core.steps import step
from . import deep
from .examination import Examination
from .findings import Report, examine
from .greeting import skip_first_checkup
from .models import CheckArgs, Checkup, Coverage, Deep, DeepCheckArgs
from .subjects import SubjectType


def check(env: Env, args: CheckArgs) -> Checkup:
    """Find what no longer holds in memory, SOUL.md, skills, jobs and notes.

    It runs nothing, contacts no host, and opens no file that a text merely names. In doubt it is silent:

    - A path counts under your home folder or Hermes' own. One that Workbench has never seen counts only if
      the words around it speak of no other machine, and outside memory only if it is a script. With a
      terminal on another machine or in a container, paths are not checked.
    - A day counts if it lay ahead when the entry was saved, and doesn't recur. For an entry with no known
      date it takes a word such as “until”. “Tomorrow” is left to `--deep`.
    - A file of your own project is a source, but no `copied` finding. A project is a folder with `.git` or a
      build file in which one of your chats has worked, less `node_modules` and the like. A command's output
      is a finding only if the command names a URL, reads a file outside your projects, or is a known client
      such as `gh` or `ssh`.
    - A bundled or hub skill counts once someone has edited it. Of a skill only SKILL.md is read.
    - A line with a number, host or path that `skill_manage` writes into a SKILL.md is bound as an entry is,
      unless it waits for approval or isn't reached in half a second. It is `changed` when its file is.

    The checks also run in the background, at most every five minutes while you chat.
    """
    report = examine(env)
    if not env.asker.is_model:
        skip_first_checkup(env)
    groups = [group for group in report.groups if args.kind in (None, group.first.kind)]
    return Checkup(
        **args.paged(env, groups, lambda shown: [group.described() for group in shown]),
        coverage=coverage_of(report),
        not_checked=[*report.exam.failures, *report.exam.skipped, *_skipped_skills_note(report.exam)],
        kept=len({(problem.kind, problem.cause) for problem in report.kept}),
        deep=deep.state(report.exam),
    )


def check_deeply(env: Env, args: DeepCheckArgs) -> Checkup:
    """Also have the model find contradictions, repeats and passing states.

    Its findings stay until their texts change, or until the next `--deep`. A claim that quotes no stored text
    is left out. If the call fails, you get the other findings and the cause. It may take
    `compact_timeout_minutes`. Ctrl-C stops it in a terminal; elsewhere it goes on in the background.
    """
    if args.deep:
        deep.start(Examination(env))
    return check(env, args)


def cancel(env: Env, args: Args) -> Deep:
    """Stop waiting for the model's part of a checkup."""
    if not deep.cancel(env):
        raise WorkbenchError("not_found", "The model isn't reading anything now.", step("See", "check"))
    return deep.state(Examination(env))


def coverage_of(report: Report) -> list[Coverage]:
    exam = report.exam
    faulty = {problem.subject for group in report.groups for problem in group.problems}
    # Keeping a finding verifies nothing.
    holding = exam.checked - faulty - {one.subject for one in report.kept if one.due <= exam.now}
    read_at = read_value(exam.env.db, deep.LAST_READ)
    left_alone = {"skill": exam.skill_readings.left_alone if exam.skill_readings else 0}
    return [
        Coverage(
            type=sort,
            total=len(exam.of(sort)) + left_alone.get(sort, 0),
            checked=len(exam.checked.intersection(exam.of(sort))),
            holding=len(holding.intersection(exam.of(sort))),
            with_findings=len(faulty.intersection(exam.of(sort))),
            read_by_model_at=moment(read_at) if read_at and sort in ("entry", "soul") else None,
        )
        for sort in get_args(SubjectType)
    ]


def _skipped_skills_note(exam: Examination) -> list[str]:
    count = exam.skill_readings.left_alone if exam.skill_readings else 0
    return [f"Left alone: {plural(count, 'bundled or hub skill')} that nobody edited."] if count else []
