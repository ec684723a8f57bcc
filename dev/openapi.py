"""The REST routes as an OpenAPI document: the public schema, and the source of the front end's types."""

from typing import Any

from pydantic.json_schema import models_json_schema

from workbench import VERSION
from workbench.core.models import Failure, Result
from workbench.core.operation import Operation
from workbench.surfaces import catalog

REFERENCE = "#/components/schemas/{model}"
PROFILE = {
    "name": "profile",
    "in": "query",
    "description": "The Hermes profile to serve; the server's own if left out.",
    "schema": {"type": "string"},
}


class ErrorBody(Result):
    error: Failure


def openapi() -> dict[str, Any]:
    operations = [operation for operation in catalog.all_operations() if "rest" in operation.surfaces]
    references, schemas = models_json_schema(
        [
            *((operation.args, "validation") for operation in operations),
            *((operation.result, "serialization") for operation in operations),
            (ErrorBody, "serialization"),
        ],
        ref_template=REFERENCE,
    )
    paths: dict[str, dict[str, Any]] = {}
    for operation in operations:
        route = {
            "operationId": f"{method_of(operation)}_{operation.command}".lower().replace(" ", "_"),
            "summary": operation.summary,
            "parameters": [PROFILE],
            "responses": {
                "200": _json("The result.", references[operation.result, "serialization"]),
                "default": _json("A failure.", references[ErrorBody, "serialization"]),
            },
        }
        arguments = references[operation.args, "validation"]
        if operation.changes:
            route["requestBody"] = _json("The arguments.", arguments)
        else:
            route["parameters"] = [*_query(schemas["$defs"][arguments["$ref"].split("/")[-1]]), PROFILE]
        paths.setdefault(path_of(operation), {})[method_of(operation).lower()] = route
    return {
        "openapi": "3.1.0",
        "info": {"title": "Workbench", "version": VERSION},
        "servers": [{"url": "/api/plugins/workbench"}],
        "paths": paths,
        "components": {"schemas": schemas["$defs"]},
    }


def path_of(operation: Operation) -> str:
    return "/" + operation.command.replace(" ", "/")


def method_of(operation: Operation) -> str:
    return "POST" if operation.changes else "GET"


def _query(arguments: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        {"name": name, "in": "query", "required": name in arguments.get("required", ()), "schema": schema}
        for name, schema in arguments["properties"].items()
    ]


def _json(description: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}
