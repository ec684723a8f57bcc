"""A kill, and a failure of the database or the disk, at each step of going back."""

import itertools
import shutil

import pytest

from tests.inbox.test_failing_storage import failing
from tests.journal.keeping import add_job, everything, history, jobs, skill_files
from tests.kills import FORKS, killed_at
from tests.stored.stores import agent, put, ref
from workbench.journal.kept import files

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


def own_state(wb):
    # A look at the inbox settles the claims that a killed process left.
    wb.ok("memory list")
    return (
        [(entry["text"], entry["pinned"]) for entry in wb.ok("memory entries")["items"]],
        sorted(fact["text"] for fact in wb.ok("memory recall")["items"]),
        sorted(path.name for path in (wb.home.path / "pending").glob("*/*")),
    )


def sweep(wb, fault, state, before):
    """Cuts a rewind of everything short at each step in turn. It must have happened whole or not at all."""
    unchanged, outcomes = state(), set()
    for step in itertools.count():
        newest = history(wb)[-1]["id"]
        reached = cut_short(wb, fault, step, "rewind --to 0 --yes")

        recorded = [change["action"] for change in history(wb) if change["id"] > newest]
        assert (recorded, state()) in ((["rewind"], before), ([], unchanged)), step
        outcomes.add(bool(recorded))
        if not reached:
            break
        if recorded:
            wb.ok("undo last")
    assert outcomes == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["kill", "disk", "disk lasting"])
@pytest.mark.parametrize("how", ["archived", "renamed", "moved, and its old folder is there"])
def test_no_step_loses_a_file_without_a_copy_of_a_skill_that_was_edited_and_moved(
    wb, shelf, monkeypatch, how, fault
):
    from tools.skill_usage import archive_skill

    monkeypatch.setattr(files, "MAX_FILE_BYTES", 3000)
    folder = shelf.put(
        "mail", files={".env": "KEY=1", "model.bin": "x" * 3001, "a.md": "A"}, created_by="agent"
    )
    history(wb)
    before = skill_files(wb)
    shelf.put("mail", "Edited", files={"b.md": "B"})
    (folder / "a.md").unlink()
    history(wb)
    if how == "archived":
        archive_skill("mail")
    else:
        shutil.move(folder, shelf.root / ("post" if how == "renamed" else "office/mail"))
    if "old folder" in how:
        (folder / "__pycache__").mkdir(parents=True)

    sweep(wb, fault, lambda: skill_files(wb), before)


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["kill", "database lasting", "disk lasting"])
def test_no_step_loses_a_pin_a_fact_or_a_proposal(wb, shelf, fault):
    shelf.put("invoice", created_by="agent", pinned=False)
    put(wb, "tea", "Lives in Lyon")
    wb.home.configure({"memory.write_approval": True})
    approved, rejected = (agent(wb, action="add", content=text)["pending_id"] for text in ("milk", "sugar"))

    def state():
        return own_state(wb), shelf.usage()["invoice"]["pinned"]

    history(wb)
    before = state()
    wb.ok("memory pin", ref("tea"))
    wb.ok("memory archive", ref("Lives in Lyon"))
    wb.ok("memory approve", approved)
    wb.ok("memory reject", rejected)
    wb.ok("skills pin invoice")

    sweep(wb, fault, state, before)


def test_a_file_that_is_edited_during_an_undo_is_neither_overwritten_nor_put_back(
    wb, changed, soul, monkeypatch
):
    from workbench.host import skills

    def edit_once_the_skills_are_written():
        soul.write_text("Mine")

    expected = everything(wb) | {"soul": b"Mine"}
    monkeypatch.setattr(skills, "forget_skill_index", edit_once_the_skills_are_written)

    assert wb.fails("undo 1 2 3 4")["code"] == "stale"

    assert (everything(wb), history(wb)[-1]["actor"]) == (expected, "outside")
