"""What was said before a text left memory, for the question about it.

The messages stay in this process, and are written down only for a turn that takes something out.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...core.env import Env
from ...core.phrasing import valid_unicode
from ...core.recent import put_most_recent
from ...host.messages import Message, dialogue, said_so_far, text_of
from ...journal.kept import questions

MAX_CHATS = 200
# How many of the user's messages are quoted. A review needs more, as it covers many turns.
FOR_A_TURN, FOR_A_REVIEW = 4, 20
# The last few messages are quoted at length, with the agent's among them.
LATEST = 6
# The longest quote, in characters, of a recent user message, a recent reply and an older user message.
USERS_LATEST, AGENTS_LATEST, USERS_EARLIER = 3000, 400, 400


class Turn(NamedTuple):
    id: str | None
    # The latest messages, ending with the user's message of this turn.
    said: Sequence[Message]


class LatestTurns(dict[str | None, Turn]):
    """By chat, the most recent last."""


def remember_turn(env: Env, event: Mapping[str, Any]) -> str:
    """Keep the chat's latest messages in this process, and return the text of the user's new one."""
    message = Message(True, text_of(event.get("user_message")))
    said = dialogue(event.get("conversation_history") or ())
    if said[-1:] != [message]:
        said.append(message)
    turn = Turn(event.get("turn_id"), _latest(said, FOR_A_REVIEW))
    put_most_recent(env.profile.local(LatestTurns), env.chat, turn, MAX_CHATS)
    return message.text


def save_for_question(env: Env, turn_id: str, proposal: str | None, *, review: bool) -> None:
    """Save the conversation behind a call that removed a text or proposes to, to ask the model why."""
    question = questions.about_proposal(proposal) if proposal else turn_id
    if not (proposal or questions.is_open(env, question)) or env.settings.memory_recall == "off":
        return
    if said := _messages_before_call(env, turn_id, review=review):
        env.db.execute(
            "INSERT INTO questions (id, chat, at, exchanges) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET exchanges = excluded.exchanges",
            *(question, env.chat, env.now(), exchanges(said, review=review)),
        )


def exchanges(said: Sequence[Message], *, review: bool) -> str:
    """A line for each message, with its secrets masked."""
    said = _latest(said, FOR_A_REVIEW if review else FOR_A_TURN)
    lines = [f"User: {excerpt(text, USERS_EARLIER)}" for by_user, text in said[:-LATEST] if by_user]
    lines += [
        f"User: {excerpt(text, USERS_LATEST)}" if by_user else f"Assistant: {excerpt(text, AGENTS_LATEST)}"
        for by_user, text in said[-LATEST:]
    ]
    return "\n".join(lines)


def excerpt(text: str, limit: int) -> str:
    """Untrusted text as one JSON string. A long one keeps its start and end, where requests usually are."""
    # Imported late, as most turns remove nothing from memory.
    from ...host.secrets import masked

    text = " ".join(masked(valid_unicode(text)).split())
    if len(text) > limit:
        text = f"{text[: limit // 2]}… …{text[-limit // 2 :]}"
    return json.dumps(text, ensure_ascii=False)


def _messages_before_call(env: Env, turn_id: str, *, review: bool) -> Sequence[Message]:
    turns = env.profile.local(LatestTurns).copy()
    # Fall back to the turn's id: context compaction can change the chat's id in the middle of a turn.
    turn = turns.get(env.chat) or next((turn for turn in turns.values() if turn.id == turn_id), None)
    heard, live = turn.said if turn else [], said_so_far(env.chat)
    if review:
        live = live[: max((at for at, message in enumerate(live) if message.by_user), default=0)]
    # The agent's live history may have been compacted, so take from it only what follows the turn's message.
    places = [at for at, message in enumerate(live) if heard and message == heard[-1]]
    if places:
        return [*heard, *live[places[-1] + 1 :]]
    return [*heard, *(message for message in live[-LATEST:] if message not in heard)]


def _latest(said: Sequence[Message], users_messages: int) -> Sequence[Message]:
    starts = [at for at, message in enumerate(said) if message.by_user][-users_messages:]
    return said[starts[0] :] if starts else []
