"""Telling which `memory` calls a store's new state came from. Callers hold the journal's lock.

No lock spans a call's two hooks, so a sync may find the work of several calls and of an editor at once.
Each open call is replayed on the entries last known, and gets the credit for what it explains.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from ..core.env import Env
from ..core.errors import HermesChangedError
from ..host.memory import Target
from . import intents
from .deltas import Delta, named_in_call
from .intents import MemoryCall
from .recording import record, sources_of

# Only the latest calls, up to this many, are replayed in every possible order.
MAX_ORDERED_CALLS = 4

Steps = list[tuple[MemoryCall, list[str]]]


def attribute(
    env: Env, target: Target, known: list[str], entries: list[str], finished_call: str | None
) -> None:
    """Record as much of the way from `known` to `entries` as calls explain. The finished one succeeded."""
    calls = [call for call in intents.waiting(env, MemoryCall) if call.target == target]
    finished = next((call for call in calls if call.id == finished_call), None)
    exact = [steps for steps in _replays(target, known, calls) if steps[-1][1] == entries]
    certain = [steps for steps in exact if any(call is finished for call, _ in steps)]
    if certain or (exact and entries != known):
        steps = (certain or exact)[0]
    else:
        steps = list(_calls_reflected_in_store(target, known, entries, calls))
    if finished and not steps and _replayed(target, known, finished) is None:
        # Hermes accepted arguments that the replay rejects, so credit the finished call with the whole
        # difference.
        steps = [(finished, entries)]
    for call, after in steps:
        delta, known = Delta.between(target, known, after), after
        named = named_in_call(call.arguments, delta.removed, delta.added)
        traced = sources_of(env, call.author, {target: after}, {})
        with env.db.transaction():
            record(env, call.author, {target: after}, named=named, traced=traced)
            # Keep the intent, emptied, so that `post_tool_call` knows the call is recorded and doesn't
            # register it again.
            intents.save(env, replace(call, target=None, arguments={}))


def _replays(target: Target, known: list[str], calls: list[MemoryCall]) -> Iterator[Steps]:
    """Each order in which some of the calls all change something, shortest first."""
    recent = calls[-MAX_ORDERED_CALLS:]
    for count in range(1, len(recent) + 1):
        for order in permutations(recent, count):
            steps: Steps = []
            for call in order:
                before = steps[-1][1] if steps else known
                after = _replayed(target, before, call)
                if after is None or after == before:
                    break
                steps.append((call, after))
            else:
                yield steps


def _calls_reflected_in_store(
    target: Target, known: list[str], entries: list[str], calls: list[MemoryCall]
) -> Iterator[tuple[MemoryCall, list[str]]]:
    for call in calls:
        after = _replayed(target, known, call)
        if after is not None and Delta.between(target, known, after).is_reflected_in(entries):
            yield call, after
            known = after


def _replayed(target: Target, entries: list[str], call: MemoryCall) -> list[str] | None:
    from ..host.replay import Rehearsal

    try:
        outcome = Rehearsal(target, entries).call(call.arguments)
    except HermesChangedError:
        return None
    return None if outcome.refusal else outcome.entries
