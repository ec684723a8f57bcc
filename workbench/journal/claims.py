"""Holding proposals' files while a change decides them or brings them back. See `kept/proposals.py`."""

import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import span
from ..core.steps import step
from ..host import pending
from . import intents, known, lock
from .kept import proposals
from .kept.things import Differences


@contextmanager
def claiming(env: Env, things: Differences) -> Iterator[str | None]:
    """Claim the proposals among `things`, and yield the change's key. They move only if it is recorded."""
    moving = {t: (old, new) for t, (old, new) in things.items() if t.kind == "proposals" and old != new}
    key = secrets.token_hex(6)
    claims = {t: proposals.claim_path(env, t, key, returning=not old) for t, (old, _) in moving.items()}
    with lock.held(env):
        try:
            for thing, (old, new) in moving.items():
                if old:
                    try:
                        proposals.take(env, thing, claims[thing], old)
                    except FileNotFoundError:
                        raise not_waiting(env, thing.name) from None
                elif new:
                    proposals.write_returning(claims[thing], known.with_content(env, new).content or b"")
            yield key if moving else None
        finally:
            # A failure to clean up the claims doesn't affect the change, and `recover` retries later.
            with suppress(WorkbenchError, OSError, sqlite3.Error):
                _settle(env, claims.values())


def recover(env: Env) -> None:
    """Settle the claims of killed processes. A live one holds the journal's lock until its claim is gone."""
    with lock.held(env):
        entries = (entry for one in pending.SUBSYSTEMS for entry in pending.folder_entries(env.home, one))
        _settle(env, [Path(entry.path) for entry in entries if proposals.is_claim(entry.name)])


def not_waiting(env: Env, proposal: str) -> WorkbenchError:
    """The error for an id that isn't in the queue, with what became of it where history knows."""
    text = f"No proposal with the id {span(proposal, 60)} is waiting."
    sql = "SELECT id, action FROM changes WHERE proposal = ? AND undone_by IS NULL ORDER BY id DESC LIMIT 1"
    change, action = env.db.one(sql, proposal) or (None, "")
    if fate := {"approve": "approved", "reject": "rejected"}.get(action):
        return WorkbenchError("not_found", f"{text} It was {fate}.", step("See", "show", change))
    return WorkbenchError("not_found", text, step("See", "memory list"))


def _settle(env: Env, claims: Iterable[Path]) -> None:
    for claim in claims:
        # Leave the claim while a change is unfinished: it may yet be recorded or rolled back.
        if not intents.waiting(env, intents.OwnChange):
            recorded = env.db.one("SELECT 1 FROM changes WHERE key = ?", proposals.key_in(claim))
            proposals.settle(claim, is_recorded=bool(recorded))
