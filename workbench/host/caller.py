"""Who is calling, from which chat, and where the agent's tools find their files."""

import contextvars
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from ..core.askers import LOCAL, STRANGER, Speaker
from ..core.files import expanded
from .chats import chat_folder, chat_for_key, query_sessions
from .config import config_value
from .profiles import current_home, profile_folder
from .stacks import caller_locals, running_review_call

MESSAGE_VARIABLES = ("chat_id", "chat_name", "thread_id", "user_id", "message_id", "profile")
# Hermes' names for callers that have no way to receive an attachment.
NOT_MESSAGING = {"acp", "api_server", "cli", "desktop", "local", "msgraph_webhook", "tui", "webhook"}
# Webhooks are excluded because anybody may be calling them.
OWNERS_PLATFORMS = {name for name in NOT_MESSAGING if "webhook" not in name}
DIRECT_CHAT_TYPES = ("dm", "direct", "private")


class TypedIn(NamedTuple):
    """The chat that typed a slash command."""

    # The chat's profile. Set only if the process serves several.
    home: Path | None = None
    # The session variables that Hermes would set for a turn in this chat.
    variables: Mapping[str, str] = {}
    # The host passed the chat to the handler explicitly. Such a host may run the command outside the chat's
    # process.
    is_named: bool = False
    # The call came from the messaging gateway, even if the chat is unknown.
    by_gateway: bool = False


class GatewayProcess:
    """Whether this process is the profile's messaging gateway."""

    is_this = False


def in_background_review() -> bool:
    """A review, or the curator. A review shares its chat's session id, so only this tells them apart."""
    with suppress(ImportError):
        from tools.skill_provenance import is_background_review

        return bool(is_background_review())
    with suppress(ImportError):
        from tools.skill_provenance import get_current_write_origin

        return bool(get_current_write_origin() == "background_review")
    return running_review_call().was_found_on_stack


def turn_workspace() -> Path:
    """The chat's folder, inside a turn's hooks and tools."""
    from agent.runtime_cwd import resolve_agent_cwd

    return Path(resolve_agent_cwd())


def bound_session() -> dict[str, str]:
    """What the host bound to this very call: KEY, PLATFORM, CHAT_ID and so on.

    Hermes' own getter falls back to the process's environment, which names whichever agent was built last.
    """
    return _session_in({variable.name: value for variable, value in contextvars.copy_context().items()})


def shell_variables() -> dict[str, str]:
    """The same, as Hermes passes it to the agent's shell."""
    return _session_in(os.environ)


def speaker_in(session: Mapping[str, str]) -> Speaker | None:
    """Who writes, by a session's variables. None where they name no platform, as in a terminal or a job."""
    if not (platform := session.get("PLATFORM")):
        return None
    # Older hosts set no chat type, so take it from the session key, where it follows the platform.
    in_key = session.get("KEY", "").partition(f":{platform}:")[2].partition(":")[0]
    return speaker_of(
        platform, session.get("CHAT_TYPE") or in_key, session.get("CHAT_ID"), session.get("USER_ID")
    )


def speaker_of(platform: str, chat_type: str | None, chat_id: str | None, user_id: str | None) -> Speaker:
    if platform in OWNERS_PLATFORMS:
        return LOCAL
    if chat_type in DIRECT_CHAT_TYPES:
        return Speaker(f"{platform}:{user_id or chat_id}") if user_id or chat_id else STRANGER
    # A channel post has no sender, so the chat id stands in for one.
    return Speaker(f"{platform}:{user_id or chat_id}", f"{platform}:{chat_id}") if chat_id else STRANGER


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
    """Set the session variables, unless the host has. Nothing resets them, so use a copied context."""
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


def terminal_elsewhere() -> str | None:
    """The terminal's backend, unless it is this machine."""
    named = (config_value("terminal", "backend"), os.environ.get("TERMINAL_ENV"))
    return next((one for name in named if (one := str(name or "local").strip().lower()) != "local"), None)


def remote_backend() -> str | None:
    """The terminal's backend, or None if the workspace's files are local, as with a Docker mount."""
    backend = terminal_elsewhere()
    mounted = backend == "docker" and config_value("terminal", "docker_mount_cwd_to_workspace") is True
    return None if mounted else backend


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
    """Read the call stack: older hosts give a handler no chat, and Desktop and the TUI give no profile."""
    for found in caller_locals(lambda frame: frame.f_globals.get("__name__", "").startswith("tui_gateway.")):
        if isinstance(session := found.get("session"), dict):
            home, key, cwd = (session.get(name) or "" for name in ("profile_home", "session_key", "cwd"))
            return TypedIn(Path(home) if home else None, {"session_key": key, "cwd": str(cwd)})
    for found in caller_locals(lambda frame: frame.f_code.co_name == "_handle_message"):
        if (source := found.get("source")) and (key := found.get("_quick_key")):
            sender = _sender(source)
            return TypedIn(_home_of(sender), sender | {"session_key": key, "platform": source.platform.value})
    from_gateway = caller_locals(lambda frame: frame.f_globals.get("__name__", "").startswith("gateway."))
    return TypedIn(by_gateway=next(from_gateway, None) is not None)


def _session_in(variables: Mapping[str, object]) -> dict[str, str]:
    """A cron job has DELIVER_PLATFORM and DELIVER_CHAT_ID instead."""
    return {
        name.removeprefix("HERMES_SESSION_").removeprefix("HERMES_CRON_AUTO_"): value
        for name, value in variables.items()
        if name.startswith(("HERMES_SESSION_", "HERMES_CRON_AUTO_")) and isinstance(value, str) and value
    }


def _sender(source: object) -> dict[str, str]:
    if isinstance(source, Mapping):
        source = SimpleNamespace(**source)
    return {name: str(getattr(source, name, None) or "") for name in MESSAGE_VARIABLES}


def _home_of(sender: Mapping[str, str]) -> Path | None:
    return profile_folder(sender["profile"]) if sender["profile"] else None


def _configured_folder() -> str:
    return expanded(str(config_value("terminal", "cwd")))
