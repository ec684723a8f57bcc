"""Hermes' guards on text that is about to be stored, or to reach a model or a chat."""

from ..core.errors import logger
from .abilities import Ability, require
from .memory import scan
from .secrets import masked


def without_secrets(text: str) -> str:
    """Also without all else that Hermes keeps out of its logs, such as phone numbers."""
    from agent.redact import redact_sensitive_text

    require(Ability.MASK_SECRETS)
    return str(redact_sensitive_text(masked(text), force=True, redact_url_credentials=True))


def screened(text: str) -> str | None:
    """The text with its secrets masked. None if the content scan refuses it, or either guard fails."""
    try:
        return None if scan(text) else without_secrets(text)
    except Exception:
        logger.exception("Workbench couldn't screen a text, and left it out")
        return None
