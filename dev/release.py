"""`python -m dev.release`: record this version's interface and stored data, for later code to be held to."""

import json
import sqlite3
import stat
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from workbench import VERSION
from workbench.core.settings import RULES, Settings
from workbench.core.tool_schemas import offered_schemas
from workbench.journal.kept import archive_index
from workbench.surfaces import catalog

from . import demo
from .harness import REPOSITORY, Gateway, Home, ScriptedModel, call
from .openapi import openapi

RELEASES = REPOSITORY / "tests" / "releases"
# Stands for the folder that holds the home and the workspace.
ROOT = "{root}"
KEPT_FILES = (
    *(
        "hermes/memories/*.md",
        "hermes/SOUL.md",
        "hermes/config.yaml",
        "hermes/scripts/*",
        "hermes/cron/jobs.json",
        "hermes/pending/**/*",
        "workspace/*",
    ),
    *("hermes/skills/**/*.md", "hermes/skills/.usage.json"),
)
VIEWS = (
    *(f"memory {view}" for view in ("list", "entries", "refused", "preview last", "recall")),
    *(
        "history",
        "history --source brochure",
        "skills history invoice",
        "scratch list",
        "fresh list --all",
        "watch history",
        "watch show last",
    ),
)


def interface() -> dict[str, list[str]]:
    """What a program may rely on, as facts that a later release may add to and never take away."""
    document = openapi()
    schemas = document["components"]["schemas"]
    facts = {f"setting {key}": [rule.kind, *rule.choices] for key, rule in RULES.items()}
    for path, routes in document["paths"].items():
        for method, route in routes.items():
            answer = route["responses"]["200"]["content"]["application/json"]["schema"]
            facts[f"{method.upper()} {path}"] = sorted(set(_shape(answer, schemas)))
    for operation in catalog.all_operations():
        schema = operation.args.model_json_schema()
        facts[f"{'change' if operation.changes else 'read'} {operation.command}"] = [
            *(f"from {surface}" for surface in sorted(operation.surfaces)),
            *(f"word {place} is {name}" for place, name in enumerate(operation.positional, 1)),
            *(f"requires {name}" for name in schema.get("required", ())),
            *sorted(set(_shape(schema, schema.get("$defs", {})))),
        ]
    for schema in offered_schemas(Settings()):
        facts[f"tool {schema['name']}"] = sorted(set(_shape(schema["parameters"], {})))
    return facts


def _shape(schema: dict[str, Any], schemas: dict[str, Any], at: str = "") -> Iterator[str]:
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    if at and "type" in schema:
        yield from (f"{at}: {kind}" for kind in schema.get("enum") or [schema["type"]])
    for option in schema.get("anyOf", ()):
        yield from _shape(option, schemas, at)
    for name, field in schema.get("properties", {}).items():
        yield from _shape(field, schemas, f"{at}.{name}")
    if "items" in schema:
        yield from _shape(schema["items"], schemas, f"{at}[]")


def stored_data(root: Path) -> dict[str, Any]:
    """A home in which every feature has been used, and what its views show."""
    with ScriptedModel() as model:
        home = Home.create(root, model)
        chat = _use_everything(home, model)
        views = (*VIEWS, f"scratch history menu.html --chat {chat}", f"scratch diff menu.html --chat {chat}")
        shown = {view: json.loads(home.hermes("wb", *view.split(), "--json").stdout) for view in views}
    data = home.path / "plugin-data" / "workbench"
    paths = [path for pattern in KEPT_FILES for path in root.glob(pattern)]
    paths += [path for path in data.rglob("*") if path.suffix not in {".db", ".db-wal", ".db-shm", ".lock"}]
    with closing(sqlite3.connect(data / "workbench.db")) as database:
        # A dump can't hold a full-text index, and this one is built again when it is missing.
        database.executescript(";".join(archive_index.DROPPING))
        version = database.execute("PRAGMA user_version").fetchone()[0]
        statements = ["PRAGMA journal_mode = WAL;", *database.iterdump(), f"PRAGMA user_version = {version};"]
    files = {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in paths if path.is_file()}
    modes = {name: stat.S_IMODE((root / name).stat().st_mode) for name in files}
    return {"database": statements, "files": files, "modes": modes, "views": shown}


def _use_everything(home: Home, model: ScriptedModel) -> str:
    demo.furnish(home)
    with Gateway(home) as gateway:
        stage = demo.Stage(home, model, gateway)
        demo.in_plain_words(stage)
        demo.memory_review(stage)
        stage.say(
            "Keep all this.", call("memory", action="add", target="user", content="Tea. " * 300), "Full."
        )
        demo.going_back(stage)
        demo.archive(stage)
        demo.scratchpad(stage)
        chat = stage.chat.id
        demo.freshness(stage)
        demo.background_watch(stage)
    first, second, *_ = json.loads(home.hermes("wb", "memory", "entries", "--json").stdout)["items"]
    model.structured.respond(lambda _: {"entries": ["Deploys: Fridays."]})
    for command in (
        "approve newest",
        "reject newest",
        f"pin {first['id']}",
        f"bind {second['id']} server.yaml",
    ):
        stage.terminal(f"memory {command}")
    stage.terminal("memory compact memory")
    home.hermes("cron", "create", "every 2h", "Send the report.").check_returncode()
    (home.path / "SOUL.md").write_text("Be brief.\n")
    (home.path / "scripts").mkdir(exist_ok=True)
    (home.path / "scripts" / "report.sh").write_text("echo report\n")
    finding = json.loads(home.hermes("wb", "check", "--json").stdout)["items"][-1]
    stage.terminal(f"check keep {finding['id']}")
    stage.terminal("seen")
    return chat


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        data = json.dumps(stored_data(root), ensure_ascii=False, indent=1).replace(str(root), ROOT)
    release = RELEASES / VERSION
    release.mkdir(parents=True, exist_ok=True)
    (release / "data.json").write_text(data + "\n", encoding="utf-8")
    (release / "interface.json").write_text(json.dumps(interface(), indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
