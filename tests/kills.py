"""A real SIGKILL before each step of some work, in a forked copy of the test's process."""

import itertools
import os
import shutil
import signal
import sqlite3
import sys

import pytest

FORKS = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="The doomed process is forked, for speed."),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
FILE_WRITES = {"os.rename", "os.remove", "os.rmdir"}


def each_write(reach_step):
    """The usual steps: the start and the end of a transaction, and each rename or removal of a file."""
    connect = sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda sql: sql in ("COMMIT", "BEGIN IMMEDIATE") and reach_step())
        return connection

    sqlite3.connect = traced
    sys.addaudithook(lambda event, _: event in FILE_WRITES and reach_step())


def killed_at(wb, step, work, steps=each_write):
    """Do the work in a child that dies at this step. False if it ended before reaching it.

    In the child, `steps` is given a function, and arranges for it to be called before each step.
    """
    wb.app.close()
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status != 0
    reached = itertools.count()

    def reach_step():
        if next(reached) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    status = 1
    try:
        steps(reach_step)
        work()
        status = 0
    finally:
        # Coverage saves its data to SQLite on the way out, which is no step of the work.
        step = None
        os._exit(status)


def each_kill(wb, work):
    """Yield after a kill at each step in turn, every time from the state that the home is in now."""
    wb.app.close()
    folders = [
        path
        for name in ("memories", "skills", "cron", "plugin-data")
        if (path := wb.home.path / name).exists()
    ]
    for folder in folders:
        shutil.copytree(folder, wb.home.workspace / folder.name)
    for step in itertools.count():
        if not killed_at(wb, step, work):
            assert step >= 4
            return
        yield step
        wb.app.close()
        for folder in folders:
            shutil.rmtree(folder)
            shutil.copytree(wb.home.workspace / folder.name, folder)
