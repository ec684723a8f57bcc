"""What was said in a turn, from Hermes' own record of the chat."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .chats import query_sessions
from .messages import text_of

# How Hermes stores a message of several parts, such as one with an image.
IN_PARTS = "\0json:"
TURN = """
    WITH asked AS (
        SELECT id FROM messages WHERE session_id = ?1 AND role = 'user' AND timestamp <= ?2
        ORDER BY timestamp DESC, id LIMIT 1
    ), next AS (
        SELECT min(id) AS id FROM messages
        WHERE session_id = ?1 AND role = 'user' AND id > (SELECT id FROM asked)
    )
    SELECT role, content FROM messages, asked, next
    WHERE session_id = ?1 AND role IN ('user', 'assistant') AND content != ''
        AND messages.id >= asked.id AND (messages.id < next.id OR next.id IS NULL)
    ORDER BY messages.id
"""


class Turn(NamedTuple):
    asked: str
    # The agent's last words in it, if it has any yet.
    answered: str | None


def turn_at(home: Path, chat: str, moment: float) -> Turn | None:
    """The chat's last turn to begin by then. None if Hermes has no record of it."""
    rows = query_sessions(home, TURN, chat, moment) or []
    said = {role: _text(content) for role, content in rows}
    return Turn(said["user"], said.get("assistant")) if "user" in said else None


def _text(content: object) -> str:
    if isinstance(content, str) and content.startswith(IN_PARTS):
        with suppress(ValueError):
            return text_of(json.loads(content.removeprefix(IN_PARTS)))
    return str(content)
