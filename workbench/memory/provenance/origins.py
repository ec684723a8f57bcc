"""When an entry was saved, and by whom."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from ...core.database import AMONG
from ...core.env import Env
from ...host.caller import in_background_review
from ...host.memory import TARGETS, entry_id
from ...host.tool_calls import answer_of
from ...journal.authors import GOING_BACK, Actor


class Origin(NamedTuple):
    change: int
    at: float
    actor: Actor
    chat: str | None
    proposal: str | None
    # When it was said in the chat, which for a proposal is earlier than when it was saved.
    said_at: float


def note_proposal(env: Env, event: Mapping[str, Any]) -> None:
    """From `post_tool_call` of the `memory` tool."""
    if proposal := answer_of(event).get("pending_id"):
        actor = "review" if in_background_review() else "agent"
        env.db.execute(
            "INSERT OR REPLACE INTO proposal_origins VALUES (?, ?, ?, ?)",
            str(proposal),
            actor,
            env.chat,
            env.now(),
        )


def origin_of(env: Env, text: str) -> Origin | None:
    """The change that first wrote this text. Moving it, or bringing it back, doesn't make it new."""
    row = env.db.one(
        "SELECT id, changes.at, coalesce(proposed.actor, changes.actor), "
        "coalesce(proposed.chat, changes.chat), proposal, coalesce(proposed.at, changes.at) "
        "FROM change_entries JOIN changes ON id = change "
        "LEFT JOIN proposal_origins AS proposed USING (proposal) "
        f"WHERE added AND entry {AMONG} "
        f"AND action NOT {AMONG} ORDER BY id LIMIT 1",
        json.dumps([entry_id(target, text) for target in TARGETS]),
        json.dumps(["move", *GOING_BACK]),
    )
    return Origin(*row) if row else None
