"""`open` and `promote`: a draft leaves the scratchpad."""

import os
from pathlib import Path
from typing import Literal

from pydantic import Field

from ..core.decoding import decode
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Result
from ..core.output import Output
from ..core.text import span
from ..host import delivery, file_tools, turn_agent
from ..host.lineage import lineage
from . import files, scope
from .models import Draft, DraftArgs, described
from .patching import with_newlines


class DraftPromoteArgs(DraftArgs):
    path: str = Field(
        min_length=1, max_length=4096, description="Where the file goes: an absolute or ~ path."
    )
    overwrite: bool = Field(False, description="Replace a file that is already there.")


class DraftOpening(Draft):
    shown: Literal["viewer", "attachment", "path"]
    attachment: str | None = Field(None, description="The line that makes a messaging app deliver the file.")
    note: str | None = None


class DraftPromotion(Result):
    chat: str
    name: str
    version: int
    path: str = Field(description="The file that was written.")
    replaced: bool


def open_draft(env: Env, args: DraftArgs) -> DraftOpening:
    """Show a draft to the user.

    It opens in Desktop's viewer, or arrives as a file in a messaging app. Elsewhere this gives its path.
    """
    with scope.chosen_folder(env, args.chat) as folder:
        record, _ = scope.existing(folder, args.name)
    path, draft = folder.path / record.name, described(env, record)
    in_chat = env.surface in {"chat", "tool"}
    if in_chat and delivery.show_in_desktop(path):
        return DraftOpening(**draft, shown="viewer")
    if not (in_chat and delivery.in_messaging_app()):
        return DraftOpening(**draft, shown="path")
    if not (attachment := delivery.attachment(path)):
        note = (
            "Hermes' delivery policy doesn't let this file be sent. The owner can add "
            f"{span(str(folder.path.parent))} to `gateway.media_delivery_allow_dirs` in config.yaml."
        )
        return DraftOpening(**draft, shown="path", note=note)
    # Hermes delivers what a reply names, but not what a plugin's tool result does.
    task = "To deliver it, end your reply with the `attachment` line." if env.surface == "tool" else None
    return DraftOpening(**draft, shown="attachment", attachment=f"MEDIA:{attachment}", note=task)


def promote(env: Env, args: DraftPromoteArgs) -> DraftPromotion:
    """Copy a draft to a real file.

    Hermes' own `write_file` does the writing, so its approvals and guards apply.
    """
    if env.surface == "tool" and not turn_agent.offers_tool(env.chat or "", "write_file"):
        raise WorkbenchError(
            "forbidden",
            "This chat has no file tools, so you can't write files. The user can promote the draft.",
        )
    # The lock is let go first: an approval may take minutes.
    with scope.chosen_folder(env, args.chat) as folder:
        record, content = scope.existing(folder, args.name)
    text = files.text_of(record.name, content)
    target = _target(env, record.chat, args.path, record.name)
    replaced = os.path.lexists(target)
    if args.overwrite or not replaced:
        # Hermes' file tools may work in a sandbox, whose files only they can see.
        replaced = file_tools.read_through(target, record.chat) or replaced
    if replaced and not args.overwrite:
        flag = "set overwrite" if env.surface == "tool" else "add `--overwrite`"
        raise WorkbenchError("conflict", f"{span(str(target))} exists. Choose another path, or {flag}.")
    file_tools.write_file(target, content.decode(), record.chat)
    # Hermes keeps the line ends and byte order mark of a file that it replaces.
    written = decode(target.read_bytes(), "replace") if target.is_file() else None
    if written is None or with_newlines(written) != with_newlines(text):
        raise WorkbenchError(
            "unavailable",
            f"Hermes reported no error, but {span(str(target))} doesn't hold the draft. If Hermes' terminal "
            "runs in a container or on another machine, look for the file there.",
        )
    return DraftPromotion(
        chat=record.chat, name=record.name, version=record.version, path=str(target), replaced=replaced
    )


def show_opening(result: DraftOpening, out: Output) -> None:
    if result.shown == "viewer":
        out.line(f"Sent {out.code(result.name)} to Desktop's viewer.")
    if result.attachment:
        out.line(f"{out.code(result.name)}, version {result.version}:")
        out.attachments.append(result.attachment.removeprefix("MEDIA:"))
    else:
        out.line(out.code(result.path))
    if result.note:
        out.line(result.note)


def show_promotion(result: DraftPromotion, out: Output) -> None:
    verb = "replacing the file at" if result.replaced else "to"
    out.line(f"Wrote version {result.version} of {out.code(result.name)} {verb} {out.code(result.path)}.")
    out.line("The draft stays in the scratchpad.")


def _target(env: Env, chat: str, typed: str, name: str) -> Path:
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    if not path.is_absolute():
        example = (env.workspace or Path.home()) / name
        raise WorkbenchError(
            "invalid",
            f"{span(typed, 100)} isn't an absolute or `~` path. Give one such as {span(str(example))}.",
        )
    if typed.endswith(("/", os.sep)) or path.is_dir():
        path /= name
    real = _real(path)
    if any(
        real.is_relative_to(_real(kept)) for kept in (env.data, env.home / "memories", env.home / "pending")
    ):
        raise WorkbenchError(
            "forbidden", "That folder holds Workbench's data or Hermes' memory. Choose a path outside it."
        )
    if env.surface == "chat":
        _require_in_workspace(env, chat, real)
    return path


def _require_in_workspace(env: Env, chat: str, real: Path) -> None:
    """Anyone who may message the bot can type a chat command."""
    recorded = (Path(session.cwd) for session in reversed(lineage(env.home, chat)) if session.cwd)
    workspace = env.workspace or next(recorded, None)
    if workspace is None or not real.is_relative_to(_real(workspace)):
        where = span(str(workspace)) if workspace else "and Hermes records none for this chat"
        raise WorkbenchError(
            "forbidden",
            f"Typed in chat, `promote` stays inside the workspace, {where}. "
            "Ask the agent, or use `hermes wb scratch promote` in a terminal.",
        )


def _real(path: Path) -> Path:
    # Path.resolve raises on a loop of links.
    return Path(os.path.realpath(path))
