"""A run that this process is following, and its row in the database.

While the row says `running`, a file stays locked. The system frees the lock when the process dies, so any
other process can tell a live run from a dead one, with no pid that could be reused or be another container's.
"""

import os
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from ..core.env import Env
from ..core.files import file_lock
from ..core.moments import DAY_SECONDS
from ..core.phrasing import printable, shorten
from ..host.background import Usage, plain_cause
from ..host.screening import without_secrets
from ..host.stacks import RunningCall

MAX_RUNS = 10_000
KEEP_DAYS = 180
CAUSE_LIMIT = 300
# How long to wait for more events after a run has ended, when its thread may never exit.
LINGER_SECONDS = 1.0
# How often to touch the lock file. If the process dies, the file's time is taken as the run's end.
HEARTBEAT_SECONDS = 5.0


def lock_file(env: Env, name: str) -> Path:
    return env.data / "running" / f"{name}.lock"


def fit_to_store(text: str, limit: int) -> str:
    """Untrusted text with secrets removed, made printable and shortened."""
    # Truncate first, since scanning a whole file's content for secrets is slow.
    return shorten(printable(without_secrets(text[: limit * 4])), limit)


class OpenRun:
    def __init__(self, env: Env, work: RunningCall, at: float, **columns: Any) -> None:
        self.env = env
        self.work = work
        self.id: int | None = None
        self.row: dict[str, Any] = {
            "state": "running",
            "lock": os.urandom(8).hex(),
            "started_at": at,
            "ended_at": None,
            "cause": None,
            **dict.fromkeys(Usage._fields, 0),
            **columns,
        }
        self._saved: dict[str, Any] = {}
        self._attempted: dict[str, Any] = {}
        self._lock, self._touched_at = lock_file(env, self.row["lock"]), at
        self._held = ExitStack()
        self._held.enter_context(file_lock(self._lock))

    def spend(self, usage: Usage) -> None:
        for column, tokens in usage._asdict().items():
            self.row[column] += tokens

    def conclude(self, state: str, cause: str | None) -> None:
        """Record the ending that Hermes reported, replacing any earlier one."""
        ended_at = self.row["ended_at"] or self.env.now()
        self.row.update(
            state=state, ended_at=ended_at, cause=cause and fit_to_store(plain_cause(cause), CAUSE_LIMIT)
        )

    def end(self, state: str, cause: str | None) -> None:
        """Say how the run ended, unless that is known already."""
        if self.row["state"] == "running":
            self.conclude(state, cause)

    def is_over(self) -> bool:
        ended_at = self.row["ended_at"]
        lingered = ended_at is not None and self.env.now() - ended_at > LINGER_SECONDS
        return not self.work.is_running() or (lingered and not self.work.was_found_on_stack)

    def poll(self) -> None:
        """Called at each poll while the work goes on."""
        if (now := self.env.now()) - self._touched_at > HEARTBEAT_SECONDS:
            self._touched_at = now
            with suppress(OSError):
                os.utime(self._lock, (now, now))
        # Compare with the last attempt, not the last success, or a full disk would be logged at every poll.
        if self.row != self._attempted:
            self.save()

    def close(self) -> None:
        """If the last write fails, the freed lock still shows that the run is over."""
        try:
            self.save()
        finally:
            self._held.close()
            with suppress(OSError):
                self._lock.unlink()

    def save(self) -> None:
        if self.row == self._saved:
            return
        self._attempted = dict(self.row)
        row = self.row | {"seen_at": self.env.now()}
        if self.id is None:
            self.id = insert_run(self.env, row)
        else:
            assignments = ", ".join(f"{column} = ?" for column in row)
            self.env.db.execute(f"UPDATE runs SET {assignments} WHERE id = ?", *row.values(), self.id)
        self._saved = self._attempted


def insert_run(env: Env, row: dict[str, Any]) -> int:
    """Store a new run, and drop those past the bounds. A curator's pass may have been stored already."""
    columns, marks = ", ".join(row), ", ".join("?" * len(row))
    with env.db.transaction():
        run: int = env.db.value(
            f"INSERT INTO runs ({columns}) VALUES ({marks}) ON CONFLICT (turn_id) WHERE via IS NOT NULL "
            f"DO UPDATE SET ({columns}) = ({marks}) RETURNING id",
            *row.values(),
            *row.values(),
        )
        env.db.execute("DELETE FROM runs WHERE id <= ?", run - MAX_RUNS)
        env.db.execute(
            "DELETE FROM runs WHERE seen_at < ? AND state != 'running'", env.now() - KEEP_DAYS * DAY_SECONDS
        )
    return run
