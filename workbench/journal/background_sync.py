"""The sync over all skills, on a thread of its own so that no turn waits for it."""

import sqlite3
import time
from dataclasses import replace

from ..core.askers import REST
from ..core.background import Worker
from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..host.profiles import using_home

# By then the turn is waiting for its model.
DELAY_SECONDS = 0.5
INTERVAL_SECONDS = 30.0


class BackgroundSync(Worker):
    """Runs soon after it is asked for, but no sooner than the interval after its last run."""

    name = "sync"
    _due = 0.0

    def work(self, env: Env) -> None:
        from .sync import sync_all

        if self.stopping.wait(max(DELAY_SECONDS, self._due - time.monotonic())):
            return
        try:
            # A profile that has been deleted must not get its folder back.
            if env.data.exists():
                with using_home(env.home), env.db.task():
                    # Asked as a hook, the sync would leave out the slow work that this thread is for.
                    sync_all(replace(env, asker=REST), lambda: not self.stopping.is_set(), unasked=True)
        except (WorkbenchError, OSError, sqlite3.OperationalError) as error:
            logger.warning("Workbench put off its look at the skills: %s", error)
        finally:
            self._due = time.monotonic() + INTERVAL_SECONDS
