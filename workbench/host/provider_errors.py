"""A provider's refusal in its own words. Its client wraps those in a status and a dictionary."""

import ast
import re
from contextlib import suppress

WRAPPED = re.compile(r"Error code: (\d{3}) - (.*)", re.DOTALL)


def plain_cause(error: str) -> str:
    """Hooks and the log give only the error's text."""
    if not (wrapped := WRAPPED.search(error)):
        return error
    status, words = wrapped.groups()
    with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        words = _message(ast.literal_eval(words)) or words
    return f"The model's provider answered {status}: {words}"


def _message(body: object) -> str | None:
    if isinstance(body, list):
        return next(filter(None, map(_message, body)), None)
    if isinstance(body, dict):
        return _message([body.get(key) for key in ("error", "message", "detail")])
    return body if isinstance(body, str) else None
