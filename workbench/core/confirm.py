"""Two-step commands: show what would be touched, then act on exactly that."""

import json
import secrets
from typing import Any

from pydantic import Field

from .env import Env
from .errors import WorkbenchError
from .models import Args, Ref
from .moments import DAY_SECONDS

TOKEN_SECONDS = DAY_SECONDS


class TwoStepArgs(Args):
    confirm: Ref | None = Field(None, description="The token from the first step: act on what it showed.")
    yes: bool = Field(False, description="Skip the first step, for scripts.")


class TakeBackArgs(Args):
    """For a step that history doesn't record. Its token holds what was there before."""

    token: Ref = Field(description="The step's `undo_token`.")


def offer(env: Env, purpose: str, items: list[Any]) -> str:
    """Remember the items that are being shown, as JSON, and return the token that confirms them."""
    token = secrets.token_hex(3)
    with env.db.transaction():
        env.db.execute("DELETE FROM confirmations WHERE created_at < ?", env.now() - TOKEN_SECONDS)
        env.db.execute(
            "INSERT OR REPLACE INTO confirmations VALUES (?, ?, ?, ?, ?)",
            token,
            purpose,
            json.dumps(items),
            env.now(),
            _token_holder(env),
        )
    return token


def redeem(env: Env, purpose: str, token: str) -> list[Any]:
    """The items that the token's first step showed. A token works once, for its purpose and its holder."""
    items = env.db.value(
        "DELETE FROM confirmations WHERE token = ? AND purpose = ? AND holder = ? AND created_at >= ? "
        "RETURNING items",
        token.lower(),
        purpose,
        _token_holder(env),
        env.now() - TOKEN_SECONDS,
    )
    if items is None:
        raise WorkbenchError(
            "stale",
            "That token is used, expired, or meant for another command or person. "
            "Run the command without `--confirm` for a new one.",
        )
    return list(json.loads(items))


def _token_holder(env: Env) -> str:
    """Who may redeem a token. Empty for owners, who can redeem each other's."""
    return json.dumps(env.speaker) if env.is_guest else ""
