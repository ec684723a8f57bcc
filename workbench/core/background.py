"""Work on a thread of its own, so that no turn or reply waits for it."""

import contextvars
import threading
from collections.abc import Callable
from typing import ClassVar

from .env import Env
from .errors import logger
from .patience import waiting_at_most
from .phrasing import masking


def start_thread(name: str, work: Callable[[], object], *, daemon: bool = True) -> threading.Thread:
    """Run `work` on the thread `workbench-NAME`, and log its fault. An exit waits unless it is a daemon."""

    def run() -> None:
        try:
            # Lift the hook's short lock timeout: it protects the turn, and this thread doesn't block the
            # turn.
            with waiting_at_most(None), masking(None):
                work()
        except Exception:
            logger.exception("Workbench's background %s failed", name)

    # Copy the context variables: Hermes reads its home, and on some hosts its API keys, from them.
    context = contextvars.copy_context()
    thread = threading.Thread(target=context.run, args=(run,), name=f"workbench-{name}", daemon=daemon)
    thread.start()
    return thread


class Worker:
    """A job that runs once at a time in a profile: subclass it, and get it from `Profile.local`."""

    name: ClassVar[str]
    daemon: ClassVar[bool] = True

    def __init__(self) -> None:
        # Set while the profile is closing. Long-running work should check it and return early.
        self.stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def work(self, env: Env) -> None:
        raise NotImplementedError

    def ask(self, env: Env) -> None:
        """Start the work, unless it is under way."""
        if self._thread and self._thread.is_alive():
            return
        # Stop the thread on close, or it would reopen the database in a home that may be about to be deleted.
        env.profile.before_closing.add(self.stop)
        self._thread = start_thread(self.name, lambda: self.work(env), daemon=self.daemon)

    def stop(self) -> None:
        self.stopping.set()
        if self._thread:
            self._thread.join()
        self.stopping.clear()
