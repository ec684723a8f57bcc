"""The check before each turn."""

from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..core.marks import read_mark


def pre_llm_call(env: Env, event: Mapping[str, Any]) -> str | None:
    # The counter outlives the rows, so without it this profile has never had anything to tell a chat.
    if not env.workspace or not env.db.value("SELECT 1 FROM sqlite_sequence WHERE name = 'sources'"):
        return None
    from .briefing import briefing

    return briefing(env, read_mark(env.db, "freshness_seal"), env.workspace, event)
