"""The check before each turn."""

from collections.abc import Mapping
from typing import Any

from ..core.env import Env


def pre_llm_call(env: Env, event: Mapping[str, Any]) -> str | None:
    # The counter outlives the rows, so without it this profile has never had anything to tell a chat.
    secret = env.db.value(
        "SELECT value FROM marks WHERE name = 'freshness_seal' "
        "AND EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'sources')"
    )
    if not secret or not env.workspace:
        return None
    from .briefing import briefing

    return briefing(env, secret, env.workspace, event)
