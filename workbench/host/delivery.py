"""Getting a reply or a file to the person in the calling chat.

Hermes takes files and images out of a reply before an app's formatter sees it, and both know only single
backticks and fences of three. What they would act on even there is swapped for its full-width form.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..core.output import Piece
from .caller import NOT_MESSAGING, bound_session, classic_cli

# Each pattern matches the one character that makes Hermes or the app act on the text, as by attaching a file.
MEDIA_TAG = re.compile(r"(?<=media):", re.IGNORECASE)
IN_EVERY_APP = (
    MEDIA_TAG.pattern,
    r"`(?=``)|(?<=``)`|(?<=`)`(?=`)",
    r"!(?=\[)",
    r"<(?=img\b)",
    r"\[(?=\[(?:audio_as_voice|as_document)\]\])",
)
# Slack reads mentions, links and entities inside code too, and fetches what a link points to.
IN_SLACK = (r"<(?=[@#!]|\w+:)", r"&(?=(?:amp|lt|gt);)", r":(?=//)")
# Hermes strips Markdown for these apps, with no regard for code. For QQ that depends on a setting.
PLAIN_TEXT_APPS = {"bluebubbles", "irc", "line", "photon", "qqbot", "sms"}
IN_PLAIN_TEXT = (r"[`*]", r"\b_", r"(?<=\])\(", r"^#")
# These apps keep `/` for commands of their own.
PREFIXES = {"slack": "!", "matrix": "!"}
FULL_WIDTH = ord("！") - ord("!")
WIDE_FORMS = [chr(plain + FULL_WIDTH) for plain in range(ord("!"), ord("~"))]
# Hermes may cut a longer line in the middle of a code span, to fit Discord's 2,000 characters.
LONGEST_SPAN = 1400
# Matches fenced blocks as well as code spans, since an error message may hold either.
CODE = re.compile(
    r"^(?P<fence>`{3,})\n(?P<block>(?s:.*?))\n(?P=fence)$"
    r"|(?<![`])(?P<ticks>`+)(?![`])(?P<span>.+?)(?<![`])(?P=ticks)(?![`])",
    re.MULTILINE,
)
BARE_FILE = re.compile(r"(?<![/:\w.])(?:~|[A-Za-z]:)?[/\\][\w./\\-]+\.\w+")


@dataclass(frozen=True)
class MessagingApp:
    # Hermes' name for the platform. Empty if unknown, as for a digest that goes to the home channel.
    name: str

    @property
    def prefix(self) -> str:
        """What a command starts with."""
        return PREFIXES.get(self.name, "/")

    def markdown(self, piece: Piece) -> str:
        if piece.language is None:
            return "".join(self._line(piece.text))
        text = piece.text.removesuffix("\n")
        return f"```{piece.language}\n{defuse_triggers(text, self.triggers)}\n```"

    @property
    def triggers(self) -> re.Pattern[str]:
        own = IN_SLACK if self.name == "slack" else IN_PLAIN_TEXT if self.name in PLAIN_TEXT_APPS else ()
        return re.compile("|".join((*IN_EVERY_APP, *own)), re.IGNORECASE | re.MULTILINE)

    def _line(self, text: str) -> Iterator[str]:
        position = 0
        for match in CODE.finditer(text):
            yield self._prose(text[position : match.start()])
            if match["fence"]:
                yield self.markdown(Piece(match["block"], ""))
            else:
                yield self._span(match["span"][1:-1] if len(match["ticks"]) > 1 else match["span"])
            position = match.end()
        yield self._prose(text[position:])

    def _span(self, text: str) -> str:
        code = self._inline(text)
        return "\n".join(f"`{code[at : at + LONGEST_SPAN]}`" for at in range(0, len(code), LONGEST_SPAN))

    def _prose(self, text: str) -> str:
        # Put file paths from OS and library messages in code spans, or Hermes would attach those files.
        return BARE_FILE.sub(r"`\g<0>`", self._inline(text))

    def _inline(self, text: str) -> str:
        return defuse_triggers(text, self.triggers).replace("`", "｀")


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
    # Only a messaging chat's session key contains a colon.
    own_window = ":" not in session["KEY"] if "KEY" in session else classic_cli() is not None
    return None if own_window else MessagingApp("")


def attachment(path: Path) -> str | None:
    """What follows `MEDIA:` in a reply that delivers the file; None where Hermes' policy forbids that."""
    from gateway.platforms.base import validate_media_delivery_path

    allowed = validate_media_delivery_path(str(path))
    return f'"{allowed}"' if allowed else None


def defuse_triggers(text: str, triggers: re.Pattern[str]) -> str:
    return triggers.sub(lambda match: chr(ord(match[0]) + FULL_WIDTH), text)
