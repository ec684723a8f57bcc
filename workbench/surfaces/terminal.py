"""`hermes wb …`"""

import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from ..core.askers import AGENT_SHELL, TERMINAL
from ..core.errors import WorkbenchError
from ..core.phrasing import printable
from ..host import caller
from ..text.decoding import decode
from .app import App
from .command_line import run_command
from .words import split_arguments

MAX_PIPED_BYTES = 2 * 1024 * 1024


def run_terminal(app: App, arguments: Sequence[str]) -> int:
    """Print the command's answer and return its exit status."""
    chat, workspace = caller.terminal_caller()
    env = app.env(
        TERMINAL if caller.shell_session() is None else AGENT_SHELL,
        chat=chat,
        workspace=workspace,
        progress=lambda line: print(printable(line), file=sys.stderr, flush=True),
    )
    # Whatever Hermes prints on the way must not land in the JSON.
    with redirect_stdout(sys.stderr):
        reply = run_command(app, env, split_arguments(arguments), shlex.join(arguments), piped=_piped)
    lines = [piece.text.removesuffix("\n") for piece in reply.output.pieces]
    text = reply.json or "\n".join(lines)
    stream = sys.stderr if reply.status and not reply.json else sys.stdout
    try:
        if text and not reply.json and stream.isatty() and not os.environ.get("NO_COLOR"):
            from .colour import print_in_colour

            print_in_colour(reply.output.pieces, stream)
        elif text:
            print(printable(text), file=stream, flush=True)
    except BrokenPipeError:
        # The reader has what it wanted; this keeps Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return reply.status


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
