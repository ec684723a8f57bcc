"""Things of which only the latest matters: each alert, and a micro-compaction."""

from ..core.env import Env


def post_notice(
    env: Env,
    kind: str,
    chat: str | None,
    outcome: str | None = None,
    messages: tuple[int | None, int | None] = (None, None),
) -> None:
    env.db.execute(
        "INSERT OR REPLACE INTO watch_notices VALUES (?, ?, ?, ?, ?, ?)",
        kind,
        env.now(),
        chat,
        outcome,
        *messages,
    )
