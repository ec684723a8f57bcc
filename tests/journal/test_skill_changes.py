import shutil

import pytest

from tests.stored.stores import SKILL, Call, agent, changes, files_in, put_skill
from workbench.journal import pruning, transaction
from workbench.journal.kept import files

FRIDAYS = {"action": "patch", "name": "deploy", "old_string": "Mondays", "new_string": "Fridays"}
NOTES = {
    "action": "write_file",
    "name": "deploy",
    "file_path": "references/notes.md",
    "file_content": "Notes",
}
CREATE = {"action": "create", "name": "deploy", "content": SKILL.format(name="deploy")}
DELETE = {"action": "delete", "name": "deploy"}


def skill(wb, arguments, **options):
    answer = agent(wb, "skill_manage", **arguments, **options)
    assert answer["success"], answer


def test_a_patch_is_recorded_with_its_diff_and_undone_to_the_byte(wb):
    folder = put_skill(wb, category="ops")
    (folder / "SKILL.md").write_bytes(SKILL.format(name="deploy").replace("\n", "\r\n").encode())
    # Older hosts leave a file that they edit to its owner alone, and going back never widens a mode.
    (folder / "SKILL.md").chmod(0o600)
    before = files_in(folder)
    skill(wb, FRIDAYS, review=True)
    skill(wb, NOTES)

    [change] = changes(wb, "on mondays")
    assert (change["actor"], change["subsystem"], change["target"]) == ("review", "skills", "deploy")
    assert change["files"] == ["SKILL.md"]
    assert "-Deploy on Mondays.\n+Deploy on Fridays." in wb.text("show 1")
    wb.ok("undo 1")

    assert files_in(folder)["SKILL.md"] == before["SKILL.md"]
    assert (folder / "references" / "notes.md").read_text() == "Notes"


def test_a_deleted_skill_comes_back_with_binaries_modes_and_links(wb):
    folder = put_skill(wb)
    (folder / "scripts").mkdir()
    (folder / "scripts" / "run").write_bytes(b"\x7fELF\0\xff")
    (folder / "scripts" / "run").chmod(0o755)
    (folder / "README.md").symlink_to("SKILL.md")
    before = files_in(folder)
    skill(wb, DELETE)
    assert not folder.exists()

    wb.ok("undo last")
    assert files_in(folder) == before
    wb.ok("undo last")
    assert not folder.exists()


def test_undo_writes_through_a_linked_main_file_as_hermes_did(wb):
    folder, real = put_skill(wb), wb.home.workspace / "SKILL.md"
    (folder / "SKILL.md").rename(real)
    (folder / "SKILL.md").symlink_to(real)
    skill(wb, {"action": "edit", "name": "deploy", "content": SKILL.format(name="deploy") + "More."})

    wb.ok("undo last")

    assert real.read_text() == (folder / "SKILL.md").read_text() == SKILL.format(name="deploy")


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        (
            FRIDAYS,
            FRIDAYS | {"old_string": "Fridays", "new_string": "Sundays"},
            "change 3 touched `deploy/SKILL.md`",
        ),
        (None, NOTES, "change 2 touched `deploy/references/notes.md`"),
        (DELETE, CREATE | {"category": "ops"}, "another skill of that name"),
    ],
)
def test_undo_refuses_what_a_later_skill_change_builds_on(wb, first, second, cause):
    for arguments in filter(None, (CREATE, first, second)):
        skill(wb, arguments)
    before = files_in(wb.home.path / "skills")

    error = wb.fails("undo", 2 if first else 1)

    assert (error["code"], cause in error["message"]) == ("conflict", True), error
    assert {
        name: file for name, file in files_in(wb.home.path / "skills").items() if name in before
    } == before


def test_undo_never_overwrites_a_hand_edit_or_revives_part_of_a_skill(wb):
    folder = put_skill(wb)
    skill(wb, FRIDAYS)
    skill(wb, NOTES)
    skill(wb, {"action": "remove_file", "name": "deploy", "file_path": "references/notes.md"})
    (folder / "SKILL.md").write_text("Mine")

    assert "change 4 touched `deploy/SKILL.md`" in wb.fails("undo 1")["message"]
    assert (folder / "SKILL.md").read_text() == "Mine"
    shutil.rmtree(folder)
    assert "deleted or moved" in wb.fails("undo 3")["message"]
    assert not folder.exists()


