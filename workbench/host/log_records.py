"""The log records in which Hermes tells of compactions and of how a review ended.

A record is known by its logger and the start of its template. Users' and tools' text only ever fills a
template's arguments, so it can't pass for one.
"""

import json
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, NamedTuple

import hermes_constants

from .caller import in_background_review
from .profiles import current_home
from .stacks import calling_agent

COMPACTION_LOGGER = "agent.conversation_compression"
COMPACTION_STARTED = "context compression started: session=%s messages=%d tokens=~%s model=%s"
COMPACTION_DONE = "context compression done: session=%s messages=%d->%d"
# Failure classes that Hermes logs as aborted though nothing went wrong: it was stopped, or had nothing to do.
STOPPED_COMPACTIONS = {
    "attempt_superseded",
    "commit_fence_cancelled",
    "empty_post_handoff_window",
    "explicit_interrupt",
    "insufficient_messages",
    "lock_contended",
    "no_compressible_window",
    "snapshot_stale",
}
FAILED_TURNS = (
    "all_retries_exhausted",
    "context_compression",
    "empty_response",
    "error_near_max_iterations",
    "guardrail_halt",
    "local_processing_error",
    "ollama_runtime",
    "repeated_outer_errors",
)
CAPPED_TURNS = ("max_iterations_reached", "budget_exhausted", "review_input_budget")

Kind = Literal[
    "compaction_started",
    "compaction_done",
    "compaction_verdict",
    "summary_failed",
    "micro_compaction",
    "review_ended",
    "review_crashed",
    "reply_guard_recovered",
]


class Signal(NamedTuple):
    kind: Kind
    chat: str | None = None
    state: Literal["done", "failed", "cancelled"] = "done"
    cause: str | None = None
    model: str | None = None
    messages_before: int | None = None
    messages_after: int | None = None
    failure_class: str | None = None
    fallback: bool = False


def read_signal(record: logging.LogRecord) -> Signal | None:
    templates = TEMPLATES.get(record.name) or TEMPLATES.get(record.name.partition(".")[0], {})
    for start, read in templates.items():
        if isinstance(record.msg, str) and record.msg.startswith(start):
            return read(*(record.args or ()))
    return None


def logged_for() -> Path:
    """The home that the record being logged is about."""
    # Fall back on the agent's database path: a manual compaction may run without its profile's home being
    # set.
    database = getattr(getattr(calling_agent(), "_session_db", None), "db_path", None)
    home = current_home()
    if not database or hermes_constants.get_hermes_home_override():
        return home
    folder = Path(database).parent
    return home if folder.resolve() == home.resolve() else folder


def sees_compactions() -> bool:
    """Whether this process's log level lets their records be made."""
    return logging.getLogger(COMPACTION_LOGGER).isEnabledFor(logging.INFO)


def _started(chat: str, before: int, _tokens: str, model: str, *_: object) -> Signal:
    return Signal("compaction_started", _chat(chat), model=model, messages_before=before)


def _done(chat: str, before: int, after: int, *_: object) -> Signal:
    return Signal("compaction_done", _chat(chat), messages_before=before, messages_after=after)


def _telemetry(text: str, *_: object) -> Signal:
    report = json.loads(text)
    status, failure = report.get("commit_status"), report.get("failure_class")
    stopped = status in {"skipped", "blocked"} or failure in STOPPED_COMPACTIONS
    done = status == "committed" or report.get("history_rewritten")
    return Signal(
        "compaction_verdict",
        _chat(report.get("session_id")),
        "done" if done else "cancelled" if stopped else "failed",
        model=report.get("aux_model") or None,
        messages_before=report.get("messages_before"),
        messages_after=report.get("messages_after"),
        failure_class=failure,
        fallback=report.get("method") == "deterministic_fallback",
    )


def _micro(text: str, *_: object) -> Signal:
    report = json.loads(text)
    return Signal(
        "micro_compaction",
        _chat(report.get("session_id")),
        cause=str(report.get("outcome")),
        messages_before=report.get("messages_before"),
        messages_after=report.get("messages_after"),
    )


def _turn_ended(reason: str, *_: object) -> Signal | None:
    if not in_background_review():
        return None
    if reason.startswith(("interrupted", "interpreter_shutdown")):
        superseded = "superseded" in reason
        cause = "A new turn in its chat took its place." if superseded else "It was stopped."
        return Signal("review_ended", state="cancelled", cause=cause)
    if reason.startswith(FAILED_TURNS):
        return Signal("review_ended", state="failed", cause=reason)
    capped = reason.startswith(CAPPED_TURNS)
    return Signal("review_ended", cause=f"It stopped at Hermes' limit: {reason}." if capped else None)


def _crashed(error: object, *_: object) -> Signal:
    chat = getattr(calling_agent(), "session_id", None)
    return Signal("review_crashed", chat, "failed", str(error) or repr(error))


def _chat(session: Any) -> str | None:
    return str(session) if session and session != "none" else None


# Parsers by logger name and message template. A package's name covers all of its loggers.
TEMPLATES: dict[str, dict[str, Callable[..., Signal | None]]] = {
    COMPACTION_LOGGER: {
        COMPACTION_STARTED: _started,
        COMPACTION_DONE: _done,
        "context compression attempt telemetry: %s": _telemetry,
    },
    "agent.context_compressor": {
        "Failed to generate context summary: %s": lambda error, *_: Signal(
            "summary_failed", cause=str(error)
        ),
        "Context compression: no provider available": lambda *_: Signal(
            "summary_failed", cause="No provider is available for summaries."
        ),
        "micro compaction telemetry: %s": _micro,
    },
    "agent.conversation_loop": {
        "Turn ended: reason=%s": _turn_ended,
        "Turn ended with pending tool result": _turn_ended,
    },
    "agent.background_review": {"Background memory/skill review failed: %s": _crashed},
    "tui_gateway": {"usage ticker stop timed out": lambda *_: Signal("reply_guard_recovered")},
}
