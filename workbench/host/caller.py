"""Who is calling, from which chat, and where the agent's tools find their files."""

import contextvars
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from ..core.files import expanded
from .chats import chat_folder, chat_for_key, query_sessions
from .config import config_value
from .profiles import current_home, profile_folder
from .stacks import caller_locals, review_work

MESSAGE_VARIABLES = ("chat_id", "chat_name", "thread_id", "user_id", "message_id", "profile")
# Hermes' names for callers that have no way to receive an attachment.
NOT_MESSAGING = {"acp", "api_server", "cli", "desktop", "local", "msgraph_webhook", "tui", "webhook"}


class TypedIn(NamedTuple):
    """The chat that typed a slash command."""

    # Set where the process serves several profiles.
    home: Path | None = None
    # As Hermes binds them for a turn.
    variables: Mapping[str, str] = {}
    # The host named the chat itself. Such a host may run the command in another process than the chat's.
    is_named: bool = False


def in_background_review() -> bool:
    """A review, or the curator. A review shares its chat's session id, so only this tells them apart."""
    with suppress(ImportError):
        from tools.skill_provenance import is_background_review

        return bool(is_background_review())
    with suppress(ImportError):
        from tools.skill_provenance import get_current_write_origin

        return bool(get_current_write_origin() == "background_review")
    return review_work().is_exact


def turn_workspace() -> Path:
    """The chat's folder, inside a turn's hooks and tools."""
    from agent.runtime_cwd import resolve_agent_cwd

    return Path(resolve_agent_cwd())


def bound_session() -> dict[str, str]:
    """What the host bound to this very call: KEY, PLATFORM, CHAT_ID and so on.

    Hermes' own getter falls back to the process's environment, which names whichever agent was built last.
    """
    return {
        variable.name.removeprefix("HERMES_SESSION_"): value
        for variable, value in contextvars.copy_context().items()
        if variable.name.startswith("HERMES_SESSION_") and isinstance(value, str) and value
    }


def typed_in(session_id: str, session_key: str, platform: str, source: object) -> TypedIn:
    """From a slash handler's keywords, which older hosts leave empty. Call it on the handler's own thread."""
    found = _typed_in_by_stack()
    if not (session_id or session_key or platform):
        return found
    if found.variables.get("session_key") not in {session_id, session_key} - {""}:
        found = TypedIn()
    named = {"session_id": session_id, "session_key": session_key or session_id, "platform": platform}
    sender = _sender(source)
    return TypedIn(found.home or _home_of(sender), {**found.variables, **sender, **named}, is_named=True)


def bind_session(typed: TypedIn) -> None:
    """Unless the host has. Nothing unbinds them, so call it in a copy of the context."""
    bound = bound_session()
    if typed.is_named or (typed.variables and typed.variables["session_key"] != bound.get("KEY")):
        from gateway.session_context import set_session_vars

        is_bound = typed.variables["session_key"] == bound.get("KEY")
        set_session_vars(**typed.variables, source=bound.get("SOURCE", "") if is_bound else "")


def slash_caller(typed: TypedIn) -> tuple[str | None, Path | None]:
    """The chat that typed a slash command and its folder, each None where the host can't tell."""
    if typed.is_named:
        chat = typed.variables["session_id"] or None
        folder = typed.variables.get("cwd") or chat_folder(current_home(), chat)
        in_messaging = typed.variables["platform"] not in NOT_MESSAGING
        return chat, Path(folder) if folder else turn_workspace() if in_messaging else None
    if key := bound_session().get("KEY"):
        return chat_for_key(current_home(), key), turn_workspace()
    if cli := classic_cli():
        return getattr(cli, "session_id", None), turn_workspace()
    return None, None


def classic_cli() -> Any:
    """The running `hermes chat`, if this process is one."""
    with suppress(ImportError, AttributeError):
        from hermes_cli.plugins import get_plugin_manager

        return get_plugin_manager()._cli_ref
    return None


def shell_session() -> str | None:
    """What Hermes leaves in the environment of the agent's own shell."""
    return os.environ.get("HERMES_SESSION_ID") or os.environ.get("HERMES_SESSION_KEY") or None


def terminal_caller() -> tuple[str | None, Path]:
    """The chat whose shell this is, if any, and the folder that it or a new chat would work in."""
    session = shell_session()
    chat = session and chat_for_key(current_home(), session)
    return chat, Path(chat_folder(current_home(), chat) or Path.cwd())


def remote_backend() -> str | None:
    """The terminal backend's name, if the agent's files are not this machine's."""
    terminal = config_value("terminal") or {}
    backend = str(terminal.get("backend") or "local").strip().lower()
    if backend == "local":
        backend = os.environ.get("TERMINAL_ENV", "").strip().lower() or "local"
    mounted = backend == "docker" and terminal.get("docker_mount_cwd_to_workspace") is True
    return None if backend == "local" or mounted else backend


def chat_folders(home: Path) -> list[str]:
    """The folders that Hermes records for chats, the latest first.

    A messaging chat has none of its own, and works in `terminal.cwd`.
    """
    rows = query_sessions(
        home, "SELECT cwd FROM sessions WHERE cwd != '' GROUP BY cwd ORDER BY max(started_at) DESC"
    )
    folders = [*(row["cwd"] for row in rows or ()), _configured_folder()]
    return [folder for folder in folders if Path(folder).is_absolute()]


def imposed_folder() -> Path | None:
    """`terminal.cwd`, where a chat started in a terminal would work there instead of in the current folder.

    A host that does so exports the setting to every command as it starts.
    """
    folder = _configured_folder()
    return Path(folder) if os.environ.get("TERMINAL_CWD") == folder and Path(folder).is_dir() else None


def _typed_in_by_stack() -> TypedIn:
    """Older hosts bind no chat for a handler, and in Desktop and the TUI no host binds the chat's profile."""
    for found in caller_locals(lambda frame: frame.f_globals.get("__name__", "").startswith("tui_gateway.")):
        if isinstance(session := found.get("session"), dict):
            home, key, cwd = (session.get(name) or "" for name in ("profile_home", "session_key", "cwd"))
            return TypedIn(Path(home) if home else None, {"session_key": key, "cwd": str(cwd)})
    for found in caller_locals(lambda frame: frame.f_code.co_name == "_handle_message"):
        if (source := found.get("source")) and (key := found.get("_quick_key")):
            sender = _sender(source)
            return TypedIn(_home_of(sender), sender | {"session_key": key, "platform": source.platform.value})
    return TypedIn()


def _sender(source: object) -> dict[str, str]:
    if isinstance(source, Mapping):
        source = SimpleNamespace(**source)
    return {name: str(getattr(source, name, None) or "") for name in MESSAGE_VARIABLES}


def _home_of(sender: Mapping[str, str]) -> Path | None:
    return profile_folder(sender["profile"]) if sender["profile"] else None


def _configured_folder() -> str:
    return expanded(str(config_value("terminal", "cwd")))
