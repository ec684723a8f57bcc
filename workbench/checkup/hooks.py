"""Telling the agent what a checkup found. A turn only looks it up: the checks run on their own thread."""

from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..core.named_values import read_value, write_value
from ..journal.periodic import PeriodicWorker
from .greeting import FIRST_CHECKUP

Event = Mapping[str, Any]
DUE = (
    "SELECT key, name, line, missing_path FROM checkup_warnings WHERE type = ? AND due <= ? ORDER BY due, key"
)


class BackgroundCheck(PeriodicWorker):
    name = "checkup"
    # Wait until the turn is idle waiting for its model, and the journal has scanned the skills.
    delay_seconds, interval_seconds = 5.0, 300.0

    def run_once(self, env: Env) -> None:
        from .findings import AGENT_WARNING_KINDS, examine

        examine(env, {kind for kinds in AGENT_WARNING_KINDS.values() for kind in kinds})


class FirstCheckup(PeriodicWorker):
    name = "first-checkup"
    delay_seconds, interval_seconds = 0.5, 300.0
    is_done = False

    def run_once(self, env: Env) -> None:
        from .first import first_checkup

        write_value(env.db, FIRST_CHECKUP, first_checkup(env))


def start_first_checkup(env: Env) -> None:
    """Once after installing, for a line under a reply."""
    worker = env.profile.local(FirstCheckup)
    worker.is_done = worker.is_done or bool(read_value(env.db, FIRST_CHECKUP))
    if not (worker.is_done or env.is_guest):
        worker.ask(env)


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
