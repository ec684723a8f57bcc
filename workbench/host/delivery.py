"""Showing a file to the person in the calling chat."""

import json
from pathlib import Path

from .caller import NOT_MESSAGING, bound_session, classic_cli
from .messaging import MessagingApp


def show_in_desktop(path: Path) -> bool:
    """Ask Desktop to open the file. Hermes reports success in a plain terminal UI too, so look first."""
    from tools.registry import registry

    if bound_session().get("SOURCE") != "desktop" or not registry.get_entry("desktop_preview"):
        return False
    answer = registry.dispatch("desktop_preview", {"action": "open", "url": str(path), "label": path.name})
    return bool(json.loads(answer).get("success"))


def in_messaging_app() -> bool:
    return bound_session().get("PLATFORM", "local") not in NOT_MESSAGING


def replying_app() -> MessagingApp | None:
    """The app that will show a slash command's reply. None only where that is surely Hermes' own window."""
    session = bound_session()
    if platform := session.get("PLATFORM"):
        return None if platform in NOT_MESSAGING else MessagingApp(platform)
    # Only a messaging chat has a routing key.
    own_window = ":" not in session["KEY"] if "KEY" in session else classic_cli() is not None
    return None if own_window else MessagingApp("")


def attachment(path: Path) -> str | None:
    """What follows `MEDIA:` in a reply that delivers the file; None where Hermes' policy forbids that."""
    from gateway.platforms.base import validate_media_delivery_path

    allowed = validate_media_delivery_path(str(path))
    return f'"{allowed}"' if allowed else None
