"""Skills are recorded whoever changes them, and come back whole."""

import os
import shutil

import pytest

from tests.journal.keeping import (
    curate,
    database_bytes,
    failing_to_read,
    fates,
    follow,
    history,
    let_the_clock_tick,
    overview,
    skill_files,
)
from tests.skills.shelf import days_ago
from tests.stored.stores import agent, files_in
from workbench.journal import pruning, sync
from workbench.journal.kept import files, skills

IDLE = {"created_by": "agent", "created_at": days_ago(400), "use_count": 3, "last_used_at": days_ago(200)}


def test_the_curators_pass_is_one_item_and_one_command_brings_all_back_for_good(wb, shelf):
    idle = [f"idle-{number}" for number in range(10)]
    for name in idle:
        shelf.put(f"office/{name}", files={"references/notes.md": name}, **IDLE)
    for number in range(30):
        shelf.put(f"busy-{number}", **IDLE | {"last_used_at": days_ago(1)})
    before = skill_files(wb)
    history(wb)

    assert curate()["archived"] == 10

    [change] = history(wb)
    assert (change["actor"], change["via"]) == ("review", "curator")
    assert fates(change) == [(name, "archived") for name in idle]
    [item], [news] = overview(wb), wb.ok("digest")["items"]
    assert all(name in item["text"] and name in news["text"] for name in idle)

    follow(wb, item)

    assert (skill_files(wb), overview(wb)) == (before, [])
    records = [shelf.usage()[name] for name in idle]
    assert {(r["state"], r["archived_at"], r["use_count"]) for r in records} == {("active", None, 3)}
    assert curate()["archived"] == 0
    assert skill_files(wb) == before


def test_an_archiving_by_hand_after_a_pass_is_not_the_curators(wb, shelf):
    from tools.skill_usage import archive_skill

    shelf.put("idle", **IDLE)
    shelf.put("busy", **IDLE | {"last_used_at": days_ago(1)})
    history(wb)
    curate()
    let_the_clock_tick()
    archive_skill("busy")

    assert [(change["actor"], change["target"]) for change in history(wb)] == [
        ("review", "idle"),
        ("outside", "busy"),
    ]


def test_a_bundled_skill_leaves_and_joins_the_suppression_list_with_its_archive_copy(wb, shelf):
    from tools.skill_usage import archive_skill, read_suppressed_names

    wb.home.configure({"curator.prune_builtins": True})
    shelf.put("media/gifs", use_count=1)
    shelf.bundle("gifs")
    history(wb)
    archive_skill("gifs")
    assert read_suppressed_names() == {"gifs"}

    wb.ok("undo")
    assert (read_suppressed_names(), list(skill_files(wb))) == (set(), ["media/gifs/SKILL.md"])
    wb.ok("undo last")

    assert (read_suppressed_names(), list(skill_files(wb))) == ({"gifs"}, [".archive/gifs/SKILL.md"])
    assert shelf.usage()["gifs"]["state"] == "archived"


def test_a_deleted_skill_gets_back_its_usage_record_and_its_line_of_the_manifest(wb, shelf):
    shelf.put("gifs", use_count=7, created_by="agent")
    shelf.bundle("gifs", "other")
    history(wb)
    shutil.rmtree(shelf.root / "gifs")
    (shelf.root / ".usage.json").write_text("{}")
    shelf.bundle("other")

    wb.ok("undo")

    assert (shelf.usage()["gifs"]["use_count"], shelf.usage()["gifs"]["created_by"]) == (7, "agent")
    assert (shelf.root / ".bundled_manifest").read_text().split() == ["gifs:0", "other:0"]


def test_an_update_is_one_change_that_leads_with_the_skill_that_it_deleted(wb, shelf):
    bundled = [shelf.put(f"bundled/skill-{number:02}") for number in range(60)]
    mine = shelf.put("github/mine", files={"scripts/run": b"\0\xff"})
    (mine / "scripts" / "run").chmod(0o755)
    before = files_in(mine)
    history(wb)
    shutil.rmtree(shelf.root / "github")
    for folder in bundled:
        shelf.put(f"bundled/{folder.name}", "Refreshed.")

    [change] = history(wb)
    assert (change["actor"], fates(change)[0], len(change["touched"])) == ("outside", ("mine", "deleted"), 61)
    item = overview(wb)[0]
    assert item["text"].startswith("Something outside Workbench deleted the skill `mine` and edited 60")
    follow(wb, item)

    assert files_in(mine) == before
    assert all("Refreshed." in (folder / "SKILL.md").read_text() for folder in bundled)
    wb.ok("undo 1")
    assert not any("Refreshed." in (folder / "SKILL.md").read_text() for folder in bundled)


def test_a_skill_that_another_app_copies_in_is_named(wb, shelf):
    history(wb)
    shelf.put("planted")

    [item] = overview(wb)

    assert item["text"] == "Something outside Workbench created the skill `planted`"


def test_credentials_version_control_and_caches_are_never_copied_but_move_with_their_skill(wb, shelf):
    from tools.skill_usage import archive_skill

    private = (".env", "config/credentials.json", ".git/objects/a", "node_modules/a.js", "env/lib/a.py")
    folder = shelf.put("mail", files={"env/pyvenv.cfg": "", **dict.fromkeys(private, "hunter2")}, **IDLE)
    wb.home.configure({"model.api_key": "hunter2"})
    before = files_in(folder)
    history(wb)
    archive_skill("mail")

    assert wb.ok("undo")["notes"] == []

    assert files_in(folder) == before
    assert b"hunter2" not in database_bytes(wb)
    shutil.rmtree(folder)
    notes = " ".join(wb.ok("undo")["notes"])
    assert "`mail/.env` can't be restored, because history never copies" in notes
    assert list(files_in(folder)) == ["SKILL.md"]


