"""`wb memory export` and `wb memory import`."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from ...core import confirm
from ...core.confirm import TwoStepArgs
from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.models import Args, Failure, Listing, Result
from ...core.operation import OWNER, Operation
from ...core.output import Output, command_line
from ...core.text import plural
from ...host import memory
from ...host.memory import FILE_NAMES, TARGETS, Target
from ...host.memory_rewrite import check_rewrite
from ...journal import transaction
from .document import MAX_DOCUMENT, locate, read_document, read_text, write_document, write_text

MAX_ENTRIES = 2000
PURPOSE = "memory import"
STORE_OF_FILE = {name.lower(): target for target, name in FILE_NAMES.items()}
FileName = Annotated[str, Field(min_length=1, max_length=4096)]


class ExportArgs(Args):
    file: FileName | None = Field(None, description="Where to save it; if left out, it is only shown.")
    overwrite: bool = Field(False, description="Replace the file if it exists.")


class ImportArgs(TwoStepArgs):
    file: FileName | None = Field(None, description="An export, or a MEMORY.md or USER.md of Hermes.")
    text: Annotated[str, Field(max_length=MAX_DOCUMENT)] | None = Field(
        None, description="The file's content, in place of the file."
    )
    target: Target | None = Field(
        None, description="The store for a file in Hermes' own format, where its name doesn't tell."
    )


class MemoryExport(Result):
    path: str | None = Field(description="The file that was written, if any.")
    text: str
    memory_entries: int
    user_entries: int


class ImportedEntry(Result):
    target: Target
    text: str
    state: Literal["new", "duplicate", "refused"] = Field(description="Only a new entry is added.")
    error: Failure | None = Field(None, description="Why it is refused.")


class MemoryImport(Listing[ImportedEntry]):
    applied: bool = Field(description="False for the first step, which writes nothing.")
    confirm: str | None = Field(
        None, description="The token for the second step, if there is anything to add."
    )
    error: Failure | None = Field(None, description="After the second step: why entries were left out.")
    change: int | None = Field(None, description="The change that `memory undo` takes back.")
    undo: str | None = None

    @property
    def failed(self) -> bool:
        return self.error is not None


def export_memory(env: Env, args: ExportArgs) -> MemoryExport:
    """Save both stores as one Markdown file."""
    transaction.look(env)
    stores = {target: memory.read_entries(env.home, target) for target in TARGETS}
    text = write_document(stores)
    path = locate(env, args.file) if args.file else None
    if path:
        write_text(env, path, text, overwrite=args.overwrite)
    return MemoryExport(
        path=str(path) if path else None,
        text=text,
        memory_entries=len(stores["memory"]),
        user_entries=len(stores["user"]),
    )


def import_memory(env: Env, args: ImportArgs) -> MemoryImport:
    """Add a file's entries to the stores, skipping duplicates. The first step shows what would be added."""
    if args.confirm:
        return _add(env, [(target, text) for target, text in confirm.redeem(env, PURPOSE, args.confirm)])
    entries = _entries(env, args)
    if args.yes:
        return _add(env, entries)
    items = _sort_out(entries, {target: memory.read_entries(env.home, target) for target, _ in entries})
    new = [(item.target, item.text) for item in items if item.state == "new"]
    token = confirm.offer(env, PURPOSE, new) if new else None
    return MemoryImport(items=items, total=len(items), applied=False, confirm=token)


def show_export(result: MemoryExport, out: Output) -> None:
    if result.path:
        counts = (
            f"{plural(result.memory_entries, 'entry', 'entries')} of MEMORY.md and {result.user_entries:,}"
        )
        out.line(f"Exported {counts} of USER.md to {out.code(result.path)}.")
    else:
        out.block(result.text, "markdown")


def show_import(result: MemoryImport, out: Output) -> None:
    headings = {
        "new": "Added" if result.applied else "Would add",
        "duplicate": "Skipped as duplicates",
        "refused": "Left out",
    }
    for state, heading in headings.items():
        if items := [item for item in result.items if item.state == state]:
            out.line(f"{heading} ({len(items):,}):")
        for item in items:
            out.line(f"- {FILE_NAMES[item.target]}: {out.code(item.text, None if state == 'new' else 80)}")
            if item.error:
                out.line(f"  {out.prose(item.error.message)}")
    if not (result.confirm or result.undo):
        out.line("There is nothing to add.")
    out.confirm(result.confirm)
    out.undo(result.undo)


def _entries(env: Env, args: ImportArgs) -> list[tuple[Target, str]]:
    if (args.file is None) == (args.text is None):
        raise WorkbenchError("usage", "Give either a FILE or `--text`. See `wb help memory import`.")
    if args.file:
        path = locate(env, args.file)
        entries = read_document(read_text(path), args.target or STORE_OF_FILE.get(path.name.lower()))
    else:
        entries = read_document(args.text or "", args.target)
    if len(entries) > MAX_ENTRIES:
        raise WorkbenchError(
            "over_limit",
            f"An import takes at most {MAX_ENTRIES:,} entries, and this has {len(entries):,}. Split it.",
        )
    return entries


def _add(env: Env, entries: list[tuple[Target, str]]) -> MemoryImport:
    with transaction.changing(env, "import", targets={target for target, _ in entries}) as change:
        items = _sort_out(entries, change.before)
        change.write(
            {
                target: [
                    *stored,
                    *(item.text for item in items if item.state == "new" and item.target == target),
                ]
                for target, stored in change.before.items()
            }
        )
    return MemoryImport(
        items=items,
        total=len(items),
        applied=True,
        error=next((item.error for item in items if item.error), None),
        change=change.id,
        undo=command_line("memory", "undo", change.id) if change.id else None,
    )


def _sort_out(entries: list[tuple[Target, str]], stores: Mapping[Target, list[str]]) -> list[ImportedEntry]:
    """What becomes of each entry when they are added in order."""
    growing = {target: list(stored) for target, stored in stores.items()}
    seen = {(target, _likeness(text)) for target, stored in stores.items() for text in stored}
    items = []
    for target, text in entries:
        if (target, _likeness(text)) in seen:
            items.append(ImportedEntry(target=target, text=text, state="duplicate"))
            continue
        try:
            growing[target] = check_rewrite(
                target, growing[target], [*growing[target], memory.clean_entry(text)]
            )
        except WorkbenchError as error:
            items.append(ImportedEntry(target=target, text=text, state="refused", error=Failure.of(error)))
        else:
            seen.add((target, _likeness(text)))
            items.append(ImportedEntry(target=target, text=text, state="new"))
    return items


def _likeness(text: str) -> str:
    """Editors change spacing and the Unicode form of accents. Case can matter, as in a path."""
    return " ".join(unicodedata.normalize("NFC", text).split())


OPERATIONS = [
    Operation("memory export", export_memory, show_export, ("file",), changes=True, surfaces=OWNER),
    Operation("memory import", import_memory, show_import, ("file",), changes=True, surfaces=OWNER),
]
