"""`hermes wb …`"""

import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from ..core.text import printable
from ..host import caller
from .app import App
from .command_line import run_command
from .words import split_arguments


def run_terminal(app: App, arguments: Sequence[str]) -> int:
    """Print the command's answer and return its exit status."""
    chat, workspace = caller.terminal_caller()
    env = app.env(
        "terminal",
        chat=chat,
        workspace=workspace,
        agent_shell=caller.shell_session() is not None,
        progress=lambda line: print(printable(line), file=sys.stderr, flush=True),
    )
    # Whatever Hermes prints on the way must not land in the JSON.
    with redirect_stdout(sys.stderr):
        reply = run_command(app, env, split_arguments(arguments), shlex.join(arguments))
    lines = [piece.text.removesuffix("\n") for piece in reply.output.pieces]
    text = reply.json or "\n".join(lines)
    stream = sys.stderr if reply.status and not reply.json else sys.stdout
    try:
        if text:
            print(printable(text), file=stream, flush=True)
    except BrokenPipeError:
        # The reader has what it wanted; this keeps Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return reply.status
