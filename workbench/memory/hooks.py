"""Keeps the agent off pinned entries, archives what memory has no room for, and brings it back."""

from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..core.errors import hermes_change
from ..host import memory
from ..host.caller import in_background_review
from ..host.memory import Target
from ..host.skills import forget_skill_index
from ..host.tool_calls import FILE_TOOLS, answer_of, memory_target
from ..journal.deltas import Delta
from ..journal.kept import pins
from ..journal.sync import memory_has_news
from . import guard
from .archive import conversation, recalling

PIN_REFUSAL = (
    "Nothing was written: this call would change or remove an entry that the user has pinned.\n{entries}\n"
    "Leave pinned entries exactly as they are. Retry with only your other changes, and make room from other "
    "entries. If a pinned entry is wrong, tell the user, who can edit or unpin it."
)


def pre_llm_call(env: Env, event: Mapping[str, Any]) -> str | None:
    message = conversation.hear(env, event)
    # While another process holds the journal, a fact might by now be one to keep quiet about.
    if memory_has_news(env) or env.settings.memory_recall != "auto":
        return None
    return recalling.recall(env, message, event.get("conversation_history") or ())


def on_session_reset(env: Env, event: Mapping[str, Any]) -> None:
    """A new chat. Older hosts go on using their list of skills after another process has changed one."""
    forget_skill_index(on_disk_too=False)


def pre_tool_call(env: Env, event: Mapping[str, Any]) -> str | None:
    try:
        return _check_call(env, event)
    except Exception as error:
        if change := hermes_change(error):
            return guard.refuse_unchecked(env, event, change.cause)
        raise


def post_tool_call(env: Env, event: Mapping[str, Any]) -> None:
    if not (target := _target(event)):
        return
    _note_proposal(env, event)
    if (answer := answer_of(event)).get("success") is not False:
        return
    from ..host.replay import refusal_in

    before = memory.readable_stores(env.home).get(target, [])
    wanted = _wanted(target, before, event)
    refusal = refusal_in(answer)
    # After a few failures in a turn Hermes stops naming the cause, so the size is measured here too.
    if (refusal and refusal.kind == "over_limit") or memory.size_of(wanted) > memory.limit_of(target):
        from .archive.consequences import keep_refused

        keep_refused(env, Delta.between(target, before, wanted), event.get("turn_id"))


def _check_call(env: Env, event: Mapping[str, Any]) -> str | None:
    if event.get("tool_name") in FILE_TOOLS:
        return guard.refuse_file_write(env, event)
    if event.get("tool_name") == "skill_manage":
        return guard.refuse_skill_call(event.get("args") or {})
    if not (target := _target(event)):
        return None
    before = memory.readable_stores(env.home).get(target, [])
    wanted = _wanted(target, before, event)
    if lost := pins.lost(env, target, before, wanted):
        return PIN_REFUSAL.format(entries="\n".join(f"Pinned: {text}" for text in lost))
    removed, added = set(before) - set(wanted), set(wanted) - set(before)
    conversation.note_call(env, removed, added, event.get("turn_id") or "", review=in_background_review())
    return None


def _note_proposal(env: Env, event: Mapping[str, Any]) -> None:
    """Hermes' file for a proposal doesn't say which chat made it."""
    if proposal := answer_of(event).get("pending_id"):
        actor = "review" if in_background_review() else "agent"
        sql = "INSERT OR REPLACE INTO proposal_origins VALUES (?, ?, ?, ?)"
        env.db.execute(sql, str(proposal), actor, env.chat, env.now())


def _target(event: Mapping[str, Any]) -> Target | None:
    is_memory_call = event.get("tool_name") == "memory" and isinstance(event.get("args"), Mapping)
    return memory_target(event["args"]) if is_memory_call else None


def _wanted(target: Target, before: list[str], event: Mapping[str, Any]) -> list[str]:
    """What the call would leave in a store without a limit."""
    # Imported late, because most chats never get this far.
    from ..host.replay import Rehearsal

    return Rehearsal(target, before).call(event["args"]).entries
