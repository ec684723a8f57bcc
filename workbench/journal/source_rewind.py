"""Taking back what came from some sources, and nothing else."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ..core.database import AMONG
from ..core.env import Env
from ..core.phrasing import span
from ..host.memory import readable_stores
from ..text.decoding import as_text
from ..text.likeness import says_all_of, similarity
from . import known, queries, sources
from .deltas import RELATED
from .kept import archive, settings, tables
from .kept.skill_events import main_file, skill_events
from .kept.things import Thing, Version
from .plans import Plan
from .records import Part, Record, belongs_to
from .rewind import plan_as_far_as_possible
from .safeguards import make_safe
from .sources import Copy, Source

FRONT_MATTER = r"(?s)\ufeff?---\r?\n.*?\n---\r?\n|"


def plan_source_rewind(
    env: Env, names: Collection[str], kinds: Collection[str], *, make_room: bool = False
) -> Plan:
    """Each part is undone. Where others have built on it, only the copied sentences are taken out."""
    env, test = env.for_bookkeeping(), (f"name {AMONG}", json.dumps(list(names)))
    traced = sources.select(env, f"undone_by IS NULL AND {test[0]}", test[1])
    copies = [copy for copy in sources.standing(env, *test) if belongs_to(copy.thing or "", kinds)]
    back_again = [copy.source for copy in copies if copy.source not in traced]
    records = {record.id: record for record in queries.load(env, {source.change for source in traced})}
    parts: set[Part] = {copy.thing or copy.source.entry for copy in copies}
    chosen: dict[int, Record] = {}
    # Go from newest to oldest, since undoing a rewording restores the previous wording, which may be copied
    # too.
    for source in reversed(traced):
        if (source.entry or Thing(source.place)) in parts:
            chosen[source.change] = records[source.change]
            parts.update(_related_parts(records[source.change], source))
    plan = plan_as_far_as_possible(env, [*chosen.values()][::-1], kinds, make_room=make_room, parts=parts)
    if "memory" in kinds:
        _remove_copied_entries(plan, [source for source in (*traced, *back_again) if source.entry in parts])
        _silence_facts(plan, traced)
    for copy in copies:
        _remove_copied_sentences(plan, copy)
    make_safe(plan, lambda things, cause: plan.leave(things, f"{cause}, so it stays as it is."))
    plan.notes = list({note.text: note for note in plan.notes}.values())
    return plan


def _related_parts(record: Record, source: Source) -> Iterator[Part]:
    """The entries that it took the place of, or the other files of its skill, or keys of its server."""
    for delta in record.deltas.values():
        if source.entry in delta.added:
            is_swap = len(delta.added) == len(delta.removed) == 1
            yield from (old for old, new in delta.successors.items() if new == source.entry)
            for old in delta.lost:
                if is_swap or similarity(old, source.entry, of_shorter=True) >= RELATED:
                    yield old
    for event in skill_events(record.things):
        is_main = event.destination and source.place == main_file(event.destination).place
        if is_main and event.fate != "edited":
            yield from event.things
    if source.place.startswith(f"{settings.FILE}/"):
        section = settings.section_of(Thing(source.place))
        yield from (t for t in record.things if t.kind == "settings" and settings.section_of(t) == section)


def _remove_copied_entries(plan: Plan, traced: Sequence[Source]) -> None:
    """Remove any copied entries that remain, but keep the user's own sentences from them."""
    by_entry = {source.entry: source for source in traced}
    for target, stored in readable_stores(plan.env.home).items():
        before = plan.before.setdefault(target, stored)
        wanted = plan.stores.get(target, before)
        entries = [text for text in wanted if text not in by_entry]
        for text in filter(by_entry.__contains__, wanted):
            _mark_partly_reverted(plan, by_entry[text].change)
        for place, text in enumerate(before):
            own = by_entry[text].users_own.splitlines() if text in by_entry else []
            own = [one for one in own if all(one not in other.copied for other in traced)]
            if lost := [one for one in own if not any(says_all_of(entry, one) for entry in entries)]:
                entries.insert(place, " ".join(lost).rstrip(";；"))
                plan.successors.setdefault(text, entries[min(place, len(entries) - 1)])
        plan.stores[target] = entries


def _silence_facts(plan: Plan, traced: Sequence[Source]) -> None:
    """Silence copied entries that are now in the archive, or they would still be recalled."""
    texts = json.dumps([source.entry for source in traced if source.entry])
    facts = archive.select(plan.env, f"text {AMONG} AND silenced IS NULL", texts)
    edit = archive.ArchiveEdit(plan.env)
    edit.silence([fact for fact in facts if fact.thing not in plan.things], "user")
    plan.now |= tables.read(plan.env, edit.wanted)
    for thing, version in edit.wanted.items():
        plan.want(thing, version)
        _mark_partly_reverted(plan, max(source.change for source in traced if source.entry == thing.name))


def _remove_copied_sentences(plan: Plan, copy: Copy) -> None:
    """Cut the copied sentences out of a Markdown file. That would break a script, job or setting."""
    thing = copy.thing
    if not (thing and thing.kind in ("skills", "soul") and thing.place.endswith(".md")):
        return
    version = plan.wanted.get(thing)
    content = version and known.with_content(plan.env, version).content
    if not (version and content and as_text(content)):
        return
    text = content.decode()
    head = re.match(FRONT_MATTER, text)[0]  # type: ignore[index]
    body = text.removeprefix(head)
    for sentence in copy.sentences:
        pattern = r"[^\S\r\n]+".join(map(re.escape, sentence.split()))
        body = re.sub(rf"(?m)^[ \t]*{pattern}[ \t]*(?:\r?\n|\Z)|{pattern}[ \t]*", "", body)
    if head + body != text:
        plan.want(thing, replace(Version.of((head + body).encode(), version.mode), link=version.link))
        plan.note(f"Only the copied sentences are taken out of {span(thing.title, 120)}.")
        _mark_partly_reverted(plan, copy.source.change)


def _mark_partly_reverted(plan: Plan, change: int) -> None:
    if change not in (*plan.undoes, *plan.undoes_part):
        plan.undoes_part.append(change)
