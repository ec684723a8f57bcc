"""Cron jobs, job by job and only in what a person sets. What changes as a job runs is in its note."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from ...core.phrasing import valid_unicode
from ...host import jobs
from ...host.jobs import JOBS_FILE, Job
from .things import Differences, Inventory, Thing, Version, changed_meanwhile

WHEN_SEEN = "A job's next run counts from now."


def roots(home: Path) -> list[str]:
    return [JOBS_FILE]


def take_inventory(home: Path, places: Collection[str]) -> Inventory:
    stored = jobs.read_jobs(home)
    live = {_thing(job): job for job in stored or () if not jobs.is_completed(job)}
    found = Inventory.of({thing: _version(jobs.chosen_fields(job)) for thing, job in live.items()})
    notes = {_thing(job).place: json.dumps(jobs.other_fields(job), sort_keys=True) for job in stored or ()}
    found.unreadable = [JOBS_FILE] * (stored is None)
    found.notes, found.notes_signature = lambda: notes, "".join(notes.values())
    found.ran_its_course = lambda note, content: jobs.ran_its_course(
        home, json.loads(content), json.loads(note)
    )
    return found


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    with jobs.rewriting(home) as stored:
        for thing, (old, new) in differences.items():
            job_id = thing.place.removeprefix(f"{JOBS_FILE}/")
            job = stored.get(job_id)
            if (job and _version(jobs.chosen_fields(job))) != old:
                raise changed_meanwhile(thing)
            if new is None:
                del stored[job_id]
            elif new.content is not None:
                earlier = job or json.loads(notes.get(thing.place, "{}")) | {"id": job_id}
                stored[job_id] = jobs.with_fields(earlier, json.loads(new.content), revived=not job)


def update_hermes_records(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    jobs.tell_scheduler()


def merge(base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    """Field by field."""
    was, we_have, they_have = map(json.loads, (base, ours, theirs))
    merged = dict(they_have)
    for field in was.keys() | we_have.keys():
        if we_have.get(field) != was.get(field):
            if they_have.get(field) not in (was.get(field), we_have.get(field)):
                return None
            merged[field] = we_have.get(field)
    return _version({field: value for field, value in merged.items() if value is not None}).content


def paused(version: Version) -> Version:
    return _version(fields_of(version) | {"paused": True})


def fields_of(version: Version) -> dict[str, Any]:
    return dict(json.loads(version.content or b"{}"))


def _thing(job: Job) -> Thing:
    name = valid_unicode(str(job.get("name") or job["id"]))
    return Thing(f"{JOBS_FILE}/{job['id']}", "cron", name)


def _version(fields: Mapping[str, Any]) -> Version:
    """A field on each line, so that a diff reads well."""
    lines = (f" {json.dumps(name)}: {_json(fields[name])}" for name in sorted(fields))
    return Version.of(("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace"))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)
