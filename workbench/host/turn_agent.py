"""What hooks and tools aren't told about their chat: its tools, memory stores and system prompt."""

from contextlib import suppress
from pathlib import Path

from .chats import query_sessions
from .memory import TARGETS, Target, is_enabled
from .stacks import calling_agent

AGENT_FLAGS: dict[Target, str] = {"memory": "_memory_enabled", "user": "_user_profile_enabled"}


def offers_tool(chat: str, tool: str) -> bool:
    """Whether the model can call the tool, be it through Tool Search. True where the host can't tell."""
    # Ask the agent, not config.yaml: a command-line flag, a cron job or a delegation can change a chat's
    # tools.
    agent = calling_agent(chat)
    if not hasattr(agent, "valid_tool_names") or tool in agent.valid_tool_names:
        return True
    if "tool_call" not in agent.valid_tool_names:
        return False
    enabled, disabled = agent.enabled_toolsets, agent.disabled_toolsets
    with suppress(ImportError):
        return (enabled is None or _toolsets_include(enabled, tool)) and not _toolsets_include(
            disabled or [], tool
        )
    return True


def defers_tool(chat: str, tool: str) -> bool:
    """Whether the model can call the tool only through Tool Search."""
    return tool not in getattr(calling_agent(chat), "valid_tool_names", [tool]) and offers_tool(chat, tool)


def system_prompt_holds(chat: str, text: str) -> bool:
    """A resumed chat keeps the prompt that it started with, whatever a section would say today."""
    return text in system_prompt_of(chat)


def system_prompt_of(chat: str | None) -> str:
    """Empty where the host can't tell."""
    return getattr(calling_agent(chat), "_cached_system_prompt", None) or ""


def stored_history_holds(home: Path, chat: str, text: str) -> bool:
    """Whether a hook once added the text to a message that the model still gets."""
    sql = "SELECT 1 FROM messages WHERE session_id = ? AND active AND role = 'user' AND instr(api_content, ?)"
    return bool(query_sessions(home, sql, chat, text))


def stores_given_to(chat: str | None) -> list[Target]:
    """A subagent gets none, whatever config.yaml says. Where there is no agent to ask, that file decides."""
    agent = calling_agent(chat) if chat else None
    return [target for target in TARGETS if is_enabled(target) and getattr(agent, AGENT_FLAGS[target], True)]


def _toolsets_include(toolsets: list[str], tool: str) -> bool:
    from toolsets import resolve_toolset

    return any(tool in resolve_toolset(toolset) for toolset in toolsets)
