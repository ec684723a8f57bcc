"""The sync over all skills, on a thread of its own so that no turn waits for it."""

import contextvars
import sqlite3
import threading
import time
from dataclasses import replace

from ..core.askers import REST
from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..core.patience import waiting_at_most
from ..host.profiles import using_home

# By then the turn is waiting for its model.
DELAY_SECONDS = 0.5
INTERVAL_SECONDS = 30.0


class BackgroundSync:
    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._stopping = threading.Event()
        self._due = 0.0

    def ask(self, env: Env) -> None:
        """Have one run soon, but no sooner than the interval after the last."""
        if self._thread and self._thread.is_alive():
            return
        env.profile.before_closing.add(self.stop)
        # The copy carries what Hermes has bound for this profile. A request has no hook's limits.
        run, request = contextvars.copy_context().run, replace(env, asker=REST)
        self._thread = threading.Thread(
            target=run, args=(self._run, request), name="workbench-sync", daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread:
            self._thread.join()
        self._stopping.clear()

    def _run(self, env: Env) -> None:
        from .sync import sync_all

        if self._stopping.wait(max(DELAY_SECONDS, self._due - time.monotonic())):
            return
        try:
            # A profile that has been deleted must not get its folder back.
            if env.data.exists():
                with using_home(env.home), env.db.task(), waiting_at_most(None):
                    sync_all(env, lambda: not self._stopping.is_set(), unasked=True)
        except (WorkbenchError, OSError, sqlite3.OperationalError) as error:
            logger.warning("Workbench put off its look at the skills: %s", error)
        except Exception:
            logger.exception("Workbench failed to look at the skills")
        self._due = time.monotonic() + INTERVAL_SECONDS
