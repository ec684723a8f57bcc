"""Hermes' hooks, passed on to the features that are on. A fault is logged and the turn goes on.

A feature listens by giving its `hooks` module a function named after the hook, `(env, event)`.
Two more names work the same way: `log_signal` for a record of Hermes' log, and `on_unload`.
"""

import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ..core.askers import HOOK
from ..core.env import Env
from ..core.errors import logger
from ..core.features import module_of
from ..core.patience import waiting_at_most
from ..core.settings import Settings
from ..host import caller, config
from ..host.installation import has_hook
from ..host.log_records import TEMPLATES, Signal, logged_for, read_signal
from ..host.profiles import current_home, using_home
from .app import App
from .speakers import note_gateway

LISTENERS: dict[str, Callable[[Settings], bool]] = {
    "journal": lambda settings: settings.keeps_journal,
    "memory": lambda settings: settings.memory_review,
    "scratchpad": lambda settings: settings.scratchpad,
    "freshness": lambda settings: settings.freshness,
    "checkup": lambda settings: settings.freshness,
    "watch": lambda settings: settings.background_watch,
    "overview": lambda settings: (
        settings.notices and (settings.keeps_journal or settings.freshness or settings.scratchpad)
    ),
}
# No `pre_api_request` or `post_api_request`: for either, Hermes prepares a copy of every call's payload.
OBSERVED = (
    "post_tool_call",
    "api_request_error",
    "on_session_end",
    "on_session_finalize",
    "on_session_reset",
    "post_auxiliary_call",
    "post_compaction",
    "on_session_delete",
)
# Hooks whose results nobody sees, so their listeners may read all of history. In other hooks, listeners read
# only what the chat may be told.
HOOKS_WITHOUT_OUTPUT = {*OBSERVED, "llm_execution", "log_signal", "on_unload"}
HOOKS = (
    "pre_llm_call",
    "pre_tool_call",
    "transform_tool_result",
    "transform_llm_output",
    "post_llm_call",
    *OBSERVED,
)
# The total time that one hook may wait for locks. A suspended command may hold one for hours.
HOOK_PATIENCE_SECONDS = 0.8
MIDDLEWARE = ("llm_execution", "tool_execution")
NAME = "workbench log listener"
# Callbacks by chat, waiting for the reply as sent. Hermes uses only the first plugin's rewrite of a reply,
# and only `post_llm_call` shows whether that was ours.
AwaitedReplies = dict[str | None, Callable[[str], None]]


class LogListener(logging.Handler):
    """Hermes' log as one more source of events, for what no hook marks.

    Loggers belong to the process, which may hold a copy of the plugin for each profile that it serves.
    """

    def __init__(self, deliver: Callable[[Signal], object]) -> None:
        super().__init__()
        self.name = NAME
        self.plugin_copy = __name__
        self.home = current_home()
        self._deliver = deliver

    def attach(self) -> None:
        # Remove our earlier handler: a host without `on_unload` registers the plugin again on each reload.
        for earlier in _attached():
            if earlier.plugin_copy == self.plugin_copy:
                earlier.detach()
        for name in TEMPLATES:
            logging.getLogger(name).addHandler(self)

    def detach(self) -> None:
        for name in TEMPLATES:
            logging.getLogger(name).removeHandler(self)

    def handle(self, record: logging.LogRecord) -> bool:
        """In place of `emit`, which would make every thread that logs wait for one lock."""
        try:
            if signal := read_signal(record):
                self._deliver_if_responsible(signal)
        except Exception:
            logger.exception("Workbench could not read a record of %s", record.name)
        return True

    def _deliver_if_responsible(self, signal: Signal) -> None:
        home, listeners = logged_for(), _attached()
        # Deliver through the plugin copy loaded for this profile, which also gets its hooks, or else the
        # first copy.
        chosen = next((listener for listener in listeners if listener.home == home), None)
        if (chosen or next(iter(listeners), None)) is self:
            with using_home(home):
                if chosen or config.workbench_enabled():
                    self._deliver(signal)


def _attached() -> list[LogListener]:
    """The listeners of all plugin copies. Matched by name, since each copy has its own LogListener class."""
    handlers = logging.getLogger(next(iter(TEMPLATES))).handlers
    return [handler for handler in handlers if handler.name == NAME]  # type: ignore[misc]


def register_hooks(ctx: Any, app: App) -> None:
    ctx.register_hook("pre_llm_call", partial(before_turn, app))
    ctx.register_hook("pre_tool_call", partial(before_tool, app))
    ctx.register_hook("transform_tool_result", partial(after_skill_view, app))
    awaited = AwaitedReplies()
    ctx.register_hook("transform_llm_output", partial(under_reply, app, awaited))
    ctx.register_hook("post_llm_call", partial(after_reply, awaited))
    for name in filter(has_hook, OBSERVED):
        ctx.register_hook(name, partial(observe, app, name))
    if hasattr(ctx, "register_middleware"):
        ctx.register_middleware("llm_execution", partial(around_model_call, app))
        ctx.register_middleware("tool_execution", partial(around_tool_call, app))
    if hasattr(ctx, "register_system_prompt_section"):
        ctx.register_system_prompt_section("workbench", partial(system_prompt, app))
    listener = LogListener(lambda signal: notify(app, "log_signal", {"signal": signal}))
    listener.attach()
    if hasattr(ctx, "on_unload"):
        ctx.on_unload(partial(unload, app, listener))


