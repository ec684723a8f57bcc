"""What a `memory` call has to do with the archive, and what the agent is told of that in its result."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from ...core.env import Env
from ...host import memory
from ...host.caller import in_background_review
from ...host.memory import Target
from ...host.pending import write_approval_on
from ...host.replay import Rehearsal, refusal_in
from ...host.tool_calls import answer_of, steps_of
from ...journal import transaction
from ...journal.deltas import Delta
from ...journal.kept import archive
from ...journal.kept.archive import ArchiveEdit, Fact
from ...text.clauses import lost_parts
from . import consequences, conversation, search
from .recalling import for_the_model

Event = Mapping[str, Any]
# A `remove` text that matches more archived facts than this is too vague, and silences none of them.
MAX_SILENCED = 10
REFUSED = (
    "A copy of the refused text is kept in an archive, and can come back in later chats. "
    "If the user doesn't want it kept, `remove` it as you would an entry."
)
REMOVED = (
    "What left memory is kept in an archive. It can come back in later chats only if it still holds "
    "and the user didn't ask for it to go."
)
SILENCED = "The text to remove was not in memory but in its archive. It will not come back. Don't retry."


def update_archive(env: Env, target: Target, event: Event) -> None:
    """Update the archive after a `memory` call, once the journal has recorded the write."""
    answer, turn, review = answer_of(event), event.get("turn_id") or "", in_background_review()
    if answer.get("success") and not answer.get("staged"):
        conversation.save_for_question(env, turn, None, review=review)
        return
    stored, wanted = _rehearse(env, target, event)
    if answer.get("pending_id") and not set(stored) <= set(wanted):
        conversation.save_for_question(env, turn, str(answer["pending_id"]), review=review)
    if _was_too_full(target, answer, wanted):
        consequences.keep_refused(env, Delta.between(target, stored, wanted), turn or None)
    if facts := _removed_from_the_archive(env, event, stored):
        edit = ArchiveEdit(env)
        edit.silence(facts, "agent")
        actor = "review" if review else "agent"
        transaction.change_own(env, "silence", edit.wanted, actor=actor, turn=turn or None, via="memory")


def result_annotator(env: Env, target: Target, event: Event) -> Callable[[object], object]:
    """Run before a `memory` call. Returns a function that adds a note on the archive to its result."""
    stored, wanted = _rehearse(env, target, event)
    silences = _removed_from_the_archive(env, event, stored)
    delta, has_room = Delta.between(target, stored, wanted), archive.has_room(env, 1)

    def with_note(result: object) -> object:
        answer = answer_of({"result": result})
        wrote = answer.get("success") and not answer.get("staged")
        if wrote:
            keeps = has_room and any(lost_parts(entry, delta.added) for entry in delta.removed)
            note = REMOVED if keeps else None
        elif silences:
            note = SILENCED
        else:
            keeps = has_room and _was_too_full(target, answer, wanted) and not write_approval_on("memory")
            note = REFUSED if keeps and delta.added else None
        if not (note and answer and isinstance(result, str)):
            return result
        rest = result[json.JSONDecoder().raw_decode(result)[1] :]
        return json.dumps({**answer, "archive": note}, ensure_ascii=False) + rest

    return with_note


def _rehearse(env: Env, target: Target, event: Event) -> tuple[list[str], list[str]]:
    """The store's entries, and what the call would leave of them without a limit."""
    stored = memory.readable_stores(env.home).get(target, [])
    return stored, Rehearsal(target, stored).call(event["args"]).entries


def _was_too_full(target: Target, answer: Mapping[str, Any], wanted: list[str]) -> bool:
    if answer.get("success") is not False:
        return False
    refusal = refusal_in(answer)
    # After a few failures in a turn Hermes stops naming the cause, so the size is measured here too.
    return bool(refusal and refusal.kind == "over_limit") or memory.size_of(wanted) > memory.limit_of(target)


def _removed_from_the_archive(env: Env, event: Event, stored: list[str]) -> list[Fact]:
    """The facts that the call's `remove` names, where it names no entry."""
    found: list[Fact] = []
    for step in steps_of(event["args"]):
        text = str(step.get("old_text") or "").strip()
        if step.get("action") != "remove" or not text or any(text in entry for entry in stored):
            continue
        # A review sees memory as it was at the chat's start, and may remove an entry that is already
        # archived. So it can silence only refused saves.
        named = [f for f in search.holding(env, text) if f.reason == "refused" or not in_background_review()]
        # Include facts that await the model's verdict: they may be recalled later, so must be removable now.
        open_ones = (fact._replace(awaits=None) for fact in named if fact.withheld in (None, "unanswered"))
        ids = {fact.id for fact in for_the_model(env, open_ones)}
        found += [fact for fact in named if fact.id in ids] if len(ids) <= MAX_SILENCED else []
    return found
