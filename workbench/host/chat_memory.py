"""Which memory stores a chat is given."""

from .memory import TARGETS, Target, is_enabled
from .stacks import calling_agent

AGENT_FLAGS: dict[Target, str] = {"memory": "_memory_enabled", "user": "_user_profile_enabled"}


def stores_given_to(chat: str | None) -> list[Target]:
    """A subagent gets none, whatever config.yaml says. Where there is no agent to ask, that file decides."""
    agent = calling_agent(chat) if chat else None
    return [target for target in TARGETS if is_enabled(target) and getattr(agent, AGENT_FLAGS[target], True)]
