"""The session ids that make up one chat: compaction may end a session and go on in a new one."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from ..core.database import AMONG
from .chats import query_sessions

# Branches, subagents and fresh starts name a parent too, and are chats of their own.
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


class Session(NamedTuple):
    id: str
    title: str | None
    cwd: str | None
    started_at: float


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
