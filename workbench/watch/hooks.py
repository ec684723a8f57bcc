"""The watch's hooks. They run on Hermes' threads, so they queue database writes for the recorder.

`reviews` and `compactions` are imported when one begins, to keep a chat's first turn fast.

They only observe: the middleware passes each request on once and unchanged, even with the disk full.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ..core.env import Env
from ..host.background import UNATTENDED_PLATFORMS, was_interrupted
from ..host.caller import in_background_review
from ..host.log_records import Signal
from ..host.stacks import running_compaction_call, running_curator_call, running_review_call
from ..journal.authors import CURATOR
from .counters import Mirror, Mirrors, save_counts
from .recorder import Recorder, post_notice

Event = Mapping[str, Any]


def pre_llm_call(env: Env, event: Event) -> None:
    if env.chat and event.get("platform") not in UNATTENDED_PLATFORMS:
        env.profile.local(Mirrors).note_turn_start(env.chat, event)


def llm_execution(env: Env, event: Event) -> Callable[[object, BaseException | None], None] | None:
    if mirror := _mirror(env, event):
        mirror.note_model_call(event.get("api_call_count"))
        return None
    if not in_background_review():
        return None
    from . import reviews

    if event.get("platform") == CURATOR:
        _enqueue(env, reviews.note_curator_call, event, running_curator_call(), env.now())
    else:
        turn = env.profile.local(Mirrors).by_chat.get(env.chat or "")
        _enqueue(env, reviews.note_call, event, running_review_call(), env.now(), turn and turn.thread)

    def finished(response: object, error: BaseException | None) -> None:
        if error is None:
            _enqueue(env, reviews.note_answer, event, getattr(response, "usage", None))
        else:
            _enqueue(env, reviews.note_error, event, str(error) or repr(error), was_interrupted(error))

    return finished


def api_request_error(env: Env, event: Event) -> None:
    # Save the counts now: a turn that fails for good gets no `on_session_end`.
    if (mirror := _mirror(env, event)) and env.chat:
        _enqueue(env, save_counts, env.chat, mirror.counts)
    elif in_background_review():
        from . import reviews

        _enqueue(env, reviews.note_error, event, str(event["error"]["message"]), False)


def post_tool_call(env: Env, event: Event) -> None:
    if in_background_review():
        from . import reviews

        _enqueue(env, reviews.note_tool, event)
    elif (mirror := _mirror(env, event)) and event.get("status") != "blocked":
        mirror.note_tool(event.get("tool_name"))


def on_session_end(env: Env, event: Event) -> None:
    if (mirror := _mirror(env, event)) and env.chat:
        mirror.note_turn_end()
        _enqueue(env, save_counts, env.chat, mirror.counts)


def on_session_finalize(env: Env, event: Event) -> None:
    """The chat's next agent will count afresh."""
    # Write directly, not through the recorder: Hermes also calls this at exit, when no thread can start.
    if env.profile.local(Mirrors).by_chat.pop(env.chat or "", None):
        env.profile.local(Recorder).catch_up()
        env.db.execute("UPDATE nudges SET pid = NULL WHERE chat = ?", env.chat)


def post_auxiliary_call(env: Env, event: Event) -> None:
    if event.get("aux_task") == "compression" and not in_background_review():
        from . import compactions

        _enqueue(env, compactions.note_summary_call, event)


def post_compaction(env: Env, event: Event) -> None:
    if event.get("kind") == "micro_summarize":
        _enqueue(env, post_notice, "micro_compaction", event.get("session_id"), "absorbed")
    elif event.get("kind") != "prune_tool_results":
        from . import compactions

        _enqueue(env, compactions.note_committed, event, running_compaction_call(), env.now())


def log_signal(env: Env, event: Event) -> None:
    signal: Signal = event["signal"]
    if signal.kind == "reply_guard_recovered":
        _enqueue(env, post_notice, signal.kind, None)
    elif signal.kind in {"review_ended", "review_crashed"}:
        from . import reviews

        _enqueue(env, reviews.note_ending, signal, running_review_call(), env.now())
    elif in_background_review():
        # Ignore a review compacting its own copy of the chat, which doesn't change the real one.
        return
    elif signal.kind == "micro_compaction":
        messages = signal.messages_before, signal.messages_after
        _enqueue(env, post_notice, signal.kind, signal.chat, signal.cause, messages)
    else:
        from . import compactions

        _enqueue(env, compactions.note_compaction, signal, running_compaction_call(), env.now())


def on_unload(env: Env, event: Event) -> None:
    env.profile.local(Recorder).stop("Workbench was unloaded while it ran.")


def _mirror(env: Env, event: Event) -> Mirror | None:
    return env.profile.local(Mirrors).of_turn(event)


def _enqueue(env: Env, job: Callable[..., object], *arguments: object) -> None:
    env.profile.local(Recorder).submit(env, partial(job, env, *arguments))
