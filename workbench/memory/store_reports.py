"""What stored memory tells the overview, the digest and the doctor."""

from collections.abc import Iterator
from functools import partial

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.features import MEMORY_REVIEW
from ..core.files import signature
from ..core.phrasing import plural, span
from ..core.reports import Attention, Check, item_of
from ..core.steps import advice, step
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
    stores = [
        (signature(memory.path_of(env.home, t)), memory.limit_of(t), memory.is_enabled(t)) for t in TARGETS
    ]
    return (
        stores,
        [(bound.id, bound.source.status) for bound in bindings.checked_bound(env)],
    )


def _store_troubles(env: Env) -> Iterator[Attention]:
    stores = memory.readable_stores(env.home)
    for target in TARGETS:
        if target not in stores:
            yield _item(
                "store_unreadable", 95, f"{FILE_NAMES[target]} can't be read", step("See", "doctor"), target
            )
    for pin in missing_pins(env, stores):
        text = f"A pinned entry has vanished from {FILE_NAMES[pin.target]}: {span(pin.text, 100)}"
        yield _item("pin_missing", 90, text, step("To bring it back, run", "memory recover", pin.id), pin.id)
    for store in usage(env, stores):
        if store.enabled and store.percent >= NEARLY_FULL_PERCENT:
            room = f"{plural(store.over or store.free, 'character')} {'over' if store.over else 'free'}"
            text = f"{FILE_NAMES[store.target]} is {store.percent}% full, {room}"
            yield _item(
                "store_full",
                70 if store.over else 55,
                text,
                step("To shorten it, run", "memory compact", store.target),
                store.target,
            )


def _store_check(env: Env, target: Target) -> Check:
    name, listing = FILE_NAMES[target], step("See", "memory entries", target)
    try:
        entries = memory.read_entries(env.home, target)
    except (WorkbenchError, OSError) as error:
        return Check(name=name, status="problem", detail="It can't be read.", fix=explain(error).advice)
    [store] = usage(env, {target: entries})
    detail = f"{plural(store.count, 'entry', 'entries')}, {store.characters:,} of {store.limit:,} characters."
    if cause := drift(target, entries):
        return Check(name=name, status="problem", detail=detail, fix=advice(cause))
    fix = None
    if store.over:
        fix = advice("Nothing can be added.", step("Run", "memory compact", target, free=store.over))
    elif flagged := sum(bool(memory.scan(entry)) for entry in entries):
        fix = advice(f"Hermes keeps {flagged} of them out of the prompt.", listing)
    elif any(map(memory.separator_warning, entries)):
        fix = advice("Some entries seem to have run together.", listing)
    elif trips_on_byte_order_mark(env.home, target):
        fix = advice(
            "A byte order mark keeps the first entry out of the prompt. Save the file as plain UTF-8."
        )
    return Check(name=name, status="note" if fix else "ok", detail=detail, fix=fix)
