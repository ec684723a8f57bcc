"""What the model is told about drafts, and when cleanup runs.

The code that keeps drafts is imported only in a profile that has had one, to spare a chat's first turn.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.patience import patience_for_long_work
from ..host import turn_agent
from ..host.messages import history_texts
from ..host.tool_calls import FILE_TOOLS, SHELL_TOOLS, named_paths, written_paths
from .files import drafts_root, folder_of

# Only the heading is searched for in a chat, so that an older release's wording counts as the rule.
RULE_HEADING = "[Workbench: where drafts go]"
RULE = (
    f"{RULE_HEADING} Drafts for the user to see or revise go in the `scratchpad` tool (or tool_search for "
    "it), throw-away files in a temp folder, project work in its real files."
)
NOTICE = "[Workbench] The user changed these scratchpad drafts. Use `diff` or `read` before relying on one:"
MAX_NOTICES = 20


class SessionsWithoutDrafts(set[str]):
    """Sessions that continue no chat with drafts. That never changes, so Hermes is asked only once."""


def system_prompt_section(env: Env, event: Mapping[str, Any]) -> str | None:
    chat = env.chat or ""
    wanted = env.settings.scratchpad_rule == "once" and turn_agent.offers_tool(chat, "scratchpad")
    return RULE if wanted and not turn_agent.stored_history_holds(env.home, chat, RULE_HEADING) else None


def pre_llm_call(env: Env, event: Mapping[str, Any]) -> str | None:
    if not env.chat:
        return None
    history = event.get("conversation_history") or ()
    parts = [RULE] if _lacks_rule(env, env.chat, history) else []
    if drafts_root(env).is_dir() and (changes := _user_changes(env, env.chat)):
        told = {line for text in history_texts(history) if NOTICE in text for line in text.split("\n")}
        if news := [line for line in changes if line not in told]:
            parts.append("\n".join([NOTICE, *news[:MAX_NOTICES]]))
    return "\n\n".join(parts) if parts and turn_agent.offers_tool(env.chat, "scratchpad") else None


def pre_tool_call(env: Env, event: Mapping[str, Any]) -> str | None:
    """Refuse Hermes' file tools on drafts: they'd overwrite the user's edits, and be credited to the user."""
    root = drafts_root(env)
    _record_around_shell(env, event, "user")
    if event.get("tool_name") not in FILE_TOOLS or not root.is_dir():
        return None
    if root.resolve() not in {path.parent.parent for path in written_paths(event)}:
        return None
    return "That is a scratchpad draft. Change it with the `scratchpad` tool, which keeps the user's edits."


def post_tool_call(env: Env, event: Mapping[str, Any]) -> None:
    if event.get("status") != "blocked":
        _record_around_shell(env, event, "agent")


def on_session_end(env: Env, event: Mapping[str, Any]) -> None:
    """Hermes calls this after every turn."""
    if drafts_root(env).is_dir():
        from .cleanup import HourlyCleanup

        if (hourly := env.profile.local(HourlyCleanup)).is_due(env):
            hourly.ask(env)


def on_session_delete(env: Env, event: Mapping[str, Any]) -> None:
    """Newer Hermes versions call this for archived chats too. Those can return, so keep their drafts."""
    if event.get("reason") != "archive" and drafts_root(env).is_dir():
        from .cleanup import remove_deleted

        remove_deleted(env, event.get("deleted_ids") or [event["session_id"]])


def _record_around_shell(env: Env, event: Mapping[str, Any], editor: Literal["user", "agent"]) -> None:
    """Record drafts before and after a shell command, so that its edits are credited to the agent."""
    root = drafts_root(env)
    if event.get("tool_name") not in SHELL_TOOLS or not env.chat or not root.is_dir():
        return
    if named := [path for path in named_paths(env.home, event) if root in path.parents]:
        from . import chats, folder

        chat = chats.chat_of(env, env.chat)
        if any(path.is_relative_to(folder_of(env, chat)) for path in named):
            with suppress(WorkbenchError), folder.opened(env, chat, patience_for_long_work(), editor):
                pass


def _lacks_rule(env: Env, chat: str, history: Any) -> bool:
    if env.settings.scratchpad_rule != "once":
        return env.settings.scratchpad_rule == "every_turn"
    if turn_agent.system_prompt_holds(chat, RULE_HEADING):
        return False
    return not any(RULE_HEADING in text for text in history_texts(history))


def _user_changes(env: Env, session: str) -> list[str]:
    """A line for each draft that the user has changed since the agent saw it."""
    from . import chats, folder

    if not (chat := _chat_with_drafts(env, session)):
        return []
    chats.keep_alive(env, chat)
    lines = []
    # If another process holds the lock, don't delay the turn: the next turn reports the changes.
    with suppress(WorkbenchError):
        for record in folder.current(env, chat, patience_for_long_work()):
            name = json.dumps(record.name, ensure_ascii=False)
            if record.deleted_by == "user" and record.seen:
                lines.append(f"- {name}: deleted at version {record.version}")
            elif record.unseen and not record.deleted_at:
                lines.append(f"- {name}: {'edited' if record.seen else 'added'}, version {record.edited}")
    return lines


def _chat_with_drafts(env: Env, session: str) -> str | None:
    from . import chats

    if chat := chats.known_as(env, session):
        return chat
    unrelated = env.profile.local(SessionsWithoutDrafts)
    if session not in unrelated and folder_of(env, chat := chats.chat_of(env, session)).is_dir():
        return chat
    unrelated.add(session)
    return None
