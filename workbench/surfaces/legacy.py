"""The commands of the plugins that Workbench replaces, behind `legacy_commands`."""

from typing import Any

from .app import App
from .commands import register_slash_command, register_terminal_command

# Each older command, and the words of `wb` that it stands for.
SLASH_COMMANDS = {
    "magi": "memory",
    "memory-show": "memory show",
    "memory-compact-preview": "memory compact",
    "fresh": "fresh",
}


def register_legacy_commands(ctx: Any, app: App) -> None:
    for name, words in SLASH_COMMANDS.items():
        register_slash_command(ctx, app, name, f"The same as /wb {words}", words)
    register_terminal_command(ctx, app, "magi", "The same as hermes wb memory", "memory")
