"""Reading runs. Call `refresh_runs` first, so that those of dead processes don't show as running."""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress

from ..core.database import row_number
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.files import is_locked
from ..core.models import moment
from ..core.phrasing import plural, span
from ..core.steps import step
from ..host.background import WRITING_TOOLS
from ..host.chats import chat_titles
from ..journal import known, queries
from ..journal.kept.proposals import waiting_file
from ..journal.kept.skill_events import SkillEvent, is_archived
from .models import Run, RunProposal
from .open_run import lock_file
from .passes import find_passes
from .recorder import Recorder
from .tally import tally_changes


def refresh_runs(env: Env) -> None:
    """Mark as interrupted each run that no process is following any more, and add the curator's passes."""
    env.profile.local(Recorder).catch_up()
    for row in env.db.query("SELECT id, lock, turn_id FROM runs WHERE state = 'running'"):
        lock, touched_at = lock_file(env, row["lock"]), 0.0
        with suppress(FileNotFoundError):
            touched_at = lock.stat().st_mtime
        if is_locked(lock):
            continue
        # Recount from the journal: the process may have died after a change, before it updated the run.
        tally = tally_changes(env, row["turn_id"])
        env.db.execute(
            "UPDATE runs SET state = 'interrupted', cause = 'Its process ended while it ran.', seen_at = ?, "
            "ended_at = max(seen_at, ?), changed = ?, changes = ? WHERE id = ? AND state = 'running'",
            *(env.now(), touched_at, tally["changed"], tally["changes"], row["id"]),
        )
        with suppress(OSError):
            lock.unlink()
    find_passes(env)


def find_row(env: Env, ref: str) -> sqlite3.Row:
    """The run that a person means by a number or by `last`."""
    refresh_runs(env)
    if ref.lower() == "last":
        row = env.db.one("SELECT * FROM runs ORDER BY id DESC LIMIT 1")
    else:
        row = env.db.one("SELECT * FROM runs WHERE id = ?", row_number(ref))
    if row is None:
        missing = (
            "No run is recorded yet." if ref.lower() == "last" else f"No run has the id {span(ref, 40)}."
        )
        raise WorkbenchError("not_found", missing, step("See", "watch history"))
    return row


def stale_minutes(env: Env, kind: str) -> int:
    settings = env.settings
    return settings.review_stale_minutes if kind == "review" else settings.compaction_stale_minutes


def state_of(env: Env, row: sqlite3.Row) -> str:
    overdue = env.now() - row["started_at"] > stale_minutes(env, row["kind"]) * 60
    return "stale" if row["state"] == "running" and overdue else str(row["state"])


def as_runs(env: Env, rows: Sequence[sqlite3.Row]) -> list[Run]:
    titles = chat_titles(env, {row["chat"] for row in rows if row["chat"]})
    return [as_run(env, row, titles) for row in rows]


def as_run(env: Env, row: sqlite3.Row, titles: Mapping[str, str | None]) -> Run:
    columns = dict(row)
    return Run.model_validate(
        columns
        | {
            "state": state_of(env, row),
            "chat_title": titles.get(row["chat"]),
            "started_at": moment(row["started_at"]),
            "ended_at": row["ended_at"] and moment(row["ended_at"]),
            "seconds": round(max((row["ended_at"] or env.now()) - row["started_at"], 0), 3),
            "summary": _review_summary(row) if row["kind"] == "review" else _compaction_summary(row),
            "undone": (undone := _is_undone(env, row)),
            "stayed": approvals(proposals_of(env, row["id"])) if undone else [],
        }
    )


def standing_changes(env: Env, row: sqlite3.Row) -> list[int]:
    """The review's changes that haven't been undone."""
    records = queries.load(env, queries.of_turn(env, row["turn_id"] or ""))
    return [record.id for record in records if not record.undone_by]


def proposals_of(env: Env, run: int) -> list[RunProposal]:
    rows = env.db.query("SELECT * FROM run_calls WHERE run = ? AND proposal IS NOT NULL ORDER BY id", run)
    approved = queries.approvals_of(env, [row["proposal"] for row in rows]) if rows else {}
    return [
        RunProposal(
            approved_in=approved.get(row["proposal"]),
            id=row["proposal"],
            subsystem=WRITING_TOOLS[row["tool"]],
            arguments=row["arguments"],
            waiting=waiting_file(env, WRITING_TOOLS[row["tool"]], row["proposal"]) is not None,
        )
        for row in rows
    ]


def approvals(proposals: Sequence[RunProposal]) -> list[int]:
    return [proposal.approved_in for proposal in proposals if proposal.approved_in]


def is_restored(env: Env, archived: SkillEvent) -> bool:
    """Whether that skill has left the archive and is active again."""
    folders = {folder for thing in archived.things for folder in known.skill_folders(env, thing.name)}
    return archived.destination not in folders and not all(map(is_archived, folders))


def _is_undone(env: Env, row: sqlite3.Row) -> bool:
    """The undo may itself have been taken back."""
    if not row["undone_at"]:
        return False
    return not standing_changes(env, row) and not any(p.waiting for p in proposals_of(env, row["id"]))


def _review_summary(row: sqlite3.Row) -> str:
    parts = [row["changes"], row["staged"] and f"staged {plural(row['staged'], 'proposal')}"]
    nothing = "no changes yet" if row["state"] == "running" else "no changes"
    return ", ".join(filter(None, parts)) or nothing


def _compaction_summary(row: sqlite3.Row) -> str:
    before, after = row["messages_before"], row["messages_after"]
    if row["state"] == "running":
        return plural(before or 0, "message")
    if row["state"] != "done":
        return str(row["failure_class"] or "no result")
    counts = "compacted" if before is None or after is None else f"{before:,} → {after:,} messages"
    return f"{counts}, with only a fallback summary" if row["fallback"] else counts
