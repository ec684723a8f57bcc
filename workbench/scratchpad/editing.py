"""`write`, `patch`, `delete` and `restore`."""

from typing import Literal

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Positive
from ..core.output import Output
from ..core.phrasing import fenced, plural, span
from ..core.steps import step
from ..text.decoding import decode, split_mark
from ..text.diff import Overlap, merge_lines, unified
from . import chats, files, patching, scope, versions
from .folder import Folder, StoredDraft
from .models import Draft, DraftArgs, described

SHOWN_DIFF = 2500


class GuardedDraftArgs(DraftArgs):
    base_version: int | None = Field(
        None,
        ge=0,
        le=1_000_000_000,
        title="VERSION",
        description="Refuse unless the draft is still at this version; 0 for a draft that must be new.",
    )


class DraftWriteArgs(GuardedDraftArgs):
    content: str = Field(max_length=files.MAX_BYTES, description="The whole text, up to 2 MB.")
    merge: bool = Field(
        False, description="Also keep what was changed since `base_version`, unless it is in the same lines."
    )


class DraftPatchArgs(DraftArgs):
    old_text: str = Field(
        min_length=1, max_length=files.MAX_BYTES, title="OLD", description="The exact text to find."
    )
    new_text: str = Field(max_length=files.MAX_BYTES, title="NEW", description="What to put in its place.")
    replace_all: bool = Field(False, description="Change every match.")


class DraftRestoreArgs(GuardedDraftArgs):
    version: Positive | None = Field(None, description="A version number from history.")


class DraftChange(Draft):
    change: Literal["created", "updated", "unchanged", "restored", "deleted"]
    replacements: int | None = Field(None, description="How many places a patch changed.")
    merged: bool = Field(
        False, description="The draft now holds another's edit beside the text that was sent."
    )
    note: str | None = None
    undo: str | None
    undo_version: int | None = Field(
        description="Restoring this version takes the change back. Null where there was no draft before."
    )


def write(env: Env, args: DraftWriteArgs) -> DraftChange:
    """Create a draft, or replace all its text.

    A draft is the file `plugin-data/workbench/drafts/CHAT/NAME` in the Hermes home, and a file that you put
    there becomes one. Hermes' `write_file` and `patch` are refused on it, and a link is never followed.

    - A chat has up to 1,000 drafts. A file that grows past 2 MB by hand is neither versioned nor overwritten.
    - A name has up to 128 bytes. Refused are paths, characters and device names that Windows forbids, a
      leading `.`, `-`, `~` or `#`, a trailing `.` or `~`, a space at either end, and a name that differs from
      another only in case.
    - Text is UTF-8, and keeps its byte order mark and line ends. Anything else is versioned, but can't be
      read, patched, merged or promoted.
    """
    if args.merge and args.base_version is None:
        raise WorkbenchError(
            "invalid",
            "A merge needs the version that your text started from.",
            step("Add", base_version="VERSION"),
        )
    with scope.folder_to_change(env, args.chat, args.name, may_be_new=True) as folder:
        record, before = folder.load(args.name)
        content = args.content.encode()
        if record and before is not None and args.base_version:
            content = _in_format_of(before, args.content)
        sent = content
        if content != before:
            merged = _merged(folder, args, record, before, content)
            if merged is None:
                _require_base(folder, args, record, before)
            else:
                content = merged
            if record and before is not None and env.asker.is_model:
                _require_seen(folder, record, before)
        change = _save(folder, args.name, record, before, content, "write")
    if content != sent:
        change.merged = True
        change.note = f"The draft had changed since version {args.base_version}. It now holds both edits."
    if args.chat and change.change == "created" and any(s.gone for s in chats.states_of(env, change.chat)):
        change.note = (
            "Hermes has no chat with that id or title. Unless it gets one, cleanup will remove this draft."
        )
    return change


def patch(env: Env, args: DraftPatchArgs) -> DraftChange:
    """Replace text in a draft, keeping the rest."""
    with scope.folder_to_change(env, args.chat, args.name) as folder:
        record, before = scope.existing(folder, args.name)
        text, count = patching.patched(
            args.name,
            files.text_of(args.name, before),
            args.old_text,
            args.new_text,
            replace_all=args.replace_all,
        )
        change = _save(folder, args.name, record, before, split_mark(before)[0] + text.encode(), "patch")
    change.replacements = count
    return change


def delete(env: Env, args: GuardedDraftArgs) -> DraftChange:
    """Delete a draft; it can be restored for 7 days."""
    with scope.folder_to_change(env, args.chat, args.name) as folder:
        record, content = scope.existing(folder, args.name)
        _require_base(folder, args, record, content)
        folder.delete([record], scope.caller(env))
    undo = scope.command(record.chat, "restore", record.name, record.version)
    return DraftChange(**described(env, record), change="deleted", undo=undo, undo_version=record.version)


