"""Waiting for something that another thread or process does."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Only a failure waits this long, so it can afford to suit an overloaded machine.
DEADLINE = 180.0


def wait_until(predicate: Callable[[], T | None], what: str = "", timeout: float = DEADLINE) -> T:
    """Poll `predicate` and return its first true value. `what` names the wait in the TimeoutError."""
    give_up = time.monotonic() + timeout
    pause = 0.01
    while not (value := predicate()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"Waited {timeout:g} s for {what or predicate}.")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.25)
    return value
