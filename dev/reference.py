"""docs/reference.md, from the tables that the product itself runs on."""

import inspect
import json
from collections.abc import Iterator
from itertools import groupby

from workbench.core.features import BY_WORD, FEATURES
from workbench.core.operation import Operation
from workbench.core.settings import RULES, Settings
from workbench.core.tool_schemas import workbench_schema
from workbench.surfaces import catalog, command_line, rest
from workbench.surfaces.catalog import describe
from workbench.surfaces.grammar import Grammar
from workbench.surfaces.tools import tool_schema

from .openapi import method_of, path_of

# These words share a toggle, and so a title, with another.
TITLES = {"check": "The checkup", "skills": "Skills"}
SURFACE_NAMES = {"chat": "chat", "terminal": "terminal", "tool": "the model's tool"}
CODES = {
    "usage": "The words don't form a command. Exits 2; every other error exits 1.",
    "invalid": "An argument, a file or a proposal can't be used as it is.",
    "forbidden": "Not from this surface, or not from the agent.",
    "disabled": "The feature is off.",
    "not_found": "Nothing has that id or name.",
    "ambiguous": "Several things match; the message lists them.",
    "stale": "What you saw has changed since. Look again.",
    "conflict": "Something else is in the way, such as a later change.",
    "obsolete": "The proposal matches nothing, or its result is already stored.",
    "over_limit": "Past a limit of Hermes or of Workbench.",
    "blocked": "Hermes' content scan or guards, or a pin, refuse it.",
    "internal": "A bug in Workbench. Hermes' errors.log has the details.",
    "unavailable": "The model, or something that another process holds. Try again.",
    "storage": "The disk or the database.",
}


def reference() -> str:
    parts = [
        "# Reference\n",
        (
            "Every command, with its rules and limits. Written by `make generate` from the code. "
            "[openapi.json](openapi.json) has every field of every result.\n"
        ),
        "## Typing a command\n",
        *_details(command_line),
        "## JSON and REST\n",
        *_details(rest),
        *_commands(),
        *_tools(),
        *_settings(),
        *_errors(),
    ]
    return "\n".join(parts)


def _details(documented: object) -> Iterator[str]:
    """What a docstring says after its first paragraph."""
    if details := (inspect.getdoc(documented) or "").partition("\n\n")[2]:
        yield f"{details}\n"


def _commands() -> Iterator[str]:
    for feature in (None, *BY_WORD.values()):
        yield f"## {TITLES.get(feature.word, feature.title) if feature else 'General'}\n"
        for heading, operations in groupby(catalog.operations_of(feature), _heading):
            yield f"### `{heading}`\n"
            for operation in operations:
                yield from _command(operation)


def _heading(operation: Operation) -> str:
    """Without the arguments, so that a link to it outlives a new flag."""
    return f"wb {operation.command}" if operation.surfaces & SURFACE_NAMES.keys() else _route(operation)


def _route(operation: Operation) -> str:
    return f"{method_of(operation)} {path_of(operation)}"


def _command(operation: Operation) -> Iterator[str]:
    help = describe(operation)
    ways = [name for surface, name in SURFACE_NAMES.items() if surface in operation.surfaces]
    if ways and help.arguments:
        yield f"`{help.usage}`\n"
    if ways and "rest" in operation.surfaces:
        ways.append(f"`{_route(operation)}`")
    asked = " The agent may ask you for it." * operation.agent_may_ask
    yield f"{help.summary} {'From ' + ', '.join(ways) if ways else 'REST only'}.{asked}\n"
    if help.arguments:
        yield "| Typed | In JSON | Meaning |\n|---|---|---|"
        for name, (spelling, meaning) in zip(Grammar(operation).fields, help.arguments.items(), strict=True):
            yield _row(f"`{spelling}`", f"`{name}`", meaning)
        yield ""
    yield from _details(operation.run)


def _tools() -> Iterator[str]:
    yield "## Tools\n"
    for schema in (workbench_schema(Settings()), *(tool_schema(one) for one in FEATURES if one.tool)):
        yield f"### `{schema['name']}`\n\n{schema['description']}\n"
        yield "| Argument | Type | Takes |\n|---|---|---|"
        for name, field in schema["parameters"]["properties"].items():
            yield _row(
                f"`{name}`", field["type"], field.get("description") or ", ".join(field.get("enum", ()))
            )
        yield ""


def _settings() -> Iterator[str]:
    yield "## Settings\n\nUnder `plugins.entries.workbench.settings` in config.yaml.\n"
    yield "| Key | Default | Takes | Meaning |\n|---|---|---|---|"
    for key, rule in RULES.items():
        takes = rule.expected + (", clamped" if rule.clamped else "")
        yield _row(f"`{key}`", f"`{json.dumps(rule.default)}`", takes, rule.description)
    yield ""


def _errors() -> Iterator[str]:
    yield "## Errors\n\n| Code | HTTP | Meaning |\n|---|---|---|"
    for code, status in rest.STATUS.items():
        yield _row(f"`{code}`", str(status), CODES[code])
    yield ""


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|").replace("\n", "<br>") for cell in cells) + " |"
