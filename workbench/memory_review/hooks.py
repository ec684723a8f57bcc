"""Keeps the agent and its reviews off pinned entries, and keeps the saves that a full store turns down."""

from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..host import memory
from ..host.caller import in_background_review
from ..host.file_writes import FILE_TOOLS
from ..host.memory import Target
from ..host.tool_calls import answer_of, memory_target
from ..journal import marks
from ..journal.deltas import Delta
from . import guard

PIN_REFUSAL = (
    "Nothing was written: this call would change or remove an entry that the user has pinned.\n{entries}\n"
    "Leave pinned entries exactly as they are. Retry with only your other changes, and make room from other "
    "entries. If a pinned entry is wrong, tell the user, who can edit or unpin it."
)


def pre_tool_call(env: Env, event: Mapping[str, Any]) -> str | None:
    if event.get("tool_name") in FILE_TOOLS:
        return guard.refuse_file_write(env, event)
    if event.get("tool_name") == "skill_manage":
        return guard.refuse_skill_call(event.get("args") or {})
    target = _target(event)
    if not target or not marks.pinned(env, target):
        return None
    before = memory.readable_stores(env.home).get(target, [])
    lost = marks.pins_lost(env, target, before, _wanted(target, before, event))
    return PIN_REFUSAL.format(entries="\n".join(f"Pinned: {text}" for text in lost)) if lost else None


def post_tool_call(env: Env, event: Mapping[str, Any]) -> None:
    target = _target(event)
    if not target or (answer := answer_of(event)).get("success") is not False:
        return
    from ..host.replay import refusal_in
    from .stored import refusals

    before = memory.readable_stores(env.home).get(target, [])
    wanted = _wanted(target, before, event)
    refusal = refusal_in(answer)
    # After a few failures in a turn Hermes stops naming the cause, so the size is measured here too.
    if (refusal and refusal.kind == "over_limit") or memory.size_of(wanted) > memory.limit_of(target):
        actor = "review" if in_background_review() else "agent"
        refusals.keep(env, Delta.between(target, before, wanted), actor)


def _target(event: Mapping[str, Any]) -> Target | None:
    is_memory_call = event.get("tool_name") == "memory" and isinstance(event.get("args"), Mapping)
    return memory_target(event["args"]) if is_memory_call else None


def _wanted(target: Target, before: list[str], event: Mapping[str, Any]) -> list[str]:
    """What the call would leave in a store without a limit."""
    # Imported late, as are the others here, because most chats never get this far.
    from ..host.replay import Rehearsal

    return Rehearsal(target, before).call(event["args"]).entries
