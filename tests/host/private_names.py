"""Finding the names that host/ takes from Hermes' private parts, and renaming one under Workbench's feet."""

import ast
import re
import sys
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import NamedTuple

import workbench
from tests.platform.test_architecture import SHIPPED_WITH_HERMES

HOST = Path(workbench.__file__).parent / "host"
# What Hermes documents for plugins: whole modules, less their underscored names, and single names.
PUBLIC = {
    *(
        "agent.plugin_llm",
        "gateway.platforms.base",
        "hermes_cli.config",
        "hermes_constants",
        "tools.registry",
    ),
    *("agent.runtime_cwd.resolve_agent_cwd", "hermes_cli.plugins.PluginContext"),
}
UNDERSCORED = re.compile(r"_[a-z]\w*")


def private_names():
    """Those that this Hermes' modules have, as `module.name`, and the underscored ones of other objects."""
    of_modules, bare = set(), set()
    for file in HOST.glob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
        imported = dict(_imports(nodes))
        modules = {alias: name for alias, name in imported.items() if _module(name)}
        of_modules |= {name for alias, name in imported.items() if alias not in modules}
        ours = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        for owner, name in _uses(nodes):
            if owner in modules:
                of_modules.add(f"{modules[owner]}.{name}")
            elif owner != "sys" and not (owner == "self" and name in ours | _fields(nodes)):
                bare.add(name)
        for node in nodes:
            if isinstance(node, ast.ClassDef) and "MemoryStore" in map(ast.unparse, node.bases):
                bare |= {part.name for part in node.body if isinstance(part, ast.FunctionDef)}
    bare -= {name.rpartition(".")[2] for name in of_modules} | set(dir(NamedTuple("Any", [])))
    return sorted(filter(_is_private, of_modules)), sorted(filter(UNDERSCORED.fullmatch, bare))


def _is_private(name):
    module, _, attribute = name.rpartition(".")
    is_public = not attribute.startswith("_") and PUBLIC & {name, module}
    return not is_public and not attribute.startswith("__") and hasattr(import_module(module), attribute)


def _fields(nodes):
    return {
        node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    }


def _imports(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            names = {alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names = {alias.name: f"{node.module}.{alias.name}" for alias in node.names}
        else:
            continue
        for alias, name in names.items():
            is_hermes = name.partition(".")[0] not in sys.stdlib_module_names | SHIPPED_WITH_HERMES
            if is_hermes and (_module(name) or _module(name.rpartition(".")[0])):
                yield alias, name


def _uses(nodes):
    """Each attribute or string that may be a name, with the variable that it is asked of."""
    for node in nodes:
        if isinstance(node, ast.Attribute):
            yield ast.unparse(node.value), node.attr
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in {"getattr", "hasattr"}:
            if isinstance(node.args[1], ast.Constant):
                yield ast.unparse(node.args[0]), node.args[1].value
        elif isinstance(node, ast.Call | ast.Compare):
            texts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.Constant))
            yield from ((None, text.value) for text in texts if isinstance(text.value, str))


def _module(name):
    with suppress(ImportError, ValueError):
        return import_module(name)
    return None


@contextmanager
def watching(names, on_use):
    """Call `on_use(name)` whenever Workbench, and only Workbench, asks a module for one of these."""

    class Watched(ModuleType):
        def __getattribute__(self, attribute):
            name = f"{super().__getattribute__('__name__')}.{attribute}"
            if name in names and sys._getframe(1).f_globals["__name__"].startswith("workbench."):
                on_use(name)
            return super().__getattribute__(attribute)

        def __getattr__(self, attribute):
            raise AttributeError(f"module '{self.__name__}' has no attribute '{attribute}'", obj=self)

    modules = {import_module(name.rpartition(".")[0]) for name in names}
    for module in modules:
        module.__class__ = Watched
    try:
        yield
    finally:
        for module in modules:
            module.__class__ = ModuleType


def renamed_in_module(name):
    def deny(_):
        raise AttributeError

    return watching({name}, deny)


@contextmanager
def renamed_in_store(name):
    """Rename a method of Hermes' MemoryStore, and each call that Hermes makes of it."""
    from tools import memory_tool

    store = memory_tool.MemoryStore
    members = [
        *vars(store).values(),
        *vars(memory_tool).values(),
        *vars(sys.modules[store.__module__]).values(),
    ]
    unwrapped = (getattr(member, "__func__", member) for member in members)
    functions = {getattr(f, "__wrapped__", f) for f in unwrapped if isinstance(f, FunctionType)}

    def rename(old, new):
        def in_code(code):
            constants = tuple(in_code(c) if isinstance(c, CodeType) else c for c in code.co_consts)
            names = tuple(new if found == old else found for found in code.co_names)
            return code.replace(co_names=names, co_consts=constants)

        setattr(store, new, vars(store)[old])
        delattr(store, old)
        for function in functions:
            function.__code__ = in_code(function.__code__)

    rename(name, f"{name}_renamed")
    try:
        yield
    finally:
        rename(f"{name}_renamed", name)


RENAMING_LOADER = """
import re
from importlib.machinery import SourceFileLoader

NAMES, get_code = re.compile({pattern!r}), SourceFileLoader.get_code
HERMES = ("agent", "cli", "cron", "gateway", "hermes_cli", "model_tools", "run_agent", "tools", "tui_gateway")

def get_renamed_code(self, name):
    if name.partition(".")[0] in HERMES and NAMES.search(source := self.get_data(self.path)):
        return self.source_to_code(NAMES.sub(rb"\\g<0>_renamed", source), self.path)
    return get_code(self, name)

SourceFileLoader.get_code = get_renamed_code
"""


def renamed_in_source(names, folder):
    """The environment of a process whose Hermes has other names for these, wherever it uses them."""
    pattern = rf"\b(?:{'|'.join(names)})\b".encode()
    (folder / "sitecustomize.py").write_text(RENAMING_LOADER.format(pattern=pattern))
    return {"PYTHONPATH": str(folder)}
