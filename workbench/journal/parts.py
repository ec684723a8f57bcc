"""The parts of a change: those that are still in effect, and those that a person names."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import first_few, span
from ..core.steps import step
from ..host.memory import entry_id
from ..text.keywords import folded
from . import queries
from .kept.places import lies_in
from .kept.skill_events import links_among, skill_events
from .recording import REVERSES
from .records import Part, Record


def narrowed(record: Record, parts: Collection[Part], *, rest_is_undone: bool = False) -> Record:
    """A side effect goes with its entry or, if it has none, with the last part to be taken back."""
    if record.parts <= set(parts):
        return record
    texts = {part for part in parts if isinstance(part, str)}
    deltas = {
        target: delta.only(texts, rest_is_undone=rest_is_undone) for target, delta in record.deltas.items()
    }
    taken = {*record.removed, *record.added} - texts
    effects = {
        t
        for t in record.side_effects
        if t.name in texts or (rest_is_undone and parts and t.name not in taken)
    }
    return replace(
        record,
        deltas={target: delta for target, delta in deltas.items() if delta.removed or delta.added},
        things={thing: sides for thing, sides in record.things.items() if thing in parts or thing in effects},
    )


def still_in_effect(env: Env, records: Sequence[Record]) -> list[Record]:
    """Each without the parts that have been taken back by themselves."""
    if not records:
        return []
    sql = f"SELECT id FROM changes WHERE {REVERSES} AND undoes_part != '[]' AND undone_by IS NULL"
    taken_back: dict[int, set[Part]] = {}
    ids = {record.id for record in records}
    for undo in queries.load(env.for_bookkeeping(), (row[0] for row in env.db.query(sql))):
        # Ignore a partial undo that is itself among the records: reverting it makes its change whole again.
        for change in undo.author.undoes_part if undo.id not in ids else ():
            taken_back.setdefault(change, set()).update(undo.parts)
    return [
        narrowed(record, record.parts - taken_back.get(record.id, set()), rest_is_undone=True)
        for record in records
    ]


def named_parts(records: Sequence[Record], name: str) -> set[Part]:
    """The one entry, skill, file, job or setting that is meant. An entry goes with its other wording."""
    exact: dict[str, set[Part]] = {}
    alike: dict[str, set[Part]] = {}
    # A skill's pin and a symlink to the skill share its name, so they count as the same match.
    skills = {thing.name for record in records for thing in record.files}
    for record in records:
        for delta in record.deltas.values():
            earlier = {new: old for old, new in delta.successors.items()}
            for text in delta.removed | delta.added:
                first = earlier.get(text, text)
                both: set[Part] = {first, delta.successors.get(first, first)}
                if name in (text, entry_id(delta.target, text)):
                    exact.setdefault(first, set()).update(both)
                elif folded(name) in folded(text):
                    alike.setdefault(first, set()).update(both)
        for event in skill_events(record.things):
            if event.name == name:
                exact.setdefault(name, set()).update(event.things)
        for thing in record.things.keys() - record.side_effects.keys():
            if name in (thing.title, thing.place, not thing.folder and thing.place.rpartition("/")[2]):
                exact.setdefault(name if name in skills else thing.place, set()).add(thing)
            elif f"/{thing.place}".endswith(f"/{name}") or (
                not thing.folder and folded(name) in folded(thing.name)
            ):
                alike.setdefault(thing.place, set()).add(thing)
    return _with_links(records, _single_match(exact or alike, name, records[0].id))


def _with_links(records: Sequence[Record], parts: set[Part]) -> set[Part]:
    """Add everything below a symlink if any of it is chosen, or the undo would alter the link's target."""
    for record in records:
        for link in links_among(record.things):
            behind = {thing for thing in record.things if lies_in(thing.place, {link.place})}
            if not parts.isdisjoint(behind):
                parts |= behind
    return parts


def _single_match(found: dict[str, set[Part]], name: str, change: int) -> set[Part]:
    if not found:
        raise WorkbenchError(
            "not_found",
            f"No part of it that is still in effect matches {span(name, 60)}.",
            step("See", "show", change),
        )
    if len(found) > 1:
        candidates = first_few([span(label, 60) for label in found], 6)
        raise WorkbenchError(
            "ambiguous", f"{span(name, 60)} matches {candidates}. Type more of the one you mean."
        )
    return next(iter(found.values()))
