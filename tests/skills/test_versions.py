"""A skill's history, and getting any version back."""

import shutil

import pytest

from tests.background_watch.playing import Review, Turn
from tests.skills.shelf import curated, manage, new_prompt, run, skill_text

FILES = {"references/rates.md": "VAT is 23%.\n", "assets/logo.png": b"\x89PNG\0"}


@pytest.fixture
def invoice(wb, shelf):
    folder = shelf.put("money/invoice", "Add VAT.", files=FILES, created_by="agent", use_count=7)
    (folder / "run.sh").write_text("#!/bin/sh\n")
    (folder / "run.sh").chmod(0o755)
    wb.ok("skills")
    return folder


def states(wb):
    return {skill["name"]: skill["state"] for skill in wb.ok("skills --archived")["items"]}


def test_history_says_who_changed_what_and_each_version_comes_back(wb, shelf, invoice):
    first = shelf.files()
    manage(
        Turn(wb), action="patch", name="invoice", old_string="Add VAT.", new_string="Add VAT and a due date."
    )
    second = shelf.files()
    (invoice / "references" / "rates.md").unlink()
    (invoice / "assets" / "logo.png").write_bytes(b"\0new")
    (invoice / "notes.md").write_text("Mine.")
    third = shelf.files()

    history = wb.ok("skills history invoice")

    assert [(version["actor"], version["summary"]) for version in history["items"]] == [
        ("outside", "changed assets/logo.png; added notes.md; removed references/rates.md"),
        ("agent", "SKILL.md +1 -1: “Add VAT and a due date.”"),
    ]
    assert wb.ok("skills")["items"][0]["changed_by"] == "outside"
    run(wb, history["items"][1]["restore"])
    assert shelf.files() == second
    restored = run(wb, history["restore_first"])
    assert shelf.files() == first
    assert "changed by you" in wb.text("skills")
    run(wb, restored["undo"])
    assert shelf.files() == second
    wb.ok("skills restore invoice", history["items"][0]["change"])
    assert shelf.files() == third


def test_a_skill_that_never_changed_has_an_empty_history(wb, invoice):
    assert "hasn't changed" in wb.text("skills history invoice")
    assert wb.ok("skills")["items"][0]["changed_by"] is None


def test_a_skill_that_the_agent_made_in_a_chat_is_the_agents(wb, shelf):
    manage(Turn(wb), action="create", name="deploy", content=skill_text("deploy"))

    [skill] = wb.ok("skills")["items"]

    assert (skill["origin"], skill["changed_by"]) == ("agent", "agent")
    history = wb.ok("skills history deploy")
    assert (history["items"][0]["summary"], history["restore_first"]) == ("created, with 1 file", None)


def test_a_skill_lost_with_its_bundled_category_comes_back_whole(wb, shelf):
    shelf.put("github/pr-review")
    shelf.bundle("pr-review")
    mine = shelf.put("github/releases", name="my-releases", files=FILES, use_count=4)
    (mine / "assets" / "logo.png").chmod(0o755)
    before = {path: content for path, content in shelf.files().items() if "releases" in path}
    wb.ok("")

    shutil.rmtree(shelf.root / "github")

    assert states(wb) == {"my-releases": "deleted", "pr-review": "deleted"}
    assert [(v["actor"], v["summary"]) for v in wb.ok("skills history my-releases")["items"]] == [
        ("outside", "deleted")
    ]
    shown = wb.ok("skills show my-releases")
    assert (shown["content"], len(shown["files"])) == (skill_text("my-releases"), 2)
    restored = wb.ok("skills restore my-releases")
    assert shelf.files() == before
    assert (mine / "assets" / "logo.png").stat().st_mode & 0o777 == 0o755
    assert "my-releases" in new_prompt()
    assert states(wb) == {"my-releases": "active", "pr-review": "deleted"}
    assert wb.fails("skills restore my-releases")["code"] == "conflict"
    run(wb, restored["undo"])
    assert shelf.files() == {}


def test_a_skill_that_the_agent_deleted_comes_back_with_its_uses(wb, shelf, invoice):
    before = shelf.files()
    manage(Turn(wb), action="delete", name="invoice")
    assert "invoice" not in shelf.usage()

    assert "Undo: " in wb.chat("skills restore Invoice")

    assert shelf.files() == before
    assert (curated(), shelf.usage()["invoice"]["use_count"]) == ({"invoice": "active"}, 7)


