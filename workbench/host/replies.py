"""Whether a person reads a turn's reply, and how a line gets under it."""

import os
from collections.abc import Callable

from .caller import NOT_MESSAGING, bound_session, classic_cli, in_background_review
from .stacks import calling_agent

WINDOWS = ("tui", "desktop")
# A notice is added to a streamed reply by editing its last message, and Discord limits that to 2,000
# characters.
LONGEST_EDIT = 1900


def is_read_by_a_person(chat: str | None, platform: str | None) -> bool:
    """Not in a job, a one-shot query, the API server, an editor, a subagent or a fork of the chat."""
    if platform == "cli":
        # Tell an interactive chat from a one-shot query. Older hosts expose the CLI object only in an
        # interactive chat; newer ones set this variable for a one-shot query.
        is_open = getattr(classic_cli(), "session_id", "") == chat
        is_open = is_open and not os.environ.get("HERMES_SINGLE_QUERY_SESSION")
    else:
        # Compare platforms: a subagent or a job reports its own, even when a messaging chat's session is
        # bound.
        is_open = platform in WINDOWS or (
            platform not in NOT_MESSAGING and platform == bound_session().get("PLATFORM", "local")
        )
    return bool(is_open and chat) and not (in_background_review() or _is_fork(chat))


def can_append_line(chat: str | None, platform: str, reply: str, line: str) -> bool:
    if platform == "cli":
        is_printed = getattr(classic_cli(), "_stream_box_opened", None)
        # In voice mode Hermes prints the reply by another path, which would never show the added line.
        return bool(is_printed or (is_printed is False and not getattr(classic_cli(), "_voice_tts", False)))
    if platform in WINDOWS:
        return True
    from gateway.response_filters import is_intentional_silence_response

    is_streamed = getattr(calling_agent(chat), "stream_delta_callback", None)
    # Don't append to Hermes' "send nothing" marker, or the marker itself would be sent.
    return not is_intentional_silence_response(reply) and not (
        is_streamed and len(reply) + len(line) > LONGEST_EDIT
    )


def open_stream(platform: str) -> Callable[[str], object] | None:
    """The terminal's stream callback, if the reply was streamed: older hosts don't print an edited one."""
    cli = classic_cli()
    return cli.agent.stream_delta_callback if platform == "cli" and cli._stream_box_opened else None


def _is_fork(chat: str | None) -> bool:
    """Whether this is a side question, which shares its chat's id but has no hook to confirm its answer."""
    return bool(getattr(calling_agent(chat), "suppress_status_output", False))
