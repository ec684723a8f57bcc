"""Whether the user was talking about an entry when the agent set out to remove it.

Only the verdict is written down. The messages stay in this process, for as long as a review may need them.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from ...core.env import Env
from ...core.keywords import message_ends
from ...core.wording import are_related, subject_of
from ...host.caller import history_texts
from .facts import key_of

MAX_CHATS, MAX_REMOVALS = 200, 10_000
# "I have moved" shares no word with an address, so a message with one of these is about any entry.
RETRACTION = re.compile(
    r"\b(?:forget|erase|delete|remove|scrap|wipe|disregard|no longer|any ?more|moved|moving|relocated|quit"
    r"|switched|changed|outdated|out of date|obsolete|wrong|incorrect|not true|actually|instead|stopped"
    r"|(?:don['’]?t|do not|never|stop) (?:remember|keep|stor|sav)\w*"
    r"|vergiss|vergessen|lösch\w*|entfern\w*|nicht mehr|umgezogen|falsch|geändert"
    r"|oublie\w*|efface\w*|supprime\w*|déménag\w*|ne \w+ plus|n['’]\w+ plus|faux|changé"
    r"|olv[ií]d\w*|borr[ae]\w*|elimin[ae]\w*|ya no|mud(?:é|ei|ado|ou)|cambi(?:é|ó|ado|ato)"
    r"|esque[cç]\w*|apag[au]\w*|já não|dimentica\w*|cancella\w*|traslocato|non \w+ più"
    r"|забуд\w*|удали\w*|сотри|больше не|переехал\w*|неверно|انس\w*|احذف|انتقلت)\b"
    r"|भूल|हटा|忘|删|刪|搬|不再|错了|消して|削除|引っ越|잊어|삭제|지워|이사",
    re.IGNORECASE,
)
REMINDER = re.compile(
    r"(?:n['’]?t|not|never) forget|vergiss nicht|nicht vergessen|n['’]oublie\w* pas|no (?:te )?olvides"
    r"|não (?:se )?esqueça|non dimenticare|не забудь|(?:别|別|不要)忘|忘れないで",
    re.IGNORECASE,
)


class Turn(NamedTuple):
    id: str | None
    message: str
    # The user's messages up to this turn, as Hermes holds them.
    earlier: Sequence[object]


class LatestTurns(dict[str | None, Turn]):
    """By chat, the most recent last."""


def hear(env: Env, event: Mapping[str, Any]) -> str:
    """Keep this turn's message at hand, and return its text."""
    history = event.get("conversation_history") or ()
    earlier = [message.get("content") for message in history if message.get("role") == "user"]
    turn = Turn(event.get("turn_id"), _text(event.get("user_message")), earlier)
    turns = env.profile.local(LatestTurns)
    turns.pop(env.chat, None)
    turns[env.chat] = turn
    for chat in list(turns)[:-MAX_CHATS]:
        turns.pop(chat, None)
    return turn.message


def note_removals(env: Env, entries: Collection[str], turn_id: str, *, review: bool) -> None:
    turns = env.profile.local(LatestTurns).copy()
    # Context compaction can give a chat a new id in the middle of a turn.
    turn = turns.get(env.chat) or next((turn for turn in turns.values() if turn.id == turn_id), None)
    messages = _behind_the_call(turn, review=review) if turn else []
    retracts = any(RETRACTION.search(REMINDER.sub("", message)) for message in messages)
    with env.db.transaction():
        for entry in entries:
            discussed = retracts or any(are_related(message, entry) for message in messages)
            sql = "INSERT OR REPLACE INTO agent_removals VALUES (?, ?, ?)"
            env.db.execute(sql, key_of(entry), turn_id, discussed)
        sql = "DELETE FROM agent_removals WHERE rowid <= (SELECT max(rowid) FROM agent_removals) - ?"
        env.db.execute(sql, MAX_REMOVALS)


def verdicts(env: Env, entry: str) -> dict[str, bool]:
    """For each turn that set out to remove the entry, whether the user was talking about it."""
    rows = env.db.query("SELECT turn, discussed FROM agent_removals WHERE entry = ?", key_of(entry))
    return {turn: bool(discussed) for turn, discussed in rows}


def _behind_the_call(turn: Turn, *, review: bool) -> list[str]:
    earlier = [text for text in map(_text, turn.earlier) if text != turn.message]
    if not review:
        # A bare "yes" agrees to what was asked before it.
        earlier = earlier[-1:] if len(subject_of(turn.message)) < 2 else []
    return [*map(message_ends, earlier), turn.message]


def _text(content: object) -> str:
    return history_texts([{"role": "user", "content": content}])[0]
