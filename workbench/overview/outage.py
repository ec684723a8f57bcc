"""The notice that the database can't be used. That it was said is kept in a file beside it."""

import hashlib
from pathlib import Path

from ..core.env import Env
from ..core.files import signature
from ..core.reports import item_of
from .notices import Line, worded
from .reporters import DOCTOR

TEXT = (
    "Its database can't be used, so pinned entries aren't protected and no change is recorded. "
    "Hermes itself works as usual"
)


def line(env: Env) -> Line | None:
    """The outage notice, shown once, and only to an owner outside group chats."""
    if _mark(env).exists() or env.speaker.group_chat or env.is_guest:
        return None
    return worded(env, item_of("workbench", "problem", 100, TEXT, DOCTOR), 0, [])


def claim(env: Env, line: Line) -> bool:
    """Reserve the notice. False if another chat or process already has."""
    try:
        _mark(env).touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        return False
    return True


def settle(env: Env, line: Line, *, is_shown: bool) -> None:
    if not is_shown:
        _mark(env).unlink(missing_ok=True)


def _mark(env: Env) -> Path:
    """The marker file is named by the database's signature, so that a restored one that fails is reported."""
    digest = hashlib.sha256(str(signature(env.db.path)).encode()).hexdigest()
    return env.db.path.with_suffix(f".told-{digest[:8]}")
