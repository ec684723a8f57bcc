"""No module imports itself through others, not even inside a function or for its types alone."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from itertools import pairwise
from pathlib import Path

import pytest

import workbench


def import_graph(root):
    files = {
        ".".join(file.relative_to(root.parent).with_suffix("").parts): file for file in root.rglob("*.py")
    }
    graph = {name.removesuffix(".__init__"): set() for name in files}
    for name, file in files.items():
        imported = graph[name.removesuffix(".__init__")]
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names if alias.name in graph)
            elif isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
                members = (f"{source}.{alias.name}" for alias in node.names)
                imported.update({member if member in graph else source for member in members} & graph.keys())
    return graph


def cycles_in(root):
    """Each is cut once it is found, so that one run names them all."""
    graph, found = import_graph(root), []
    while True:
        try:
            TopologicalSorter({name: sorted(graph[name]) for name in sorted(graph)}).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            found.append(" -> ".join(cycle))
            for importer, imported in pairwise(cycle):
                graph[importer].remove(imported)
        else:
            return found


def test_workbench_has_no_import_cycle():
    cycles = cycles_in(Path(workbench.__file__).parent)

    assert not cycles, "\n".join(cycles)


@pytest.mark.parametrize(
    "way_back",
    [
        "from .. import first",
        "import sample.first",
        "def later():\n    from ..first import name",
        "if TYPE_CHECKING:\n    from sample.first import Name",
    ],
)
def test_a_cycle_is_found_however_it_is_spelled(tmp_path, way_back):
    root = tmp_path / "sample"
    (root / "second").mkdir(parents=True)
    (root / "first.py").write_text("from .second import name")
    (root / "second" / "__init__.py").write_text(way_back)

    assert cycles_in(root) == ["sample.first -> sample.second -> sample.first"]
