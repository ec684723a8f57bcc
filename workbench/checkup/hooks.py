"""Telling the agent what a checkup found. A turn only looks it up: the checks run on their own thread."""

import sqlite3
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..core.askers import REST
from ..core.background import Worker
from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..host.profiles import using_home

Event = Mapping[str, Any]
# By then the turn is waiting for its model, and the journal has had its look at the skills.
DELAY_SECONDS = 5.0
INTERVAL_SECONDS = 300.0
DUE = (
    "SELECT key, name, line, missing_path FROM checkup_warnings WHERE type = ? AND due <= ? ORDER BY due, key"
)


class BackgroundCheck(Worker):
    name = "checkup"
    _due = 0.0

    def work(self, env: Env) -> None:
        if self.stopping.wait(max(DELAY_SECONDS, self._due - time.monotonic())):
            return
        try:
            # A profile that has been deleted must not get its folder back.
            if env.data.exists():
                from .findings import TOLD, examine

                with using_home(env.home), env.db.task():
                    examine(replace(env, asker=REST), {kind for kinds in TOLD.values() for kind in kinds})
        except (WorkbenchError, OSError, sqlite3.OperationalError) as error:
            logger.warning("Workbench put off its checkup: %s", error)
        finally:
            self._due = time.monotonic() + INTERVAL_SECONDS


def pre_llm_call(env: Env, event: Event) -> str | None:
    env.profile.local(BackgroundCheck).ask(env)
    if not (warnings := env.db.query(DUE, "entry", env.now())):
        return None
    from .telling import about_entries

    return about_entries(env, warnings, event.get("conversation_history") or ())


def transform_tool_result(env: Env, event: Event) -> str | None:
    if not (warnings := env.db.query(DUE, "skill", env.now())):
        return None
    from .telling import with_skill

    return with_skill(warnings, event.get("result"))


def post_tool_call(env: Env, event: Event) -> None:
    if event.get("tool_name") == "memory" and isinstance(event.get("args"), Mapping):
        from .refusals import note_refusal

        note_refusal(env, event)