def unload(app: App, listener: LogListener) -> None:
    listener.detach()
    with using_home(listener.home):
        notify(app, "on_unload", {})


def before_turn(app: App, **event: Any) -> dict[str, str] | None:
    """Listeners return text for the model. A review shares its chat's id, and must be told nothing."""
    texts = notify(app, "pre_llm_call", event, chat_only=True)
    return {"context": "\n\n".join(texts)} if texts else None


def before_tool(app: App, **event: Any) -> dict[str, str] | None:
    """A listener that returns a message refuses the call."""
    refusals = notify(app, "pre_tool_call", event)
    return {"action": "block", "message": refusals[0]} if refusals else None


def after_skill_view(app: App, **event: Any) -> str | None:
    """A listener that returns a text replaces the tool's answer. No other tool pays for this."""
    if event.get("tool_name") != "skill_view":
        return None
    return next(iter(notify(app, "transform_tool_result", event, chat_only=True)), None)


def under_reply(app: App, awaited: AwaitedReplies, **event: Any) -> str | None:
    """A listener returns the new reply, and a function that is given the reply as it went out."""
    for reply, follower in notify(app, "transform_llm_output", event):
        awaited[event.get("session_id")] = follower
        return str(reply)
    return None


def after_reply(awaited: AwaitedReplies, **event: Any) -> None:
    if follower := awaited.pop(event.get("session_id"), None):
        try:
            with waiting_at_most(HOOK_PATIENCE_SECONDS):
                follower(str(event.get("assistant_response")))
        except Exception:
            logger.exception("Workbench failed to note what a reply said")


def around_model_call(app: App, *, request: Any, next_call: Callable[[Any], Any], **event: Any) -> Any:
    """Listeners get neither the request nor `next_call`, so the call is made once, and as it was.

    They keep to memory and take no lock that is held across I/O. One that wants the outcome returns a
    function of `(response, error)`.
    """
    followers = notify(app, "llm_execution", event | {"original_request": None})
    try:
        response = next_call(request)
    except BaseException as error:
        _notify_followers(followers, None, error)
        raise
    _notify_followers(followers, response, None)
    return response


def around_tool_call(app: App, *, args: Any, next_call: Callable[[Any], Any], **event: Any) -> Any:
    """A listener may return a function that adds to the result of a `memory` call.

    Older hosts don't pass that tool's result through `transform_tool_result`.
    """
    is_memory = event.get("tool_name") == "memory"
    editors = notify(app, "tool_execution", event | {"args": args}) if is_memory else []
    result = next_call(args)
    for edit in editors:
        try:
            result = edit(result)
        except Exception:
            logger.exception("Workbench failed to add to a tool's result")
    return result


def _notify_followers(followers: list[Any], response: object, error: BaseException | None) -> None:
    for follower in followers:
        try:
            follower(response, error)
        except Exception:
            logger.exception("Workbench failed to note the end of a model call")


def observe(app: App, name: str, /, **event: Any) -> None:
    notify(app, name, event)


def system_prompt(app: App, event: Mapping[str, Any]) -> str:
    return "\n\n".join(notify(app, "system_prompt_section", event))


def notify(app: App, name: str, event: Mapping[str, Any], *, chat_only: bool = False) -> list[Any]:
    """Call each listener of the hook, and return the answers of those that gave one."""
    try:
        if chat_only and caller.in_background_review():
            return []
        workspace = caller.turn_workspace() if chat_only else None
        if history := event.get("conversation_history"):
            from ..host.messages import as_sent

            event = {**event, "conversation_history": as_sent(history)}
        env = app.env(HOOK, chat=event.get("session_id") or None, workspace=workspace)
    except Exception:
        logger.exception("Workbench skipped the %s hook", name)
        return []
    with env.db.task(), waiting_at_most(HOOK_PATIENCE_SECONDS):
        if chat_only:
            note_gateway(env)
        return _ask_listeners(env.for_bookkeeping() if name in HOOKS_WITHOUT_OUTPUT else env, name, event)


def _ask_listeners(env: Env, name: str, event: Mapping[str, Any]) -> list[Any]:
    answers = []
    for package, is_on in LISTENERS.items():
        try:
            listener = is_on(env.settings) and getattr(module_of(package, "hooks"), name, None)
            if listener and (answer := listener(env, event)):
                answers.append(answer)
        except Exception:
            logger.exception("Workbench's %s failed in the %s hook", package, name)
    return answers
