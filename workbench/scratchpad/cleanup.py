"""Removing the drafts of deleted and idle chats, and erasing what has been deleted for a week."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from ..core.background import Worker
from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..core.files import file_lock
from ..core.moments import DAY_SECONDS
from ..core.named_values import read_value, write_value
from . import chats, folder
from .chats import ChatState

HOUR = 60 * 60
LAST_RUN = "scratchpad_cleanup"

Reason = Literal["deleted", "idle"]
Doubt = Literal["unreadable", "unrecognised"]


class Removal(NamedTuple):
    chat: str
    reason: Reason
    drafts: int


def last_run(env: Env) -> float:
    return float(read_value(env.db, LAST_RUN) or 0)


class HourlyCleanup(Worker):
    name = "cleanup"
    # Not a daemon thread, or a process that exits after one turn would never finish a cleanup.
    daemon = False
    # When cleanup last ran, as far as this process knows. It spares most turns a query.
    _ran_at = 0.0

    def is_due(self, env: Env) -> bool:
        if 0 <= env.now() - self._ran_at < HOUR:
            return False
        self._ran_at = last_run(env)
        return not 0 <= env.now() - self._ran_at < HOUR

    def work(self, env: Env) -> None:
        # If another process holds the lock it is already cleaning up, so don't wait.
        with suppress(WorkbenchError), file_lock(env.data / "cleanup.lock", wait=0):
            if self.is_due(env):
                _run(env)


def run_now(env: Env) -> tuple[list[Removal], Doubt | None]:
    with file_lock(env.data / "cleanup.lock"):
        return _run(env)


def remove_deleted(env: Env, sessions: Iterable[str]) -> None:
    """Remove the drafts of sessions that Hermes reports deleted, unless their chat has another session."""
    for chat in {chats.known_as(env, session) for session in sessions} - {None}:
        for state in chats.states_of(env, chat):
            if state.gone and not state.wanted:
                with folder.opened(env, state.id) as opened:
                    _delete_all(opened)


def doubt_about(env: Env, states: list[ChatState]) -> Doubt | None:
    """Why state.db can't be trusted to show which chats were deleted, if it can't."""
    if any(state.sessions is None for state in states):
        return "unreadable"
    holders = {
        row["chat"] for row in env.db.query("SELECT DISTINCT chat FROM drafts WHERE deleted_at IS NULL")
    }
    at_stake = [state for state in states if state.id in holders and not state.wanted]
    if all(state.gone for state in states) and sum(_past_grace(env, state) for state in at_stake) >= 2:
        return "unrecognised"
    return None


def _run(env: Env) -> tuple[list[Removal], Doubt | None]:
    try:
        states = chats.states_of(env)
        doubt = doubt_about(env, states)
        return [removal for state in states if (removal := _clean_chat(env, state, doubt))], doubt
    finally:
        # Record the time last, so that if the process exits halfway the next one runs cleanup again.
        write_value(env.db, LAST_RUN, env.now())


def _clean_chat(env: Env, state: ChatState, doubt: Doubt | None) -> Removal | None:
    if state.sessions and state.sessions[-1].id != state.id:
        chats.remember(env, state.id, [session.id for session in state.sessions])
    if state.sessions and state.wanted:
        # The chat exists, so clear the protection: if the user deletes it later, its drafts should go too.
        env.db.execute("UPDATE draft_chats SET wanted = 0 WHERE id = ?", state.id)
    try:
        # Open every chat's folder, even one that stays, to record edits and deletions made by hand.
        with folder.opened(env, state.id) as opened:
            opened.erase_expired()
            reason = _reason(env, state, doubt)
            count = _delete_all(opened) if reason else 0
    except (WorkbenchError, OSError) as error:
        logger.warning("Workbench's cleanup passed over the chat %s: %s", state.id, error)
        return None
    return Removal(state.id, reason, count) if reason and count else None


def _delete_all(opened: folder.Folder) -> int:
    """Returns how many drafts went."""
    present = [record for record in folder.records(opened.env, opened.chat) if not record.deleted_at]
    if present:
        opened.delete(present, "cleanup")
    with suppress(OSError):
        opened.path.rmdir()
    return len(present)


def _reason(env: Env, state: ChatState, doubt: Doubt | None) -> Reason | None:
    if not _past_grace(env, state):
        return None
    if state.gone and not doubt and not state.wanted:
        return "deleted"
    idle = env.now() - (chats.active_at(env, state.id) or env.now())
    return "idle" if idle > env.settings.scratchpad_idle_days * DAY_SECONDS else None


def _past_grace(env: Env, state: ChatState) -> bool:
    """Hermes records a chat only at its first prompt, so a new one looks just like a deleted one."""
    return env.now() - state.created_at > HOUR
