"""`wb memory export` and `import`."""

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
from ...core.phrasing import masking, plural, span
from ...core.steps import step
from ...host import memory
from ...host.memory import FILE_NAMES, TARGETS, Target
from ...host.memory_rewrite import check_rewrite, raising_the_limit
from ...journal import transaction
from ...journal.kept import archive
from ...journal.kept.archive import ArchiveEdit, Fact
from ...text.likeness import tidied
from ..archive.consequences import doubt_older_facts
from .document import (
    MAX_ARCHIVE_DOCUMENT,
    Item,
    locate,
    read_document,
    read_facts,
    read_text,
    require_size,
    write_document,
    write_text,
)

MAX_ENTRIES = 2000
# Limits a fact's length, because Hermes' content scan reads all of it on every turn that recalls it.
MAX_FACT = 10_000
LISTED_FACTS = 20
PURPOSE = "memory import"
STORE_OF_FILE = {name.lower(): target for target, name in FILE_NAMES.items()}
FileName = Annotated[str, Field(min_length=1, max_length=4096)]


class ExportArgs(Args):
    file: FileName | None = Field(None, description="Where to save it; if left out, it is only shown.")
    overwrite: bool = Field(False, description="Replace the file if it exists.")


class ImportArgs(TwoStepArgs):
    file: FileName | None = Field(None, description="An export, or a MEMORY.md or USER.md of Hermes.")
    text: Annotated[str, Field(max_length=MAX_ARCHIVE_DOCUMENT)] | None = Field(
        None, description="The file's content, in place of the file."
    )
    target: Target | None = Field(
        None, description="The store for a file in Hermes' own format, where its name doesn't tell."
    )
    archive: bool = Field(False, description="Put it all into the archive, not the stores.")


class MemoryExport(Result):
    path: str | None = Field(description="The file that was written, if any.")
    text: str
    memory_entries: int
    user_entries: int
    archived_facts: int


class ImportedEntry(Result):
    target: Target
    text: str
    state: Literal["new", "duplicate", "refused"] = Field(description="Only a new entry is added.")
    archive: bool = Field(description="It is for the archive, not the store.")
    error: Failure | None = Field(None, description="Why it is refused.")


class MemoryImport(Listing[ImportedEntry]):
    applied: bool = Field(description="False for the first step, which writes nothing.")
    confirm: str | None = Field(
        None, description="The token for the second step, if there is anything to add."
    )
    error: Failure | None = Field(None, description="After the second step: why entries were left out.")
    change: int | None = Field(None, description="The change that `undo` takes back.")
    undo: str | None = None

    @property
    def failed(self) -> bool:
        return self.error is not None


def export_memory(env: Env, args: ExportArgs) -> MemoryExport:
    """Save both stores and the archive as one Markdown file.

    Each entry is a list item, whose further lines are indented by two spaces. The file is UTF-8, readable by
    you alone, and holds no pins, bindings or history. It names no person, so a guest's archived fact is
    marked as silenced.
    """
    stores = {target: memory.read_entries(env.home, target) for target in TARGETS}
    facts = archive.select(env, "1 ORDER BY at, number")
    # Export a guest's facts as silenced: the file names no person, so an import would recall them for the
    # owner.
    facts = [fact if env.is_from_own_chat(fact.speaker) else fact._replace(silenced="user") for fact in facts]
    text = write_document(stores, facts)
    path = locate(env, args.file) if args.file else None
    if path:
        write_text(env, path, text, overwrite=args.overwrite)
    return MemoryExport(
        path=str(path) if path else None,
        text=text,
        memory_entries=len(stores["memory"]),
        user_entries=len(stores["user"]),
        archived_facts=len(facts),
    )


def import_memory(env: Env, args: ImportArgs) -> MemoryImport:
    """Add a file's entries to the stores or the archive. The first step shows what would be added.

    It keeps a no-break space or a decomposed accent as it is, and skips an entry that the store has in either
    spelling. One that doesn't fit, or that the content scan refuses, is left out with the reason, and the
    exit status is 1. It also takes a Markdown list. A line of an export that belongs to no entry refuses the
    whole. A file may have 1 MB and 2,000 entries; with archived facts, 50 MB and 100,000 facts of up to
    10,000 characters each.
    """
    if args.confirm:
        return _add(env, [Item(*item) for item in confirm.redeem(env, PURPOSE, args.confirm)])
    offered = _read(env, args)
    if args.yes:
        return _add(env, offered)
    stores = {target: memory.read_entries(env.home, target) for target in _targets(offered)}
    items = _classify_items(env, offered, stores)
    new = _new_items(offered, items)
    token = confirm.offer(env, PURPOSE, new) if new else None
    return MemoryImport(items=items, total=len(items), applied=False, confirm=token)


