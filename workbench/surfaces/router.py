"""The one path from any surface to an operation."""

from collections.abc import Mapping

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Result
from ..core.operation import Operation
from ..core.phrasing import shorten, span
from ..core.steps import Step, step

ON_THE_JOURNAL = ("memory_review", "background_watch")
# What is wrong with an argument, by the validator's name for it. The braces take the rule's own values.
FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not an argument of this command",
    "int_parsing": "must be a whole number",
    "int_parsing_size": "is too large a number",
    "int_type": "must be a whole number",
    "int_from_float": "must be a whole number",
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
    "string_type": "must be text",
    "string_unicode": "isn't valid Unicode text",
    "list_type": "must be a list",
    "literal_error": "must be {expected}",
    "greater_than_equal": "must be at least {ge:,}",
    "less_than_equal": "must be at most {le:,}",
    "string_too_short": "needs {min_length:,} or more characters",
    "string_too_long": "takes at most {max_length:,} characters",
    "too_short": "needs {min_length:,} or more values",
    "too_long": "takes at most {max_length:,} values",
    "string_pattern_mismatch": "isn't in a form that this command takes",
}


def route(env: Env, operation: Operation, arguments: Mapping[str, object]) -> Result:
    _admit(env, operation)
    args = _validate(env, operation, arguments)
    _sync(env, operation)
    return operation.run(env, args)


def _sync(env: Env, operation: Operation) -> None:
    """No operation has to remember that someone else may have changed what it reads."""
    if operation.on_journal or (operation.feature and operation.feature.name in ON_THE_JOURNAL):
        from ..journal.queries import newest
        from ..journal.sync import sync, sync_all

        if not env.settings.keeps_journal and not newest(env):
            raise WorkbenchError(
                "disabled", "History is empty, as memory review is off.", _on("memory_review")
            )
        sync_all(env) if operation.reads == "everything" else sync(env)


def _on(toggle: str) -> Step:
    return step("Turn it on with", "settings", toggle, "true")


def _admit(env: Env, operation: Operation) -> None:
    feature = operation.feature
    if feature and not feature.is_on(env.settings):
        raise WorkbenchError("disabled", f"{feature.title} is off.", _on(feature.name))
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


def _validate(env: Env, operation: Operation, arguments: Mapping[str, object]) -> Args:
    try:
        return operation.args.model_validate(arguments)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    # An argument that takes several forms has a fault for each.
    by_argument = {
        fault["loc"][:1]: _in_plain_words(fault, _argument(env, operation, fault))
        for fault in reversed(faults)
    }
    causes = "; ".join(list(reversed(by_argument.values()))[:3])
    too_large = faults[0]["type"] in {"string_too_long", "too_long"}
    raise WorkbenchError(
        "over_limit" if too_large else "invalid", f"{causes}. See `wb help {operation.command}`."
    )


def _argument(env: Env, operation: Operation, fault: ErrorDetails) -> str:
    """As the caller knows it: a person by the usage line, a program or a model by its key."""
    if not fault["loc"]:
        return ""
    key = str(fault["loc"][0])
    if env.surface not in {"chat", "terminal"}:
        return span(key, 40)
    if key not in operation.positional:
        return span("--" + key.replace("_", "-"))
    return (operation.args.model_fields[key].title or key).partition("|")[0].upper()


def _in_plain_words(fault: ErrorDetails, name: str) -> str:
    if fault["type"] not in FAULTS:
        cause = shorten(fault["msg"].removeprefix("Value error, "), 300).rstrip(".")
        return f"{name}{' ' if cause[:1].islower() else ': '}{cause}" if name else cause
    rule = FAULTS[fault["type"]].format(**fault.get("ctx", {}))
    if rule.startswith("must be") and isinstance(fault["input"], str):
        rule += f", not {span(fault['input'], 40)}"
    return f"{name} {rule}"
