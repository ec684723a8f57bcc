"""The features' own tools, with an action for each operation that is open to it."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ..core.askers import TOOL
from ..core.errors import WorkbenchError, explain
from ..core.features import Feature
from ..core.operation import Operation, Tool
from ..core.phrasing import span
from ..core.steps import Advice, Step
from ..core.tool_schemas import WORKBENCH
from ..host import caller
from . import catalog
from .app import App


def run_tool(app: App, feature: Feature, arguments: object, chat: str | None) -> str:
    spell = partial(_step_for_model, feature, None)
    try:
        refuse_a_review()
        operation, given = _parse_call(feature, arguments)
        spell = partial(_step_for_model, feature, operation)
        env = app.env(TOOL, chat=chat or None, workspace=caller.turn_workspace())
        body = _trim_for_model(
            app.call(env, operation, given).body(), catalog.table(feature).TOOL.omitted, spell
        )
    except Exception as cause:
        error = explain(cause)
        body = {"error": {"code": error.code, "message": error.advice.worded(spell)}}
    return json.dumps(body, ensure_ascii=False)


def refuse_a_review() -> None:
    if caller.in_background_review():
        raise WorkbenchError("forbidden", "This tool serves the user's chat. Finish the review without it.")


def tool_schema(feature: Feature) -> dict[str, Any]:
    """What `make generate` stores in the feature's tool.json."""
    tool: Tool = catalog.table(feature).TOOL
    actions = _actions(feature)
    properties: dict[str, Any] = {"action": {"type": "string", "enum": list(actions)}} | {
        name: _simple_schema(field)
        for operation in actions.values()
        for name, field in operation.args.model_json_schema()["properties"].items()
        if name not in tool.withheld
    }
    for name, description in tool.arguments.items():
        properties[name]["description"] = description
    parameters = {"type": "object", "properties": properties, "required": ["action"]}
    return {"name": feature.tool, "description": tool.description, "parameters": parameters}


def _actions(feature: Feature) -> dict[str, Operation]:
    return {op.action: op for op in catalog.operations_of(feature) if "tool" in op.surfaces}


def _parse_call(feature: Feature, arguments: object) -> tuple[Operation, dict[str, object]]:
    given = dict(arguments) if isinstance(arguments, Mapping) else {}
    actions = _actions(feature)
    operation = actions.get(str(given.pop("action", "")).strip().lower())
    if operation is None:
        raise WorkbenchError("invalid", f"Set `action` to one of: {', '.join(actions)}.")
    fields = operation.args.model_fields
    # Drop empty optional arguments: some models send every argument, and leave the unused ones empty.
    given = {
        name: value
        for name, value in given.items()
        if value is not None and (value or (name in fields and fields[name].is_required()))
    }
    allowed = [name for name in fields if name not in catalog.table(feature).TOOL.withheld]
    if extra := [name for name in given if name not in allowed]:
        raise WorkbenchError(
            "invalid",
            f"`{operation.action}` doesn't take {span(str(extra[0]), 40)}. "
            f"It takes: {', '.join(allowed) or 'nothing else'}.",
        )
    return operation, given


def _trim_for_model(value: object, omitted: frozenset[str], spell: Callable[[Step], str]) -> object:
    """A result without what the model doesn't need, and with each advice as one sentence."""
    if isinstance(value, list):
        return [_trim_for_model(item, omitted, spell) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == Advice.__annotations__.keys():
        return Advice(value["text"], [Step(**one) for one in value["steps"]]).worded(spell)
    return {
        key: _trim_for_model(item, omitted, spell)
        for key, item in value.items()
        if item is not None and key not in omitted
    }


def _step_for_model(feature: Feature, called: Operation | None, step: Step) -> str:
    """A step as a call of this tool where the model can take it, and else as a command for the user."""
    if called and step.flags and not step.command:
        if arguments := _as_arguments(feature, called, step):
            return span(_keywords(arguments))
        step = replace(step, command=called.command)
    for operation in _actions(feature).values():
        if (step.program, step.command) == ("wb", operation.command):
            arguments = _as_arguments(feature, operation, step)
            if arguments is not None:
                return span(f"{feature.tool}({_keywords({'action': operation.action} | arguments)})")
    meant = [one for one in catalog.all_operations() if (step.program, step.command) == ("wb", one.command)]
    if meant and all(operation.is_within_agents_reach for operation in meant):
        return span(f"{WORKBENCH}({_keywords({'command': step.typed('')})})")
    return f"{span(step.typed('/wb'))} (the user can type this)"


def _as_arguments(feature: Feature, operation: Operation, step: Step) -> dict[str, object] | None:
    """By the tool's names and types. None if the tool doesn't offer one of them."""
    tool: Tool = catalog.table(feature).TOOL
    given = dict(zip(operation.positional, step.arguments, strict=False)) | step.flags
    fields = operation.args.model_json_schema()["properties"]
    if not given.keys() <= fields.keys() - tool.withheld:
        return None
    numbers = {name for name in given if _simple_schema(fields[name]).get("type") == "integer"}
    return {
        name: int(str(value)) if name in numbers and str(value).isdecimal() else value
        for name, value in given.items()
    }


def _keywords(arguments: Mapping[str, object]) -> str:
    return ", ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in arguments.items())


def _simple_schema(field: dict[str, Any]) -> dict[str, Any]:
    """Without the unions and long bounds that some providers refuse in a tool schema."""
    kind = next((option for option in field.get("anyOf", ()) if option.get("type") != "null"), field)
    return {key: kind[key] for key in ("type", "enum", "items") if key in kind}