def show_export(result: MemoryExport, out: Output) -> None:
    if result.path:
        counts = (
            f"{plural(result.memory_entries, 'entry', 'entries')} of MEMORY.md and {result.user_entries:,}"
        )
        archive = f", with {plural(result.archived_facts, 'archived fact')}," if result.archived_facts else ""
        out.line(f"Exported {counts} of USER.md{archive} to {out.code(result.path)}.")
    else:
        # Print secrets unmasked, or importing this output would store the masks in their place.
        with masking(None):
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
        for_archive = [item for item in items if item.archive]
        for item in [item for item in items if not item.archive] + for_archive[:LISTED_FACTS]:
            place = "Archive" if item.archive else FILE_NAMES[item.target]
            out.line(f"- {place}: {out.code(item.text, None if state == 'new' else 80)}")
            if item.error:
                out.line(f"  {out.advice(item.error.advice)}")
        if more := len(for_archive[LISTED_FACTS:]):
            out.line(f"- Archive: {more:,} more")
    if not (result.confirm or result.undo):
        out.line("There is nothing to add.")
    out.confirm(result.confirm)
    out.undo(result.undo)


def _read(env: Env, args: ImportArgs) -> list[Item]:
    if (args.file is None) == (args.text is None):
        raise WorkbenchError(
            "usage", "Give either a file or a text.", step("See", "help", "memory", "import")
        )
    text, name, named_store = args.text or "", "The text", None
    if args.file:
        path = locate(env, args.file)
        text, name, named_store = read_text(path), span(str(path), 300), STORE_OF_FILE.get(path.name.lower())
    require_size(text, name, for_archive=args.archive)
    store, is_store_file = args.target or named_store, named_store is not None
    items = (
        read_facts(text, store) if args.archive else read_document(text, store, is_store_file=is_store_file)
    )
    entries = sum(not item.reason for item in items)
    for count, limit, noun in (
        (entries, MAX_ENTRIES, "entries"),
        (len(items) - entries, archive.MAX_FACTS, "facts"),
    ):
        if count > limit:
            raise WorkbenchError(
                "over_limit", f"An import takes at most {limit:,} {noun}, and this has {count:,}. Split it."
            )
    return items


def _add(env: Env, offered: list[Item]) -> MemoryImport:
    with transaction.changing(env, "import", targets=_targets(offered)) as change:
        items = _classify_items(env, offered, change.before)
        new = _new_items(offered, items)
        edit = ArchiveEdit(env)
        for target, text, reason, at, silenced in new:
            if reason:
                edit.keep(Fact(target, text, reason, at or env.now(), silenced="user" if silenced else None))
        if archive.count(env):
            undated = (item.text for item in new if item.reason and not (item.silenced or item.at))
            doubt_older_facts(env, edit, undated, f"import {env.now()}")
        change.include(edit.wanted)
        change.write(
            {
                target: [*stored, *(item.text for item in new if item.target == target and not item.reason)]
                for target, stored in change.before.items()
            }
        )
    return MemoryImport(
        items=items,
        total=len(items),
        applied=True,
        error=next((item.error for item in items if item.error), None),
        change=change.id,
        undo=command_line("undo", change.id) if change.id else None,
    )


def _targets(offered: list[Item]) -> set[Target]:
    return {item.target for item in offered if not item.reason}


def _new_items(offered: list[Item], items: list[ImportedEntry]) -> list[Item]:
    return [one for one, item in zip(offered, items, strict=True) if item.state == "new"]


def _classify_items(env: Env, offered: list[Item], stores: Mapping[Target, list[str]]) -> list[ImportedEntry]:
    """Mark each item as new, duplicate or refused, as if they were added in order."""
    growing = {target: list(stored) for target, stored in stores.items()}
    stored = {
        (t, tidied(text)) for t, entries in memory.readable_stores(env.home).items() for text in entries
    }
    has_facts = any(item.reason for item in offered)
    archived = {(fact.target, tidied(fact.text)) for fact in (archive.select(env) if has_facts else ())}
    items = []
    for target, text, reason, *_ in offered:
        item = ImportedEntry(target=target, text=text, state="new", archive=bool(reason))
        items.append(item)
        likeness, seen = (target, tidied(text)), archived if reason else stored
        if likeness in stored or likeness in seen:
            item.state = "duplicate"
            continue
        try:
            entry = memory.clean_entry(text)
            if reason:
                _require_fact_length(entry)
            else:
                wanted = [*growing[target], entry]
                _require_fit(target, wanted)
                growing[target] = check_rewrite(target, growing[target], wanted)
        except WorkbenchError as error:
            item.state, item.error = "refused", Failure.of(error)
        else:
            seen.add(likeness)
    archive.require_room(env, sum(item.archive and item.state == "new" for item in items))
    return items


def _require_fact_length(fact: str) -> None:
    if len(fact) > MAX_FACT:
        raise WorkbenchError(
            "over_limit", f"A fact has at most {MAX_FACT:,} characters, and this has {len(fact):,}. Split it."
        )


def _require_fit(target: Target, entries: list[str]) -> None:
    """An import makes no room, as each entry could push out the one before it."""
    if (size := memory.size_of(entries)) > memory.limit_of(target):
        raise WorkbenchError(
            "over_limit",
            f"{FILE_NAMES[target]} has no room for it.",
            step("To import what isn't stored into the archive, add", archive=True),
            raising_the_limit(target, size),
        )


OPERATIONS = [
    Operation("memory export", export_memory, show_export, ("file",), changes=True, surfaces=OWNER),
    Operation("memory import", import_memory, show_import, ("file",), changes=True, surfaces=OWNER),
]
