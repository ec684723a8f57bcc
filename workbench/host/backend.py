"""Where the agent's tools find their files."""

import os
from pathlib import Path

from ..core.files import expanded
from .chats import query_sessions
from .config import config_value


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


def _configured_folder() -> str:
    return expanded(str(config_value("terminal", "cwd")))