def test_undo_deletes_no_file_that_it_holds_no_copy_of(wb, shelf, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 3000)
    monkeypatch.setattr(skills, "MAX_SKILL_BYTES", 5000)
    history(wb)
    others = {"large.bin": "x" * 3001, "a.bin": "a" * 2000, "b.bin": "b" * 2001, ".env": "KEY=1"}
    folder = shelf.put("model", files=others)

    assert len(wb.ok("undo --yes")["notes"]) == 3

    assert sorted(files_in(folder)) == [".env", "b.bin", "large.bin"]


@pytest.mark.parametrize("unreadable", ["notes.md", "references", "deploy", "skills"])
def test_what_cannot_be_read_is_not_taken_for_deleted(wb, shelf, monkeypatch, unreadable):
    folder = shelf.put("deploy", files={"references/notes.md": "One"})
    history(wb)
    (folder / "references" / "notes.md").write_text("Two")

    with monkeypatch.context() as patched:
        failing_to_read(patched, unreadable)
        assert history(wb) == []

    assert [fates(change) for change in history(wb)] == [[("deploy", "edited")]]


def test_what_could_not_be_read_at_the_baseline_is_not_new_once_it_can_be(wb, shelf, monkeypatch):
    shelf.put("deploy")
    with monkeypatch.context() as patched:
        failing_to_read(patched, "deploy")
        assert "`skills/deploy`" in wb.text("doctor")
        history(wb)

    assert history(wb) == []
    shutil.rmtree(shelf.root / "deploy")
    wb.ok("undo")
    assert list(skill_files(wb)) == ["deploy/SKILL.md"]


def test_a_linked_skill_is_kept_and_its_real_folder_is_never_emptied(wb, shelf):
    real = wb.home.workspace / "notes"
    shutil.move(shelf.put("notes"), real)
    history(wb)
    (shelf.root / "notes").symlink_to(real)
    (shelf.root / "loop").symlink_to(shelf.root)
    assert fates(history(wb)[0]) == [("notes", "created")]
    real.rename(real.with_name("offline"))
    assert len(history(wb)) == 1
    real.with_name("offline").rename(real)

    wb.ok("undo --yes")
    assert (list(shelf.root.glob("[!.]*")), list(files_in(real))) == ([], ["SKILL.md"])
    wb.ok("undo last")

    assert (shelf.root / "notes").readlink() == real


def test_an_external_folder_is_kept_from_when_it_is_named_and_no_loss_once_it_is_not(wb, shelf):
    external = wb.home.workspace / "team"
    shutil.move(shelf.put("shared"), external / "shared")
    history(wb)
    wb.home.configure({"skills.external_dirs": [str(external)]})
    assert history(wb, "--subsystem", "skills") == []
    before = files_in(external)
    shutil.rmtree(external / "shared")

    wb.ok("undo")
    wb.home.configure({"skills.external_dirs": []})

    assert (files_in(external), len(history(wb, "--subsystem", "skills"))) == (before, 2)


def test_a_file_name_that_is_not_unicode_is_no_obstacle(wb, shelf):
    folder = shelf.put("menu")
    name = os.fsdecode("café.txt".encode("latin-1"))
    (folder / name).write_text("Tea")
    assert agent(wb, "skill_manage", action="delete", name="menu")["success"]

    assert "menu/caf" in wb.text("show 1")
    wb.ok("undo")

    assert (folder / name).read_text() == "Tea"


def test_a_file_and_a_folder_can_swap_back(wb, shelf):
    folder = shelf.put("deploy", files={"notes": "A file"})
    before = skill_files(wb)
    history(wb)
    (folder / "notes").unlink()
    shelf.put("deploy", files={"notes/one.md": "In a folder"})
    after = skill_files(wb)

    wb.ok("undo --yes")
    assert skill_files(wb) == before
    wb.ok("undo last")
    assert skill_files(wb) == after


def test_two_writes_in_one_tick_of_the_clock_are_both_seen(wb, shelf):
    main = shelf.put("deploy") / "SKILL.md"
    history(wb)

    for number in range(10):
        main.write_text(str(number))
        sync.sync_all(wb.env)

    assert len(history(wb)) == 10


def test_copies_of_large_files_go_before_any_text_or_change(wb, shelf, monkeypatch):
    monkeypatch.setattr(pruning, "MAX_COPY_BYTES", 30_000)
    wb.ok("memory add memory tea")
    for number in range(6):
        shelf.put(f"big-{number}", files={"model.bin": str(number) * 8000})
    history(wb)
    for number in range(6):
        agent(wb, "skill_manage", action="delete", name=f"big-{number}")

    assert len(history(wb)) == 7
    assert wb.ok("undo 7")["notes"] == []
    assert "`big-0/model.bin` can't be restored" in wb.ok("undo 2")["notes"][0]
    assert list(files_in(shelf.root / "big-0")) == ["SKILL.md"]


def test_a_baseline_that_is_cut_short_goes_on_and_records_nothing(wb, shelf, monkeypatch):
    monkeypatch.setattr(sync, "BASELINE_FILES", 2)
    for number in range(5):
        shelf.put(f"skill-{number}")
    steps = iter([True])
    sync.sync_all(wb.env, lambda: next(steps, False))
    assert wb.env.db.value("SELECT count(*) FROM known_things") == 2

    assert history(wb) == []
    before = skill_files(wb)
    shutil.rmtree(shelf.root)
    wb.ok("undo")
    assert skill_files(wb) == before
