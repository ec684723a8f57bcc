"""Hermes gives a chat its memory once, at the start. This finds what people have changed since."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..core.env import Env
from ..core.recent import put_most_recent

MAX_CHATS = 200
# A resumed chat is told about at most this many of the latest changes.
RECENT_CHANGES = 500
# Edits outside Workbench count as a person's. Compactions are left out, as they change no fact.
BY_PEOPLE = "SELECT id FROM changes WHERE id > ? AND actor IN ('user', 'outside') AND action != 'compact'"


class UpToDate(dict[str | None, int]):
    """For each chat, the newest change as of which there was nothing left to tell it."""


def catch_up(env: Env, history: Sequence[Mapping[str, Any]]) -> str | None:
    """A chat counts as told only once its history shows that, as a turn may fail."""
    chats, newest = env.profile.local(UpToDate), env.db.value("SELECT max(id) FROM changes") or 0
    if chats.get(env.chat, 0) == newest:
        return None
    if changes := [row[0] for row in env.db.query(BY_PEOPLE, newest - RECENT_CHANGES)]:
        from .updates import block_about

        if block := block_about(env, changes, history):
            return block
    put_most_recent(chats, env.chat, newest, MAX_CHATS)
    return None
