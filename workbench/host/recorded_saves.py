"""The `memory` calls in Hermes' record of chats, which reaches back before Workbench's history."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .chats import query_sessions
from .tool_calls import answer_of, steps_of

# A result is looked for within 1,000 rows of its call. The unary plus stops SQLite from using the session
# index, which would scan the whole chat.
CALLS = """
    SELECT session_id, timestamp, json_extract(call.value, '$.function.arguments'), (
        SELECT content FROM messages answer
        WHERE answer.id BETWEEN asking.id AND asking.id + 1000 AND +answer.session_id = asking.session_id
            AND answer.tool_call_id = json_extract(call.value, '$.id')
        ORDER BY answer.id LIMIT 1
    )
    FROM messages asking, json_each(iif(json_valid(tool_calls), tool_calls, '[]')) call
    WHERE asking.id > ? AND asking.id <= ? AND instr(tool_calls, '"memory"')
        AND iif(call.type = 'object', json_extract(call.value, '$.function.name'), NULL) = 'memory'
"""


class RecordedSave(NamedTuple):
    text: str
    at: float
    chat: str


def last_message(home: Path) -> int | None:
    """The number of the newest message. None if the record can't be read."""
    rows = query_sessions(home, "SELECT coalesce(max(id), 0) FROM messages")
    return rows[0][0] if rows else None


def saves_between(home: Path, after: int, last: int) -> list[RecordedSave] | None:
    """What was saved in these messages. None if the record can't be read."""
    if (rows := query_sessions(home, CALLS, after, last)) is None:
        return None
    return [
        RecordedSave(text, at, chat)
        for chat, at, arguments, answer in rows
        if isinstance(at, int | float) and not _saved_nothing(answer_of({"result": answer}))
        for text in _texts(arguments)
    ]


def _saved_nothing(answer: Mapping[str, object]) -> bool:
    """Whether the call failed or was a duplicate. A result that compaction truncated counts as a success."""
    is_repeat = "already exists" in str(answer.get("message"))
    return bool(answer.get("error")) or answer.get("success") is False or is_repeat


def _texts(arguments: str | None) -> Iterator[str]:
    with suppress(ValueError, TypeError):
        for step in steps_of(dict(json.loads(arguments or ""))):
            text = step.get("content") or step.get("new_text")
            if step.get("action") in ("add", "replace", "patch") and isinstance(text, str):
                yield text.strip()
