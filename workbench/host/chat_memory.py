"""Which entries a chat's model takes to be stored: those of its system prompt, and those that it saved."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from .memory import DELIMITER, Target
from .messages import text_of
from .tool_calls import answer_of, memory_target, steps_of

TITLES: dict[Target, str] = {"memory": "MEMORY", "user": "USER PROFILE"}
# The end of the rule under a store's title.
RULE = "═\n"


class Save(NamedTuple):
    """One step of a `memory` call that wrote."""

    # Which of the chat's `memory` calls it was, from 1.
    call: int
    target: Target | None
    old_text: str
    content: str


def entries_before(prompt: str, entry: str) -> list[str] | None:
    """Those above it in its store, as the prompt shows them. None if the prompt doesn't have the entry."""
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
        for call in message.get("tool_calls") or ():
            with suppress(ValueError, TypeError, KeyError):
                if call["function"]["name"] == "memory":
                    count += 1
                    calls[call["id"]] = count, dict(json.loads(call["function"]["arguments"]))
        if message.get("role") == "tool" and message.get("tool_call_id") in calls:
            number, arguments = calls.pop(message["tool_call_id"])
            answer = answer_of({"result": message.get("content")})
            for step in steps_of(arguments) if answer.get("success") and not answer.get("staged") else ():
                old, new = (str(step.get(name) or "").strip() for name in ("old_text", "content"))
                yield Save(number, memory_target(arguments), old, new)
