"""Telling the agent what a checkup found. A turn only looks it up: the checks run on their own thread."""

from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..journal.periodic import PeriodicWorker

Event = Mapping[str, Any]
DUE = (
    "SELECT key, name, line, missing_path FROM checkup_warnings WHERE type = ? AND due <= ? ORDER BY due, key"
)


class BackgroundCheck(PeriodicWorker):
    name = "checkup"
    # After the delay the turn is waiting for its model, and the journal has had its look at the skills.
    delay_seconds, interval_seconds = 5.0, 300.0

    def run_once(self, env: Env) -> None:
        from .findings import TOLD, examine

        examine(env, {kind for kinds in TOLD.values() for kind in kinds})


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
