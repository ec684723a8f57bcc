"""The thread that records the hooks' events, so that Hermes never waits for the database.

It starts with the first job, and exits as soon as no job waits and no run is open.
"""

import atexit
import threading
from collections import deque
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeVar

from ..core.background import start_thread
from ..core.env import Env
from ..core.errors import logger
from ..host import config
from ..host.profiles import using_home

if TYPE_CHECKING:
    from .open_run import OpenRun

T = TypeVar("T")
R = TypeVar("R", bound="OpenRun")
# No hook marks the end of a run, so the thread polls for it at this interval.
POLL_SECONDS = 0.1
# The longest that a reader, or Hermes as it exits, waits for the thread.
CATCH_UP_SECONDS = 2.0


class Recorder:
    """One for each profile in a process. Only its thread touches the open runs."""

    def __init__(self) -> None:
        self.runs: list[OpenRun] = []
        self._jobs: deque[Callable[[], object]] = deque()
        self._waiting: deque[threading.Event] = deque()
        self._wake = threading.Event()
        self._lock = threading.Lock()
        self._at_work = False

    def submit(self, env: Env, job: Callable[[], object]) -> None:
        """Have the job run on the thread, after those submitted before it."""
        with self._lock:
            if not self._at_work:
                try:
                    start_thread("watch", lambda: self._work(env))
                except RuntimeError:
                    # Python is shutting down and can't start a thread. Drop the job: its review won't survive
                    # either.
                    return
                self._at_work = True
                atexit.register(self.stop)
                env.profile.before_closing.add(self.catch_up)
            self._jobs.append(job)
        self._wake.set()

    def open(self, kind: type[R]) -> list[R]:
        """Newest first."""
        return [run for run in reversed(self.runs) if isinstance(run, kind)]

    def catch_up(self) -> None:
        """Wait until the database has what this process has seen so far."""
        written = threading.Event()
        with self._lock:
            if not self._at_work:
                return
            self._waiting.append(written)
        self._wake.set()
        written.wait(CATCH_UP_SECONDS)

    def stop(self, cause: str = "Hermes exited while it ran.") -> None:
        with self._lock:
            if self._at_work:
                self._jobs.append(lambda: self._abandon(cause))
        self.catch_up()

    def _work(self, env: Env) -> None:
        with using_home(env.home):
            while True:
                with self._lock:
                    waiting = list(_drain(self._waiting))
                    self._wake.clear()
                _attempt(self._poll_once)
                with self._lock:
                    finished = not (self._jobs or self.runs or self._waiting)
                    if finished:
                        self._at_work = False
                        atexit.unregister(self.stop)
                for written in waiting:
                    written.set()
                if finished:
                    return
                self._wake.wait(POLL_SECONDS)

    def _poll_once(self) -> None:
        self._run_jobs()
        over = [run for run in self.runs if run.is_over()]
        # Run jobs again: a run may have queued its final events just before it was found to be over.
        self._run_jobs()
        for run in list(self.runs):
            if run in over:
                self.runs.remove(run)
                _attempt(run.close)
            else:
                _attempt(run.poll)
        if self.runs and not config.read_settings()[0].background_watch:
            self._abandon("Background watch was turned off while it ran.")

    def _run_jobs(self) -> None:
        for job in _drain(self._jobs):
            _attempt(job)

    def _abandon(self, cause: str) -> None:
        while self.runs:
            run = self.runs.pop()
            if not run.is_over():
                run.end("interrupted", cause)
            _attempt(run.close)


def post_notice(
    env: Env,
    kind: str,
    chat: str | None,
    outcome: str | None = None,
    messages: tuple[int | None, int | None] = (None, None),
) -> None:
    """Store an alert or a micro-compaction, replacing the previous one of its kind."""
    env.db.execute(
        "INSERT OR REPLACE INTO watch_notices VALUES (?, ?, ?, ?, ?, ?)",
        kind,
        env.now(),
        chat,
        outcome,
        *messages,
    )


def _drain(queue: deque[T]) -> Iterator[T]:
    while queue:
        yield queue.popleft()


def _attempt(job: Callable[[], object]) -> None:
    try:
        job()
    except Exception:
        logger.exception("Workbench's background_watch failed to record an event")
