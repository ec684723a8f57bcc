"""Hermes' cron jobs: what a person sets in one, and putting one back without making it fire."""

import inspect
import json
import os
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ..core.files import is_behind_broken_link
from ..core.phrasing import valid_unicode
from ..text.decoding import decode
from .abilities import Ability, require
from .records import epoch_of

Job = dict[str, Any]
JOBS_FILE, NOTEPADS = "cron/jobs.json", "cron/notepad.db"
DIGEST_NAME, DIGEST_SCRIPT = "workbench-digest", "workbench_digest.py"
# Job fields that override config.yaml, so `false` and 0 are real values and not the same as unset.
OVERRIDES = ("grace_minutes", "catch_up", "wrap_response")
CHOSEN = frozenset(
    {
        *(*OVERRIDES, "timezone"),
        *("name", "prompt", "skill", "skills", "script", "no_agent", "interpreter", "workdir"),
        *("schedule", "schedule_display", "context_from", "monitor_script", "monitor_url"),
        *("model", "provider", "base_url", "reasoning_effort", "enabled_toolsets"),
        *("deliver", "failure_deliver", "origin", "attach_to_session"),
    }
)
LABELS = {"deliver": "Delivers to", "times": "Runs in all", "origin": "Made in", "workdir": "Folder"}
# Suffixes of fields that are never restored: a stale run claim, or an error text that may quote anything.
TRANSIENT_SUFFIXES = ("_claim", "_error", "_failure", "monitor_state", "pending_slot")
# How many output files Hermes keeps per job by default.
OUTPUTS_KEPT = 50


def read_jobs(home: Path) -> list[Job] | None:
    """None if they can't be read. Hermes' own reader would create folders, and repair the file.

    The digest's job is left out: it has a script, and `wb digest --schedule` makes and removes both.
    """
    path = home / JOBS_FILE
    try:
        stored = json.loads(decode(path.read_bytes()).strip() or "[]", strict=False)
    except FileNotFoundError:
        return None if is_behind_broken_link(path) else []
    except (OSError, ValueError, RecursionError):
        return None
    listed = stored.get("jobs", []) if isinstance(stored, dict) else stored
    if not isinstance(listed, list):
        return None
    return [job for job in listed if _has_id(job) and not is_digest(job)]


def is_digest(job: Job) -> bool:
    """A job of the user's own may run the same script."""
    return (job.get("name"), job.get("script")) == (DIGEST_NAME, DIGEST_SCRIPT) and bool(job.get("no_agent"))


def name_of(job: Job) -> str:
    return valid_unicode(str(job.get("name") or job["id"]))


def scripts_of(job: Mapping[str, Any]) -> list[str]:
    return [valid_unicode(str(job[name])) for name in ("script", "monitor_script") if job.get(name)]


def chosen_fields(job: Job) -> dict[str, Any]:
    repeat = job.get("repeat")
    fields = {name: job[name] for name in CHOSEN.intersection(job)} | {
        "paused": not job.get("enabled", True),
        "times": repeat.get("times") if isinstance(repeat, dict) else None,
    }
    # Drop empty fields: Hermes adds them to older jobs, which must not be recorded as an edit.
    return {
        name: value for name, value in fields.items() if value or (name in OVERRIDES and value is not None)
    }


def described(chosen: Mapping[str, Any]) -> str:
    """A line for each choice, such as `Schedule: every 60m`."""
    fields = dict(chosen)
    if shown := fields.pop("schedule_display", None) or fields.get("schedule"):
        schedule = fields.get("schedule")
        fields["schedule"] = schedule.get("display", shown) if isinstance(schedule, dict) else shown
    if fields.get("skills"):
        fields.pop("skill", None)
    labels = {name: LABELS.get(name) or name.replace("_", " ").capitalize() for name in sorted(fields)}
    return "".join(f"{label}: {_in_words(fields[name])}\n" for name, label in labels.items())


def other_fields(job: Job) -> Job:
    return {
        name: value
        for name, value in job.items()
        if name not in CHOSEN and not name.endswith(TRANSIENT_SUFFIXES)
    }


def is_completed(job: Mapping[str, Any]) -> bool:
    return job.get("state") == "completed"


