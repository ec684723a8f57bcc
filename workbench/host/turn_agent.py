"""What hooks and tools aren't told about their chat: its tools and its system prompt. All read only."""

import inspect
import sys
from pathlib import Path
from typing import Any

from .chats import query_sessions


def offers_tool(chat: str, tool: str) -> bool:
    """Whether the model can call the tool, be it through Tool Search. True where the host can't tell."""
    agent = _agent_of(chat)
    if agent is None or tool in agent.valid_tool_names:
        return True
    if "tool_call" not in agent.valid_tool_names:
        return False
    enabled, disabled = agent.enabled_toolsets, agent.disabled_toolsets
    return (enabled is None or _holds(enabled, tool)) and not _holds(disabled or [], tool)


def system_prompt_holds(chat: str, text: str) -> bool:
    """A resumed chat keeps the prompt that it started with, whatever a section would say today."""
    return text in (getattr(_agent_of(chat), "_cached_system_prompt", None) or "")


def stored_history_holds(home: Path, chat: str, text: str) -> bool:
    """Whether a hook once added the text to a message that the model still gets."""
    sql = "SELECT 1 FROM messages WHERE session_id = ? AND active AND role = 'user' AND instr(api_content, ?)"
    return bool(query_sessions(home, sql, chat, text))


def _holds(toolsets: list[str], tool: str) -> bool:
    from toolsets import resolve_toolset

    return any(tool in resolve_toolset(toolset) for toolset in toolsets)


def _agent_of(chat: str) -> Any:
    lifecycle = sys.modules.get("agent.subagent_lifecycle")
    agent = getattr(lifecycle, "get_active_subagent_parent", lambda: None)()
    # Where Hermes publishes no agent, it is a local of one of the calls that led here.
    # config.yaml would be no substitute: a flag, a cron job or a delegation gives a chat other tools.
    frame = inspect.currentframe()
    while frame and not _serves(agent, chat):
        if frame.f_globals.get("__name__", "").startswith("agent."):
            agent = frame.f_locals.get("agent")
        frame = frame.f_back
    return agent if _serves(agent, chat) else None


def _serves(agent: object, chat: str) -> bool:
    return getattr(agent, "session_id", None) == chat and hasattr(agent, "valid_tool_names")
