import re
import shlex
import sys
from types import ModuleType

import pytest

from dev.harness import REPOSITORY
from workbench.core.operation import Operation
from workbench.freshness import operations

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_every_command_in_an_example_is_one_that_workbench_takes(wb, page):
    for command in re.findall(r"^(?:\$ )?(?:hermes |/)wb\b(.*)$", page.read_text("utf-8"), re.MULTILINE):
        words = shlex.split(command.partition(" | ")[0], comments=True)
        # No model is listening, and waiting to learn that would only slow the test.
        printed = wb.terminal("", *words, *["--help"] * ("compact" in words))
        assert printed.status != 2, (command, printed.err)


@each_page
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")

    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_worked_example_adds_an_operation_to_every_surface(wb, monkeypatch):
    text = (REPOSITORY / "docs" / "architecture.md").read_text("utf-8")
    source, listing, _ = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    module = ModuleType("workbench.freshness.counting")
    module.__package__ = "workbench.freshness"
    monkeypatch.setitem(sys.modules, module.__name__, module)
    vars(module).update(Operation=Operation, OPERATIONS=list(operations.OPERATIONS))
    exec(f"{source}\nOPERATIONS.append({listing})", vars(module))
    monkeypatch.setattr(operations, "OPERATIONS", module.OPERATIONS)
    (wb.home.workspace / "app.ini").write_text("port = 8000\n")
    wb.ok("fresh add app.ini The port is 8000")

    assert wb.chat("fresh count port") == "1 note"
    assert wb.ok("fresh count") == {"count": 1}
    assert wb.get("/fresh/count", word="host").json() == {"count": 0}
