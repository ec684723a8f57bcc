"""Finding the chat that a person means: by its id, by its title, or as `last`."""

import re
from collections.abc import Collection
from pathlib import Path

from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..text.keywords import folded
from .chats import query_sessions
from .lineage import lineages

LAST = "last"
LIKE_AN_ID = re.compile(r"(?=.*\d)[0-9a-f_-]+")
SHOWN_CHATS = 10


def find_chat(home: Path, ref: str, known: Collection[str] = ()) -> str | None:
    """A session id of the chat that `ref` names. `known` adds ids that Hermes may have forgotten."""
    titles: dict[str, str | None] = dict.fromkeys(known)
    titles |= {
        row["id"]: row["title"] for row in query_sessions(home, "SELECT id, title FROM sessions") or ()
    }
    wanted = folded(ref)
    if ref in titles:
        return ref
    if not wanted:
        return None
    if wanted == LAST:
        return _latest(home)
    matches = [session for session in titles if session.casefold().startswith(wanted)]
    if not matches and not LIKE_AN_ID.fullmatch(wanted):
        titled = {session: folded(title) for session, title in titles.items() if title}
        matches = [session for session in titled if titled[session] == wanted] or [
            session for session in titled if wanted in titled[session]
        ]
    # Compaction may have given one chat several sessions, with titles that differ only by a number.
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


def _latest(home: Path) -> str | None:
    """Of the chats that a person took part in, the one with the newest message."""
    rows = query_sessions(
        home,
        """SELECT id FROM sessions WHERE source NOT IN ('cron', 'subagent', 'tool')
            AND instr(coalesce(model_config, ''), '"_delegate_from"') = 0
        ORDER BY coalesce((SELECT max(timestamp) FROM messages WHERE session_id = sessions.id), started_at)
        DESC LIMIT 1""",
    )
    return rows[0]["id"] if rows else None
