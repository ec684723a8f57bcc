"""Stored memory as people read it."""

from ...core.output import Output, command_line
from ...core.text import plural
from ...host.memory import FILE_NAMES
from ...journal.changes import WHO, show_briefly
from ...sources.models import describe
from .models import (
    ChangeHistory,
    Entry,
    EntryList,
    PinOutcome,
    RefusedSave,
    RefusedSaves,
    StoredOutcome,
    StoreUsage,
)


def show_entries(result: EntryList, out: Output) -> None:
    for store in result.stores:
        if store is not result.stores[0]:
            out.line()
        out.line(usage_line(store))
        entries = [entry for entry in result.items if entry.target == store.target]
        for entry in entries:
            _show_entry(entry, out)
        if store.enabled and not store.count:
            out.line(f"Add one: {out.command(f'wb memory add {store.target} TEXT')}")
        elif len(entries) < store.count:
            out.line(f"{len(entries):,} of {store.count:,} match.")
    for pin in result.missing_pins:
        out.line(f"A pinned entry has vanished from {FILE_NAMES[pin.target]}: {out.code(pin.text)}")
        back, let_go = (out.command(f"wb memory {word} {pin.id}") for word in ("recover", "unpin"))
        out.line(f"Bring it back: {back}. Let it go: {let_go}")


def show_outcome(result: StoredOutcome, out: Output) -> None:
    if result.change:
        show_briefly(result.change, out)
        touched = {diff.target for diff in result.change.diffs}
        for store in result.stores:
            if store.target in touched:
                out.line(usage_line(store))
    if result.entry:
        out.line(f"Its id is {out.code(result.entry.id)}{', and it is pinned' * result.entry.pinned}.")
    out.line(result.message)
    out.undo(result.undo)


def show_pin(result: PinOutcome, out: Output) -> None:
    done = "Pinned" if result.pinned else "Unpinned"
    out.line(f"{done if result.changed else 'Already ' + done.lower()}: {out.code(result.text, 200)}")
    out.undo(result.undo)


def show_history(result: ChangeHistory, out: Output) -> None:
    for change in result.items:
        show_briefly(change, out)
    if result.items:
        first = next((change for change in result.items if change.undo), result.items[0])
        out.line(f"In full: {out.command(f'wb memory show {first.id}')}")
        out.undo(first.undo)
    elif not result.total and result.search:
        stored = out.command(command_line("memory", "entries", "--search", result.search))
        out.line(f"No recorded change holds that text. To search what is stored now: {stored}")
    elif not result.total:
        out.line("No changes to show. Workbench records each one from its first use on.")
    out.next_page(result)


def show_refused(result: RefusedSaves, out: Output) -> None:
    if not result.items:
        out.line("No refused saves. One shows here when the agent tries to save to a full store.")
    for save in result.items:
        out.line(
            f"{out.code(save.id)} for {FILE_NAMES[save.target]}, {plural(save.characters, 'character')}; "
            f"{plural(save.tries, 'try', 'tries')} by {WHO[save.actor]}, the last {out.ago(save.at)}"
        )
        out.block(save.text)
        if save.replaces:
            out.line(f"  In place of: {out.code(save.replaces, 160)}")
        for wording in save.other_wordings:
            out.line(f"  Also tried: {out.code(wording, 160)}")
        if save.advice:
            out.line(f"  It needs {plural(save.needs, 'more character')}. {out.prose(save.advice)}")
        out.line(f"  Store it: {out.command(f'wb memory recover {save.id}')}")
        out.line(f"  Drop it: {out.command(f'wb memory dismiss {save.id}')}")


def show_dismissed(result: RefusedSave, out: Output) -> None:
    out.line(f"Dismissed, and not stored: {out.code(result.text)}")


def usage_line(store: StoreUsage) -> str:
    room = f"{store.over:,} over" if store.over else f"{store.free:,} free"
    return (
        f"{FILE_NAMES[store.target]} ({store.target}): {plural(store.count, 'entry', 'entries')}, "
        f"{store.characters:,} of {store.limit:,} characters ({store.percent}%), {room}, "
        f"about {plural(store.tokens, 'token')}{'' if store.enabled else '; turned off in config.yaml'}"
    )


def _show_entry(entry: Entry, out: Output) -> None:
    head = f"- {out.code(entry.id)} ({entry.characters:,}{', pinned' * entry.pinned})"
    if "\n" in entry.text or len(entry.text) > 500:
        out.line(head)
        out.block(entry.text)
    else:
        out.line(f"{head} {out.code(entry.text)}")
    if entry.binding:
        out.line(f"  Source: {describe(entry.binding, out)}")
        if entry.binding.status == "STALE":
            out.line(f"  Once the entry is right: {out.command(f'wb memory confirm {entry.id}')}")
    if entry.warning:
        out.line(f"  {entry.warning}")
    if entry.flagged:
        out.line(f"  Hermes' content scan keeps this out of the prompt: {out.code(entry.flagged, 200)}")
