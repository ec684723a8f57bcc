"""Stored memory as people read it."""

from ..core.output import Output
from ..core.phrasing import plural
from ..freshness.sources.models import describe, show_current
from ..history import views
from ..host.memory import FILE_NAMES
from ..journal.authors import WHO
from .models import Entry, EntryList, PinOutcome, StoredOutcome, StoreUsage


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
        views.show_briefly(result.change, out)
        touched = {diff.target for diff in result.change.diffs}
        for store in result.stores:
            if store.target in touched:
                out.line(usage_line(store))
    if result.entry:
        out.line(f"Its id is {out.code(result.entry.id)}{', and it is pinned' * result.entry.pinned}.")
    views.show_outcome(result, out)


def show_pin(result: PinOutcome, out: Output) -> None:
    done = "Pinned" if result.pinned else "Unpinned"
    out.line(f"{done if result.changed else 'Already ' + done.lower()}: {out.code(result.text, 200)}")
    out.undo(result.undo)


def usage_line(store: StoreUsage) -> str:
    room = f"{store.over:,} over" if store.over else f"{store.free:,} free"
    return (
        f"{FILE_NAMES[store.target]} ({store.target}): {plural(store.count, 'entry', 'entries')}, "
        f"{store.characters:,} of {store.limit:,} characters ({store.percent}%), {room}, "
        f"about {plural(store.tokens, 'token')}{'' if store.enabled else '; turned off in config.yaml'}"
    )


def _show_entry(entry: Entry, out: Output) -> None:
    saved = ""
    # Leave out the author in chat, so that a full store fits one message. `memory why` shows it.
    if entry.saved_by and entry.saved_at and not out.chat:
        writer = out.code(entry.person) if entry.person else WHO[entry.saved_by]
        saved = f", by {writer} {out.ago(entry.saved_at)}"
    head = f"- {out.code(entry.id)} ({entry.characters:,}{', pinned' * entry.pinned}{saved})"
    if "\n" in entry.text or len(entry.text) > 500:
        out.line(head)
        out.block(entry.text)
    else:
        out.line(f"{head} {out.code(entry.text)}")
    if entry.binding:
        out.line(f"  Source{' (automatic)' * entry.binding.automatic}: {describe(entry.binding, out)}")
        show_current(entry.binding, out)
        if entry.binding.status == "STALE":
            out.line(f"  Once the entry is right: {out.command(f'wb memory confirm {entry.id}')}")
    if entry.warning:
        out.line(f"  {entry.warning}")
    if entry.flagged:
        out.line(f"  Hermes' content scan keeps this out of the prompt: {out.code(entry.flagged, 200)}")
