"""Journals what the agent and its reviews write with `memory` and `skill_manage`."""

from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..host.caller import in_background_review
from ..host.tool_calls import answer_of, memory_target
from . import intents, skill_calls, transaction
from .intents import Intent
from .recording import Author

# Any other action, and a batch of different ones, is recorded as an edit.
PLAIN_ACTIONS = {"add", "remove", "create", "delete"}


def pre_llm_call(env: Env, event: Mapping[str, Any]) -> None:
    transaction.look(env)


def pre_tool_call(env: Env, event: Mapping[str, Any]) -> None:
    if event.get("tool_name") == "memory":
        with transaction.locked(env):
            intents.save(env, _memory_call(env, event))
    elif event.get("tool_name") == "skill_manage":
        with transaction.locked(env):
            skill_calls.begin(env, _call_id(event), _author(env, event), event.get("args") or {})


def post_tool_call(env: Env, event: Mapping[str, Any]) -> None:
    if event.get("tool_name") not in ("memory", "skill_manage"):
        return
    answer, call_id = answer_of(event), _call_id(event)
    wrote = bool(answer.get("success")) and not answer.get("staged")
    if not wrote:
        intents.close(env, call_id)
    elif event["tool_name"] == "skill_manage":
        with transaction.locked(env):
            skill_calls.finish(env, call_id)
    else:
        # The first hook may have been skipped, as when Workbench was switched on in between.
        if not any(call.id == call_id for call in intents.waiting(env, "memory")):
            intents.save(env, _memory_call(env, event))
        with transaction.locked(env, finished_call=call_id):
            intents.close(env, call_id)


def _memory_call(env: Env, event: Mapping[str, Any]) -> Intent:
    arguments = event.get("args") or {}
    plan = {**arguments, "target": memory_target(arguments)}
    return Intent(_call_id(event), "memory", _author(env, event), plan)


def _call_id(event: Mapping[str, Any]) -> str:
    """Some providers number their calls from zero in every reply, so the call's own id is not enough."""
    parts = [event.get(name) for name in ("tool_name", "session_id", "turn_id", "tool_call_id")]
    return repr([*parts, in_background_review()])


def _author(env: Env, event: Mapping[str, Any]) -> Author:
    arguments = event.get("args") or {}
    steps = arguments.get("operations")
    steps = steps if steps and isinstance(steps, list) else [arguments]
    actions = {str(step.get("action")) for step in steps if isinstance(step, Mapping)}
    action = actions.pop() if len(actions) == 1 and actions <= PLAIN_ACTIONS else "edit"
    return Author(
        "review" if in_background_review() else "agent", action, env.chat, event.get("turn_id") or None
    )
