import inspect
import logging
import re
import sys
from types import ModuleType

import pytest

from dev.harness import REPOSITORY
from dev.harness.waiting import DEADLINE
from tests.manual import scenes
from tests.manual.examples import Page, examples_in
from workbench.core.operation import Operation
from workbench.freshness import operations
from workbench.freshness.sources import check
from workbench.journal.hooks import BackgroundSync
from workbench.surfaces import hooks
from workbench.watch import recorder

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]
WITH_EXAMPLES = [page for page in PAGES if any(examples_in(page.read_text("utf-8")))]
# Its worked examples add commands.
UNBUILT = {"architecture"}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture
def unhurried(monkeypatch):
    """However slow the machine, nothing gives up waiting, and nothing is found by a thread of its own."""
    monkeypatch.setattr(recorder, "CATCH_UP_SECONDS", DEADLINE)
    monkeypatch.setattr(hooks, "HOOK_PATIENCE_SECONDS", DEADLINE)
    monkeypatch.setattr(check, "TURN_BUDGET_SECONDS", DEADLINE)
    monkeypatch.setattr(check, "COMMAND_BUDGET_SECONDS", DEADLINE)
    monkeypatch.setattr(BackgroundSync, "ask", lambda *_: None)


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples_do_what_the_page_shows(model, wb, page, unhurried, caplog):
    caplog.set_level(logging.INFO)
    running = Page(wb, page.read_text("utf-8"))
    if scene := getattr(scenes, page.stem.lower(), None):
        scene(wb, running)

    running.run()


def test_every_scene_has_a_page_with_examples():
    found = inspect.getmembers(scenes, inspect.isfunction)
    staged = {name for name, scene in found if list(inspect.signature(scene).parameters) == ["wb", "page"]}

    assert staged
    assert staged <= {page.stem.lower() for page in WITH_EXAMPLES}


@pytest.mark.parametrize(
    ("kind", "example", "complaint"),
    [
        ("sh", "hermes wb memory pin coffee", "failed"),
        ("console", "$ hermes wb memory pin coffee\n…", "failed"),
        ("console", "> /wb memory pin coffee\n…", "failed"),
        ("console", "$ hermes wb memory pin tea  # refused\n…", "succeeded"),
        ("console", "$ hermes wb memory pin tea\nPinned: Likes coffee\n…", "Pinned: Likes tea"),
        ("console", "$ hermes wb memory pin tea\nPinned: Likes tea", "Undo"),
        ("console", "$ hermes wb memory pin tea\n…\nUndo: hermes wb memory unpin 0123abcd", "0123abcd"),
        ("console", "hermes wb memory pin tea", "No command prints"),
        ("", "/wb memory pin tea", "Never run"),
    ],
)
def test_an_untrue_example_fails(wb, kind, example, complaint):
    wb.ok("memory add user Likes tea")

    with pytest.raises(AssertionError, match=complaint):
        Page(wb, f"```{kind}\n{example}\n```").run()


def test_every_command_in_a_sentence_exists_with_its_flags(wb):
    text = " ".join(" ".join(page.read_text("utf-8").split()) for page in PAGES if page.stem not in UNBUILT)
    named = set(re.findall(r"`(?:hermes |/)?wb ([a-z][^`]*)`", text))
    assert named

    for command in named:
        words = re.match(r"[a-z]+( [a-z]+\b)?", command)[0].split()
        usage = wb.text("", *words, "--help")
        flags = set(re.findall(r"--[a-z-]+", command)) - {"--help", "--json"}
        assert flags <= set(re.findall(r"--[a-z-]+", usage)), command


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
