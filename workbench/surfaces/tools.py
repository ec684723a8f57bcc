"""The model's tools: one for a feature, with an action for each operation that is open to it."""

import json
from collections.abc import Mapping
from typing import Any

from ..core.askers import TOOL
from ..core.errors import WorkbenchError, explain
from ..core.features import Feature
from ..core.operation import Operation, Tool, ToolArgument
from ..core.phrasing import span
from ..host import caller
from . import catalog
from .app import App


def run_tool(app: App, feature: Feature, arguments: object, chat: str | None) -> str:
    try:
        if caller.in_background_review():
            raise WorkbenchError(
                "forbidden", "This tool serves the user's chat. Finish the review without it."
            )
        operation, given = _read(feature, arguments)
        env = app.env(TOOL, chat=chat or None, workspace=caller.turn_workspace())
        body = _lean(app.call(env, operation, given).body(), catalog.table(feature).TOOL.omitted)
    except Exception as error:
        body = explain(error).body()
    return json.dumps(body, ensure_ascii=False)


def tool_schema(feature: Feature) -> dict[str, Any]:
    """What `make generate` stores in the feature's tool.json, so that registering builds no models."""
    tool: Tool = catalog.table(feature).TOOL
    if tool.arguments:
        texts = {
            name: {"type": "string", "description": one.description} for name, one in tool.arguments.items()
        }
        parameters = {"type": "object", "properties": texts}
    else:
        parameters = _action_parameters(tool, _actions(feature))
    return {"name": feature.tool, "description": tool.description, "parameters": parameters}


def _action_parameters(tool: Tool, actions: Mapping[str, Operation]) -> dict[str, Any]:
    properties: dict[str, Any] = {}
    meanings = []
    for action, operation in actions.items():
        schema = operation.args.model_json_schema()
        offered = {name: field for name, field in schema["properties"].items() if name not in tool.withheld}
        names = [name if name in schema.get("required", ()) else f"{name}?" for name in offered]
        meanings.append(f"{action}({', '.join(names)}): {operation.summary}")
        properties = {name: _plain(field) for name, field in offered.items()} | properties
    action_schema = {"type": "string", "enum": list(actions), "description": "\n".join(meanings)}
    return {
        "type": "object",
        "properties": {"action": action_schema} | dict(sorted(properties.items())),
        "required": ["action"],
    }


def _actions(feature: Feature) -> dict[str, Operation]:
    return {op.action: op for op in catalog.operations_of(feature) if "tool" in op.surfaces}


def _read(feature: Feature, arguments: object) -> tuple[Operation, dict[str, object]]:
    given = dict(arguments) if isinstance(arguments, Mapping) else {}
    if choices := catalog.table(feature).TOOL.arguments:
        return _read_one_argument(choices, given)
    actions = _actions(feature)
    operation = actions.get(str(given.pop("action", "")).strip().lower())
    if operation is None:
        raise WorkbenchError("invalid", f"Set `action` to one of: {', '.join(actions)}.")
    fields = operation.args.model_fields
    # Some models fill in every argument of the tool, leaving empty those that they don't mean.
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


def _read_one_argument(
    choices: Mapping[str, ToolArgument], given: Mapping[str, object]
) -> tuple[Operation, dict[str, object]]:
    filled = [name for name, value in given.items() if value and str(value).strip()]
    if len(filled) != 1 or filled[0] not in choices:
        raise WorkbenchError("invalid", f"Give exactly one of {' and '.join(map(span, choices))}.")
    meant = choices[filled[0]]
    return catalog.named(meant.command)[0], {meant.field: given[filled[0]]}


def _lean(value: object, omitted: frozenset[str]) -> object:
    if isinstance(value, dict):
        return {
            key: _lean(item, omitted)
            for key, item in value.items()
            if item is not None and key not in omitted
        }
    return [_lean(item, omitted) for item in value] if isinstance(value, list) else value


def _plain(field: dict[str, Any]) -> dict[str, Any]:
    """Without the unions and long bounds that some providers refuse in a tool schema."""
    kind = next((option for option in field.get("anyOf", ()) if option.get("type") != "null"), field)
    return {key: kind[key] for key in ("type", "enum", "items") if key in kind} | {
        "description": field["description"]
    }
