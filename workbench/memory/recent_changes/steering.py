"""The agent's changes to its settings, scripts, hooks and plugins, until seen or reverted."""

from collections.abc import Iterator, Sequence

from ...core.env import Env
from ...core.features import MEMORY_REVIEW
from ...core.phrasing import first_few, plural, span
from ...core.reports import Attention, Notice, item_of, seen_items
from ...core.steps import Step, step
from ...history.wording import fates_of, in_words, joined, with_related
from ...host.config import plugin_enabled
from ...journal import known, queries
from ...journal.authors import who
from ...journal.kept import scripts, settings
from ...journal.kept.things import Differences, Kind, Thing, Version
from ...journal.parts import still_in_effect
from ...journal.records import Record

KINDS: tuple[Kind, ...] = ("settings", "scripts", "hooks", "plugins")
KIND, URGENCY = "steering_changed", 95
NAMED, MOST_CHANGES = 5, 1000


def attention(env: Env) -> list[Attention]:
    items = notices(env)
    if rest := items[NAMED:]:
        text = f"The agent changed how it is steered {plural(len(rest), 'more time')}"
        covers = [key for item in rest for key in item.covers]
        see = step("See", "history", actor="agent")
        items[NAMED:] = [item_of(MEMORY_REVIEW.name, KIND, URGENCY, text, see, None, covers)]
    return items


def notices(env: Env) -> list[Attention]:
    """An item for each turn, since a hook or a server takes several calls to make."""
    turns: dict[object, list[Record]] = {}
    seen = seen_items(env)
    unseen = [
        record
        for record in queries.changes_by_the_model(env, KINDS, MOST_CHANGES)
        if _key(record) not in seen
    ]
    for record in still_in_effect(env, unseen):
        turns.setdefault((record.author.actor, record.author.turn or record.id), []).append(record)
    running = scripts.jobs_by_script(env.home) if turns else {}
    items = []
    for records in reversed(turns.values()):
        things = {
            t: sides
            for t, sides in _net_differences(records).items()
            if t.kind != "scripts" or t.place in running
        }
        if things := {
            t: sides
            for t, sides in things.items()
            if _affects_behaviour(t, *sides) and _is_still_in_effect(env, t, *sides)
        }:
            items.append(
                _attention_item(env, [r for r in records if r.things.keys() & things.keys()], things)
            )
    return items


def _key(record: Record) -> str:
    """Prefixed, so that marking the same change as seen in another item doesn't clear this one."""
    return f"steering-{record.id}"


def _net_differences(records: Sequence[Record]) -> Differences:
    things: Differences = {}
    for thing, (old, new) in (item for record in records for item in record.things.items()):
        things[thing] = things.get(thing, (old, new))[0], new
    return {thing: (old, new) for thing, (old, new) in things.items() if old != new and thing.kind in KINDS}


def _affects_behaviour(thing: Thing, old: Version | None, new: Version | None) -> bool:
    """Whether the change affects the agent's behaviour. Deleted files are reported elsewhere, as losses."""
    if thing.kind == "settings":
        return bool(settings.topic(thing, old, new))
    return thing.kind == "plugins" or bool(new and not scripts.DATA.search(thing.name))


def _is_still_in_effect(env: Env, thing: Thing, old: Version | None, new: Version | None) -> bool:
    """Whether the change is still in effect, even if others have since added to the same list or file."""
    now = known.versions(env, [thing.place]).get(thing)
    if now in (new, old) or not (now and new):
        return now == new
    before, after, present = (_lines(env, thing, side) for side in (old, new, now))
    return bool((after - before) & present)


def _lines(env: Env, thing: Thing, version: Version | None) -> set[str]:
    content = (version and known.with_content(env, version).content) or b""
    text = settings.in_words(content) if thing.kind == "settings" else content.decode(errors="replace")
    return set(filter(None, map(str.strip, text.splitlines())))


def _attention_item(env: Env, records: Sequence[Record], things: Differences) -> Attention:
    doer = who(records[0].author.actor, records[0].author.via)
    text = f"{doer[0].upper()}{doer[1:]} {joined(list(_change_phrases(env, things)))}"
    way_back, last = _undo_step(env, records, things), str(records[-1].id)
    return item_of(
        MEMORY_REVIEW.name,
        KIND,
        URGENCY,
        text,
        way_back,
        last,
        map(_key, records),
        Notice(records[0].author.speaker),
    )


def _change_phrases(env: Env, things: Differences) -> Iterator[str]:
    topics: dict[str | None, list[str]] = {}
    for thing in (thing for thing in things if thing.kind == "settings"):
        topics.setdefault(settings.topic(thing, *things[thing]), []).append(span(thing.name, 80))
    if topics:
        yield "changed " + joined([f"its {topic} ({first_few(names, 3)})" for topic, names in topics.items()])
    if files := {thing: sides for thing, sides in things.items() if thing.kind != "settings"}:
        yield in_words(with_related(env, fates_of(files), files), lambda name: span(name, 80))


def _undo_step(env: Env, records: Sequence[Record], things: Differences) -> Step:
    """The command that undoes these things, and leaves the rest of the same changes alone."""
    can_go_back = [
        t for t, (old, _) in things.items() if t.kind != "plugins" and (not old or known.has_copy(env, old))
    ]
    if not can_go_back or any(record.purged for record in records):
        arrived = [thing.name for thing, (old, _) in things.items() if thing.kind == "plugins" and not old]
        if arrived and plugin_enabled(arrived[0]):
            return step("To turn it off, run", "hermes plugins disable", arrived[0])
        return step("See", "show", records[-1].id)
    records = [record for record in records if not record.things.keys().isdisjoint(can_go_back)]
    is_all = all(record.parts <= things.keys() for record in records)
    only = None if is_all else [thing.place for thing in can_go_back]
    return step("To take it back, run", "undo", *(record.id for record in records), only=only)
