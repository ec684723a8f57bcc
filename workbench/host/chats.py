"""Hermes' own record of chats, read only. Compaction may spread one chat over several sessions."""

import json
import re
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from ..core.database import AMONG
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import span

# SQL: `child` continues `parent` after compaction. Branches, subagents and resets have a parent too, but are
# separate chats.
CONTINUES = """
    child.parent_session_id = parent.id AND parent.end_reason = 'compression'
    AND (child.source IS NOT 'tool' OR parent.source IS 'tool')
    AND NOT EXISTS (
        SELECT 1 FROM json_each(iif(json_valid(child.model_config), child.model_config, '{}'))
        WHERE key IN ('_branched_from', '_delegate_from', '_reset_from') AND value = parent.id
    )
"""
LINEAGES = f"""
    WITH RECURSIVE family (asked, id) AS (
        SELECT value, value FROM json_each(?)
        UNION SELECT asked, parent.id FROM family CROSS JOIN sessions child CROSS JOIN sessions parent
            WHERE child.id = family.id AND {CONTINUES}
        UNION SELECT asked, child.id FROM family CROSS JOIN sessions parent CROSS JOIN sessions child
            WHERE parent.id = family.id AND {CONTINUES}
    )
    SELECT asked, id, title, cwd, started_at FROM family CROSS JOIN sessions USING (id) ORDER BY started_at
"""
SUBAGENTS = f"""
    WITH RECURSIVE below (id) AS (
        SELECT id FROM sessions WHERE parent_session_id {AMONG}
            AND iif(json_valid(model_config), json_extract(model_config, '$._delegate_from'), NULL)
                = parent_session_id
        UNION SELECT child.id FROM below JOIN sessions child ON child.parent_session_id = below.id
    )
    SELECT id FROM below
"""
LAST = "last"
LIKE_AN_ID = r"(?=.*\d)[0-9a-f_-]+"
SHOWN_CHATS = 10


class Session(NamedTuple):
    id: str
    title: str | None
    cwd: str | None
    started_at: float


def query_sessions(home: Path, sql: str, *parameters: object) -> list[sqlite3.Row] | None:
    """Rows from state.db; None when it can't be read, which is not the same as having no chats."""
    with suppress(sqlite3.Error):
        return list(each_of_sessions(home, sql, *parameters))
    return None


def each_of_sessions(home: Path, sql: str, *parameters: object) -> Iterator[sqlite3.Row]:
    """The same one by one, for rows that may be large. Raises if state.db can't be read."""
    uri = f"{(home / 'state.db').absolute().as_uri()}?mode=ro"
    with closing(sqlite3.connect(uri, uri=True, timeout=2)) as connection:
        connection.row_factory = sqlite3.Row
        yield from connection.execute(sql, parameters)


def chat_titles(env: Env, ids: Collection[str]) -> dict[str, str]:
    """Titles by id. A model gets none: a title may repeat something that has been forgotten since."""
    sql = f"SELECT id, title FROM sessions WHERE id {AMONG} AND title != ''"
    rows = query_sessions(env.home, sql, json.dumps(list(ids))) if ids and not env.asker.is_model else None
    return {row["id"]: row["title"] for row in rows or ()}


def chat_folder(home: Path, chat: str | None) -> str | None:
    rows = query_sessions(home, "SELECT cwd FROM sessions WHERE id = ?", chat) if chat else None
    return rows[0]["cwd"] if rows else None


def chat_for_key(home: Path, key: str) -> str | None:
    """The chat behind a session key: a routing key in messaging, and the chat's own id elsewhere."""
    if ":" not in key:
        return key
    # Prefer the open session: after `/resume` it is not the newest one.
    order = "ORDER BY ended_at IS NULL DESC, started_at DESC"
    rows = query_sessions(home, f"SELECT id FROM sessions WHERE session_key = ? {order} LIMIT 1", key)
    return rows[0]["id"] if rows else None


def lineages(home: Path, ids: Collection[str]) -> dict[str, list[Session]] | None:
    """For each id that Hermes has, all the sessions of its chat, oldest first. None if it can't be read."""
    rows = query_sessions(home, LINEAGES, json.dumps(list(ids)))
    if rows is None:
        return None
    found: dict[str, list[Session]] = {}
    for asked, *session in rows:
        found.setdefault(asked, []).append(Session(*session))
    return found


def lineage(home: Path, session: str) -> list[Session]:
    return (lineages(home, [session]) or {}).get(session, [])


def subagents(home: Path, ids: Collection[str]) -> list[str]:
    """The sessions that these delegated to, and all that came of them in turn."""
    return [row["id"] for row in query_sessions(home, SUBAGENTS, json.dumps(list(ids))) or ()]


def all_sessions(home: Path) -> list[str]:
    return [row["id"] for row in query_sessions(home, "SELECT id FROM sessions") or ()]


def sessions_mark(home: Path) -> tuple[object, ...]:
    """A cheap value that changes when a chat is added, deleted or given a title."""
    rows = query_sessions(home, "SELECT count(*), total(length(title)) FROM sessions")
    return tuple(rows[0]) if rows else ()


def find_chat(env: Env, ref: str, known: Collection[str] = ()) -> str | None:
    """A session id of the chat that `ref` names. `known` adds ids that Hermes may have forgotten.

    A guest can name only those, and the chat that they are in.
    """
    from ..text.keywords import folded

    home = env.home
    sessions = [*known, *filter(None, [env.chat])] if env.is_confined else [*known, *all_sessions(home)]
    titles: dict[str, str | None] = {**dict.fromkeys(sessions), **chat_titles(env, sessions)}
    wanted = folded(ref)
    if ref in titles:
        return ref
    if not wanted:
        return None
    if wanted == LAST:
        return env.chat if env.is_confined else _latest_chat(home)
    matches = [session for session in titles if session.casefold().startswith(wanted)]
    if not matches and not re.fullmatch(LIKE_AN_ID, wanted):
        titled = {session: folded(title) for session, title in titles.items() if title}
        matches = [session for session in titled if titled[session] == wanted] or [
            session for session in titled if wanted in titled[session]
        ]
    # Count each chat once: compaction may have split it into sessions whose titles differ only by a number.
    families = lineages(home, matches) or {}
    chats = list({families[match][0].id if match in families else match: match for match in matches}.values())
    if len(chats) > 1:
        named = [
            span(chat) + (f" ({span(title, 60)})" if (title := titles[chat]) else "")
            for chat in chats[-SHOWN_CHATS:]
        ]
        raise WorkbenchError(
            "ambiguous",
            f"{span(ref, 60)} fits {len(chats):,} chats: {', '.join(named)}"
            f"{', …' if len(chats) > SHOWN_CHATS else ''}. Type more of the title or the id.",
        )
    return chats[0] if chats else None


def _latest_chat(home: Path) -> str | None:
    """Of the chats that a person took part in, the one with the newest message."""
    rows = query_sessions(
        home,
        """SELECT id FROM sessions WHERE source NOT IN ('cron', 'subagent', 'tool')
            AND instr(coalesce(model_config, ''), '"_delegate_from"') = 0
        ORDER BY coalesce((SELECT max(timestamp) FROM messages WHERE session_id = sessions.id), started_at)
        DESC LIMIT 1""",
    )
    return rows[0]["id"] if rows else None
