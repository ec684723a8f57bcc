"""Skills that are linked, nested, doubled or from the hub, and updates that are met halfway."""

import shutil

import pytest

from tests.journal.keeping import (
    add_job,
    agent_writes,
    curate,
    fates,
    follow,
    history,
    overview,
    skill_files,
    with_tool,
)
from tests.journal.test_skills_kept import IDLE
from tests.stored.stores import agent, files_in
from workbench.journal import sync


@pytest.fixture
def link(wb, shelf):
    """Moves a skill out of the home, and leaves a link to it."""

    def linked(folder):
        real = shutil.move(folder, wb.home.workspace / folder.name)
        folder.symlink_to(real)
        return real

    return linked


def test_files_without_a_copy_return_from_the_archive_though_the_old_folder_is_there(wb, shelf):
    folder = shelf.put("mail", files={".env": "KEY=1"}, **IDLE)
    before = skill_files(wb)
    history(wb)
    curate()
    (folder / "__pycache__").mkdir(parents=True)

    wb.ok("undo")

    assert skill_files(wb) == before


@pytest.mark.parametrize("inner", ["aaa", "zzz"])
def test_a_skill_inside_another_leaves_and_returns_with_it(wb, shelf, inner):
    shelf.put("mail", files={".env": "KEY=1", ".git/HEAD": "main"}, **IDLE)
    shelf.put(f"mail/{inner}")
    before = skill_files(wb)
    history(wb)
    curate()

    assert [change["via"] for change in history(wb)] == ["curator"]
    wb.ok("rewind --to 0 --yes")

    assert skill_files(wb) == before


def test_taking_back_a_second_copy_keeps_the_record_of_the_first(wb, shelf):
    folder = shelf.put("my-mail", name="mail", use_count=9, pinned=True)
    history(wb)
    shutil.copytree(folder, shelf.root / "mail-backup")

    wb.ok("undo --yes")

    assert not (shelf.root / "mail-backup").exists()
    assert shelf.usage()["mail"]["pinned"]


def test_the_hubs_record_comes_and_goes_with_its_skill(wb, shelf):
    from tools.skills_hub import HubLockFile

    history(wb)
    folder = shelf.put("pdf")
    shelf.from_hub("pdf")
    installed = HubLockFile().list_installed()

    wb.ok("undo --yes")
    assert HubLockFile().list_installed() == []
    wb.ok("undo last")
    assert HubLockFile().list_installed() == installed

    HubLockFile().record_uninstall("pdf")
    shelf.put("pdf", "My own, which no update may replace.")
    history(wb)
    shutil.rmtree(folder)
    wb.ok("undo")
    assert HubLockFile().list_installed() == []


def test_taking_back_one_of_two_linked_skills_leaves_its_real_folder_alone(wb, shelf, link):
    history(wb)
    real = link(shelf.put("notes"))
    link(shelf.put("other"))

    wb.ok("undo last --only notes")

    assert list(files_in(real)) == ["SKILL.md"]
    assert [path.name for path in shelf.root.glob("[!.]*")] == ["other"]


def test_a_skill_whose_link_and_real_folder_are_both_gone_comes_back_as_a_folder(wb, shelf, link):
    folder = shelf.put("notes")
    before, real = skill_files(wb), link(folder)
    history(wb)
    folder.unlink()
    shutil.rmtree(real)

    assert "as a folder" in wb.text("undo")

    assert skill_files(wb) == before


def test_a_rewind_does_not_lose_a_skill_that_has_become_a_link(wb, shelf, soul, link):
    folder = shelf.put("notes")
    history(wb)
    link(folder)
    soul.write_text("New")

    done = wb.ok("rewind --to 0 --yes")

    assert (folder / "SKILL.md").exists()
    assert "link" in done["notes"][0]
    assert soul.read_text() != "New"


def test_a_folder_of_a_skill_and_a_link_can_swap_back(wb, shelf, link):
    folder = shelf.put("notes", files={"references/a.md": "A"})
    before = files_in(folder)
    history(wb)
    link(folder / "references")

    wb.ok("undo --yes")

    assert files_in(folder) == before


def test_a_rewind_leaves_what_cannot_be_read_for_later(wb, shelf, soul):
    external = wb.home.workspace / "team"
    shutil.move(shelf.put("shared"), external / "shared")
    wb.home.configure({"skills.external_dirs": [str(external)]})
    history(wb)
    (external / "shared" / "SKILL.md").write_text("Edited")
    add_job("report")
    soul.write_text("New")
    [edit] = history(wb, "--subsystem", "skills")
    offline = external.rename(external.with_name("offline"))
    (wb.home.path / "cron" / "jobs.json").write_text("{")

    assert "can't be read" in wb.fails("undo", edit["id"])["message"]
    assert len(wb.ok("rewind --to 0 --yes")["notes"]) == 2
    assert soul.read_text() != "New"

    offline.rename(external)
    wb.ok("undo", edit["id"])
    assert (external / "shared" / "SKILL.md").read_text() != "Edited"


def test_a_command_that_names_one_file_of_a_lost_skill_does_not_split_the_loss(wb, shelf):
    folder = shelf.put("mail", files={"scripts/send.py": "pass"})
    before = skill_files(wb)
    history(wb)
    shutil.rmtree(folder)
    with_tool(wb, "terminal", lambda: None, command=f"python {folder}/scripts/send.py")

    assert [fates(change) for change in history(wb)] == [[("mail", "deleted")]]
    wb.ok("skills restore mail")
    assert skill_files(wb) == before


def test_a_poll_that_meets_an_update_halfway_waits_for_its_end(wb, shelf, monkeypatch):
    folder = shelf.put("gifs")
    history(wb)
    backup = folder.rename(folder.with_suffix(".bak"))
    steps = [lambda: shelf.put("gifs", "Newer"), lambda: shutil.rmtree(backup)]
    monkeypatch.setattr(sync.time, "sleep", lambda _: steps and steps.pop(0)())

    wb.get("/pulse")

    assert (steps, [fates(change) for change in history(wb)]) == ([], [[("gifs", "edited")]])


def test_the_overviews_command_works_after_hermes_has_restored_one_skill_of_the_pass(wb, shelf):
    from tools.skill_usage import restore_skill

    wb.set(background_watch=False)
    for name in ("one", "two"):
        shelf.put(f"office/{name}", **IDLE)
    history(wb)
    curate()
    history(wb)
    restore_skill("one")

    follow(wb, overview(wb)[0])

    assert sorted(skill_files(wb)) == ["office/two/SKILL.md", "one/SKILL.md"]


def test_a_skill_that_has_moved_since_it_was_made_is_not_said_to_be_taken_back(wb, shelf):
    history(wb)
    folder = shelf.put("mail")
    history(wb)
    shutil.move(folder, shelf.root / "office" / "mail")

    assert "`wb undo 2 1`" in wb.fails("undo 1")["message"]
    wb.ok("undo 2 1")
    assert skill_files(wb) == {}


def test_a_chats_rewind_does_not_count_a_skill_that_it_has_to_leave(wb, shelf, soul):
    shelf.put("mail")
    history(wb)
    assert agent(wb, "skill_manage", action="delete", name="mail", chat="ours")["success"]
    agent_writes(wb, soul, "Ours", chat="ours")
    shelf.put("office/mail", "Another")

    assert wb.ok("rewind --chat ours --yes")["changes"] == [2]
    assert not history(wb)[0]["undone_by"]
