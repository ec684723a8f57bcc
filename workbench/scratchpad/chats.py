"""The chats that have drafts, and what Hermes knows of them."""

import json
import os
from collections.abc import Sequence
from typing import NamedTuple

from ..core.database import AMONG
from ..core.env import Env
from ..host.chats import Session, all_sessions, lineage, lineages, subagents
from .files import drafts_root, folder_name, folder_of

STAMP_SECONDS = 5 * 60


class ChatState(NamedTuple):
    id: str
    created_at: float
    active_at: float
    # True once drafts that cleanup removed were restored, so that it doesn't remove them again as a deleted
    # chat's.
    wanted: bool
    # Its sessions that Hermes still has, oldest first; None when Hermes' database can't be read.
    sessions: list[Session] | None

    @property
    def gone(self) -> bool:
        return self.sessions == []

    @property
    def title(self) -> str | None:
        return next((session.title for session in reversed(self.sessions or []) if session.title), None)


def known_as(env: Env, session: str) -> str | None:
    chat: str | None = env.db.value(
        # Also try the folder name: a folder whose chat id was unknown is recorded under that name.
        "SELECT chat FROM draft_sessions WHERE session IN (?, ?)",
        session,
        folder_name(session),
    )
    return chat


def chat_of(env: Env, session: str) -> str:
    """The id that the session's drafts are kept under, or would be."""
    if chat := known_as(env, session):
        return chat
    family = [relative.id for relative in lineage(env.home, session)]
    if chat := next(filter(None, (known_as(env, relative) for relative in family)), None):
        remember(env, chat, family)
        return chat
    # Look for an existing folder too: draft files remain when the database is deleted or moved.
    return next((relative for relative in family if folder_of(env, relative).is_dir()), session)


def subagents_of(env: Env, chat: str) -> list[str]:
    """The chats with drafts that this one delegated to."""
    rows = env.db.query("SELECT session FROM draft_sessions WHERE chat = ?", chat)
    sessions = {row["session"] for row in rows} | {session.id for session in lineage(env.home, chat)}
    return sorted({known_as(env, session) or chat for session in subagents(env.home, sessions)} - {chat})


def unrecorded(env: Env) -> list[str]:
    """The chats whose folders the database doesn't know, as after it was deleted."""
    root = drafts_root(env)
    names = set(os.listdir(root)) if root.is_dir() else set()  # noqa: PTH208 - a Path for each is slow
    names -= {folder_name(chat) for chat in most_recent(env, None)}
    ids = {folder_name(session): session for session in all_sessions(env.home)} if names else {}
    return [ids.get(name, name) for name in sorted(names) if folder_name(name) == name]


def remember(env: Env, chat: str, sessions: Sequence[str]) -> None:
    env.db.execute(
        "INSERT OR IGNORE INTO draft_sessions "
        "SELECT value, draft_chats.id FROM json_each(?), draft_chats WHERE draft_chats.id = ?",
        *(json.dumps(sessions), chat),
    )


def stamp(env: Env, chat: str, at: float) -> None:
    """Note that the chat was in use, and add it if it is new."""
    with env.db.transaction():
        env.db.execute(
            "INSERT INTO draft_chats (id, created_at, active_at) VALUES (?1, ?2, ?3) "
            "ON CONFLICT (id) DO UPDATE SET active_at = min(max(active_at, ?3), ?2)",
            *(chat, env.now(), at),
        )
        remember(env, chat, [chat])


def active_at(env: Env, chat: str) -> float | None:
    at: float | None = env.db.value("SELECT active_at FROM draft_chats WHERE id = ?", chat)
    return at


def keep_alive(env: Env, chat: str) -> None:
    """Stamp a chat that has drafts, but not so often that every turn writes."""
    if (at := active_at(env, chat)) is not None and not 0 <= env.now() - at < STAMP_SECONDS:
        stamp(env, chat, env.now())


def most_recent(env: Env, count: int | None) -> list[str]:
    rows = env.db.query("SELECT id FROM draft_chats ORDER BY active_at DESC LIMIT ?", count or -1)
    return [row["id"] for row in rows]


def states_of(env: Env, only: str | None = None) -> list[ChatState]:
    """Every chat that has drafts, the most recently active first."""
    rows = env.db.query("SELECT * FROM draft_sessions WHERE ?1 IS NULL OR chat = ?1", only)
    owners = {row["session"]: row["chat"] for row in rows}
    families = lineages(env.home, owners)
    living: dict[str, set[Session]] = {}
    for session, family in (families or {}).items():
        living.setdefault(owners[session], set()).update(family)
    states = []
    for chat, created, active, wanted in env.db.query(
        f"SELECT id, created_at, active_at, wanted FROM draft_chats WHERE id {AMONG} ORDER BY active_at DESC",
        json.dumps(list(owners.values())),
    ):
        sessions = sorted(living.get(chat, ()), key=lambda session: session.started_at)
        states.append(ChatState(chat, created, active, bool(wanted), None if families is None else sessions))
    return states
