"""All that the agent keeps, as it is on disk, and the ways in which others write it."""

import json
import os
import time
from pathlib import Path

from tests.stored.stores import Call, stored


class Writing(Call):
    """A call of a tool that writes files, whose work the test does between the two hooks."""

    def __init__(self, wb, tool, work, /, **arguments):
        super().__init__(wb, tool, **arguments)
        self.work = work

    def write(self):
        if self.result is None:
            self.work()
            self.result = "{}"
        return self


def with_tool(wb, tool, work, /, **arguments):
    return Writing(wb, tool, work, **arguments).begin().write().end()


def agent_writes(wb, path, text, **options):
    return with_tool(wb, "write_file", lambda: path.write_text(text), path=str(path), **options)


def history(wb, *words):
    """Oldest first."""
    return wb.ok("history", *words)["items"][::-1]


def fates(change):
    return [(thing["name"], thing["fate"]) for thing in change["touched"]]


def overview(wb):
    return wb.ok("overview")["items"]


def follow(wb, item):
    return wb.ok(item["command"].removeprefix("wb "))


def curate():
    """A pass of Hermes' real curator, with no model."""
    from agent.curator import run_curator_review

    return run_curator_review(synchronous=True, consolidate=False)["auto_transitions"]


def add_job(name, schedule="every 1h", **fields):
    from cron.jobs import create_job

    return create_job(fields.pop("prompt", f"Do the {name}."), schedule, name=name, **fields)


def jobs(wb):
    file = wb.home.path / "cron" / "jobs.json"
    return {job["name"]: job for job in json.loads(file.read_text())["jobs"]} if file.exists() else {}


def skill_files(wb):
    """Active and archived, to the byte, without Hermes' own records."""
    root = wb.home.path / "skills"
    paths = {path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in paths.items() if name[0] != "." or ".archive/" in name}


def everything(wb):
    soul = wb.home.path / "SOUL.md"
    return {
        "memory": stored(wb),
        "user": stored(wb, "user"),
        "skills": skill_files(wb),
        "soul": soul.read_bytes() if soul.exists() else None,
        "jobs": {name: (job["prompt"], job["schedule"]) for name, job in jobs(wb).items()},
    }


def database_bytes(wb):
    return b"".join(path.read_bytes() for path in wb.env.data.glob("workbench.db*"))


def let_the_clock_tick():
    """Longer than the file system takes to date two writes apart."""
    time.sleep(0.06)


def failing_to_read(monkeypatch, name):
    """Tests may run as root, whom no permission stops."""

    def refusing(original):
        def call(path, *arguments, **options):
            if not isinstance(path, int) and os.fspath(path).endswith(name):
                raise PermissionError(13, "Permission denied", os.fspath(path))
            return original(path, *arguments, **options)

        return call

    monkeypatch.setattr(os, "scandir", refusing(os.scandir))
    monkeypatch.setattr(Path, "read_bytes", refusing(Path.read_bytes))
