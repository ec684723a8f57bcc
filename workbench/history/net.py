"""`wb history --net`: the difference between then and now, without the steps between."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from pydantic import Field

from ..core.env import Env
from ..core.models import moment
from ..core.output import Output
from ..core.phrasing import plural
from ..core.steps import Advice, advice
from ..host.memory import Target
from ..journal import known, past, queries, search_index
from ..journal.deltas import Delta
from ..journal.kept import can_expire
from ..journal.kept.things import Differences, Thing, Version
from ..journal.records import Record, belongs_to
from ..text.matching import Query
from .changes import Effect, effect_of
from .wording import in_words

Sides = tuple[Version | None, Version | None]


class Net(Effect):
    since: datetime | None = Field(description="Null for all of history.")
    changes: int = Field(description="How many changes it sums up.")
    differences: int = Field(description="How many entries and things differ. A rewording is one.")
    advice: list[Advice] = Field(description="Why it may not be the whole difference.")


def net_of(
    env: Env, ids: Collection[int], since: float | None, text: str | None, subsystem: str | None
) -> Net:
    """What is left of those of these changes that came after that time."""
    later, among, query = past.changes_since(env, since or 0), set(ids), Query(text or "")
    records = [record for record in later.records if record.id in among]

    def is_wanted(thing: Thing, sides: Sides) -> bool:
        words = search_index.words_of(env, "", [], {thing: sides}) if query.words else ""
        return query.matches(words) and (not subsystem or belongs_to(thing, [subsystem]))

    deltas = [_matching(delta, query) for delta in _net_entries(records) if subsystem in (None, "memory")]
    deltas = [delta for delta in deltas if delta.removed or delta.added]
    effects = [
        effect_of(env, deltas, {t: sides for t, sides in things.items() if is_wanted(t, sides)}, whole=False)
        for things in _net_things(env, records)
    ]
    diffs = [*effects[0].diffs, *(diff for more in effects[1:] for diff in more.diffs if not diff.target)]
    touched = list({(one.kind, one.name, one.fate): one for e in effects for one in e.touched}.values())
    is_pruned = since is not None and past.last_change_by(env, since) is None
    pruned = [advice("History no longer reaches back so far, so this starts with its oldest change.")]
    return Net(
        diffs=diffs,
        touched=touched,
        since=moment(since) if since else None,
        changes=len(records),
        differences=sum(len(delta.lost) + len(delta.added) for delta in deltas) + len(touched) or len(diffs),
        advice=later.doubts + pruned * is_pruned,
    )


def show_net(net: Net, out: Output) -> None:
    since = f"{net.since.astimezone():%Y-%m-%d %H:%M}" if net.since else "history began"
    changes = plural(net.changes, "change")
    if net.differences:
        out.line(f"{plural(net.differences, 'difference')} since {since}, from {changes}:")
    else:
        out.line(f"No difference since {since}" + f", after {changes}" * bool(net.changes) + ".")
    if net.touched:
        deeds = in_words(net.touched, lambda name: out.code(name, 80))
        out.line(f"{deeds[0].upper()}{deeds[1:]}.")
    for diff in net.diffs:
        # Show no diff for a created or deleted file, whose full text would bury the rest.
        has_lines = diff.diff and (diff.status == "changed" or diff.kind == "settings")
        out.line(f"{out.code(diff.name)} {diff.status}{':' if has_lines else '.'}")
        if has_lines:
            out.block((diff.in_words or diff.diff) + "\n…" * diff.cut, "diff")
    for remark in net.advice:
        out.line(out.advice(remark))
    if net.changes:
        flags = f" --since {net.since.astimezone():%Y-%m-%dT%H:%M}" if net.since else ""
        out.line(f"Step by step: {out.command(f'wb history{flags}')}")


def _net_entries(records: Iterable[Record]) -> list[Delta]:
    nets: dict[Target, Delta] = {}
    # Maps (store, an entry's latest wording) to its first wording.
    first_wordings: dict[tuple[Target, str], str] = {}
    for delta in (delta for record in records for delta in record.deltas.values()):
        target = delta.target
        net = nets.setdefault(target, Delta(target))
        for old, new in delta.successors.items():
            first_wordings[target, new] = first_wordings.get((target, old), old)
        for text, place in delta.removed.items():
            if net.added.pop(text, None) is None:
                net.removed[text] = place
        for text, place in delta.added.items():
            if net.removed.pop(text, None) is None:
                net.added[text] = place
    for net in nets.values():
        pairs = ((first_wordings.get((net.target, new), ""), new) for new in net.added)
        net.successors = {old: new for old, new in pairs if old in net.removed}
    return list(nets.values())


def _matching(delta: Delta, query: Query) -> Delta:
    """The entries of the delta that match the query, with their earlier or later wordings."""
    texts = set(filter(query.matches, delta.removed | delta.added))
    texts.update(text for pair in delta.successors.items() if texts.intersection(pair) for text in pair)
    return delta.only(texts, rest_is_undone=False)


def _net_things(env: Env, records: Sequence[Record]) -> list[Differences]:
    """Each thing's first and last version.

    Where a change that is not among these came between, the thing starts again in a further table, or that
    change would be shown as theirs.
    """
    runs: dict[Thing, list[Sides]] = {}
    last_change, went_along = {}, set()
    for record in records:
        for thing, (old, new) in record.things.items():
            own = runs.setdefault(thing, [])
            # Leave out side effects: proposals, and the archive's copy of a removed entry.
            if not own and (
                thing.kind == "proposals" or (thing.kind == "archive" and thing in record.side_effects)
            ):
                went_along.add(thing)
            own.append((own.pop()[0] if own and (thing.is_own or own[-1][1] == old) else old, new))
            last_change[thing] = record.id
    tables: list[Differences] = [{} for _ in range(max(map(len, runs.values()), default=1))]
    for thing, own in runs.items():
        if own[-1][1] and _expired_after(env, thing, last_change[thing]):
            own[-1] = own[-1][0], None
        for table, (old, new) in zip(tables, own, strict=False):
            if old != new and thing not in went_along:
                table[thing] = old, new
    return tables


def _expired_after(env: Env, thing: Thing, change: int) -> bool:
    """Whether the thing expired after this change, like a one-off job. No change records that."""
    is_gone = can_expire(thing) and not known.things(env, [thing.place])
    return is_gone and queries.last_to_touch(env, thing.place, thing.kind) == change
