"""Slow work that a chat asks for on every turn, and that runs on its own thread now and then."""

import sqlite3
import time
from dataclasses import replace
from typing import ClassVar

from ..core.askers import REST
from ..core.background import Worker
from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..host.profiles import using_home


class PeriodicWorker(Worker):
    # The delay before each run, and the minimum time between runs.
    delay_seconds: ClassVar[float]
    interval_seconds: ClassVar[float]
    _due = 0.0

    def run_once(self, env: Env) -> None:
        raise NotImplementedError

    def work(self, env: Env) -> None:
        if self.stopping.wait(max(self.delay_seconds, self._due - time.monotonic())):
            return
        try:
            # Skip a deleted profile, or opening the database would recreate its folder.
            if env.data.exists():
                with using_home(env.home), env.db.task():
                    # Don't run as a hook, since hooks skip the slow work that this thread exists for.
                    self.run_once(replace(env, asker=REST))
        except (WorkbenchError, OSError, sqlite3.OperationalError) as error:
            logger.warning("Workbench put off its background %s: %s", self.name, error)
        finally:
            self._due = time.monotonic() + self.interval_seconds
