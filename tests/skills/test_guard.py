"""Pins, and approval that holds against the agent's file tools."""

import pytest

from tests.journal.keeping import with_tool
from tests.skills.shelf import skill_text


def refusal(wb, tool, review=False, **arguments):
    answer = wb.hook("pre_tool_call", tool_name=tool, args=arguments, tool_call_id="call-1", review=review)
    return answer and answer["message"]


def file_calls(path):
    """Every way in which the file tools can name a file."""
    headers = [f"{verb} File: {path}" for verb in ("Update", "Add", "Delete")]
    headers += [f"Move File: {path} -> other.md", f"Move File: other.md -> {path}"]
    return [
        ("write_file", {"path": str(path), "content": "New."}),
        ("patch", {"path": str(path), "old_string": "a", "new_string": "b"}),
        *(
            ("patch", {"mode": "patch", "patch": f"*** Begin Patch\r\n*** {header}\r\n*** End Patch"})
            for header in headers
        ),
    ]


def refusals(wb, path):
    """What all those calls are told, which must be one thing."""
    [message] = {refusal(wb, tool, **arguments) for tool, arguments in file_calls(path)}
    return message or ""


def test_pin_sets_hermes_own_pin_and_unpin_clears_it(wb, shelf):
    shelf.put("money/invoice", use_count=3)

    assert wb.ok("skills pin invoice")["undo"] == "wb skills unpin invoice"
    assert (shelf.usage()["invoice"]["pinned"], shelf.usage()["invoice"]["use_count"]) == (True, 3)
    assert "Already pinned: invoice" in wb.text("skills pin invoice")
    assert "invoice (yours, pinned)" in wb.text("skills")

    assert wb.ok("skills unpin invoice")["changed"]
    assert shelf.usage()["invoice"]["pinned"] is False


@pytest.mark.parametrize("origin", ["hub", "external"])
def test_a_skill_that_hermes_does_not_curate_can_be_pinned(wb, shelf, origin):
    folder = shelf.put("brew")
    if origin == "hub":
        shelf.from_hub("brew")
    else:
        (wb.home.workspace / "team").mkdir()
        folder = folder.rename(wb.home.workspace / "team" / "brew")
        wb.home.configure({"skills.external_dirs": [str(folder.parent)]})

    wb.ok("skills pin brew")
    assert "pinned" in refusals(wb, folder / "SKILL.md")
    assert "pinned" in refusal(wb, "skill_manage", action="patch", name="brew")

    wb.ok("undo")
    assert not refusals(wb, folder / "SKILL.md")


def test_a_pin_that_doesnt_take_is_an_error(wb, shelf):
    from tools.skill_usage import archive_skill

    for name in ("shelved", "invoice"):
        shelf.put(name)
    archive_skill("shelved")

    assert "wb skills restore shelved" in wb.fails("skills pin shelved")["message"]
    (shelf.root / ".usage.json").unlink()
    (shelf.root / ".usage.json").mkdir()
    assert wb.fails("skills pin invoice")["code"] == "storage"


@pytest.mark.parametrize("review", [False, True])
@pytest.mark.parametrize(
    "arguments",
    [
        {"action": "patch", "name": "billing", "old_string": "a", "new_string": "b"},
        {"action": "edit", "name": "billing", "content": skill_text("invoice", "New.")},
        {"action": "write_file", "name": "billing", "file_path": "references/a.md", "file_content": "New."},
        {"action": "delete", "name": "billing"},
        {"operations": [{"action": "delete", "name": "free"}, {"action": "remove_file", "name": "billing"}]},
    ],
)
def test_a_pinned_skill_refuses_the_agent_and_its_reviews(wb, shelf, arguments, review):
    shelf.put("money/billing", name="invoice")
    shelf.put("free")
    wb.ok("skills pin invoice")

    assert "`/wb skills unpin invoice`" in refusal(wb, "skill_manage", review, **arguments)
    assert refusal(wb, "skill_manage", review, action="delete", name="free") is None
    assert refusal(wb, "skill_manage", review, action="create", name="new") is None

    wb.ok("skills unpin invoice")
    assert refusal(wb, "skill_manage", review, **arguments) is None


def test_a_pin_holds_against_the_file_tools_and_leaves_other_skills_open(wb, shelf):
    folder, free = shelf.put("invoice"), shelf.put("invoice-2")
    wb.ok("skills pin invoice")

    assert 'pinned the skill "invoice"' in refusals(wb, folder / "SKILL.md")
    assert 'pinned the skill "invoice"' in refusals(wb, folder / "references" / "new.md")
    assert "pins" in refusals(wb, shelf.root / ".usage.json")
    assert refusals(wb, free / "SKILL.md") == ""


