"""What the user says while a turn runs, which no hook tells."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from .caller import history_texts
from .stacks import calling_agent

STEER_END = "[/OUT-OF-BAND USER MESSAGE]"
STEER = re.compile(rf"\[OUT-OF-BAND USER MESSAGE[^\]]*\]\n(.*?)\n{re.escape(STEER_END)}", re.DOTALL)


def users_words(messages: Iterable[Mapping[str, Any]]) -> list[str]:
    """Oldest first, without what hooks added. Older hosts put a steer at the end of a tool's result."""
    said = []
    for message in messages:
        role = message.get("role")
        text = text_of(message.get("content")) if role in ("user", "tool") else ""
        if text.endswith(STEER_END):
            said += STEER.findall(text)
        elif role == "user":
            said.append(text)
    return said


def said_so_far(chat: str | None) -> list[str]:
    """The user's words as the calling agent has them now. For a review, its instructions come last."""
    return users_words(getattr(calling_agent(chat), "_session_messages", None) or ())


def text_of(content: object) -> str:
    return content if isinstance(content, str) else history_texts([{"role": "user", "content": content}])[0]
