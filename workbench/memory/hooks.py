"""Keeps the agent off pinned entries, archives what memory has no room for, and brings it back."""

from collections.abc import Callable, Mapping
from typing import Any

from ..core.env import Env
from ..core.errors import as_hermes_changed_error
from ..core.moments import DAY_SECONDS
from ..host import memory
from ..host.caller import in_background_review
from ..host.memory import Target
from ..host.skills import forget_skill_index
from ..host.tool_calls import FILE_TOOLS, NAMING_TOOLS, answer_of, memory_target
from ..journal.kept import pins
from ..journal.staleness import memory_needs_sync
from . import guard, open_chats
from .archive import conversation, recalling

# Saved conversations to erase: over a day old with no question due, or with recall off. A proposal can wait
# for months, so its question then uses Hermes' own record of the chat.
UNNEEDED = "exchanges NOT NULL AND at < ?1 AND (due_at IS NULL OR ?2)"


def pre_llm_call(env: Env, event: Mapping[str, Any]) -> str | None:
    message, history = conversation.remember_turn(env, event), event.get("conversation_history") or ()
    # Ask the questions about removed texts that an earlier process left unanswered.
    _ask_what_is_due(env)
    recalled = recalling.recall(env, message, history) if env.settings.memory_recall == "auto" else None
    # Skip recall if memory has changes not yet recorded (the journal is locked): one may silence this fact.
    if recalled and memory_needs_sync(env):
        recalled = None
    return "\n\n".join(filter(None, [open_chats.catch_up(env, history), recalled]))


def on_session_end(env: Env, event: Mapping[str, Any]) -> None:
    """The end of a turn, or of a review."""
    _ask_what_is_due(env, ended=event.get("turn_id"))


def on_session_reset(env: Env, event: Mapping[str, Any]) -> None:
    """A new chat. Older hosts go on using their list of skills after another process has changed one."""
    forget_skill_index(on_disk_too=False)


def pre_tool_call(env: Env, event: Mapping[str, Any]) -> str | None:
    try:
        return _check_call(env, event)
    except Exception as error:
        if change := as_hermes_changed_error(error):
            return guard.refuse_unchecked(env, event, change.cause)
        raise


def tool_execution(env: Env, event: Mapping[str, Any]) -> Callable[[object], object] | None:
    """Add a note on the archive to a `memory` call's result, except in a background review."""
    if not (target := _target(event)) or env.settings.memory_recall == "off" or in_background_review():
        return None
    from .archive import agents_calls

    return agents_calls.result_annotator(env.for_bookkeeping(), target, event)


def post_tool_call(env: Env, event: Mapping[str, Any]) -> None:
    if target := _target(event):
        # Imported late, because most chats never call the `memory` tool.
        from .archive import agents_calls

        _note_proposal(env, event)
        agents_calls.update_archive(env, target, event)
    elif event.get("tool_name") in NAMING_TOOLS:
        if event.get("tool_name") == "skill_manage":
            _note_proposal(env, event)
        # This tool may have removed entries by writing MEMORY.md or USER.md directly. If so, save the
        # conversation for the question of why they were removed.
        conversation.save_for_question(env, event.get("turn_id") or "", None, review=in_background_review())


def _ask_what_is_due(env: Env, ended: str | None = None) -> None:
    """Start asking the questions that are due. `ended` is a finished turn, whose question becomes due."""
    is_off = env.settings.memory_recall == "off"
    unneeded = env.now() - DAY_SECONDS, is_off
    # Read first: most turns have no question, and must not wait for a writer's lock.
    [(has_unneeded, has_ended, is_due)] = env.db.query(
        f"SELECT EXISTS (SELECT 1 FROM questions WHERE {UNNEEDED}), "
        "EXISTS (SELECT 1 FROM questions WHERE id = ?3 AND due_at NOT NULL), "
        "EXISTS (SELECT 1 FROM questions WHERE due_at <= ?4)",
        *(*unneeded, ended, env.now()),
    )
    if has_unneeded:
        env.db.execute(f"UPDATE questions SET exchanges = NULL WHERE {UNNEEDED}", *unneeded)
    if has_ended:
        env.db.execute("UPDATE questions SET due_at = 0 WHERE id = ? AND due_at NOT NULL", ended)
    if (has_ended or is_due) and not is_off:
        from .archive.asking import QuestionWorker

        env.profile.local(QuestionWorker).ask(env.for_bookkeeping())


def _check_call(env: Env, event: Mapping[str, Any]) -> str | None:
    if event.get("tool_name") in FILE_TOOLS:
        return guard.refuse_file_write(env, event)
    if event.get("tool_name") == "skill_manage":
        arguments = event.get("args") or {}
        return guard.refuse_skill_call(arguments) or guard.refuse_final_deletion(env, arguments)
    if not (target := _target(event)):
        return None
    before = memory.readable_stores(env.home).get(target, [])
    wanted = _entries_after_call(target, before, event)
    if lost := pins.lost(env, target, before, wanted):
        from .corrections import refuse

        return refuse(env, target, lost, before, wanted)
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


def _entries_after_call(target: Target, before: list[str], event: Mapping[str, Any]) -> list[str]:
    """What the call would leave in a store without a limit."""
    # Imported late, because most chats never call the `memory` tool.
    from ..host.replay import Rehearsal

    return Rehearsal(target, before).call(event["args"]).entries
