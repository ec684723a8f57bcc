"""Who may see what a file now holds in the place of an anchor."""

import os
from textwrap import dedent

from ...core.env import Env
from ...core.phrasing import valid_unicode

# In characters.
MAX_SHOWN, MAX_SENT = 1000, 300


def as_shown(env: Env, workspace: str, current: str) -> str | None:
    """As it is for the owner. What goes to a model or into a chat is screened, and whole or not at all."""
    if env.asker.is_model and not (env.workspace and os.path.realpath(env.workspace) == workspace):
        return None
    text = valid_unicode(dedent(current[: 2 * MAX_SHOWN]).strip())
    if env.asker.is_model or env.asker.in_chat:
        from ...host.screening import screened

        return screened(text) if len(text) <= MAX_SENT and len(current) <= 2 * MAX_SHOWN else None
    return text if len(text) <= MAX_SHOWN else text[: MAX_SHOWN - 1] + "…"
