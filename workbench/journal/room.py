"""Making room in a store, by moving the entries that matter least to the archive."""

import json
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.named_values import read_value, write_value
from ..core.phrasing import plural, span
from ..core.steps import Advice, step
from ..host import memory
from ..host.memory import FILE_NAMES, Target, size_of
from ..host.memory_rewrite import raising_the_limit
from . import past
from .kept import archive, bindings
from .kept.archive import ArchiveEdit, Fact
from .kept.memory import Stores
from .kept.things import Differences
from .transaction import OpenChange

# Entries are quoted in full up to this length, since the important part may be at the end.
WHOLE = 2000
SHOWN_SECONDS = 3600


class UnconfirmedEvictions(set[str]):
    """The ids of entries that this process has refused to archive until the user confirms."""


def write(
    change: OpenChange,
    stores: Stores,
    things: Differences | None = None,
    *,
    make_room: bool = False,
    named: Mapping[str, str] | None = None,
) -> None:
    """As `OpenChange.write`. A refusal for lack of room names the entries that making room would move."""
    if make_room:
        stores, edit, moved = make(change.env, change.before, stores)
        require_evictions_confirmed(change.env, moved)
        change.include(edit.wanted)
    try:
        change.write(stores, things, named=named)
    except WorkbenchError as error:
        if error.code != "over_limit":
            raise
        way = with_eviction_preview(change.env, change.before, stores, error.advice)
        raise WorkbenchError(error.code, way.text, *way.steps) from None


def make(env: Env, before: Stores, stores: Stores) -> tuple[dict[Target, list[str]], ArchiveEdit, list[Fact]]:
    """The stores without the entries that must go for them to fit, and those entries as facts."""
    fitting, edit, moved = {}, ArchiveEdit(env), []
    for target, wanted in stores.items():
        leaving = _least_valuable(env, target, before[target], list(dict.fromkeys(wanted)))
        fitting[target] = [text for text in wanted if text not in leaving]
        moved += [
            edit.keep(Fact(target, text, "evicted", env.now(), chat=env.chat).of(env.speaker))
            for text in leaving
        ]
    archive.require_room(env, len(moved))
    return fitting, edit, moved


def require_evictions_confirmed(env: Env, moved: Sequence[Fact]) -> None:
    """Refuse until the person has seen the entries to archive: chosen by age, one may be a vital fact."""
    # Skip this when the agent asked for the change: the approval prompt already shows everything to be
    # written.
    if env.asker.confirms_room and not env.consent and not _shown(env).keys() >= {fact.id for fact in moved}:
        _note_shown(env, moved)
        env.profile.local(UnconfirmedEvictions).update(fact.id for fact in moved)
        raise WorkbenchError(
            "over_limit",
            f"{_describe_evictions(moved)} The agent would then know it only when a message is about it. "
            "Nothing was written. To go ahead, run the same command again.",
            step("To keep an entry in memory, first run", "memory pin", "ENTRY"),
        )


def with_eviction_preview(
    env: Env, before: Stores, stores: Stores, refusal: Advice, *, is_shown: bool = True
) -> Advice:
    """The refusal with the entries that making room would move, or without that step if it can't help."""
    with suppress(WorkbenchError):
        if moved := make(env, before, stores)[2]:
            if is_shown and env.asker.confirms_room and not env.consent:
                _note_shown(env, moved)
            return Advice(f"{refusal.text} {_describe_evictions(moved)}", refusal.steps)
    return Advice(refusal.text, [one for one in refusal.steps if "make_room" not in one.flags])


def _describe_evictions(moved: Sequence[Fact]) -> str:
    return f"Making room would move {', '.join(span(fact.text, WHOLE) for fact in moved)} to the archive."


def _shown(env: Env) -> dict[str, float]:
    """By its id, when this person was lately told that an entry would go."""
    shown = json.loads(read_value(env.db, _mark(env)) or "{}")
    return {name: at for name, at in shown.items() if env.now() - at < SHOWN_SECONDS}


def _note_shown(env: Env, moved: Sequence[Fact]) -> None:
    write_value(env.db, _mark(env), json.dumps(_shown(env) | {fact.id: env.now() for fact in moved}))


def _mark(env: Env) -> str:
    return f"room_shown:{json.dumps(env.speaker)}"


def _least_valuable(env: Env, target: Target, before: Sequence[str], wanted: Sequence[str]) -> list[str]:
    """The entries that must go for `wanted` to fit. None of them is new, pinned or bound."""
    limit = memory.limit_of(target)
    if size_of(wanted) <= limit or set(wanted) <= set(before):
        return []
    protected = bindings.protected(env, target, before)
    loose = [text for text in before if text in wanted and text not in protected]

    def excess(leaving: Collection[str]) -> int:
        return size_of([text for text in wanted if text not in leaving]) - limit

    if (short := excess(loose)) > 0:
        raise WorkbenchError(
            "over_limit",
            f"{FILE_NAMES[target]} would be {plural(short, 'character')} over its limit even with only its "
            "pinned and bound entries left. Nothing was written. Store less, or unpin an entry.",
            raising_the_limit(target, size_of(wanted)),
        )
    leaving: list[str] = []
    # Archive entries that Hermes' scan flags first, as they never reach the prompt anyway. Then go oldest
    # first; entries that predate history keep the store's order.
    for text in sorted(
        loose, key=lambda text: (not memory.scan(text), _change_that_wrote(env, target, text))
    ):
        if excess(leaving) > 0:
            leaving.append(text)
    # Put back entries that needn't go after all, because a longer one chosen later freed enough room.
    for text in leaving[::-1]:
        if excess(set(leaving) - {text}) <= 0:
            leaving.remove(text)
    return leaving


def _change_that_wrote(env: Env, target: Target, entry: str) -> int:
    change = past.wordings(env, target, entry)[0].change
    return change.id if change else 0
