"""What Hermes learns at start. Most Hermes commands never use Workbench, so the rest is imported on use."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from ..core.errors import logger
from ..core.features import FEATURES, Feature
from ..core.tool_schemas import HINT, WORKBENCH, commands, feature_schema, is_any_on, workbench_schema
from ..host import caller, config, turn_agent
from ..host.installation import uncached
from ..host.messages import history_texts
from .app import App
from .hooks import register_hooks

DESCRIPTION = "See what your agent keeps, know whether it still holds, and undo any change"
# The slash commands of the plugins that Workbench replaces, and the words of `wb` that each stands for.
LEGACY_COMMANDS = {
    "magi": "memory",
    "memory-show": "memory show",
    "memory-compact-preview": "memory compact",
    "fresh": "fresh",
}


def register_surfaces(ctx: Any) -> None:
    app = App()
    register_slash_command(ctx, app, "wb", DESCRIPTION)
    _register_terminal_command(ctx, app, "wb", DESCRIPTION)
    register_hooks(ctx, app)
    for feature in (None, *(feature for feature in FEATURES if feature.tool)):
        try:
            _register_tool(ctx, app, feature) if feature else _register_workbench_tool(ctx, app)
        except Exception:
            logger.exception(
                "Workbench could not register the %s tool", feature.tool if feature else WORKBENCH
            )
    if config.read_settings()[0].legacy_commands:
        for name, words in LEGACY_COMMANDS.items():
            register_slash_command(ctx, app, name, f"The same as /wb {words}", words)
        _register_terminal_command(ctx, app, "magi", "The same as hermes wb memory", "memory")
    if hasattr(ctx, "on_unload"):
        ctx.on_unload(app.close)


def register_slash_command(ctx: Any, app: App, name: str, description: str, leading: str = "") -> None:
    """`leading` holds words that go before those that are typed."""

    def handle(
        message: str,
        *,
        session_id: str = "",
        session_key: str = "",
        platform: str = "",
        source: object = None,
    ) -> Any:
        import asyncio
        import contextvars

        from .chat import answer_slash_command

        typed_in = caller.typed_in(session_id, session_key, platform, source)
        answer = partial(answer_slash_command, app, f"{leading} {message or ''}", typed_in)
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return contextvars.copy_context().run(answer)
        # Run in a thread: some hosts call this on the event loop that serves every chat, and await the
        # result.
        return asyncio.to_thread(answer)

    ctx.register_command(name, handle, description=description, args_hint="[command]")


def _register_terminal_command(ctx: Any, app: App, name: str, description: str, leading: str = "") -> None:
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


def _register_tool(ctx: Any, app: App, feature: Feature) -> None:
    def handle(arguments: object, **call: Any) -> str:
        from .tools import run_tool

        return run_tool(app, feature, arguments, call.get("session_id"))

    _register(ctx, feature_schema(feature), handle, lambda: feature.is_on(config.read_settings()[0]))


def _register_workbench_tool(ctx: Any, app: App) -> None:
    schema = workbench_schema(config.read_settings()[0])

    def handle(arguments: object, **call: Any) -> str:
        from .agents_commands import run_agents_command

        return run_agents_command(app, arguments, call.get("session_id"))

    def is_offered() -> bool:
        # Refresh the schema here, just before Hermes reads it, so that it names only the enabled features.
        schema.update(workbench_schema(settings := config.read_settings()[0]))
        return is_any_on(settings)

    def hint(chat: str) -> str:
        if not turn_agent.defers_tool(chat, WORKBENCH) or caller.in_background_review():
            return ""
        settings = config.read_settings()[0]
        return HINT + commands(settings) if settings.memory_review else ""

    def hint_in_a_message(session_id: str = "", conversation_history: Any = None, **_: Any) -> str | None:
        text = hint(session_id)
        return (
            text
            if text and not any(HINT in one for one in history_texts(conversation_history or ()))
            else None
        )

    _register(ctx, schema, handle, is_offered)
    if hasattr(ctx, "register_system_prompt_section"):
        ctx.register_system_prompt_section("workbench-tool", lambda chat: hint(chat.get("session_id") or ""))
    else:
        ctx.register_hook("pre_llm_call", hint_in_a_message)


def _register(
    ctx: Any, schema: dict[str, Any], handle: Callable[..., str], is_on: Callable[[], bool]
) -> None:
    ctx.register_tool(
        name=schema["name"],
        toolset="workbench",
        schema=schema,
        handler=handle,
        check_fn=uncached(is_on),
        description=schema["description"],
    )