def restore(env: Env, args: DraftRestoreArgs) -> DraftChange:
    """Bring back a version (by default the one before) or a deleted draft."""
    with scope.folder_to_change(env, args.chat, args.name, deleted_too=True) as folder:
        _, before = folder.load(args.name)
        record = scope.recorded(folder, args.name)
        _require_base(folder, args, record, before)
        earlier = versions.before(env.db, record.id, record.version)
        version = args.version or (record.version if before is None else max(earlier, 1))
        content = scope.stored_version(folder, record, version)
        return _save(folder, args.name, record, before, content, "restore")


def show_change(result: DraftChange, out: Output) -> None:
    name = out.code(result.name)
    if result.change == "deleted":
        out.line(f"Deleted {name}. It can be restored for 7 days.")
    elif result.change == "unchanged":
        out.line(f"{name} already has that text (version {result.version}).")
    else:
        places = f" in {plural(result.replacements, 'place')}" if result.replacements else ""
        out.line(f"{result.change.capitalize()} {name}{places}, as version {result.version}.")
        if not out.chat:
            out.line(out.code(result.path))
    if result.note:
        out.line(result.note)
    out.undo(result.undo)


def _save(
    folder: Folder,
    name: str,
    record: StoredDraft | None,
    before: bytes | None,
    content: bytes,
    action: versions.Action,
) -> DraftChange:
    env = folder.env
    if record and content == before:
        chats.keep_alive(env, folder.chat)
        return DraftChange(**described(env, record), change="unchanged", undo=None, undo_version=None)
    saved = folder.save(name, content, scope.caller(env), action)
    previous = record.version if record and before is not None else None
    undo = ("restore", saved.name, previous) if previous else ("delete", saved.name)
    return DraftChange(
        **described(env, saved),
        change="restored" if action == "restore" else "updated" if previous else "created",
        undo=scope.command(saved.chat, *undo),
        undo_version=previous,
    )


def _merged(
    folder: Folder, args: DraftWriteArgs, record: StoredDraft | None, now: bytes | None, sent: bytes
) -> bytes | None:
    """Merge both sides' edits. None if no merge was asked for, or the base version is no longer kept."""
    if not (args.merge and args.base_version and record and now is not None):
        return None
    base = scope.readable_version(folder, record, args.base_version)
    if base is None or base == now:
        return None if base is None else sent
    # Raise unless the file is UTF-8: merging two encodings would make it unreadable.
    files.text_of(record.name, now)
    merge = merge_lines(base, sent, now)
    if merge.overlaps:
        sides = _diff_block("".join(map(_overlap_as_diff, merge.overlaps)))
        raise WorkbenchError(
            "stale",
            f"Version {record.version} of {span(record.name)}, by the {record.author}, changed the same "
            f"lines as you did, so nothing was written. Yours are marked +:{sides}"
            "Load it again, and make your change to that.",
        )
    return merge.content


def _overlap_as_diff(overlap: Overlap) -> str:
    sides = (("-", overlap.theirs), ("+", overlap.ours))
    lines = [sign + line for sign, side in sides for line in decode(side, "replace").splitlines()]
    return "\n".join([f"@@ line {overlap.line} @@", *lines, ""])


def _require_base(
    folder: Folder, args: GuardedDraftArgs, record: StoredDraft | None, now: bytes | None
) -> None:
    if args.base_version is None or args.base_version == (
        record.version if record and now is not None else 0
    ):
        return
    if record is None or now is None:
        raise WorkbenchError(
            "stale", f"{span(args.name)} was deleted meanwhile. Restore it, or save your text as a new draft."
        )
    # No diff for the panel, which shows the newer version itself and has one line for the error.
    changes = "" if folder.env.asker.is_panel else _changes_since(folder, record, args.base_version, now)
    raise WorkbenchError(
        "stale",
        f"{span(args.name)} is at version {record.version} now, by the {record.author}, so nothing was "
        f"changed.{changes or ' '}"
        "Load it again, and make your change to that.",
    )


def _require_seen(folder: Folder, record: StoredDraft, now: bytes) -> None:
    if record.unseen and (changes := _changes_since(folder, record, record.seen, now)):
        raise WorkbenchError(
            "stale",
            f"The user has edited {span(record.name)} since you last saw it, so nothing was written.{changes}"
            "Use `patch`, which keeps their edit, or `read` the draft and then write it with their edit in.",
        )


def _changes_since(folder: Folder, record: StoredDraft, version: int, now: bytes) -> str:
    then = scope.readable_version(folder, record, version) or b""
    diff = unified(
        decode(then, "replace"), decode(now, "replace"), f"version {version}", f"version {record.version}"
    )
    return _diff_block(diff)


def _diff_block(diff: str) -> str:
    if len(diff) > SHOWN_DIFF:
        diff = diff[:SHOWN_DIFF] + "\n… and more"
    return fenced(diff, "diff") if diff else ""


def _in_format_of(before: bytes, text: str) -> bytes:
    """Keep the file's line endings and byte order mark, which a browser's editor drops."""
    if "\r" not in text:
        text = text.replace("\n", patching.line_end(before.decode(errors="replace")))
    return split_mark(before)[0] + split_mark(text.encode())[1]
