"""What a chat's model has: the entries in its prompt, those that it saved, and the skills that it loaded."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from .chats import query_sessions
from .memory import DELIMITER, Target
from .messages import text_of
from .tool_calls import answer_of, memory_target, steps_of

TITLES: dict[Target, str] = {"memory": "MEMORY", "user": "USER PROFILE"}
# The end of the horizontal line under a store's title in the system prompt.
RULE = "═\n"
INVOKED = r'^\[IMPORTANT: The user has invoked the "([^"]+)" skill'


class Save(NamedTuple):
    """One step of a `memory` call that wrote."""

    # The number of this call among the chat's `memory` calls, from 1.
    call: int
    target: Target | None
    old_text: str
    content: str


def entries_before(prompt: str, entry: str) -> list[str] | None:
    """The entries above this one in its store, as the prompt shows them. None if it isn't there."""
    for opening in (RULE, DELIMITER):
        for closing in (DELIMITER, "\n\n"):
            if (at := f"{prompt}\n\n".find(f"{opening}{entry}{closing}")) >= 0:
                return prompt[: at + len(opening)].rpartition(RULE)[2].split(DELIMITER)[:-1]
    return None


def saves_and_messages(history: Iterable[Mapping[str, Any]]) -> Iterator[Save | str]:
    """In their order: the saves, and the user's messages with whatever hooks added to them."""
    calls: dict[object, tuple[int, Mapping[str, Any]]] = {}
    count = 0
    for message in history:
        if message.get("role") == "user":
            yield text_of(message.get("api_content") or message.get("content"))
        for call, arguments in _calls_in(message, "memory"):
            count += 1
            calls[call] = count, arguments
        if message.get("role") == "tool" and message.get("tool_call_id") in calls:
            number, arguments = calls.pop(message["tool_call_id"])
            answer = answer_of({"result": message.get("content")})
            for step in steps_of(arguments) if answer.get("success") and not answer.get("staged") else ():
                old, new = (str(step.get(name) or "").strip() for name in ("old_text", "content"))
                yield Save(number, memory_target(arguments), old, new)


def skills_loaded(history: Iterable[Mapping[str, Any]]) -> set[str]:
    """Their names, without a category."""
    names = []
    for message in history:
        names += [
            str(arguments.get("name")) for _, arguments in _calls_in(message, "skill_view", "skill_manage")
        ]
        names += re.findall(INVOKED, text_of(message.get("content"))) if message.get("role") == "user" else []
    return {name.rpartition("/")[2] for name in names}


def started_at(home: Path, chat: str | None) -> float | None:
    rows = query_sessions(home, "SELECT started_at FROM sessions WHERE id = ?", chat)
    return rows[0][0] if rows else None


def _calls_in(message: Mapping[str, Any], *tools: str) -> Iterator[tuple[object, Mapping[str, Any]]]:
    for call in message.get("tool_calls") or ():
        with suppress(ValueError, TypeError, KeyError):
            if call["function"]["name"] in tools:
                yield call["id"], dict(json.loads(call["function"]["arguments"]))
