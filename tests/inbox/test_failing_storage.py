"""The database or the disk fails at each step of a decision."""

import errno
import itertools
import os
import re
import shutil
import sqlite3
from contextlib import contextmanager

import pytest

from tests.inbox.staging import contents
from tests.inbox.test_exactly_once import memory_batch, skill_delete, skill_patches, trying

WRITES = ("INSERT", "UPDATE", "DELETE", "BEGIN")


@contextmanager
def failing(wb, part, first, lasting):
    """From this write on, or only at it. Yields a list that is filled once a write has failed."""
    writes, failed = itertools.count(), []

    def write(error):
        if not trying() and ((number := next(writes)) == first or (lasting and number > first)):
            failed.append(number)
            raise error

    class Connection(sqlite3.Connection):
        def execute(self, sql, *parameters):
            if sql.lstrip().startswith(WRITES):
                write(sqlite3.OperationalError("database or disk is full"))
            return super().execute(sql, *parameters)

        def commit(self):
            write(sqlite3.OperationalError("disk I/O error"))
            super().commit()

    def faulty(real):
        return lambda *arguments, **options: (
            write(OSError(errno.ENOSPC, "No space left on device")) or real(*arguments, **options)
        )

    wb.app.close()
    with pytest.MonkeyPatch.context() as patched:
        if part == "database":
            connect = sqlite3.connect
            patched.setattr(sqlite3, "connect", lambda *a, **o: connect(*a, **o, factory=Connection))
        else:
            for name in ("fsync", "rename", "replace", "unlink", "rmdir"):
                patched.setattr(os, name, faulty(getattr(os, name)))
        yield failed
    wb.app.close()


@pytest.mark.slow
@pytest.mark.parametrize("lasting", [False, True], ids=["once", "from then on"])
@pytest.mark.parametrize("part", ["database", "disk"])
@pytest.mark.parametrize("stage", [memory_batch, skill_patches, skill_delete])
def test_an_approval_that_fails_at_any_step_has_happened_whole_or_not_at_all(wb, inbox, stage, part, lasting):
    after = None
    for step in itertools.count():
        shutil.rmtree(inbox.home / "skills", ignore_errors=True)
        inbox.put_skill(files={"references/a.md": "A\n", "scripts/b.sh": "b\n"})
        inbox.put("Likes tea.", "Likes plums.")
        wb.ok("history")
        proposal, before = stage(inbox), contents(inbox.home)
        after = after or inbox.natively(proposal)[1]

        with failing(wb, part, step, lasting) as failed:
            status, answer = wb.json("memory approve", proposal)

        if proposal in inbox.listed():
            if half_written := re.search(r"First run `wb (undo \d+)`", str(answer)):
                assert (part, lasting) == ("disk", True)
                wb.ok(half_written[1])
            assert (status, contents(inbox.home)) == (1, before), step
            inbox.approve(proposal)
        assert (contents(inbox.home), inbox.waiting()) == (after, set()), step
        [change] = [c["id"] for c in wb.ok("history --limit 5")["items"] if c["proposal"] == proposal]
        wb.ok("undo", change)
        assert (contents(inbox.home), inbox.waiting()) == (before, {proposal}), step
        inbox.file(proposal).unlink()
        if not failed:
            break

    assert step >= 3
