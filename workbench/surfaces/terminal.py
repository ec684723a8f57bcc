"""`hermes wb …`"""

import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from typing import TextIO

from ..core.askers import AGENT_SHELL, TERMINAL
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.output import Piece
from ..core.phrasing import printable
from ..host import caller
from ..text.decoding import decode
from .app import App
from .command_line import run_command
from .grammar import split_arguments

MAX_PIPED_BYTES = 2 * 1024 * 1024
# Patterns to colour, by a piece's language. They match only at a line's start, so stored text can't fake a ✓.
COLOURS = {
    None: {r"^✓": "green", r"^✗": "red", r"^[^\s-].*:$": "bold"},
    "diff": {r"(?m)^\+.*": "green", r"(?m)^-.*": "red", r"(?m)^@@.*": "cyan"},
}


def run_terminal(app: App, arguments: Sequence[str]) -> int:
    """Print the command's answer and return its exit status."""
    chat, workspace = caller.terminal_caller()
    is_attended = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) and "--json" not in arguments
    env = app.env(
        replace(TERMINAL, confirms_room=is_attended) if caller.shell_session() is None else AGENT_SHELL,
        chat=chat,
        workspace=workspace,
        progress=lambda line: print(printable(line), file=sys.stderr, flush=True),
    )
    status = _answer(app, env, arguments)
    # Ask only after the command has released its locks, then rerun it, so that a script run by hand can
    # continue.
    while status and _agrees_to_make_room(env):
        status = _answer(app, env, arguments)
    return status


def _agrees_to_make_room(env: Env) -> bool:
    if not env.asker.confirms_room:
        return False
    from ..journal.room import UnconfirmedEvictions

    if not (unconfirmed := env.profile.local(UnconfirmedEvictions)):
        return False
    unconfirmed.clear()
    print("Go ahead now? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _answer(app: App, env: Env, arguments: Sequence[str]) -> int:
    # Send anything that Hermes prints to stderr, or it would corrupt the JSON on stdout.
    with redirect_stdout(sys.stderr):
        reply = run_command(app, env, split_arguments(arguments), shlex.join(arguments), piped=_piped)
    lines = [piece.text.removesuffix("\n") for piece in reply.output.pieces]
    text = reply.json or "\n".join(lines)
    stream = sys.stderr if reply.status and not reply.json else sys.stdout
    try:
        if text and not reply.json and stream.isatty() and not os.environ.get("NO_COLOR"):
            _print_in_colour(reply.output.pieces, stream)
        elif text:
            print(printable(text), file=stream, flush=True)
    except BrokenPipeError:
        # The pipe was closed early, as by `head`. Redirect to devnull, or Python reports the error again at
        # exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return reply.status


def _print_in_colour(pieces: list[Piece], stream: TextIO) -> None:
    from rich.console import Console
    from rich.text import Text

    texts = [Text(printable(piece.text.removesuffix("\n"))) for piece in pieces]
    for piece, text in zip(pieces, texts, strict=True):
        for pattern, style in COLOURS.get(piece.language, {}).items():
            text.highlight_regex(pattern, style)
        if piece.commands:
            text.highlight_words(piece.commands, "cyan")
    Console(file=stream, soft_wrap=True).print(Text("\n").join(texts))


def _piped(asked: bool) -> str | None:
    """Standard input. From a keyboard it is read only when asked for."""
    try:
        if sys.stdin is None or (sys.stdin.isatty() and not asked):
            return None
        content = sys.stdin.buffer.read(MAX_PIPED_BYTES + 1)
    except OSError:
        return None
    if len(content) > MAX_PIPED_BYTES:
        raise WorkbenchError("over_limit", "Standard input is over the limit of 2 MB. Send less at a time.")
    try:
        return decode(content)
    except UnicodeDecodeError:
        raise WorkbenchError("invalid", "Standard input isn't UTF-8 text. Save it as UTF-8.") from None
