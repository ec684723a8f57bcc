"""Writes the files that come from the operation and settings tables. A test fails when one is out of date."""

import io
import json
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from workbench import VERSION
from workbench.core.features import FEATURES
from workbench.core.settings import RULES
from workbench.core.tool_schemas import WORKBENCH
from workbench.surfaces import hooks
from workbench.surfaces.registration import DESCRIPTION
from workbench.surfaces.tools import tool_schema

from .openapi import openapi
from .reference import reference

ROOT = Path(__file__).resolve().parent.parent


def generated_files() -> dict[Path, str]:
    tools = {f"workbench/{f.packages[-1]}/tool.json": _json(tool_schema(f)) for f in FEATURES if f.tool}
    files = {
        "plugin.yaml": _manifest(),
        "docs/openapi.json": _json(openapi()),
        "docs/reference.md": reference(),
        **tools,
    }
    return {ROOT / name: text for name, text in files.items()}


def _manifest() -> str:
    manifest = {
        "name": "workbench",
        "version": VERSION,
        "description": f"{DESCRIPTION}.",
        "license": "MIT",
        "kind": "standalone",
        "requires_hermes": ">=0.19.0",
        # Workbench needs only what Hermes ships, so Hermes has nothing to install or resolve.
        "python_runtime": "external",
        "provides_tools": [WORKBENCH, *(feature.tool for feature in FEATURES if feature.tool)],
        "provides_hooks": list(hooks.HOOKS),
        "provides_middleware": list(hooks.MIDDLEWARE),
        "config_schema": {
            key: {
                "type": rule.kind,
                "default": _quoted("" if rule.default is None else rule.default),
                "label": rule.label,
                "description": rule.description,
                **({"choices": list(map(_quoted, rule.choices))} if rule.choices else {}),
            }
            for key, rule in RULES.items()
        },
    }
    yaml, text = YAML(), io.StringIO()
    yaml.width = 200
    yaml.indent(sequence=4, offset=2)
    yaml.dump(manifest, text)
    return f"# Written by `make generate`.\n{text.getvalue()}"


def _quoted(value: object) -> object:
    """Hermes reads YAML 1.1, in which a bare `off` or `no` is false."""
    return DoubleQuotedScalarString(value) if isinstance(value, str) else value


def _json(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text, encoding="utf-8")
