"""Keeps the agent and its reviews off pinned entries, and keeps the saves that a full store turns down."""

from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..host import memory
from ..host.caller import in_background_review
from ..host.memory import Target
from ..host.replay import Rehearsal, refusal_in
from ..host.tool_calls import answer_of, memory_target
from ..ledger import marks
from ..ledger.deltas import Delta
from .stored import refusals

PIN_REFUSAL = (
    "Nothing was written: this call would change or remove an entry that the user has pinned.\n{entries}\n"
    "Leave pinned entries exactly as they are. Retry with only your other changes, and make room from other "
    "entries. If a pinned entry is wrong, tell the user, who can edit or unpin it."
)


def pre_tool_call(env: Env, event: Mapping[str, Any]) -> str | None:
    target = _target(event)
    if not target or not marks.pinned(env, target):
        return None
    before = memory.readable_stores(env.home).get(target, [])
    lost = marks.pins_lost(env, target, before, Rehearsal(target, before).call(event["args"]).entries)
    return PIN_REFUSAL.format(entries="\n".join(f"Pinned: {text}" for text in lost)) if lost else None


def post_tool_call(env: Env, event: Mapping[str, Any]) -> None:
    target = _target(event)
    if not target or (answer := answer_of(event)).get("success") is not False:
        return
    before = memory.readable_stores(env.home).get(target, [])
    wanted = Rehearsal(target, before).call(event["args"]).entries
    refusal = refusal_in(answer)
    # After a few failures in a turn Hermes stops naming the cause, so the size is measured here too.
    if (refusal and refusal.kind == "over_limit") or memory.size_of(wanted) > memory.limit_of(target):
        actor = "review" if in_background_review() else "agent"
        refusals.keep(env, Delta.between(target, before, wanted), actor)


def _target(event: Mapping[str, Any]) -> Target | None:
    is_memory_call = event.get("tool_name") == "memory" and isinstance(event.get("args"), Mapping)
    return memory_target(event["args"]) if is_memory_call else None
