"""`open`, `promote` and `copy`: a draft goes somewhere outside its chat's folder."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Literal

from pydantic import Field

from ..core.env import Env
from ..core.errors import Code, WorkbenchError
from ..core.files import expanded, may_be_inside
from ..core.models import Positive, Ref, Result
from ..core.output import Output
from ..core.phrasing import plural, span
from ..core.steps import step
from ..host import delivery, file_tools, turn_agent
from ..host.caller import remote_backend
from ..host.chats import LAST, lineage
from ..host.screening import without_secrets
from ..text.decoding import decode, with_newlines
from . import files, scope, versions
from .folder import StoredDraft, opened
from .models import Draft, DraftArgs, described

# Hermes' redaction also hides phone numbers and names like MAX_TOKENS. These don't count as credentials.
NO_SECRET = re.compile(r"\+\d{7,15}\b|max_?tokens|authors?\b", re.IGNORECASE)
SEALED = (
    "The old file looks like credentials, so the agent can't read that version. "
    "A person can promote it back in a terminal."
)


class DraftPromoteArgs(DraftArgs):
    path: str = Field(
        min_length=1,
        max_length=4096,
        description="Where the file goes. A relative path starts at the workspace.",
    )
    overwrite: bool = Field(False, description="Replace a file that is already there.")
    version: Positive | None = Field(None, description="A version number from history.")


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
    kept_version: int | None = Field(description="The version of the draft that holds the replaced file.")
    note: str | None = Field(description="Set where the agent can't read that version.")
    undo: str | None


class Destination(Result):
    folder: str
    folder_exists: bool = Field(description="If not, `promote` makes it.")


class DraftCopyArgs(DraftArgs):
    source: Ref | None = Field(
        None,
        alias="from",
        title="CHAT",
        description="The chat that has the draft, if several do. `last` is the latest of them.",
    )
    new_name: Ref | None = Field(None, alias="as", title="NAME", description="Another name for the copy.")


class DraftCopy(Draft):
    source: str = Field(description="The chat that has the original.")
    versions: int = Field(description="How many versions were copied; 0 if the chat had the same text.")
    undo: str | None


def open_draft(env: Env, args: DraftArgs) -> DraftOpening:
    """Show a draft to the user.

    It opens in Desktop's viewer, or arrives as a file in a messaging app. Elsewhere this gives its path.

    With `gateway.strict` on, add the `drafts` folder to `gateway.media_delivery_allow_dirs`.
    """
    with scope.folder_to_read(env, args.chat, args.name) as (folder, name):
        record, _ = scope.existing(folder, name)
    path, draft = folder.path / record.name, described(env, record)
    if env.asker.in_chat and delivery.show_in_desktop(path):
        return DraftOpening(**draft, shown="viewer")
    if not (env.asker.in_chat and delivery.in_messaging_app()):
        return DraftOpening(**draft, shown="path")
    if not (attachment := delivery.attachment(path)):
        note = (
            "Hermes' delivery policy doesn't let this file be sent. The owner can add "
            f"{span(str(folder.path.parent))} to `gateway.media_delivery_allow_dirs` in config.yaml."
        )
        return DraftOpening(**draft, shown="path", note=note)
    # Hermes attaches files named in a reply but not in a plugin's tool result, so the model must repeat it.
    task = "To deliver it, end your reply with the `attachment` line." if env.asker.is_model else None
    return DraftOpening(**draft, shown="attachment", attachment=f"MEDIA:{attachment}", note=task)


def destination(env: Env, args: DraftPromoteArgs) -> Destination:
    """Say in which folder `promote` would write."""
    with scope.folder_to_read(env, args.chat, args.name) as (drafts, name):
        folder = _target(env, drafts.chat, args.path, name).parent
    return Destination(folder=str(folder), folder_exists=folder.is_dir())


def promote(env: Env, args: DraftPromoteArgs) -> DraftPromotion:
    """Copy a draft to a real file.

    Hermes' own `write_file` does the writing, so its approvals and guards apply.

    - A file that `--overwrite` replaces is kept as a version of the draft. If it looks like credentials, only
      you can read that version, in a terminal or the panel.
    - What couldn't be put back is never replaced: a file over 2 MB or not UTF-8, a broken link, or a file
      where Hermes' terminal runs in a container or over SSH. There, a new file can't be confirmed either.
    - Workbench's data and Hermes' `memories` and `pending` are refused, and so is an agent without
      `write_file`.
    """
    if env.asker.is_model and env.asker.in_chat and not turn_agent.offers_tool(env.chat or "", "write_file"):
        raise WorkbenchError(
            "forbidden",
            "This chat has no file tools, so you can't write files. The user can promote the draft.",
        )
    # Hold the lock only while reading: the write below may wait minutes for an approval.
    with scope.folder_to_read(env, args.chat, args.name) as (folder, name):
        record, content = scope.existing(folder, name)
        if args.version:
            content = scope.stored_version(folder, record, args.version)
    text = files.text_of(record.name, content)
    target = _target(env, record.chat, args.path, record.name)
    replaced = os.path.lexists(target)
    if args.overwrite or not replaced:
        # Ask Hermes' file tools whether it exists too: they may run in a sandbox whose files we can't see.
        replaced = file_tools.read_before_overwrite(target, record.chat) or replaced
    if replaced and not args.overwrite:
        raise WorkbenchError(
            "conflict", f"{span(str(target))} exists.", step("Choose another path, or add", overwrite=True)
        )
    with _backing_up(env, record, target) if replaced else nullcontext() as kept:
        file_tools.write_file(target, content.decode(), record.chat)
    # Verify the write, ignoring line endings and the byte order mark, which Hermes keeps from the old file.
    written = decode(target.read_bytes(), "replace") if target.is_file() else None
    if written is None or with_newlines(written) != with_newlines(text):
        raise WorkbenchError(
            "unavailable",
            f"Hermes reported no error, but {span(str(target))} doesn't hold the draft. If Hermes' terminal "
            "runs in a container or on another machine, look for the file there.",
        )
    if not replaced:
        _set_default_mode(target)
    undo = ("promote", record.name, target, "--version", kept, "--overwrite")
    return DraftPromotion(
        chat=record.chat,
        name=record.name,
        version=args.version or record.version,
        path=str(target),
        replaced=replaced,
        kept_version=kept,
        note=SEALED if kept and versions.action_of(env.db, record.id, kept) == "sealed" else None,
        undo=scope.command(record.chat, *undo) if kept else None,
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
    verb = "over" if result.replaced else "to"
    out.line(f"Wrote version {result.version} of {out.code(result.name)} {verb} {out.code(result.path)}.")
    kept = f", and its version {result.kept_version} is the old file" if result.kept_version else ""
    out.line(f"The draft stays in the scratchpad{kept}.")
    if result.note:
        out.line(result.note)
    out.undo(result.undo)


def copy(env: Env, args: DraftCopyArgs) -> DraftCopy:
    """Bring a draft from another chat into this one, with its versions. The original stays."""
    chat = scope.chosen_chat(env, args.chat)
    # Refuse an unknown chat as a likely typo. The panel may name one that has had no prompt yet.
    if not env.asker.is_panel and scope.is_unknown(env, chat):
        raise scope.no_such_chat(chat)
    with opened(env, _source(env, args, chat)) as source:
        source.load(args.name)
        original = scope.recorded(source, args.name)
        name = args.new_name or original.name
        target = source.sibling(chat)
        record, present = target.load(name)
        if record is None or present is None:
            record, count = target.take_copy(original, name), versions.count(env.db, original.id)
        elif present == versions.content_of(env.db, original.id, original.version):
            count = 0
        else:
            raise WorkbenchError(
                "conflict",
                f"This chat has another {span(name)}.",
                step("To give the copy its own name, add", **{"as": "NAME"}),
            )
    undo = scope.command(chat, "delete", record.name) if count else None
    return DraftCopy(**described(env, record), source=source.chat, versions=count, undo=undo)


def show_copy(result: DraftCopy, out: Output) -> None:
    name = out.code(result.name)
    if result.versions:
        out.line(f"Copied {name}, with {plural(result.versions, 'version')}. The agent can now work on it.")
    else:
        out.line(f"The chat already has {name}, with the same text.")
    out.undo(result.undo)


@contextmanager
def _backing_up(env: Env, draft: StoredDraft, target: Path) -> Iterator[int]:
    """Keep the file that is about to be replaced as a version of the draft, and give its number."""
    old = _content_to_back_up(target)
    text = NO_SECRET.sub("", decode(old))
    is_secret = file_tools.is_guarded(_real(target)) or without_secrets(text) != text
    with opened(env, draft.chat) as folder:
        record, content = scope.existing(folder, draft.name)
        version = folder.add_backup_version(record, content, old, "sealed" if is_secret else "import")
    try:
        yield version
    except WorkbenchError:
        # Drop the backup if the write was refused, or the agent could read a protected file through it.
        if version > record.version and target.read_bytes() == old:
            with opened(env, draft.chat) as folder:
                folder.drop_backup_version(record)
        raise


def _content_to_back_up(target: Path) -> bytes:
    """Refuses a file that `promote` couldn't put back."""
    code: Code = "invalid"
    if remote_backend():
        fault = "is where Hermes' terminal runs, in a container or on another machine"
    elif not target.is_file():
        fault = "is not a plain file on this machine"
    elif target.stat().st_size > files.MAX_BYTES:
        code, fault = "over_limit", "is over 2 MB"
    else:
        with suppress(UnicodeDecodeError):
            (content := target.read_bytes()).decode()
            return content
        fault = "isn't UTF-8 text"
    raise WorkbenchError(
        code, f"{span(str(target))} {fault}, so it can't be kept and wasn't replaced. Move it away first."
    )


