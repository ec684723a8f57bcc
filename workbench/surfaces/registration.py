"""What Hermes learns at start. Most Hermes commands never use Workbench, so the rest is imported on use."""

import json
from pathlib import Path
from typing import Any

from ..core.errors import logger
from ..core.features import FEATURES, Feature
from ..host import config
from ..host.tool_registry import uncached
from .app import App
from .commands import register_slash_command, register_terminal_command
from .hooks import register_hooks
from .legacy import register_legacy_commands

DESCRIPTION = "See what your agent keeps, know whether it still holds, and undo any change"


def register_surfaces(ctx: Any) -> None:
    app = App()
    register_slash_command(ctx, app, "wb", DESCRIPTION)
    register_terminal_command(ctx, app, "wb", DESCRIPTION)
    register_hooks(ctx, app)
    for feature in FEATURES:
        try:
            if feature.tool:
                _register_tool(ctx, app, feature)
        except Exception:
            logger.exception("Workbench could not register the %s tool", feature.tool)
    if config.read_settings()[0].legacy_commands:
        register_legacy_commands(ctx, app)
    if hasattr(ctx, "on_unload"):
        ctx.on_unload(app.close)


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
