"""Registering a command. `leading` holds words that go before those that were typed."""

import argparse
import sys
from functools import partial
from typing import Any

from .app import App


def register_slash_command(ctx: Any, app: App, name: str, description: str, leading: str = "") -> None:
    def handle(message: str) -> Any:
        import asyncio
        import contextvars

        from .chat import run_chat

        answer = partial(contextvars.copy_context().run, run_chat, app, f"{leading} {message or ''}")
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return answer()
        # Some hosts call this on the event loop that serves every chat, and await what it returns.
        return asyncio.to_thread(answer)

    ctx.register_command(name, handle, description=description, args_hint="[command]")


def register_terminal_command(ctx: Any, app: App, name: str, description: str, leading: str = "") -> None:
    def take_all_words(parser: argparse.ArgumentParser) -> None:
        # With no flag prefix, argparse leaves every word to the grammar that chat uses too.
        parser.prefix_chars = "\0"
        parser.add_argument("words", nargs=argparse.REMAINDER)

    def handle(namespace: argparse.Namespace) -> None:
        from .terminal import run_terminal

        status = run_terminal(app, [*leading.split(), *namespace.words])
        app.close()
        sys.exit(status)

    ctx.register_cli_command(name, description, take_all_words, handle, description=description)
