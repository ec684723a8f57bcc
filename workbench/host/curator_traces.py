"""Telling the curator's work from anyone else's. It archives without a tool, often before plugins load."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..core.decoding import decode
from .skill_bookkeeping import usage_records
from .times import epoch_of


@dataclass(frozen=True)
class LatestPass:
    # Its start, as Hermes wrote it.
    id: str
    started_at: float
    ended_at: float
    # The names of the skills that it archived, and the ids of the jobs that it pointed at other skills.
    archived: set[str]
    repointed: set[str]


def latest_pass(home: Path) -> LatestPass | None:
    path = home / "skills" / ".curator_state"
    state = _object_in(path)
    if (started_at := epoch_of(state.get("last_run_at"))) is None:
        return None
    seconds = state.get("last_run_duration_seconds")
    # Hermes saves its state after archiving, and again, with the model's part of the summary, at the end.
    if ";" in str(state.get("last_run_summary")) and isinstance(seconds, int | float):
        ended_at = started_at + seconds
    else:
        ended_at = path.stat().st_mtime + 0.02
    archived = {
        name
        for name, record in usage_records(home).items()
        if started_at <= (epoch_of(record.get("archived_at")) or 0.0) <= ended_at
    }
    report = state.get("last_report_path")
    rewrites = _object_in(Path(report) / "cron_rewrites.json").get("rewrites", ()) if report else ()
    return LatestPass(state["last_run_at"], started_at, ended_at, archived, {r["job_id"] for r in rewrites})


def _object_in(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(decode(path.read_bytes())))
    except (OSError, ValueError, TypeError):
        return {}
