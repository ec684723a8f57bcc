"""Cron jobs, job by job and only in what a person sets. What changes as a job runs is in its note."""

import json
import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from ...core.phrasing import span, valid_unicode
from ...core.steps import Advice, advice, step
from ...host import jobs
from ...host.jobs import JOBS_FILE, Job
from .things import Adapter, Differences, Inventory, Thing, Version, changed_meanwhile


def take_inventory(home: Path, places: Collection[str]) -> Inventory:
    stored = jobs.read_jobs(home)
    live = {_thing(job): job for job in stored or () if not jobs.is_completed(job)}
    found = Inventory.of({thing: _version(jobs.chosen_fields(job)) for thing, job in live.items()})
    notes = {_thing(job).place: json.dumps(jobs.other_fields(job), sort_keys=True) for job in stored or ()}
    pads = jobs.notepads(home) if live else {}
    # Record empty notepads too, or restoring a job would bring back notes that it had deleted.
    notes |= {_notepad_key(thing): json.dumps(pads.get(_id_of(thing), {})) for thing in live}
    found.unreadable = [JOBS_FILE] * (stored is None)
    found.notes, found.notes_signature = lambda: notes, "".join(notes.values())
    found.notes_signature += os.path.realpath(home / JOBS_FILE)
    found.has_expired = lambda note, content: jobs.has_expired(home, json.loads(content), json.loads(note))
    return found


def write(home: Path, differences: Differences, notes: Mapping[str, str]) -> None:
    with jobs.rewriting(home) as stored:
        for thing, (old, new) in differences.items():
            job_id = _id_of(thing)
            job = stored.get(job_id)
            if (job and _version(jobs.chosen_fields(job))) != old:
                raise changed_meanwhile(thing)
            if new is None:
                del stored[job_id]
            elif new.content is not None:
                earlier = job or json.loads(notes.get(thing.place, "{}")) | {"id": job_id}
                stored[job_id] = jobs.with_fields(earlier, json.loads(new.content), revived=not job)
                if not job and job_id not in jobs.notepads(home):
                    jobs.refill_notepad(job_id, json.loads(notes.get(_notepad_key(thing), "{}")))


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


def keep_paused(thing: Thing, now: Version | None, wanted: Version) -> tuple[Version, Advice] | None:
    """Restore a job paused, unless it is running now and has a future run: an undo must not make it fire."""
    fields = fields_of(wanted)
    is_running = now and not fields_of(now).get("paused")
    if fields.get("paused") or (is_running and jobs.can_still_run(fields)):
        return None
    text = f"The job {span(thing.name, 80)} {'is left' if now else 'comes back'} paused."
    if not now and fields.get("times"):
        text += " Its count of runs is the last that Workbench saw, so it may lack the latest."
    resume = step("To start it, run", "hermes cron resume", _id_of(thing))
    return _version(fields | {"paused": True}), advice(text, resume)


def in_words(content: bytes) -> str:
    try:
        return valid_unicode(jobs.described(json.loads(content)))
    except ValueError:
        # Show the raw text if a purge has blotted out part of the JSON.
        return content.decode(errors="replace")


def fields_of(version: Version) -> dict[str, Any]:
    return dict(json.loads(version.content or b"{}"))


def _id_of(thing: Thing) -> str:
    return thing.place.removeprefix(f"{JOBS_FILE}/")


def _notepad_key(thing: Thing) -> str:
    return f"{jobs.NOTEPADS}/{_id_of(thing)}"


def _thing(job: Job) -> Thing:
    return Thing(f"{JOBS_FILE}/{job['id']}", "cron", jobs.name_of(job))


def _version(fields: Mapping[str, Any]) -> Version:
    """The job's fields as a version. Don't change this layout: history stores its digests."""
    lines = (f" {json.dumps(name)}: {_json(fields[name])}" for name in sorted(fields))
    return Version.of(("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace"))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


ADAPTER = Adapter(
    lambda _: [JOBS_FILE],
    take_inventory,
    write,
    "A job's next run counts from now.",
    update_hermes_records=lambda *_: jobs.tell_scheduler(),
    merge=merge,
    restrain=keep_paused,
    in_words=in_words,
    file=JOBS_FILE,
    can_expire=True,
)
