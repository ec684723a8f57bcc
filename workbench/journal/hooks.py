"""Tells the journal who is at work, so that a sync can name the author of what it finds."""

import os
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..host.caller import in_background_review
from ..host.curator_traces import current_pass
from ..host.tool_calls import NAMING_TOOLS, answer_of, memory_target, named_paths, steps_of
from . import intents
from .authors import CURATOR, Author, curator_turn
from .intents import FileCall, MemoryCall
from .kept import ADAPTERS, memory, skills
from .kept.places import HOME, lies_in, overlap, path_of, place_of
from .periodic import PeriodicWorker
from .staleness import memory_needs_sync

Event = Mapping[str, Any]
# The terminal tool's statuses for a command that it didn't run.
NOT_RUN = ("blocked", "pending_approval")
# Any other action, and a batch of different ones, is recorded as an edit.
PLAIN_ACTIONS = {"add", "remove", "create", "delete"}


class CuratorSessions(set[str | None]):
    """The curator's session ids, noted at its model calls: tool hooks can't tell it from a review."""


class BackgroundSync(PeriodicWorker):
    """The sync over all skills, on a thread of its own so that no turn waits for it."""

    name = "sync"
    # The delay lets the turn reach its model call first, so that the sync runs while it waits.
    delay_seconds, interval_seconds = 0.5, 30.0

    def run_once(self, env: Env) -> None:
        from .sync import sync_all

        sync_all(env, lambda: not self.stopping.is_set(), unasked=True)


def pre_llm_call(env: Env, event: Event) -> None:
    env.profile.local(BackgroundSync).ask(env)
    with _skip_if_busy():
        if memory_needs_sync(env):
            _sync(env)


def on_session_end(env: Env, event: Event) -> None:
    env.profile.local(BackgroundSync).ask(env)


def llm_execution(env: Env, event: Event) -> None:
    if event.get("platform") == CURATOR:
        env.profile.local(CuratorSessions).add(env.chat)


def pre_tool_call(env: Env, event: Event) -> None:
    """Copies what the call names first, so that even the very first edit can be undone."""
    if event.get("tool_name") == "memory":
        with _skip_if_busy():
            _sync(env)
        intents.save(env, _memory_call(env, event))
    elif event.get("tool_name") in NAMING_TOOLS and (places := _kept_places(env, event)):
        with _skip_if_busy():
            _sync(env, places)
        intents.save(env, FileCall(_call_id(event), _author(env, event), places, time.time()))


def post_tool_call(env: Env, event: Event) -> None:
    """Record the call's changes. If the journal is busy, the call stays open and the next sync credits it."""
    tool, call_id = event.get("tool_name"), _call_id(event)
    if tool != "memory" and tool not in NAMING_TOOLS:
        return
    answer = answer_of(event)
    if tool == "memory":
        wrote = answer.get("success") and not answer.get("staged")
        # Register the call now if `pre_tool_call` missed it, as when Workbench was enabled in between.
        if wrote and not any(call.id == call_id for call in intents.waiting(env, MemoryCall)):
            intents.save(env, _memory_call(env, event))
        _finish(env, call_id, [] if wrote else None)
    else:
        for call in intents.waiting(env, FileCall):
            if call.id == call_id:
                # Skip the sync only if the call never ran or was staged: a command that failed may still have
                # written files.
                not_run = event.get("status") == "blocked" or answer.get("status") in NOT_RUN
                _finish(env, call_id, None if not_run or answer.get("staged") else call.places)


def _finish(env: Env, call_id: str, written: list[str] | None) -> None:
    with _skip_if_busy():
        if written is not None:
            _sync(env, written, finished=call_id)
        intents.close(env, call_id)


def _sync(env: Env, places: Collection[str] = (), finished: str | None = None) -> None:
    # Imported lazily: a turn in which nothing has changed doesn't need it.
    from .sync import sync

    sync(env, places, finished=finished)


@contextmanager
def _skip_if_busy() -> Iterator[None]:
    try:
        yield
    except WorkbenchError as error:
        if error.code != "unavailable":
            raise
        logger.warning("Workbench's journal is busy, and will catch up later")


def _kept_places(env: Env, event: Event) -> list[str]:
    real_home = env.home.resolve()
    named = {
        place_of(real_home if path.is_relative_to(real_home) else env.home, path)
        for path in named_paths(env.home, event)
    }
    named |= {
        skills.recorded_place(env.home, path_of(env.home, place))
        for place in named
        if place.startswith("skills/")
    }
    if not named:
        return []
    roots = [*memory.PLACES.values(), *(root for one in ADAPTERS.values() for root in one.roots(env.home))]
    # A root may be a symlink, say into the user's dotfiles, so map paths under its target back to the root.
    for root in roots:
        if (real := place_of(real_home, Path(os.path.realpath(path_of(env.home, root))))) != root:
            named |= {root + place.removeprefix(real) for place in named if lies_in(place, {real})}
    # Outside the home, ignore folders above a root: naming a project's folder doesn't mean touching its
    # skills.
    holders = {HOME, *roots}
    return overlap((place for place in named if lies_in(place, holders)), roots)


def _memory_call(env: Env, event: Event) -> MemoryCall:
    arguments = dict(event.get("args") or {})
    return MemoryCall(_call_id(event), _author(env, event), memory_target(arguments), arguments)


def _call_id(event: Event) -> str:
    """Some providers number their calls from zero in every reply, so the call's own id is not enough."""
    parts = [event.get(name) for name in ("tool_name", "session_id", "turn_id", "tool_call_id")]
    return repr([*parts, in_background_review()])


def _author(env: Env, event: Event) -> Author:
    actions = {str(step.get("action")) for step in steps_of(event.get("args") or {})}
    action = actions.pop() if len(actions) == 1 and actions <= PLAIN_ACTIONS else "edit"
    if env.chat in env.profile.local(CuratorSessions):
        pass_id = current_pass(env.home)
        return Author("review", action, turn=pass_id and curator_turn(pass_id), via=CURATOR)
    turn, tool = event.get("turn_id") or None, event.get("tool_name")
    return Author(
        "review" if in_background_review() else "agent",
        action,
        env.chat,
        turn,
        via=tool,
        **env.speaker._asdict(),
    )
