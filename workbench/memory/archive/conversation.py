"""Whether the user was talking about an entry when the agent set out to remove it.

Only the verdict is written down. The messages stay in this process, for as long as a review may need them.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from ...core.env import Env
from ...host.messages import said_so_far, text_of, users_words
from ...journal.kept.archive import key_of
from ...text.keywords import message_ends
from ...text.likeness import are_related, subject_of
from .retractions import retracts

MAX_CHATS, MAX_REMOVALS = 200, 10_000


class Turn(NamedTuple):
    id: str | None
    message: str
    # The user's messages up to this turn, as Hermes holds them.
    earlier: Sequence[str]


class LatestTurns(dict[str | None, Turn]):
    """By chat, the most recent last."""


def hear(env: Env, event: Mapping[str, Any]) -> str:
    """Keep this turn's message at hand, and return its text."""
    earlier = users_words(event.get("conversation_history") or ())
    turn = Turn(event.get("turn_id"), text_of(event.get("user_message")), earlier)
    turns = env.profile.local(LatestTurns)
    turns.pop(env.chat, None)
    turns[env.chat] = turn
    for chat in list(turns)[:-MAX_CHATS]:
        turns.pop(chat, None)
    return turn.message


def note_call(
    env: Env, removed: Collection[str], added: Collection[str], turn_id: str, *, review: bool
) -> None:
    turns = env.profile.local(LatestTurns).copy()
    # Context compaction can give a chat a new id in the middle of a turn.
    turn = turns.get(env.chat) or next((turn for turn in turns.values() if turn.id == turn_id), None)
    messages = _behind_the_call(turn, said_so_far(env.chat), review=review) if turn else []
    with env.db.transaction():
        for entry in removed:
            discussed = any(are_related(message, entry) for message in messages)
            sql = "INSERT OR REPLACE INTO agent_removals VALUES (?, ?, ?)"
            env.db.execute(sql, key_of(entry), turn_id, discussed)
        # The correction may be saved by a later call than the one that removed what it corrects.
        if any(retracts(message, added) for message in messages):
            env.db.execute("UPDATE agent_removals SET discussed = 1 WHERE turn = ?", turn_id)
        sql = "DELETE FROM agent_removals WHERE rowid <= (SELECT max(rowid) FROM agent_removals) - ?"
        env.db.execute(sql, MAX_REMOVALS)


def verdicts(env: Env, entry: str) -> dict[str, bool]:
    """For each turn that set out to remove the entry, whether the user was talking about it."""
    rows = env.db.query("SELECT turn, discussed FROM agent_removals WHERE entry = ?", key_of(entry))
    return {turn: bool(discussed) for turn, discussed in rows}


def _behind_the_call(turn: Turn, so_far: list[str], *, review: bool) -> list[str]:
    steers = Counter(so_far[:-1] if review else so_far) - Counter(turn.earlier)
    earlier = [text for text in turn.earlier if text != turn.message]
    if not review:
        # A bare "yes" agrees to what was asked before it.
        earlier = earlier[-1:] if len(subject_of(turn.message)) < 2 else []
    return [*map(message_ends, earlier), turn.message, *steers]
