"""The messages of a chat: as the model gets them, as the user said them, and as Hermes stored them."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from .chats import query_sessions
from .stacks import calling_agent

STEER_END = "[/OUT-OF-BAND USER MESSAGE]"
STEER = rf"(?s)\[OUT-OF-BAND USER MESSAGE[^\]]*\]\n(.*?)\n{re.escape(STEER_END)}"
# What the messaging gateway puts before the typed words: a quoted message, a message's id, the sender's name.
GATEWAY_PREFIXES = (
    r'(?s)(?:\[Replying to[^:\n]*: ".*?"\]\n\n)?(?:\[Triggering message id: [^\]]*\]\n\n)?'
    r"(?:.*\n\n\[New message\]\n)?(?:\[[^\]\n]{1,80}\] )?"
)
# Keys that identify a `clarify` tool result: the question near its start, and the user's answer.
CLARIFIED, RESPONSE = '"question":', "user_response"
# How Hermes stores a message of several parts, such as one with an image.
IN_PARTS = "\0json:"
# Starts Workbench's line under a reply.
NOTICE_LABEL = "Workbench:"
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
UP_TO = """
    SELECT role, content FROM messages WHERE session_id = ?1 AND id < coalesce(
        (SELECT min(id) FROM messages WHERE session_id = ?1 AND role = 'user' AND timestamp > ?2), 1 << 62
    ) ORDER BY id
"""


class Message(NamedTuple):
    by_user: bool
    text: str


class Turn(NamedTuple):
    asked: str
    # The agent's last message in the turn, if there is one yet.
    answered: str | None


def text_of(content: Any) -> str:
    """A message may come in parts, as with an image."""
    if isinstance(content, str):
        return content
    return "\n".join(str(part.get("text", "")) for part in content or () if isinstance(part, Mapping))


def as_sent(history: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """A chat's history, less what hooks added to messages but the model doesn't get.

    A turn that fails can leave two user messages in a row. Hermes then joins their own words alone.
    """
    plain = [message.get("role") == "user" and isinstance(message.get("content"), str) for message in history]
    beside = zip(history, [False, *plain], plain, [*plain[1:], False], strict=False)
    return [
        {**message, "api_content": None} if is_plain and (before or after) else message
        for message, before, is_plain, after in beside
    ]


def history_texts(history: Iterable[Mapping[str, Any]]) -> list[str]:
    """The user messages of a chat as the model gets them, with whatever hooks injected, oldest first."""
    return [
        text_of(message.get("api_content") or message.get("content"))
        for message in history
        if message.get("role") == "user"
    ]


def typed_words(message: str) -> str:
    return re.sub(GATEWAY_PREFIXES, "", message, count=1)


def dialogue(messages: Iterable[Mapping[str, Any]]) -> list[Message]:
    """What the user and the agent said, oldest first, without what hooks added and tools found.

    Older hosts put a steer at the end of a tool's result.
    """
    said = []
    for message in messages:
        role, text = message.get("role"), text_of(message.get("content"))
        if role == "tool" and CLARIFIED in text[:60] and RESPONSE in text:
            said += _clarified(text)
        if role != "assistant" and text.endswith(STEER_END):
            said += [Message(True, steer) for steer in re.findall(STEER, text)]
        elif role in ("user", "assistant") and text.strip():
            said.append(Message(role == "user", text))
    return said


def said_so_far(chat: str | None) -> list[Message]:
    """The dialogue as the calling agent has it now, since no hook tells of a steer.

    For a review, its instructions are the user's last message.
    """
    return dialogue(getattr(calling_agent(chat), "_session_messages", None) or ())


def said_up_to(home: Path, chat: str, moment: float) -> list[Message]:
    """The dialogue as Hermes stored it, to the end of the last turn to begin by then."""
    rows = query_sessions(home, UP_TO, chat, moment) or []
    return dialogue({"role": role, "content": stored_text(content or "")} for role, content in rows)


def turn_at(home: Path, chat: str, moment: float) -> Turn | None:
    """The chat's last turn to begin by then. None if Hermes has no record of it."""
    rows = query_sessions(home, TURN, chat, moment) or []
    said = {role: stored_text(content) for role, content in rows}
    # Newer hosts store Workbench's line under a reply as part of it.
    answer = said.get("assistant") and re.sub(rf"\n\n{NOTICE_LABEL} .*\Z", "", said["assistant"])
    return Turn(said["user"], answer) if "user" in said else None


def _clarified(result: str) -> list[Message]:
    """Newer hosts ask several questions in one call."""
    with suppress(ValueError, AttributeError, KeyError, TypeError):
        answer = json.JSONDecoder().raw_decode(result)[0]
        return [
            Message(key == RESPONSE, str(one[key] or ""))
            for one in answer.get("responses", [answer])
            for key in ("question", RESPONSE)
        ]
    return []


def stored_text(content: object) -> str:
    if isinstance(content, str) and content.startswith(IN_PARTS):
        with suppress(ValueError):
            return text_of(json.loads(content.removeprefix(IN_PARTS)))
    return str(content)