def has_expired(home: Path, chosen: Mapping[str, Any], other: Job) -> bool:
    """Whether a missing job finished all its runs. Hermes may then remove it, and leave only its output.

    A schedule in the past proves nothing: no job runs while the gateway is off.
    """
    if is_completed(other):
        return True
    if chosen.get("paused") or not chosen.get("times"):
        return False
    left = chosen["times"] - (other.get("repeat") or {}).get("completed", 0)
    last_run = epoch_of(other.get("last_run_at")) or 0.0
    outputs = (home / "cron" / "output" / other["id"]).glob("*")
    with suppress(OSError):
        return bool(sum(path.stat().st_mtime > last_run for path in outputs) >= min(left, OUTPUTS_KEPT))
    return False


def can_still_run(chosen: Mapping[str, Any]) -> bool:
    return (epoch_of(_next_run(chosen)) or 0.0) > time.time()


def notepads(home: Path) -> dict[str, dict[str, str]]:
    """By job. Newer hosts give each one, and empty it when they remove the job."""
    found: dict[str, dict[str, str]] = {}
    uri = f"{(home / NOTEPADS).absolute().as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True, timeout=0.2)) as connection:
        for job_id, key, value in connection.execute("SELECT job_id, key, value FROM cron_notepad"):
            found.setdefault(job_id, {})[str(key)] = str(value)
    return found


def refill_notepad(job_id: str, notes: Mapping[str, str]) -> None:
    with suppress(ImportError):
        from cron.notepad import set_note

        for key, value in notes.items():
            set_note(job_id, key, value)


def with_fields(job: Job, chosen: Mapping[str, Any], *, revived: bool) -> Job:
    """The job with these choices. Its next run counts from now, so it makes up for no missed one."""
    before, paused = chosen_fields(job), bool(chosen.get("paused"))
    emptied: Job = {name: [] if name == "skills" else None for name in CHOSEN.intersection(before)}
    changed = job | emptied | {name: chosen[name] for name in CHOSEN.intersection(chosen)}
    changed["repeat"] = {"completed": 0, **(job.get("repeat") or {}), "times": chosen.get("times")}
    if revived or any(before.get(name) != chosen.get(name) for name in ("paused", "schedule", "timezone")):
        changed |= {
            "enabled": not paused,
            "state": "paused" if paused else "scheduled",
            "paused_at": datetime.now(UTC).isoformat() if paused else None,
            "paused_reason": "Put back by Workbench" if paused else None,
            "next_run_at": None if paused else _next_run(chosen),
        }
    return changed


@contextmanager
def rewriting(home: Path) -> Iterator[dict[str, Job]]:
    """The jobs by id, under Hermes' lock. Hermes saves them as the block leaves them."""
    from cron.jobs import _jobs_lock, load_jobs, save_jobs

    require(Ability.RESTORE_JOBS)
    with _jobs_lock():
        path = home / JOBS_FILE
        # Write an empty job list into a blank file, which Hermes would otherwise treat as corrupt.
        if path.exists() and not decode(path.read_bytes(), "replace").strip():
            Path(os.path.realpath(path)).write_text('{"jobs": []}', encoding="utf-8")
        loaded = load_jobs()
        before = {job["id"]: job for job in loaded if _has_id(job)}
        stored = dict(before)
        yield stored
        # A hand-written job may have no id, or a duplicate one. Keep such jobs unchanged.
        kept = (stored.get(job["id"]) if _has_id(job) and job is before[job["id"]] else job for job in loaded)
        jobs = [*filter(None, kept), *(job for job_id, job in stored.items() if job_id not in before)]
        # Newer hosts restore a missing job on save, unless its id is in `removed_ids`.
        if "removed_ids" in inspect.signature(save_jobs).parameters:
            save_jobs(jobs, removed_ids=before.keys() - stored.keys())
        else:
            save_jobs(jobs)


def tell_scheduler() -> None:
    """A scheduler outside Hermes learns of new and removed jobs only when told."""
    from cron import scheduler

    if notify := getattr(scheduler, "_notify_provider_jobs_changed", None):
        notify()


def _next_run(chosen: Mapping[str, Any]) -> Any:
    from cron.jobs import compute_next_run

    if "timezone" in inspect.signature(compute_next_run).parameters:
        return compute_next_run(chosen.get("schedule"), timezone=chosen.get("timezone"))
    return compute_next_run(chosen.get("schedule"))


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{name} {_in_words(part)}" for name, part in value.items() if part]
    if isinstance(value, list):
        return ", ".join(map(_in_words, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def _has_id(job: object) -> bool:
    return isinstance(job, dict) and isinstance(job.get("id"), str) and job["id"].isprintable()
