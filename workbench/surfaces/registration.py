"""What Hermes learns at start. Most Hermes commands never use Workbench, so the rest is imported on use."""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from ..core.errors import logger
from ..core.features import FEATURES, Feature
from ..host import config
from ..host.tool_registry import uncached
from .app import App
from .hooks import register_hooks

DESCRIPTION = "See what your agent keeps, know whether it still holds, and undo any change"


def register_surfaces(ctx: Any) -> None:
    app = App()
    register_command(ctx, app, "wb", DESCRIPTION)
    register_terminal_command(ctx, app, "wb", DESCRIPTION)
    register_hooks(ctx, app)
    for feature in FEATURES:
        try:
            if feature.tool:
                _register_tool(ctx, app, feature)
        except Exception:
            logger.exception("Workbench could not register the %s tool", feature.tool)
    if hasattr(ctx, "on_unload"):
        ctx.on_unload(app.close)


def register_command(
    ctx: Any, app: App, name: str, description: str, translate: Callable[[str], str] = str
) -> None:
    def handle(message: str) -> Any:
        import asyncio
        import contextvars

        from .chat import run_chat

        answer = partial(contextvars.copy_context().run, run_chat, app, translate(message or ""))
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return answer()
        # Some hosts call this on the event loop that serves every chat, and await what it returns.
        return asyncio.to_thread(answer)

    ctx.register_command(name, handle, description=description, args_hint="[command]")


def register_terminal_command(
    ctx: Any, app: App, name: str, description: str, translate: Callable[[list[str]], list[str]] = list
) -> None:
    def take_all_words(parser: argparse.ArgumentParser) -> None:
        # With no flag prefix, argparse leaves every word to the grammar that chat uses too.
        parser.prefix_chars = "\0"
        parser.add_argument("words", nargs=argparse.REMAINDER)

    def handle(namespace: argparse.Namespace) -> None:
        from .terminal import run_terminal

        status = run_terminal(app, translate(namespace.words))
        app.close()
        sys.exit(status)

    ctx.register_cli_command(name, description, take_all_words, handle, description=description)


def _register_tool(ctx: Any, app: App, feature: Feature) -> None:
    def handle(arguments: object, **call: Any) -> str:
        from .tools import run_tool

        return run_tool(app, feature, arguments, call.get("session_id"))

    schema = json.loads((Path(__file__).parent.parent / feature.name / "tool.json").read_bytes())
    ctx.register_tool(
        name=feature.tool,
        toolset="workbench",
        schema=schema,
        handler=handle,
        check_fn=uncached(lambda: feature.is_on(config.read_settings()[0])),
        description=schema["description"],
    )
