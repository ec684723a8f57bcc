"""Hermes' own record of chats, read only."""

import json
import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from ..core.database import AMONG


@dataclass(frozen=True)
class ChatRecord:
    id: str
    title: str | None
    source: str | None
    cwd: str | None


def query_sessions(home: Path, sql: str, *parameters: object) -> list[sqlite3.Row] | None:
    """Rows from state.db; None when it can't be read, which is not the same as having no chats."""
    uri = f"{(home / 'state.db').absolute().as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True, timeout=2)) as connection:
        connection.row_factory = sqlite3.Row
        return connection.execute(sql, parameters).fetchall()
    return None


def chat_records(home: Path, ids: Collection[str]) -> dict[str, ChatRecord] | None:
    """The chats among `ids` that Hermes has a row for; None when its database can't be read."""
    rows = query_sessions(
        home,
        f"SELECT id, title, source, cwd FROM sessions WHERE id {AMONG}",
        json.dumps(list(ids)),
    )
    return None if rows is None else {row["id"]: ChatRecord(*row) for row in rows}


def chat_titles(home: Path, ids: Collection[str]) -> dict[str, str]:
    records = chat_records(home, ids) if ids else None
    return {chat: record.title for chat, record in (records or {}).items() if record.title}


def chat_for_key(home: Path, key: str) -> str | None:
    """The chat behind a session key: a routing key in messaging, and the chat's own id elsewhere."""
    if ":" not in key:
        return key
    # After `/resume` the open chat is not the newest.
    order = "ORDER BY ended_at IS NULL DESC, started_at DESC"
    rows = query_sessions(home, f"SELECT id FROM sessions WHERE session_key = ? {order} LIMIT 1", key)
    return rows[0]["id"] if rows else None
