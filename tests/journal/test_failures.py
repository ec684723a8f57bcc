"""A kill, and a failure of the database or the disk, at each step of going back."""

import itertools
import shutil

import pytest

from tests.inbox.test_failing_storage import failing
from tests.journal.keeping import add_job, everything, history, jobs
from tests.kills import FORKS, killed_at
from tests.stored.stores import put

pytestmark = FORKS


@pytest.fixture
def changed(wb, shelf, soul):
    """Returns what was there before a change of every kind."""
    from cron.jobs import remove_job
    from tools.skill_usage import archive_skill

    shelf.put("office/invoice", files={".env": "KEY=1"}, created_by="agent")
    shelf.put("deploy", files={"notes.md": "Notes"})
    put(wb, "tea")
    add_job("report")
    history(wb)
    before = everything(wb)
    put(wb, "milk")
    archive_skill("invoice")
    shutil.rmtree(shelf.root / "deploy")
    soul.write_text("New")
    remove_job(jobs(wb)["report"]["id"])
    assert len(history(wb)) == 4
    return before


def cut_short(wb, fault, step, command):
    """Whether the command got as far as that step."""
    if fault == "kill":
        return killed_at(wb, step, lambda: wb.ok(command))
    part, _, lasting = fault.partition(" ")
    with failing(wb, part, step, bool(lasting)) as failed:
        wb.json(command)
    return bool(failed)


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["kill", "database", "database lasting", "disk", "disk lasting"])
@pytest.mark.parametrize("command", ["undo 1 2 3 4", "rewind --to 0 --yes"], ids=["undo", "rewind"])
def test_going_back_has_happened_whole_or_not_at_all(wb, shelf, changed, command, fault):
    unchanged, outcomes = everything(wb), set()

    for step in itertools.count():
        newest = history(wb)[-1]["id"]
        reached = cut_short(wb, fault, step, command)

        recorded = [change["action"] for change in history(wb) if change["id"] > newest]
        happened = recorded == [command.split()[0]]
        assert (happened or not recorded, everything(wb)) == (True, changed if happened else unchanged), step
        assert shelf.usage()["invoice"]["state"] == ("active" if happened else "archived"), step
        outcomes.add(happened)
        if not reached:
            break
        if happened:
            wb.ok("undo last")

    assert outcomes == {True, False}


def test_a_file_that_is_edited_during_an_undo_is_neither_overwritten_nor_put_back(
    wb, changed, soul, monkeypatch
):
    from workbench.journal.kept import skills

    def write_then_edit(*arguments, write=skills.write):
        write(*arguments)
        soul.write_text("Mine")

    expected = everything(wb) | {"soul": b"Mine"}
    monkeypatch.setattr(skills, "write", write_then_edit)

    assert wb.fails("undo 1 2 3 4")["code"] == "stale"

    assert (everything(wb), history(wb)[-1]["actor"]) == (expected, "outside")
