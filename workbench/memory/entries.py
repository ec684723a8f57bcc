"""`wb memory entries`, and the description of entries and stores that other answers share."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.models import Args, Result, moment
from ..freshness import bindings
from ..freshness.sources.models import Binding
from ..host import memory
from ..host.memory import TARGETS, Target, entry_id
from ..journal import past, queries, visibility
from ..journal.kept import pins
from ..text.matching import Query
from .models import EntriesArgs, Entry, EntryList, MissingPin, StoreUsage


def list_entries(env: Env, args: EntriesArgs) -> EntryList:
    """List the stored entries, and how full each store is.

    A store's limit is Hermes' `memory.memory_char_limit` or `memory.user_char_limit`, with 3 characters for
    each separator. Tokens are estimated at 2.75 characters each. For a file that was saved by hand:

    - CRLF, blank lines, repeats and a byte order mark read like a clean file, and the next edit writes it
      clean. Until then, older Hermes keeps the entry after that mark out of the prompt.
    - With a space beside the `§` between two entries, Hermes reads them as one, and so does Workbench.
    - Latin-1 or UTF-16 is `invalid`, and is never overwritten. A file may have 4 MB.
    - One entry that is longer than the whole limit blocks edits until you split it with lines of only `§`.
    - An entry that the content scan refuses is listed with the reason, and can be edited or removed.
    """
    targets = [args.target] if args.target else TARGETS
    stores, unreadable = {}, {}
    for target in targets:
        try:
            stores[target] = memory.read_entries(env.home, target)
        except (WorkbenchError, OSError) as error:
            # The panel still shows the readable store. A command fails instead, so that scripts notice.
            if not env.asker.is_panel or args.target:
                raise
            unreadable[target] = explain(error).message
    query = Query(args.search or "")
    items = [
        entry
        for target, texts in stores.items()
        for entry in describe(env, target, filter(query.matches, texts))
    ]
    usages = usage(env, {target: stores.get(target, []) for target in targets})
    for store in usages:
        store.problem = unreadable.get(store.target)
    return EntryList(items=items, total=len(items), stores=usages, missing_pins=missing_pins(env, stores))


def describe(env: Env, target: Target, texts: Iterable[str]) -> list[Entry]:
    pinned = pins.pinned(env, target)
    bound = {
        each.text: Binding.of(each.source, automatic=each.automatic)
        # Hide bindings from guests and groups, since a binding quotes its source file.
        for each in (() if env.is_confined else bindings.checked_bound(env))
        if each.target == target
    }
    return [
        Entry(
            id=memory.entry_id(target, text),
            target=target,
            text=text,
            characters=len(text),
            pinned=text in pinned,
            binding=bound.get(text),
            flagged=memory.scan(text),
            warning=memory.separator_warning(text),
            saved_at=moment(origin.at) if origin else None,
            saved_by=origin.actor if origin else None,
            person=_writer(env, origin),
        )
        for text, origin in ((text, queries.origin_of(env, text)) for text in texts)
    ]


def _writer(env: Env, origin: queries.Origin | None) -> str | None:
    name = env.name_of(origin.speaker) if origin and origin.actor == "user" else None
    return "another person" if name and env.is_confined else name


def usage(env: Env, stores: Mapping[Target, Sequence[str]]) -> list[StoreUsage]:
    return [_usage_of(env, target, entries) for target, entries in stores.items()]


def missing_pins(env: Env, stores: Mapping[Target, Sequence[str]]) -> list[MissingPin]:
    if env.is_confined:
        return []
    may_quote = visibility.quotable_text_filter(env)
    return [
        MissingPin(
            id=entry,
            target=target,
            text=text if may_quote(text) else visibility.withheld(text),
            change=queries.last_to_remove(env, entry),
        )
        for target, entries in stores.items()
        for text in pins.pinned(env, target)
        if text not in entries and (entry := memory.entry_id(target, text))
    ]


def _usage_of(env: Env, target: Target, entries: Sequence[str]) -> StoreUsage:
    size, limit = memory.size_of(entries), memory.limit_of(target)
    return StoreUsage(
        target=target,
        path=str(memory.path_of(env.home, target)),
        enabled=memory.is_enabled(target),
        count=len(entries),
        characters=size,
        limit=limit,
        percent=100 * size // max(limit, 1),
        free=max(0, limit - size),
        over=max(0, size - limit),
        tokens=memory.tokens_of(size),
    )


class SuccessorArgs(Args):
    entry: str = Field(pattern="^[0-9a-f]+$", max_length=64, description="The id that the entry had.")


class Successor(Result):
    id: str | None = Field(description="The entry that it became, through any number of rewordings.")


def find_successor(env: Env, args: SuccessorArgs) -> Successor:
    """Say which entry an earlier one has become, by the journal's record."""
    found = past.successor(env, args.entry)
    return Successor(id=entry_id(*found) if found else None)
