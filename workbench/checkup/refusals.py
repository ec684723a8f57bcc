"""Noting a save that Hermes' scan refused for an invisible character, of which the user hears nothing."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..core.moments import DAY_SECONDS
from ..core.phrasing import valid_unicode
from ..host.tool_calls import answer_of, memory_target, steps_of

REFUSAL_SECONDS = 30 * DAY_SECONDS


def note_refusal(env: Env, event: Mapping[str, Any]) -> None:
    if answer_of(event).get("success") is not False or not (target := memory_target(event["args"])):
        return
    for step in steps_of(event["args"]):
        text = valid_unicode(str(step.get("content") or "")).strip()
        if any(unicodedata.category(char) == "Cf" for char in set(text)):
            with env.db.transaction():
                env.db.execute("DELETE FROM checkup_refusals WHERE at < ?", env.now() - REFUSAL_SECONDS)
                sql = "INSERT OR REPLACE INTO checkup_refusals VALUES (NULL, ?, ?, ?, ?)"
                env.db.execute(sql, target, text, step.get("action") == "add", env.now())
