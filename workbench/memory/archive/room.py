"""Moving entries from a store to the archive, as `memory archive`, `--make-room` and compaction do."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from ...core.env import Env
from ...core.errors import WorkbenchError
from ...core.phrasing import plural
from ...host import memory
from ...host.memory import FILE_NAMES, Target, size_of
from ...journal import marks, past
from ...journal.kept.memory import Stores
from ...journal.plans import Plan
from ...journal.transaction import OpenChange
from ...text.likeness import negations_in
from . import facts
from .facts import Fact
from .following import catch_up

# A rule must hold when no message mentions it, which recall can't do.
RULE = re.compile(
    r"\b(?:always|must|only|before|prefers?|wants?|allergic|allergy|important)\b", re.IGNORECASE
)


def write(
    change: OpenChange, stores: Stores, *, make_room: bool, named: Mapping[str, str] | None = None
) -> list[Fact]:
    """Make the stores hold these entries, and return those that went to the archive so that they fit."""
    leaving = _in_the_way(change.env, change.before, stores) if make_room else []
    return write_without(change, stores, _evicted(change.env, leaving), named)


def write_without(
    change: OpenChange, stores: Stores, leaving: Sequence[Fact], named: Mapping[str, str] | None = None
) -> list[Fact]:
    with _moving_out(change.env, leaving) as archived:
        change.write(_without(stores, {(fact.target, fact.text) for fact in leaving}), named=named)
    return archived


def undo(plan: Plan, *, make_room: bool) -> tuple[int, list[Fact]]:
    """Carry the plan out. Returns the change, and the entries that went to the archive."""
    if make_room:
        make_in(plan)
    return carry_out(plan, "undo")


def make_in(plan: Plan) -> None:
    """Only plans it, so that a preview can name the entries that would go."""
    plan.crowded_out = _in_the_way(plan.env, plan.before, plan.stores)
    plan.stores = _without(plan.stores, plan.crowded_out)


def carry_out(plan: Plan, action: str) -> tuple[int, list[Fact]]:
    with _moving_out(plan.env, _evicted(plan.env, plan.crowded_out)) as archived:
        return plan.carry_out(action), archived


@contextmanager
def _moving_out(env: Env, leaving: Sequence[Fact]) -> Iterator[list[Fact]]:
    """Around the write that takes them out. They are archived first, so no crash leaves one in neither."""
    if leaving:
        catch_up(env)
        facts.keep(env, leaving)
    archived = [facts.select(env, "target = ? AND text = ?", one.target, one.text)[0] for one in leaving]
    try:
        yield archived
    except Exception:
        stores = memory.readable_stores(env.home)
        facts.delete(env, [fact for fact in archived if fact.text in stores.get(fact.target, ())])
        raise


def _without(stores: Stores, gone: Collection[tuple[Target, str]]) -> dict[Target, list[str]]:
    return {target: [text for text in stores[target] if (target, text) not in gone] for target in stores}


def _in_the_way(env: Env, before: Stores, stores: Stores) -> list[tuple[Target, str]]:
    return [
        (target, text)
        for target, wanted in stores.items()
        for text in _least_valuable(env, target, before[target], list(dict.fromkeys(wanted)))
    ]


def _evicted(env: Env, entries: Sequence[tuple[Target, str]]) -> list[Fact]:
    return [Fact(target, text, "evicted", env.now(), chat=env.chat) for target, text in entries]


def _least_valuable(env: Env, target: Target, before: Sequence[str], wanted: Sequence[str]) -> list[str]:
    """The entries that must go for `wanted` to fit. None of them is new, pinned or bound."""
    limit = memory.limit_of(target)
    if size_of(wanted) <= limit or set(wanted) <= set(before):
        return []
    protected = marks.kept_word_for_word(env, target, before)
    loose = [text for text in before if text in wanted and text not in protected]

    def excess(leaving: Collection[str]) -> int:
        return size_of([text for text in wanted if text not in leaving]) - limit

    if (short := excess(loose)) > 0:
        raise WorkbenchError(
            "over_limit",
            f"{FILE_NAMES[target]} would be {plural(short, 'character')} over its limit even with only its "
            "pinned and bound entries left. Nothing was written. Store less, unpin an entry, or "
            f"raise the limit: `hermes config set memory.{target}_char_limit {size_of(wanted)}`.",
        )
    leaving: list[str] = []
    # Those from before history began keep the store's order, which has its oldest first.
    for text in sorted(loose, key=lambda text: (_value(text), _written_by_change(env, target, text))):
        if excess(leaving) > 0:
            leaving.append(text)
    # A long entry may have made the short ones before it unnecessary.
    for text in leaving[::-1]:
        if excess(set(leaving) - {text}) <= 0:
            leaving.remove(text)
    return leaving


def _written_by_change(env: Env, target: Target, entry: str) -> int:
    change = past.wordings(env, target, entry)[0].change
    return change.id if change else 0


def _value(entry: str) -> int:
    # Hermes keeps a flagged entry out of the prompt anyway.
    return 0 if memory.scan(entry) else 2 if RULE.search(entry) or negations_in(entry) else 1