def _set_default_mode(path: Path) -> None:
    """Give a new file the default mode, as older Hermes leaves it private. `os.umask` isn't thread-safe."""
    with tempfile.TemporaryDirectory() as folder, suppress(OSError):
        sample = Path(folder) / "sample"
        sample.touch()
        path.chmod(sample.stat().st_mode)


def _target(env: Env, chat: str, typed: str, name: str) -> Path:
    path = Path(expanded(typed))
    workspace = _workspace(env, chat)
    if not path.is_absolute():
        if workspace is None:
            raise WorkbenchError(
                "invalid",
                f"Hermes records no workspace for this chat, so {span(typed, 100)} has nowhere to start. "
                f"Give a full path, such as {span(str(Path.home() / name))}.",
            )
        path = workspace / path
    if typed.endswith(("/", os.sep)) or path.is_dir():
        path /= name
    real = _real(path)
    if any(may_be_inside(real, kept) for kept in (env.data, env.home / "memories", env.home / "pending")):
        raise WorkbenchError(
            "forbidden", "That folder holds Workbench's data or Hermes' memory. Choose a path outside it."
        )
    if not env.asker.names_any_path:
        _require_inside(workspace, real)
    return path


def _workspace(env: Env, chat: str) -> Path | None:
    recorded = (Path(session.cwd) for session in reversed(lineage(env.home, chat)) if session.cwd)
    return env.workspace or next(recorded, None)


def _require_inside(workspace: Path | None, real: Path) -> None:
    """Confine chat commands to the workspace, since anyone who can message the bot can type one."""
    if workspace is None or not real.is_relative_to(_real(workspace)):
        where = span(str(workspace)) if workspace else "and Hermes records none for this chat"
        raise WorkbenchError(
            "forbidden",
            f"Typed in chat, `promote` stays inside the workspace, {where}.",
            step("Ask the agent, or in a terminal use", "hermes wb scratch promote"),
        )


def _real(path: Path) -> Path:
    # Path.resolve raises on a loop of links.
    return Path(os.path.realpath(path))


def _source(env: Env, args: DraftCopyArgs, target: str) -> str:
    if args.source and args.source.lower() != LAST:
        return scope.chosen_chat(env, args.source)
    others = scope.holders(env, args.name, but=target)
    if not others:
        raise WorkbenchError(
            "not_found",
            f"No other chat has a draft {span(args.name)}.",
            step("See", "scratch list", all=True),
        )
    return others[0] if args.source else scope.sole_holder(env, args.name, others, "from")
