"""Telling an entry that left to make room from one that was meant to go."""

from collections.abc import Iterable, Sequence

from ...core.env import Env
from ...host import memory
from ...host.memory import DELIMITER, Target
from ...journal import known, past, queries
from ...journal.queries import Record
from ...text.likeness import are_related
from . import conversation
from .facts import Fact


def evicted_by(env: Env, turn: Sequence[Record]) -> list[Fact]:
    """What the changes of one turn, or one approval, removed for unrelated text that needed the room."""
    additions = [text for record in turn for delta in record.deltas.values() for text in delta.added]
    return [
        Fact(target, text, "evicted", record.at, record.author.actor, record.author.chat)
        for place, record in enumerate(turn)
        for target, delta in record.deltas.items()
        for text in delta.removed
        if not record.purged
        and text not in delta.successors
        and _unasked(env, record, text)
        and not any(text == added or are_related(text, added) for added in additions)
        and _was_in_the_way(env, target, turn[place:])
    ]


def _unasked(env: Env, record: Record, entry: str) -> bool:
    verdicts = conversation.verdicts(env, entry)
    if record.author.proposal:
        return not any(verdicts.values())
    # With no verdict, Workbench was off and didn't hear the message.
    return record.author.actor in {"agent", "review"} and verdicts.get(record.author.turn or "") is False


def _was_in_the_way(env: Env, target: Target, records: Sequence[Record]) -> bool:
    """Whether one of the changes added text that wouldn't have fitted beside what they had removed."""
    removed = 0
    for record in records:
        if delta := record.deltas.get(target):
            removed += _space(text for text in delta.removed if text not in delta.successors)
            if delta.added and _size_after(env, target, record) + removed > memory.limit_of(target):
                return True
    return False


def _size_after(env: Env, target: Target, record: Record) -> int:
    later = queries.after(env, record.id)[::-1]
    return memory.size_of(past.entries_before(known.stores(env)[target], target, later))


def _space(entries: Iterable[str]) -> int:
    return sum(len(entry) + len(DELIMITER) for entry in entries)