def test_undo_restores_all_that_it_has_and_names_a_file_that_was_too_large(wb, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1000)
    folder = put_skill(wb)
    (folder / "model.bin").write_bytes(b"x" * 1001)
    wb.ok("history")
    shutil.rmtree(folder)

    outcome = wb.ok("undo last")

    assert "`deploy/model.bin` can't be restored, because it is too large" in outcome["notes"][0]
    assert list(files_in(folder)) == ["SKILL.md"]


def test_a_listing_cuts_a_long_diff_and_show_has_all_of_it(wb):
    put_skill(wb)
    skill(wb, NOTES | {"file_content": "line\n" * 2000 + "the end"})

    assert changes(wb)[0]["diffs"][0]["cut"]
    assert "+the end" in wb.text("show 1")


def test_a_failed_or_staged_call_records_nothing(wb):
    put_skill(wb)
    assert not agent(wb, "skill_manage", **FRIDAYS | {"old_string": "zzzz qqqq"})["success"]
    wb.home.configure({"skills.write_approval": True})
    assert agent(wb, "skill_manage", **FRIDAYS)["staged"]

    assert changes(wb) == []


def test_overlapping_calls_on_one_skill_each_get_their_own_file(wb):
    put_skill(wb)
    chat, review = (
        Call(wb, "skill_manage", **FRIDAYS).begin(),
        Call(wb, "skill_manage", **NOTES, review=True).begin(),
    )
    chat.write()
    review.write()
    assert len(changes(wb)) == 2
    chat.end()
    review.end()

    assert [(c["actor"], c["files"]) for c in changes(wb)] == [
        ("agent", ["SKILL.md"]),
        ("review", ["references/notes.md"]),
    ]


def test_a_call_that_has_written_keeps_its_credit_when_another_changes_the_same_file(wb):
    folder = put_skill(wb)
    review = Call(wb, "skill_manage", **FRIDAYS, review=True).begin().write()
    skill(wb, FRIDAYS | {"old_string": "Tag", "new_string": "Sign"})
    review.end()

    assert [change["actor"] for change in changes(wb)] == ["review", "agent"]
    wb.ok("undo 2")
    assert "Fridays.\nTag" in (folder / "SKILL.md").read_text()


def test_a_call_whose_second_hook_never_came_is_recorded_later(wb):
    Call(wb, "skill_manage", **CREATE).begin().write()
    wb.wait(2 * 3600)

    assert [(change["actor"], change["action"]) for change in changes(wb)] == [("agent", "create")]


def test_a_batch_over_two_skills_is_one_change(wb):
    from tools import skill_manager_tool

    if not hasattr(skill_manager_tool, "_skill_manage_batch"):
        pytest.skip("This Hermes has no skill batches.")
    folders = [put_skill(wb, name) for name in ("deploy", "release")]
    skill(wb, {"operations": [FRIDAYS, FRIDAYS | {"name": "release"}]})

    assert [change["target"] for change in changes(wb)] == ["deploy, release"]
    wb.ok("undo last")
    assert all("Mondays" in (folder / "SKILL.md").read_text() for folder in folders)


def test_a_change_that_stops_at_an_unforeseen_text_is_put_back_and_that_text_kept(wb):
    main = put_skill(wb) / "SKILL.md"

    def stop_halfway():
        with transaction.changing(wb.env, "approve", skills=["deploy"]) as change:
            change.intend(files={"deploy": {"SKILL.md": b"The end"}})
            main.write_text("Halfway")
            raise OSError

    with pytest.raises(OSError):  # noqa: PT011
        stop_halfway()

    assert main.read_text() == SKILL.format(name="deploy")
    assert "approve" not in [change["action"] for change in changes(wb)]
    assert [change["action"] for change in changes(wb, "halfway")] == ["interrupted", "undo"]


def test_an_earlier_copy_goes_with_the_last_change_that_needs_it(wb, monkeypatch):
    put_skill(wb)
    skill(wb, FRIDAYS)
    wb.ok("undo last")
    copies = "SELECT count(*) FROM file_copies WHERE instr(content, 'Deploy on')"
    assert wb.env.db.value(copies) == 2

    monkeypatch.setattr(pruning, "MAX_CHANGES", 1)
    wb.ok("memory add memory tea")
    assert wb.env.db.value(copies) == 1
