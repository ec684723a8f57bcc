"""What stored memory tells the overview, the digest and the doctor."""

from collections.abc import Iterator
from functools import partial

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.features import MEMORY_REVIEW
from ..core.files import signature
from ..core.phrasing import plural, span
from ..core.reports import Attention, Check, item_of
from ..freshness import bindings
from ..host import memory
from ..host.memory import FILE_NAMES, TARGETS, Target
from ..host.memory_rewrite import drift, trips_on_byte_order_mark
from .entries import missing_pins, usage

NEARLY_FULL_PERCENT = 90
_item = partial(item_of, MEMORY_REVIEW.name)


def summary(env: Env) -> str:
    fullness = {
        store.target: f"{store.percent}% full" for store in usage(env, memory.readable_stores(env.home))
    }
    return ", ".join(f"{FILE_NAMES[target]} {fullness.get(target, 'unreadable')}" for target in TARGETS)


def attention(env: Env) -> list[Attention]:
    return list(_store_troubles(env))


def checks(env: Env) -> list[Check]:
    return [_store_check(env, target) for target in TARGETS]


def pulse(env: Env) -> object:
    marks = env.db.value("SELECT group_concat(id) FROM entry_marks WHERE NOT dormant")
    stores = [
        (signature(memory.path_of(env.home, t)), memory.limit_of(t), memory.is_enabled(t)) for t in TARGETS
    ]
    return (
        marks,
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
            room = f"{plural(store.over or store.free, 'character')} {'over' if store.over else 'free'}"
            text = f"{FILE_NAMES[store.target]} is {store.percent}% full, {room}"
            yield _item(
                "store_full",
                70 if store.over else 55,
                text,
                f"wb memory compact {store.target}",
                store.target,
            )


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
