"""What stored memory and its history tell the overview, the digest and the doctor."""

from collections.abc import Iterator

from ...core.env import Env
from ...core.errors import WorkbenchError, explain
from ...core.features import MEMORY_REVIEW
from ...core.files import signature
from ...core.models import moment
from ...core.reports import Attention, Check, News
from ...core.text import plural, span
from ...host import memory
from ...host.memory import FILE_NAMES, TARGETS, Target
from ...host.memory_rewrite import drift, trips_on_byte_order_mark
from ...host.skills import MAIN_FILE
from ...journal import bindings, history, transaction
from ...journal.changes import WHO
from ...journal.history import Record
from .entries import missing_pins, usage

NEARLY_FULL_PERCENT = 90
WEEK_SECONDS = 7 * 24 * 60 * 60
REMOVALS_NAMED = 3


def summary(env: Env) -> str:
    fullness = {
        store.target: f"{store.percent}% full" for store in usage(env, memory.readable_stores(env.home))
    }
    return ", ".join(f"{FILE_NAMES[target]} {fullness.get(target, 'unreadable')}" for target in TARGETS)


def attention(env: Env) -> list[Attention]:
    transaction.look(env)
    return [*_store_troubles(env), *_this_week(env)]


def news(env: Env, since: float) -> list[News]:
    transaction.look(env)
    records = sorted(history.load(env, history.since(env, since)), key=lambda record: not _losses(record))
    happenings = [(moment(r.at), _told(r), f"wb memory show {r.id}") for r in records if not r.undone_by]
    return [
        News(feature=MEMORY_REVIEW.name, at=at, text=text, command=command)
        for at, text, command in happenings
    ]


def checks(env: Env) -> list[Check]:
    found = [_store_check(env, target) for target in TARGETS]
    if missing := memory.missing_internals():
        detail = f"This Hermes' MemoryStore lacks {', '.join(map(span, missing))}, so edits will fail."
        remedy = "Run `hermes plugins update workbench`."
        found.append(Check(name="Editing memory", status="problem", detail=detail, remedy=remedy))
    return found


def pulse(env: Env) -> object:
    state = env.db.one(
        "SELECT (SELECT max(id) FROM changes), (SELECT value FROM marks WHERE name = 'history_purged'), "
        "(SELECT group_concat(id) FROM entry_marks WHERE NOT dormant)"
    )
    stores = [
        (signature(memory.path_of(env.home, t)), memory.limit_of(t), memory.is_enabled(t)) for t in TARGETS
    ]
    return (
        tuple(state or ()),
        stores,
        [(bound.id, bound.source.status) for bound in bindings.checked_bound(env)],
    )


def _store_troubles(env: Env) -> Iterator[Attention]:
    stores = memory.readable_stores(env.home)
    for target in TARGETS:
        if target not in stores:
            yield _item("store_unreadable", 95, f"{FILE_NAMES[target]} can't be read", "wb doctor", target)
    for pin in missing_pins(env, stores):
        text = f"A pinned entry has vanished from {FILE_NAMES[pin.target]}: {span(pin.text, 100)}"
        yield _item("pin_missing", 90, text, f"wb memory recover {pin.id}", pin.id)
    for store in usage(env, stores):
        if store.enabled and store.percent >= NEARLY_FULL_PERCENT:
            room = f"{store.over:,} characters over" if store.over else f"{store.free:,} characters free"
            text = f"{FILE_NAMES[store.target]} is {store.percent}% full, {room}"
            yield _item(
                "store_full",
                70 if store.over else 55,
                text,
                f"wb memory compact {store.target}",
                store.target,
            )


def _this_week(env: Env) -> Iterator[Attention]:
    """Removals first: the newest few by name, then everything else as one line."""
    records = [r for r in history.load(env, history.since(env, env.now() - WEEK_SECONDS)) if not r.undone_by]
    stored = {text for entries in memory.readable_stores(env.home).values() for text in entries}
    losses = [record for record in records if not stored.issuperset(_losses(record))]
    named = losses[::-1][:REMOVALS_NAMED]
    for record in named:
        command = f"wb memory {'show' if record.purged else 'undo'} {record.id}"
        yield _item("removed_this_week", 50, _told(record), command, str(record.id))
    if rest := len(records) - len(named):
        changes = plural(rest, "other change" if named else "change")
        text = f"{changes} to memory and skills this week that you didn't make"
        yield _item("changed_this_week", 20, text, "wb memory history")


def _losses(record: Record) -> list[str]:
    """The entries that it removed without a rewording in their place, and the skills that it deleted."""
    entries = [text for delta in record.deltas.values() if not delta.rewordings() for text in delta.removed]
    return entries + [
        file.skill for file, (_, new) in record.files.items() if file.path == MAIN_FILE and not new
    ]


def _told(record: Record) -> str:
    who = WHO[record.author.actor]
    who = who[0].upper() + who[1:]
    if record.subsystem == "skills":
        verb = "deleted" if _losses(record) else "created" if record.author.action == "create" else "changed"
        return f"{who} {verb} the skill {span(record.target, 80)}"
    [delta] = record.deltas.values()
    if lost := _losses(record):
        verb, texts, where = "removed", lost, "from"
    elif delta.removed:
        verb, texts, where = "reworded", list(delta.removed), "in"
    elif delta.added:
        verb, texts, where = "added", list(delta.added), "to"
    else:
        return f"{who} reordered {FILE_NAMES[delta.target]}"
    more = f" and {len(texts) - 1:,} more" if texts[1:] else ""
    return f"{who} {verb} {span(texts[0], 100)}{more} {where} {FILE_NAMES[delta.target]}"


def _store_check(env: Env, target: Target) -> Check:
    name = FILE_NAMES[target]
    try:
        entries = memory.read_entries(env.home, target)
    except (WorkbenchError, OSError) as error:
        return Check(name=name, status="problem", detail="It can't be read.", remedy=explain(error).message)
    [store] = usage(env, {target: entries})
    detail = f"{plural(store.count, 'entry', 'entries')}, {store.characters:,} of {store.limit:,} characters."
    if remedy := drift(target, entries):
        return Check(name=name, status="problem", detail=detail, remedy=remedy)
    if store.over:
        remedy = f"Nothing can be added. Run `wb memory compact {target} --free {store.over}`."
    elif flagged := sum(bool(memory.scan(entry)) for entry in entries):
        remedy = f"Hermes keeps {flagged} of them out of the prompt. See `wb memory entries {target}`."
    elif any(map(memory.separator_warning, entries)):
        remedy = f"Some entries seem to have run together. See `wb memory entries {target}`."
    elif trips_on_byte_order_mark(env.home, target):
        remedy = "A byte order mark keeps the first entry out of the prompt. Save the file as plain UTF-8."
    return Check(name=name, status="note" if remedy else "ok", detail=detail, remedy=remedy)


def _item(kind: str, urgency: int, text: str, command: str, ref: str | None = None) -> Attention:
    return Attention(
        kind=kind, feature=MEMORY_REVIEW.name, urgency=urgency, text=text, command=command, ref=ref
    )
