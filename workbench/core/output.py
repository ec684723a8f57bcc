"""A result as people read it: Markdown in chat, plain text in a terminal."""

import re
import shlex
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from .phrasing import duration, quotable, shorten, span, typeable
from .steps import Advice, Step

# The start of a command whose spelling depends on the profile or on the chat's app.
PROGRAM = r"(wb(?![^ `])|hermes(?= (wb|config|doctor|model|plugins|sessions|cron)\b)|/(?=(memory|skills) ))"


@dataclass(frozen=True)
class Piece:
    text: str
    # The language of a fenced block; None for a line of prose.
    language: str | None = None
    # The commands suggested in this line, for a terminal to highlight.
    commands: tuple[str, ...] = ()


class Output:
    """Collects a view. Text from users, models and files goes through `code` or `block`, never bare."""

    def __init__(
        self, *, chat: bool, now: float, typed: str = "", hermes: str = "hermes", prefix: str = "/"
    ) -> None:
        self.chat = chat
        self.pieces: list[Piece] = []
        # Files that a messaging app delivers with the reply.
        self.attachments: list[str] = []
        self._commands: list[str] = []
        self._now = now
        self._typed = typed
        self._spellings = {"wb": f"{prefix}wb" if chat else f"{hermes} wb", "hermes": hermes, "/": prefix}

    def line(self, text: str = "") -> None:
        self.pieces.append(Piece(text, commands=tuple(self._commands)))
        self._commands.clear()

    def block(self, text: str, language: str = "") -> None:
        """Text of any length, line for line."""
        self.pieces.append(Piece(quotable(text), language))

    def code(self, text: object, limit: int | None = None) -> str:
        """An id, a path or stored text, for use inside a line."""
        return self._inline(shorten(str(text), limit) if limit else quotable(str(text)))

    def command(self, command: str) -> str:
        """A command such as `wb undo 3`, as it is typed here."""
        self._commands.append(self._inline(re.sub(rf"^{PROGRAM}", self._program_name, command)))
        return self._commands[-1]

    def step(self, step: Step) -> str:
        """Its command, as it is typed here."""
        self._commands.append(self._inline(self._command_for_surface(step)))
        return self._commands[-1]

    def advice(self, advice: Advice) -> str:
        return advice.worded(lambda step: span(self._command_for_surface(step)))

    def again(self, *flags: object) -> str:
        """The command that was just typed, with these flags and values added or replaced."""
        typed = self._typed
        for flag in flags:
            if str(flag).startswith("--"):
                typed = re.sub(rf"\s{flag}[ =]\S+", "", typed)
        return self.command(" ".join(["wb", typed, *map(str, flags)]))

    def ago(self, moment: datetime) -> str:
        return f"{duration(self._now - moment.timestamp())} ago"

    def undo(self, command: str | None) -> None:
        if command:
            self.line(f"Undo: {self.command(command)}")

    def confirm(self, token: str | None) -> None:
        if token:
            self.line(f"Nothing has changed yet. To go ahead: {self.again('--confirm', token)}")

    def next_page(self, page: Any) -> None:
        """Name the command for the rest of a `Page`."""
        if page.total and not page.items:
            self.line(f"That is past the end. The first page: {self.again('--page', 1)}")
        elif page.page * page.limit < page.total:
            last = -(-page.total // page.limit)
            self.line(f"Page {page.page} of {last}. Next: {self.again('--page', page.page + 1)}")

    def _inline(self, text: str) -> str:
        """Format text for a line, unmasked: a suggested command would store the mask as text."""
        return span(text) if self.chat else " ".join(text.splitlines())

    def _command_for_surface(self, step: Step) -> str:
        # A step that already has `-p PROFILE` must not get the current profile's `-p` as well.
        return step.typed() if step.command.startswith("-p ") else step.typed(*self._spellings.values())

    def _program_name(self, program: re.Match[str]) -> str:
        return self._spellings[program[0]]


def command_line(*words: object) -> str:
    """A `wb` command that reads back as these words in a shell and in chat alike."""
    return shlex.join(["wb", *(typeable(str(word)) for word in words)])
