"""The `workbench` tool in a turn whose person answers Hermes' real prompt, in this process."""

import contextvars
from dataclasses import dataclass
from types import SimpleNamespace

from workbench.surfaces.agents_commands import run_agents_command

_listening = set()


@dataclass
class Asked:
    answer: str
    # All that the person was shown.
    prompts: list[str]


def ask(wb, command, choice="once", *, person=None, platform=None, meanwhile=None, review=False):
    """`person` is one in a messaging app. `meanwhile` runs while the prompt is open."""
    from gateway.session_context import set_session_vars
    from tools import approval

    variables = person.variables if person else {"platform": "desktop", "session_key": "chat-1"}
    key, chat, prompts = variables["session_key"], person.chat if person else "chat-1", []

    def answer(request):
        prompts.append(f"{request['command']}\n{request['description']}")
        if meanwhile:
            contextvars.Context().run(meanwhile)
        approval.resolve_gateway_approval(key, choice)

    def turn(agent):
        set_session_vars(**variables)
        return wb.in_turn(lambda: run_agents_command(wb.app, {"command": command}, chat), review=review)

    is_outermost = key not in _listening
    if is_outermost:
        _listening.add(key)
        approval.register_gateway_notify(key, answer)
    try:
        agent = SimpleNamespace(session_id=chat, platform=platform or variables["platform"])
        return Asked(contextvars.copy_context().run(turn, agent), prompts)
    finally:
        if is_outermost:
            _listening.remove(key)
            approval.unregister_gateway_notify(key)
