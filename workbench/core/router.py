"""The one path from any surface to an operation."""

from collections.abc import Mapping

from pydantic import ValidationError

from .env import Env
from .errors import WorkbenchError
from .models import Args, Result
from .operation import Operation
from .text import shorten, span


def route(env: Env, operation: Operation, arguments: Mapping[str, object]) -> Result:
    _admit(env, operation)
    return operation.run(env, _validate(operation, arguments))


def _admit(env: Env, operation: Operation) -> None:
    feature = operation.feature
    if feature and not feature.is_on(env.settings):
        raise WorkbenchError(
            "disabled", f"{feature.title} is off. Turn it on with `wb settings {feature.name} true`."
        )
    if env.surface not in operation.surfaces:
        raise WorkbenchError(
            "forbidden", f"That isn't available here. Run `hermes wb {operation.command}` in a terminal."
        )
    if env.agent_shell and operation.changes and "tool" not in operation.surfaces:
        raise WorkbenchError(
            "forbidden",
            f"`{operation.command}` is for a person to decide, and this is the agent's shell. "
            "Ask the user to run it in chat, in their own terminal or in the Workbench panel.",
        )


def _validate(operation: Operation, arguments: Mapping[str, object]) -> Args:
    try:
        return operation.args.model_validate(arguments)
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False)
    causes = "; ".join(
        f"{span(str(fault['loc'][0]), 40) + ': ' if fault['loc'] else ''}"
        + shorten(fault["msg"].removeprefix("Value error, "), 300).rstrip(".")
        for fault in faults[:3]
    )
    too_large = faults[0]["type"] in {"string_too_long", "too_long"}
    raise WorkbenchError(
        "over_limit" if too_large else "invalid", f"{causes}. See `wb help {operation.command}`."
    )
