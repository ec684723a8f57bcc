"""What Hermes is doing, read from its threads' stacks where no hook tells. Nothing here changes them."""

import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from types import FrameType
from typing import Any


class RunningCall:
    """This thread's running call of a Hermes function, or the thread itself if that isn't on the stack."""

    def __init__(self, function: str) -> None:
        self.thread = threading.current_thread()
        self._call = next((f for f in _frames_from(sys._getframe()) if f.f_code.co_name == function), None)

    @property
    def was_found_on_stack(self) -> bool:
        """Whether the call was found. If not, `is_running` may be wrong: pooled threads live on."""
        return self._call is not None

    def is_running(self) -> bool:
        return self._call in _stack(self.thread) if self._call else self.thread.is_alive()


def running_review_call() -> RunningCall:
    return RunningCall("_run_review_in_thread")


def running_curator_call() -> RunningCall:
    return RunningCall("_run_llm_review")


def running_compaction_call() -> RunningCall:
    return RunningCall("compress_context")


def has_undelivered_reply(thread: threading.Thread) -> bool:
    """Whether this thread has a turn's reply, and hasn't yet handed it to the user's app."""
    functions = {frame.f_code.co_name for frame in _stack(thread)}
    # The second case is the TUI gateway waiting for its usage ticker after the turn has ended.
    return "finalize_turn" in functions or (
        "_invoke_agent" in functions and "run_conversation" not in functions
    )


def calling_agent(chat: str | None = None) -> Any:
    """The agent on whose behalf this thread is running, or None. With `chat`, only that chat's agent."""
    agents = (found["agent"] for found in caller_locals(lambda frame: "agent" in _parameters(frame)))
    if chat is None:
        return next(agents, None)
    # On hosts that run hooks on separate threads, the agent isn't on our stack, so ask Hermes for it.
    lifecycle = sys.modules.get("agent.subagent_lifecycle")
    published = getattr(lifecycle, "get_active_subagent_parent", lambda: None)()
    return next((a for a in chain([published], agents) if getattr(a, "session_id", None) == chat), None)


def caller_locals(wanted: Callable[[FrameType], bool]) -> Iterator[Mapping[str, Any]]:
    """The variables of the wanted calls among those that led here, nearest first."""
    return (frame.f_locals for frame in _frames_from(sys._getframe()) if wanted(frame))


def _parameters(frame: FrameType) -> tuple[str, ...]:
    return frame.f_code.co_varnames[: frame.f_code.co_argcount]


def _stack(thread: threading.Thread) -> list[FrameType]:
    # Check that the thread is alive: a dead thread's ident is soon reused.
    return list(_frames_from(sys._current_frames().get(thread.ident or 0))) if thread.is_alive() else []


def _frames_from(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back
