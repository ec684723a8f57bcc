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
    # The wait before a run, and the least time between two.
    delay_seconds: ClassVar[float]
    interval_seconds: ClassVar[float]
    _due = 0.0

    def run_once(self, env: Env) -> None:
        raise NotImplementedError

    def work(self, env: Env) -> None:
        if self.stopping.wait(max(self.delay_seconds, self._due - time.monotonic())):
            return
        try:
            # A profile that has been deleted must not get its folder back.
            if env.data.exists():
                with using_home(env.home), env.db.task():
                    # Asked as a hook, it would leave out the slow work that this thread is for.
                    self.run_once(replace(env, asker=REST))
        except (WorkbenchError, OSError, sqlite3.OperationalError) as error:
            logger.warning("Workbench put off its background %s: %s", self.name, error)
        finally:
            self._due = time.monotonic() + self.interval_seconds