def test_skill_approval_points_the_file_tools_to_skill_manage(wb, shelf, tmp_path):
    folder, project = shelf.put("invoice"), tmp_path / "project"
    external = shelf.put(project / "deploy")
    assert refusals(wb, folder / "SKILL.md") == ""

    wb.home.configure({"skills.write_approval": True, "skills.external_dirs": [str(project)]})

    for held in (
        folder / "SKILL.md",
        shelf.root / "new/SKILL.md",
        external / "a.md",
        project / "new/SKILL.md",
    ):
        assert "`skill_manage`" in refusals(wb, held), held
    for free in (project / "README.md", wb.home.workspace / "SKILL.md", wb.home.path / "memories/MEMORY.md"):
        assert refusals(wb, free) == "", free


def test_a_skill_is_known_under_any_of_its_names(wb, shelf, tmp_path, monkeypatch):
    folder, checkout = shelf.put("invoice"), shelf.put(tmp_path / "dotfiles" / "taxes")
    (shelf.root / "taxes").symlink_to(checkout)
    (wb.home.workspace / "shortcut.md").symlink_to(folder / "SKILL.md")
    (wb.home.workspace / "rates.md").write_text("23%")
    (folder / "rates.md").symlink_to(wb.home.workspace / "rates.md")
    wb.home.configure({"skills.write_approval": True})
    monkeypatch.chdir(wb.home.workspace)

    names = ("../hermes/skills/invoice/SKILL.md", "~/../hermes/skills/invoice/a.md", "shortcut.md")
    for path in (*names, checkout / "SKILL.md", folder / "rates.md"):
        assert "`skill_manage`" in refusals(wb, path), path


def test_memory_approval_holds_before_there_is_a_store(wb):
    wb.home.configure({"memory.write_approval": True})

    assert '`memory` tool (target "user")' in refusals(wb, wb.home.path / "memories" / "USER.md")
    assert refusals(wb, wb.home.workspace / "MEMORY.md") == ""


def test_a_pinned_entry_keeps_the_file_tools_off_its_store(wb):
    entry = wb.ok("memory add user Allergic to peanuts")["entry"]
    store = wb.home.path / "memories" / "USER.md"
    assert refusals(wb, store) == ""

    wb.ok("memory pin", entry["id"])

    assert "pinned" in refusals(wb, store)
    assert refusals(wb, store.with_name("MEMORY.md")) == ""


@pytest.mark.parametrize("path", [None, 7, "", "a\0b", ["SKILL.md"], "x" * 5000])
def test_a_call_that_names_no_file_is_left_to_hermes(wb, path):
    wb.home.configure({"skills.write_approval": True, "memory.write_approval": True})

    assert refusal(wb, "write_file", path=path, content="") is None


def test_a_pin_does_not_overwrite_damaged_usage_records(wb, shelf):
    shelf.put("invoice")
    damaged = '{"deploy": {"pinned": true}, "invoice": {'
    (shelf.root / ".usage.json").write_text(damaged)

    assert "is damaged" in wb.fails("skills pin invoice")["message"]
    assert (shelf.root / ".usage.json").read_text() == damaged


def test_the_agent_cant_delete_a_skill_with_a_file_that_no_undo_brings_back(wb, shelf):
    shelf.put("money/invoice", files={".env": "TOKEN=1"})
    shelf.put("plain", files={"notes.md": "Notes."})
    delete = {"action": "delete", "name": "invoice"}

    assert "/wb skills archive invoice" in refusal(wb, "skill_manage", **delete)
    assert "lost for good" in refusal(wb, "skill_manage", operations=[delete])
    assert refusal(wb, "skill_manage", review=True, **delete) is None
    assert refusal(wb, "skill_manage", action="delete", name="plain") is None
    wb.ok("skills archive invoice")


def test_a_shells_edit_of_a_pinned_skill_is_flagged_though_its_folder_has_another_name(wb, shelf):
    main = shelf.put("billing", name="invoice") / "SKILL.md"
    wb.ok("skills pin invoice")

    with_tool(wb, "terminal", lambda: main.write_text(skill_text("other")), command=f"cp new.md {main}")

    assert wb.ok("show last")["around_approval"]
