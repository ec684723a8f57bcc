"""The curator's passes, rebuilt from its records. It archives without a tool, often before plugins load."""

import time
from collections.abc import Mapping, Set
from pathlib import Path
from typing import Any, NamedTuple

from .records import epoch_of, object_in
from .skill_usage import usage_records

STATE = "skills/.curator_state"
# Tolerance for a pass's end: reports round durations to 0.01 s, and a file's mtime lags the clock.
SLACK_SECONDS = 0.02


class CuratorPass(NamedTuple):
    # The pass's start time, exactly as Hermes wrote it.
    id: str
    started_at: float
    ended_at: float
    model: str | None = None
    error: str | None = None
    # The skills that this pass archived or merged, and that are still archived.
    archived: Set[str] = frozenset()
    # Maps each merged skill to the skill that it was merged into.
    merged: Mapping[str, str] = {}
    # The ids of the cron jobs whose skill references this pass rewrote.
    repointed: Set[str] = frozenset()


def current_pass(home: Path) -> str | None:
    """The id of the pass that the curator's model is at work on. A dry run is no pass."""
    state = object_in(home / STATE)
    is_real = state.get("run_count") and not str(state.get("last_run_summary")).startswith("dry-run")
    return str(state.get("last_run_at")) if is_real else None


def passes_since(home: Path, since: float) -> list[CuratorPass]:
    """Oldest first. A running or crashed pass has no report, and is read from the state file."""
    state = object_in(home / STATE)
    # Check `run_count`: Hermes gives a new home a `last_run_at` too, only to schedule the first pass.
    latest = epoch_of(state.get("last_run_at")) if state.get("run_count") else None
    if latest is None or latest < since:
        return []
    first_folder = time.strftime("%Y%m%d", time.gmtime(since))
    folders = (path for path in (home / "logs" / "curator").glob("*") if path.name >= first_folder)
    reported = (_reported(object_in(folder / "run.json")) for folder in folders)
    found = {one.id: one for one in reported if one and since <= one.started_at <= latest}
    pass_id = str(state["last_run_at"])
    if pass_id not in found:
        found[pass_id] = CuratorPass(pass_id, latest, (home / STATE).stat().st_mtime)
    archived_at = {name: epoch_of(record.get("archived_at")) for name, record in usage_records(home).items()}
    return [
        one._replace(
            archived={
                name
                for name, at in archived_at.items()
                if at and one.started_at <= at <= one.ended_at + SLACK_SECONDS
            },
        )
        for one in sorted(found.values(), key=lambda one: one.started_at)
    ]


def _reported(report: dict[str, Any]) -> CuratorPass | None:
    try:
        started_at = epoch_of(report["started_at"])
        # Skip dry runs, whose reports are the only ones without a `seeded` count.
        if started_at is None or "seeded" not in report["auto_transitions"]:
            return None
        return CuratorPass(
            report["started_at"],
            started_at,
            started_at + report["duration_seconds"],
            report.get("model") or None,
            report.get("llm_error"),
            merged={merge["name"]: merge["into"] for merge in report["consolidated"]},
            repointed={rewrite["job_id"] for rewrite in report["cron_rewrites"].get("rewrites", ())},
        )
    except (KeyError, TypeError, AttributeError):
        return None
