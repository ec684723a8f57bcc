"""How long to wait for a lock that another process holds. A hook waits far less than a command."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

PATIENCE_SECONDS = 20.0
# Time reserved for database writes. A hook that times out on a lock must still record its tool call, or the
# change couldn't be attributed.
KEPT_FOR_WRITES_SECONDS = 0.3
# Seconds left of the total time allowed for waiting on locks. None if there is no such limit.
_left: ContextVar[float | None] = ContextVar("workbench_patience", default=None)


@contextmanager
def waiting_at_most(seconds: float | None) -> Iterator[None]:
    token = _left.set(seconds)
    try:
        yield
    finally:
        _left.reset(token)


def patience() -> float:
    left = _left.get()
    return PATIENCE_SECONDS if left is None else left


def patience_for_long_work() -> float:
    """The timeout for a long-held lock. It leaves time to wait for the database afterwards."""
    return max(0.0, patience() - KEPT_FOR_WRITES_SECONDS)


def note_wait(seconds: float) -> None:
    if (left := _left.get()) is not None:
        _left.set(max(0.0, left - seconds))
