import ast
import sys
from pathlib import Path

import pytest

import workbench
from dev.generate import generated_files
from workbench.core.features import BY_WORD
from workbench.surfaces import catalog

PACKAGE = Path(workbench.__file__).parent
LAYERS = [
    *([name] for name in ("core", "text", "host", "journal", "history")),
    ["scratchpad", "freshness", "watch", "skills"],
    *([name] for name in ("memory", "inbox", "overview", "checkup", "surfaces", "migrations")),
]
HEIGHT = {name: height for height, layer in enumerate(LAYERS) for name in layer}
SHIPPED_WITH_HERMES = {"pydantic", "pydantic_core", "psutil", "ruamel", "fastapi", "rich", "markdown_it"}
NO_NETWORK_OR_SUBPROCESS = {"socket", "http", "urllib", "ssl", "subprocess", "multiprocessing"}


def imports():
    """(importing file, its part of Workbench, imported module, that module's part or None)"""
    for file in PACKAGE.glob("*/**/*.py"):
        package = file.relative_to(PACKAGE).parts[:-1]
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((file, package[0], alias.name, None) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield file, package[0], node.module, None
            elif isinstance(node, ast.ImportFrom):
                base = [*package[: len(package) - node.level + 1], *filter(None, [node.module])]
                for alias in node.names:
                    module = ".".join([*base, alias.name])
                    yield file, package[0], module, module.split(".")[0]


def test_imports_point_one_way_and_features_keep_to_themselves():
    upward = [
        (str(file), module)
        for file, part, module, target in imports()
        if target in HEIGHT and target != part and HEIGHT[target] >= HEIGHT[part]
    ]

    assert upward == []


def test_only_the_host_layer_imports_hermes():
    allowed = sys.stdlib_module_names | SHIPPED_WITH_HERMES
    strays = [
        (str(file), module)
        for file, part, module, target in imports()
        if target is None and part != "host" and module.split(".")[0] not in allowed
    ]

    assert strays == []


def test_nothing_imports_the_means_to_connect_or_to_spawn():
    outside = {module for _, _, module, target in imports() if target is None} - {"urllib.parse"}
    used = {module.split(".")[0] for module in outside}

    assert used & NO_NETWORK_OR_SUBPROCESS == set()


def test_generated_files_are_up_to_date():
    outdated = [path.name for path, text in generated_files().items() if path.read_text("utf-8") != text]

    assert outdated == [], "Run `make generate`."


@pytest.mark.parametrize("feature", [None, *BY_WORD.values()], ids=lambda feature: feature and feature.word)
def test_every_operation_and_argument_is_documented(feature):
    for operation in catalog.operations_of(feature):
        fields = operation.args.model_fields
        assert operation.summary, operation.command
        assert all(field.description for field in fields.values()), operation.command
        assert set(operation.positional) <= set(fields), operation.command
        assert operation.show or not operation.surfaces & {"chat", "terminal"}, operation.command


def test_the_model_can_change_only_drafts_notes_and_what_it_recalls():
    open_to_model = {op.command for op in catalog.all_operations() if "tool" in op.surfaces}

    beyond_those = {command for command in open_to_model if command.split()[0] not in {"scratch", "fresh"}}
    assert beyond_those == {"memory recall", "memory silence"}
    assert not open_to_model & {"fresh confirm", "scratch clear"}
