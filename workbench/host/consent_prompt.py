"""Hermes' own prompt for one yes or no. It asks every time, whatever yolo or an allowlist says."""

import re
from collections.abc import Callable
from contextlib import suppress

from ..core.output import Piece
from .caller import bound_session, classic_cli
from .delivery import replying_app
from .replies import is_read_by_a_person
from .stacks import calling_agent

# Hermes' names for the platforms of agents that nobody is talking to.
UNATTENDED = ("cron", "curator", "subagent")
# In these apps the prompt shows a long command but truncates the description. Others show 200 characters of
# it.
APPS_WITH_BUTTONS = ("discord", "feishu", "matrix", "slack", "teams", "telegram", "whatsapp_cloud")
ROOM_IN_A_WINDOW, ROOM_IN_AN_APP = 6000, 1400
ROOM_BY_APP = {"whatsapp_cloud": 800}
YES = ("once", "session", "always")

Prompt = Callable[[str, str], bool]


def is_unattended(chat: str | None) -> bool:
    return _platform_of(chat) in UNATTENDED


def prompt_for(chat: str | None) -> Prompt | None:
    """What asks the person in this chat, given a change and a word on it. None if nobody would see it."""
    if not is_read_by_a_person(chat, platform := _platform_of(chat)):
        return None
    return _prompt_in_terminal() if platform == "cli" else ask_through_gateway


def room() -> int:
    """The characters of a change that the prompt shows without cutting."""
    app = replying_app()
    return ROOM_BY_APP.get(app.name, ROOM_IN_AN_APP) if app else ROOM_IN_A_WINDOW


def ask_through_gateway(change: str, description: str) -> bool:
    if app := replying_app():
        block = app.markdown(Piece(change, ""))
        if app.name in APPS_WITH_BUTTONS:
            change = block.removeprefix("```\n").removesuffix("\n```")
        else:
            change, description = "Workbench: the change below", f"{description}\n{block}"
    from tools.approval import _is_gateway_approval_context

    if _is_gateway_approval_context():
        return _request_consent(change, description) == "accept"
    return _ask_gateway_directly(change, description) in YES


def ask_in_terminal(change: str, description: str, callback: Callable[..., str]) -> bool:
    """Prompt in the terminal directly. Older hosts' consent call lacks a callback and always declines."""
    from tools.approval import prompt_dangerous_approval

    # The terminal reflows the text as one paragraph, so tie each `+` or `-` to its line with a no-break
    # space.
    change = " · ".join(re.sub(r"^([-+]) ", "\\1\u00a0", line.strip()) for line in change.split("\n"))
    choice = prompt_dangerous_approval(change, description, allow_permanent=False, approval_callback=callback)
    return choice in YES


def _platform_of(chat: str | None) -> str | None:
    return getattr(calling_agent(chat), "platform", None)


def _request_consent(change: str, description: str) -> object:
    with suppress(ImportError):
        from tools.approval_prompt import request_elicitation_consent

        return request_elicitation_consent(change, description, surface="workbench")
    from tools.approval import request_elicitation_consent as on_older_hosts

    return on_older_hosts(change, description, surface="workbench")


def _ask_gateway_directly(change: str, description: str) -> object:
    """Ask the gateway directly: after running a cron job, an older host's consent call reads stdin."""
    from tools.approval import _await_gateway_decision, _gateway_notify_cbs

    key, kind = bound_session().get("KEY"), "mcp_elicitation"
    if not (show := _gateway_notify_cbs.get(key)):
        return None
    request = {"command": change, "description": description, "pattern_key": kind, "pattern_keys": [kind]}
    decision = _await_gateway_decision(key, show, request, surface="workbench")
    return decision.get("resolved") and not decision.get("cancelled") and decision.get("choice")


def _prompt_in_terminal() -> Prompt | None:
    """Only the running chat's own callback counts. A subagent's may say yes to everything."""
    from tools.terminal_tool import _get_approval_callback

    callback, cli = _get_approval_callback(), classic_cli()
    if cli is None or getattr(callback, "__self__", None) is not cli:
        return None
    return lambda change, description: ask_in_terminal(change, description, callback)
