"""Hermes' background runs: the counters that start them, what they spend, and how they fail."""

import ast
import json
import logging
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from .chats import query_sessions
from .config import config_value
from .stacks import calling_agent
from .tool_calls import answer_of

DEFAULT_INTERVAL = 10
# The tools that keep something, and the subsystem that each writes to.
WRITING_TOOLS: dict[str, Literal["memory", "skills"]] = {"memory": "memory", "skill_manage": "skills"}
# Agents that Hermes runs for itself. Each has a session id, but is nobody's chat.
UNATTENDED_PLATFORMS = {"cron", "curator", "subagent"}
# How a provider's client formats an API error: the HTTP status, then the response body.
WRAPPED_REFUSAL = r"(?s)Error code: (\d{3}) - (.*)"


class NudgeCounts(NamedTuple):
    memory: int
    memory_interval: int
    skills: int
    skill_interval: int


class Usage(NamedTuple):
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0


class ToolOutcome(NamedTuple):
    # Why the call was refused or failed.
    reason: str | None
    # The id of the proposal that the call staged, if any.
    proposal: str | None


def starting_counts(earlier_turns: int) -> NudgeCounts:
    """The counters of an agent that Hermes would build now, for a chat with this many user messages."""
    has_store = config_value("memory", "memory_enabled") or config_value("memory", "user_profile_enabled")
    memory_interval = _interval("memory", "nudge_interval") if has_store else 0
    memory = earlier_turns % memory_interval if memory_interval else 0
    return NudgeCounts(memory, memory_interval, 0, _interval("skills", "creation_nudge_interval"))


def agent_counts() -> NudgeCounts | None:
    """During a model call, the agent's own counters; None on a host that keeps them elsewhere."""
    agent = calling_agent()
    with suppress(AttributeError):
        tools = agent.valid_tool_names
        return NudgeCounts(
            agent._turns_since_memory,
            max(agent._memory_nudge_interval, 0) if "memory" in tools and agent._memory_store else 0,
            agent._iters_since_skill,
            max(agent._skill_nudge_interval, 0) if "skill_manage" in tools else 0,
        )
    return None


def titles_and_turns(
    home: Path, chats: Collection[str], resumed: str | None
) -> tuple[dict[str, str | None], int]:
    """The title of each chat that Hermes knows, and how many user messages one of them would be resumed with.

    In one query, because opening Hermes' database is most of what a status costs.
    """
    rows = query_sessions(
        home,
        "SELECT id, title, (SELECT count(*) FROM messages WHERE session_id = ?1 AND sessions.id = ?1 "
        "AND role = 'user' AND active) AS turns FROM sessions WHERE id IN (SELECT value FROM json_each(?2))",
        resumed,
        json.dumps(list(chats)),
    )
    titles = {row["id"]: row["title"] or None for row in rows or ()}
    return titles, sum(row["turns"] for row in rows or ())


def reviews_switch() -> bool | None:
    """Whether Hermes starts reviews at all; None on a host that has no such switch."""
    enabled = config_value("auxiliary", "background_review", "enabled")
    return None if enabled is None else str(enabled).lower() not in {"false", "no", "off", "0"}


def usage_of(reported: object, call: Mapping[str, Any]) -> Usage:
    """A response's `usage`, which each provider spells in its own way."""
    from agent.usage_pricing import normalize_usage

    return usage_in(
        vars(normalize_usage(reported, provider=call.get("provider"), api_mode=call.get("api_mode")))
    )


def usage_in(counts: Mapping[str, Any]) -> Usage:
    """Usage as Hermes gives it to hooks."""
    fresh = counts.get("input_tokens", 0) + counts.get("cache_write_tokens", 0)
    return Usage(fresh, counts.get("cache_read_tokens", 0), counts.get("output_tokens", 0))


def was_interrupted(error: BaseException) -> bool:
    """Middleware gets the errors of a model call in a wrapper."""
    return isinstance(getattr(error, "original", error), InterruptedError)


def tool_outcome(event: Mapping[str, Any]) -> ToolOutcome:
    answer = answer_of(event)
    # Prefer the tool's own `success` field: the hook's status is only a guess from the result's wording.
    if answer.get("success", event.get("status", "ok") == "ok"):
        return ToolOutcome(None, answer.get("pending_id") if answer.get("staged") else None)
    error = answer.get("error") or event.get("error_message") or "No reason was given."
    return ToolOutcome(str(error.get("message", error) if isinstance(error, dict) else error), None)


def log_level_hides_compactions() -> bool:
    level = logging.getLevelNamesMapping().get(str(config_value("logging", "level")).upper(), logging.INFO)
    return level > logging.INFO


def plain_cause(error: str) -> str:
    """A provider's refusal in its own words. Hooks and the log give only the error's text."""
    if not (wrapped := re.search(WRAPPED_REFUSAL, error)):
        return error
    status, words = wrapped.groups()
    with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        words = _message(ast.literal_eval(words)) or words
    return f"The model's provider answered {status}: {words}"


def _interval(*keys: str) -> int:
    try:
        return max(int(config_value(*keys, default=DEFAULT_INTERVAL)), 0)
    except (TypeError, ValueError):
        return DEFAULT_INTERVAL


def _message(body: object) -> str | None:
    if isinstance(body, list):
        return next(filter(None, map(_message, body)), None)
    if isinstance(body, dict):
        return _message([body.get(key) for key in ("error", "message", "detail")])
    return body if isinstance(body, str) else None
