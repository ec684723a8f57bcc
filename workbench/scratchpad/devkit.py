"""`import`: the drafts that the devkit plugin keeps."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from ..core.decoding import decode
from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.models import Args, Listing, Result
from ..core.output import Output
from ..core.text import plural
from . import chats, files, folder, versions


class DraftImportArgs(Args):
    pass


class ImportedDraft(Result):
    chat: str
    name: str
    state: Literal["imported", "present", "skipped"]
    reason: str | None = Field(None, description="Why it was skipped.")


class DraftImport(Listing[ImportedDraft]):
    source: str


def import_drafts(env: Env, args: DraftImportArgs) -> DraftImport:
    """Copy in the devkit plugin's drafts. The originals stay, and it is safe to repeat."""
    source = env.home / "plugin-data" / "devkit" / "sessions"
    items = []
    for original in _visible(source):
        if original.is_dir() and not original.is_symlink():
            chat = chats.chat_of(env, _session_of(original))
            items += [_copy(env, chat, path) for path in _visible(original)]
    return DraftImport(items=items, total=len(items), source=str(source))


def show_import(result: DraftImport, out: Output) -> None:
    if not result.items:
        out.line(f"There are no devkit drafts in {out.code(result.source)}.")
        return
    states = [item.state for item in result.items]
    present = f" {states.count('present'):,} had been imported before." if "present" in states else ""
    out.line(f"Imported {plural(states.count('imported'), 'draft')}.{present} The originals are untouched.")
    for item in result.items:
        if item.reason:
            out.line(f"- Skipped {out.code(item.name)} of chat {out.code(item.chat)}. {item.reason}")


def _visible(parent: Path) -> list[Path]:
    return [parent / name for name in sorted(files.scan(parent)) if not name.startswith(".")]


def _session_of(original: Path) -> str:
    """devkit names a folder by a hash where the chat's id makes a poor name."""
    marker = original / ".session"
    named = decode(marker.read_bytes(), "replace").strip() if marker.is_file() else ""
    return named or _shown(original.name)


def _copy(env: Env, chat: str, path: Path) -> ImportedDraft:
    name = _shown(path.name)
    try:
        with folder.opened(env, chat) as opened:
            record, _ = opened.load(path.name)
            content, _ = files.load(path)
            if record is None:
                opened.save(path.name, content, "agent", "import")
            elif all(content != kept for _, kept in versions.contents(env.db, record.id)):
                raise WorkbenchError(
                    "conflict", "The chat has another draft of that name. Rename the original to import it."
                )
    except (WorkbenchError, OSError) as error:
        return ImportedDraft(chat=chat, name=name, state="skipped", reason=explain(error).message)
    return ImportedDraft(chat=chat, name=name, state="present" if record else "imported")


def _shown(name: str) -> str:
    """A file's name need not be valid Unicode."""
    return name.encode(errors="replace").decode()