@pytest.mark.parametrize("way_back", ["undo", "restore"])
def test_archive_uses_hermes_own_archive_and_can_be_taken_back(wb, shelf, invoice, way_back):
    from tools.skill_usage import list_archived_skill_names

    shelf.put("notes/daily", name="diary")
    before = shelf.files()

    archived = wb.ok("skills archive invoice diary invoice")

    assert archived["skills"] == ["invoice", "diary"]
    assert len(list_archived_skill_names()) == 2
    assert (shelf.files(), shelf.usage()["invoice"]["state"]) == ({}, "archived")
    assert states(wb) == {"diary": "archived", "invoice": "archived"}
    assert "invoice" not in new_prompt()
    assert wb.fails("skills archive invoice")["code"] == "conflict"
    for command in (
        [archived["undo"]] if way_back == "undo" else ["wb skills restore invoice", "wb skills restore diary"]
    ):
        run(wb, command)
    assert shelf.files() == before
    assert (list_archived_skill_names(), curated()) == ([], {"invoice": "active"})
    assert "invoice" in new_prompt()
    assert [version["summary"] for version in wb.ok("skills history diary")["items"][:2]] == [
        "brought back from the archive",
        "archived",
    ]


def test_a_skill_archived_before_workbench_came_can_be_restored(wb, shelf):
    from tools.skill_usage import archive_skill

    shelf.put("money/invoice", files=FILES, created_by="agent")
    archive_skill("invoice")

    wb.ok("skills restore invoice")

    assert sorted(shelf.files()) == [
        "invoice/SKILL.md",
        "invoice/assets/logo.png",
        "invoice/references/rates.md",
    ]
    assert curated() == {"invoice": "active"}


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("pinned", "blocked", "wb skills unpin pinned"),
        ("brew", "blocked", "hermes skills uninstall brew"),
        ("arxiv", "blocked", "hermes skills config"),
        ("nightly", "conflict", "cron job `Go.` loads"),
        ("a/twin", "conflict", "b/twin"),
        ("nothing", "not_found", "No skill is named"),
    ],
)
def test_archive_takes_all_or_none(wb, shelf, invoice, name, code, cause):
    from cron.jobs import create_job, use_cron_store

    for path in ("brew", "arxiv", "nightly", "a/twin", "b/twin"):
        shelf.put(path)
    shelf.put("pinned", pinned=True)
    shelf.from_hub("brew")
    shelf.bundle("arxiv")
    wb.home.configure({"curator.prune_builtins": False})
    with use_cron_store(wb.home.path):
        create_job("Go.", "0 3 * * *", skills=["nightly"])
    before = shelf.files()

    error = wb.fails("skills archive invoice", name)

    assert (error["code"], shelf.files()) == (code, before)
    assert cause in error["message"]


def test_an_archive_that_fails_half_way_says_what_was_done(wb, shelf, invoice, monkeypatch):
    from tools import skill_usage

    shelf.put("stuck")
    archive = skill_usage.archive_skill
    monkeypatch.setattr(
        skill_usage,
        "archive_skill",
        lambda name: (False, "failed to archive: busy") if name == "stuck" else archive(name),
    )

    status, outcome = wb.json("skills archive invoice stuck")

    assert (status, outcome["skills"]) == (1, ["invoice"])
    assert "busy" in outcome["error"]["message"]
    assert wb.fails("skills archive stuck")["code"] == "storage"
    run(wb, outcome["undo"])
    assert states(wb) == {"invoice": "active", "stuck": "active"}


def test_restore_refuses_a_change_that_history_lacks_or_that_left_no_skill(wb, shelf, invoice):
    archived = wb.ok("skills archive invoice")["change"]["id"]

    assert wb.fails("skills restore invoice 99")["code"] == "not_found"
    assert wb.fails("skills restore invoice", archived)["code"] == "not_found"
    assert shelf.files() == {}


def test_restore_never_touches_another_skill_of_the_name(wb, shelf, invoice):
    shelf.put("old/invoice", "Another.")
    wb.ok("skills")
    (invoice / "SKILL.md").write_text(skill_text("invoice", "Edited."))
    before = shelf.files()

    assert wb.fails("skills restore money/invoice 1")["code"] == "conflict"
    assert shelf.files() == before


def test_a_skill_whose_folder_was_renamed_is_not_listed_as_deleted(wb, shelf, invoice):
    invoice.rename(shelf.root / "billing")

    assert [skill["path"] for skill in wb.ok("skills --archived")["items"]] == ["billing"]
    assert wb.ok("skills history invoice")["items"][0]["summary"] == "moved to skills/billing"


def test_a_reviews_edit_is_named_as_one(wb, shelf, invoice):
    with Review(wb) as review:
        manage(review, action="create", name="deploy", content=skill_text("deploy"))

    assert "by a background review: created" in wb.text("skills history deploy")
