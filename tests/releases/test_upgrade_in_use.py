"""A process of 0.1.0, from this repository's history, that is still at work when the upgrade comes."""

import io
import json
import subprocess
import sys
import tarfile

import pytest

from dev.harness import REPOSITORY
from tests.journal.keeping import history, overview
from tests.stored.stores import SKILL, put, put_skill, ref, stored

pytestmark = pytest.mark.host
RELEASE = "5f40d993757a7ac702ee72f9fa5207ca70aeeb94"
# Evaluates each line that it is sent, with the release's own test driver.
SERVANT = """
import json, os, sys
from pathlib import Path
from dev.harness import Home
from tests.driver import Workbench
from tests.stored.stores import *
wb = Workbench(Home(Path(os.environ["HERMES_HOME"]), Path.home(), Path.home(), None, None))
for line in sys.stdin:
    print(json.dumps(eval(line), default=str), flush=True)
"""


@pytest.fixture
def old(wb, tmp_path):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=REPOSITORY, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip("This clone lacks the release's commit.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path / "release", filter="data")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", SERVANT], cwd=tmp_path / "release", **pipes) as process:

        def ask(expression):
            print(expression, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline() or "null")

        yield ask


def test_it_damages_nothing_and_its_open_call_and_its_changes_can_be_undone(wb, old):
    put(wb, "Café at 9", "tea")
    folder = put_skill(wb)
    old(f"wb.ok('memory pin {ref('tea')}')")
    old("agent(wb, action='remove', old_text='Café')")
    old(
        "agent(wb, 'skill_manage', action='patch', name='deploy', old_string='Mondays', new_string='Fridays')"
    )
    old("(deleting := Call(wb, 'skill_manage', action='delete', name='deploy').begin().write())")

    assert [change["actor"] for change in history(wb)] == ["agent"] * 3

    old("deleting.end()")
    assert "A newer Workbench" in old("wb.fails('memory add memory milk')")["message"]
    assert old("agent(wb, action='remove', old_text='tea')")["success"]
    assert (wb.env.db.damage(), overview(wb)[0]["kind"]) == (None, "pin_missing")
    assert [change["id"] for change in history(wb, "cafe")] == [1]
    wb.ok("undo 1 2 3 4")
    assert stored(wb) == ["Café at 9", "tea"]
    assert (folder / "SKILL.md").read_text() == SKILL.format(name="deploy")


def test_a_change_that_it_was_killed_in_is_put_back(wb, old):
    put(wb, "tea")
    folder = put_skill(wb)
    (folder / "notes.md").write_text("Notes")
    old("agent(wb, 'skill_manage', action='delete', name='deploy')")
    old("wb.ok('memory undo 1')")
    dying = "event == 'os.rmdir' and os._exit(0)"
    old(f"sys.addaudithook(lambda event, _: {dying})")
    old("wb.ok('memory undo 2')")
    assert len(list(folder.iterdir())) == 1

    assert len(history(wb)) == 2
    assert [path.read_text() for path in sorted(folder.iterdir())] == [SKILL.format(name="deploy"), "Notes"]
