"""`wb check keep`, and `check reopen`, which takes that back."""

from pydantic import Field

from ..core.env import Env
from ..core.models import Listing, by_prefix
from ..core.output import Output, command_line
from ..core.steps import Advice, advice, step
from .findings import examine
from .models import Finding, KeepArgs
from .views import title_of


class Kept(Listing[Finding]):
    undo: str


class Reopened(Listing[Finding]):
    undo: str | None = Field(description="Null if none of them is a finding any more.")


def keep(env: Env, args: KeepArgs) -> Kept:
    """Say that a text is right as it is. Its finding stays away until the text or the evidence changes."""
    groups, now = examine(env).named(args.items), env.now()
    rows = [(problem.key, group.id, now) for group in groups for problem in group.problems]
    with env.db.transaction():
        env.db.execute_many("INSERT OR IGNORE INTO checkup_kept VALUES (?, ?, ?)", rows)
        env.db.execute_many("DELETE FROM checkup_warnings WHERE key = ?", [row[:1] for row in rows])
    undo = command_line("check", "reopen", *(group.id for group in groups))
    return Kept(items=[group.described() for group in groups], total=len(groups), undo=undo)


def reopen(env: Env, args: KeepArgs) -> Reopened:
    """Take back `check keep`, so that these findings show again."""
    kept = env.db.query("SELECT key, finding FROM checkup_kept WHERE finding NOT NULL")
    ids = {by_prefix(ref, {row[1] for row in kept}, "kept finding", "check") for ref in args.items}
    keys = {key for key, finding in kept if finding in ids}
    env.db.execute_many("DELETE FROM checkup_kept WHERE key = ?", [(key,) for key in keys])
    groups = [group for group in examine(env).groups if any(one.key in keys for one in group.problems)]
    undo = command_line("check", "keep", *(group.id for group in groups)) if groups else None
    return Reopened(items=[group.described() for group in groups], total=len(groups), undo=undo)


def last_step(env: Env) -> tuple[float, Advice] | None:
    """When a finding was last kept, and how to take that back. For `undo` without arguments."""
    sql = "SELECT DISTINCT finding, at FROM checkup_kept WHERE at = (SELECT max(at) FROM checkup_kept)"
    if not (rows := env.db.query(sql)):
        return None
    back = step("To take that back, run", "check reopen", *(row[0] for row in rows))
    return rows[0][1], advice("Your last step kept a finding of the checkup.", back)


def show_kept(result: Kept, out: Output) -> None:
    _show_each("Kept", result.items, out)
    out.line("A kept finding stays away until its text or its evidence changes.")
    out.undo(result.undo)


def show_reopened(result: Reopened, out: Output) -> None:
    _show_each("Reopened", result.items, out)
    if not result.items:
        out.line("It is no longer kept, and the checkup no longer finds it.")
    out.undo(result.undo)


def _show_each(verb: str, findings: list[Finding], out: Output) -> None:
    for finding in findings:
        out.line(f"{verb} {title_of(finding.subject, out.code)}: {out.code(finding.text, 160)}")
