"""Hermes' guards on text that is about to reach a model or a chat."""

from ..core.errors import logger
from .abilities import Ability, require
from .memory import scan
from .secrets import masked


def screened(text: str) -> str | None:
    """The text with its secrets masked. None if the content scan refuses it, or either guard fails."""
    try:
        from agent.redact import redact_sensitive_text

        require(Ability.MASK_SECRETS)
        return (
            None
            if scan(text)
            else redact_sensitive_text(masked(text), force=True, redact_url_credentials=True)
        )
    except Exception:
        logger.exception("Workbench couldn't screen a text, and left it out")
        return None
