"""A mirror of the two counters by which Hermes decides to review a chat."""

import os
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..core.env import Env
from ..core.recent import put_most_recent
from ..host.background import NudgeCounts, agent_counts, starting_counts
from ..host.log_records import sees_compactions

MAX_CHATS = 500


@dataclass
class Mirror:
    counts: NudgeCounts
    turn_id: str | None = None
    iteration: int | None = None
    # The thread of the chat's latest turn.
    thread: threading.Thread | None = None

    def note_model_call(self, iteration: int | None) -> None:
        self.thread = threading.current_thread()
        # A retry has the same iteration number, and Hermes doesn't count it.
        if iteration != self.iteration and self.counts.skill_interval:
            self.counts = self.counts._replace(skills=self.counts.skills + 1)
        self.iteration = iteration
        # Prefer the agent's real counts: Hermes resets them when it rebuilds the agent, and no hook reports
        # that.
        self.counts = agent_counts() or self.counts

    def note_tool(self, tool: str | None) -> None:
        if tool == "memory":
            self.counts = self.counts._replace(memory=0)
        elif tool == "skill_manage":
            self.counts = self.counts._replace(skills=0)

    def note_turn_end(self) -> None:
        if self.counts.skills >= self.counts.skill_interval:
            self.counts = self.counts._replace(skills=0)


class Mirrors:
    """The chats that have had a turn in this process, the most recent last."""

    def __init__(self) -> None:
        self.by_chat: dict[str, Mirror] = {}

    def note_turn_start(self, chat: str, event: Mapping[str, Any]) -> None:
        mirror = self.by_chat.pop(chat, None)
        if mirror is None:
            turns = sum(message.get("role") == "user" for message in event.get("conversation_history") or ())
            mirror = Mirror(starting_counts(max(turns - 1, 0)))
        if interval := mirror.counts.memory_interval:
            mirror.counts = mirror.counts._replace(memory=(mirror.counts.memory + 1) % interval)
        mirror.turn_id, mirror.iteration = event.get("turn_id"), None
        put_most_recent(self.by_chat, chat, mirror, MAX_CHATS)

    def of_turn(self, event: Mapping[str, Any]) -> Mirror | None:
        """By turn: reviews and side questions carry the chat's id too, and a compaction may change it."""
        turn_id = event.get("turn_id")
        mirrors = reversed(list(self.by_chat.values())) if turn_id else ()
        return next((mirror for mirror in mirrors if mirror.turn_id == turn_id), None)


def save_counts(env: Env, chat: str, counts: NudgeCounts) -> None:
    with env.db.transaction():
        env.db.execute(
            "INSERT OR REPLACE INTO nudges VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            chat,
            os.getpid(),
            env.now(),
            *counts,
            sees_compactions(),
        )
        env.db.execute(
            "DELETE FROM nudges WHERE at < (SELECT at FROM nudges ORDER BY at DESC LIMIT 1 OFFSET ?)",
            MAX_CHATS - 1,
        )


def follow_new_id(env: Env, old: str, new: str) -> None:
    """The counters live on when a compaction gives the chat a new id."""
    chats = env.profile.local(Mirrors).by_chat
    if mirror := chats.pop(old, None):
        save_counts(env, new, chats.setdefault(new, mirror).counts)
