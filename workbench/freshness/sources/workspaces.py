"""Workspaces, and the files in them, as callers name them."""

import os
from pathlib import Path

from pydantic import Field

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.files import expanded
from ...core.models import Args
from ...core.phrasing import span, valid_unicode
from ...core.steps import step
from ...host.caller import chat_folders, imposed_folder
from ...host.profiles import current_home
from .check import require_local_files
from .models import FilePath


class WorkspaceArgs(Args):
    workspace: FilePath | None = Field(
        None, title="DIR", description="The workspace, if not this chat's or this terminal's folder."
    )


def recorded_workspaces() -> list[str]:
    return list(dict.fromkeys(map(os.path.realpath, chat_folders(current_home()))))


def chosen_workspace(env: Env, typed: str | None) -> str | None:
    """The canonical workspace that a call is about; None if neither the caller nor the host names one."""
    own = os.path.realpath(env.workspace) if env.workspace else None
    if typed is None:
        if env.asker.has_folder and not env.chat and (imposed := imposed_folder()):
            own = os.path.realpath(imposed)
        return _storable(own) if own else None
    folder = Path(own or "", expanded(typed))
    if not folder.is_absolute():
        raise WorkbenchError("invalid", f"Give the workspace as a full path, not {span(typed, 200)}.")
    chosen = os.path.realpath(folder)
    if not env.asker.names_any_path and chosen != own and chosen not in recorded_workspaces():
        raise WorkbenchError(
            "forbidden",
            f"In chat, you can name only the folder of some chat, and {span(typed, 200)} isn't one. "
            "Use a terminal or the Workbench panel.",
        )
    return _storable(chosen)


def required_workspace(env: Env, typed: str | None) -> str:
    """The workspace of a new source."""
    require_local_files()
    workspace = chosen_workspace(env, typed)
    if workspace is None and env.asker.names_any_path:
        raise WorkbenchError("invalid", "Set `workspace` to the full path of the folder that holds the file.")
    if workspace is None:
        problem = "This Hermes doesn't tell a command which folder its chat works in."
        if examples := " or ".join(map(span, recorded_workspaces()[:3])):
            raise WorkbenchError(
                "invalid", f"{problem} Name one, such as {examples}.", step("Add", workspace="DIR")
            )
        raise WorkbenchError("invalid", f"{problem} Use a terminal, or ask the agent.")
    return workspace


def path_in(workspace: str, typed: str) -> str:
    """A file's path from the workspace. Links inside it are left as they are, for the check to refuse."""
    full = Path(workspace, expanded(typed))
    # Find the workspace by real path: the typed path may reach it through a symlink, like /tmp on macOS.
    root = next(
        (above for above in [*reversed(full.parents), full] if os.path.realpath(above) == workspace), None
    )
    parts: list[str] = []
    for part in full.relative_to(root).parts if root else [".."]:
        if part != "..":
            parts.append(part)
        elif parts and not os.path.islink(Path(workspace, *parts)):  # noqa: PTH114 - never raises
            parts.pop()
        else:
            raise WorkbenchError(
                "forbidden",
                f"{span(typed, 200)} leads outside the workspace {span(workspace)}. Choose a file inside it.",
            )
    return "/".join(parts) or "."


def _storable(workspace: str) -> str:
    if valid_unicode(workspace) != workspace:
        raise WorkbenchError(
            "invalid", f"The name of {span(workspace)} isn't valid Unicode. Rename the folder."
        )
    return workspace
