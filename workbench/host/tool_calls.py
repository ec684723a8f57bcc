"""Reading the calls of Hermes' own tools that hooks are shown."""

import json
from collections.abc import Mapping
from typing import Any

from .memory import TARGETS, Target


def memory_target(arguments: Mapping[str, Any]) -> Target | None:
    """The store that a `memory` call names; None if Hermes will refuse the name."""
    named = arguments.get("target") or "memory"
    return next((target for target in TARGETS if target == named), None)


def answer_of(event: Mapping[str, Any]) -> Mapping[str, Any]:
    """A tool's answer, from `post_tool_call`. Hermes may have put advice for the model after it."""
    try:
        answer, _ = json.JSONDecoder().raw_decode(str(event.get("result")))
    except ValueError:
        return {}
    return answer if isinstance(answer, dict) else {}


def steps_of(arguments: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """The operations of a batch, or else the call itself. For `memory`, `skill_manage` and proposals."""
    steps = arguments.get("operations")
    return (
        [step for step in steps if isinstance(step, Mapping)]
        if steps and isinstance(steps, list)
        else [arguments]
    )
