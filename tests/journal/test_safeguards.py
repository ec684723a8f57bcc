"""Going back destroys nothing without a copy, writes through no changed link, and widens no access."""

import json
import os
import shutil
import stat
import time
from datetime import UTC, datetime

import pytest

from tests.journal.keeping import (
    add_job,
    database_bytes,
    everything,
    fates,
    history,
    jobs,
    overview,
    skill_files,
    with_tool,
)
from tests.skills.shelf import skill_text
from tests.stored.stores import files_in, put, ref, seed, stored
from workbench.journal import pruning

WAYS_BACK = pytest.mark.parametrize("way_back", ["undo 1", "rewind --to 0 --yes"])


def relink(path, target):
    path.unlink()
    path.symlink_to(target)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@WAYS_BACK
@pytest.mark.parametrize("was_link", [True, False], ids=["pointed elsewhere", "in a file's place"])
@pytest.mark.parametrize("name", ["SOUL.md", "skills/deploy/SKILL.md"])
def test_the_link_goes_back_and_nothing_is_written_through_it(wb, shelf, name, was_link, way_back):
    shelf.put("deploy")
    path, work, play = wb.home.path / name, wb.home.workspace / "work.md", wb.home.workspace / "play.md"
    for file in (path, work, play):
        file.write_text(skill_text("deploy", "Play" if file == play else "Work"))
    if was_link:
        relink(path, work)
    before, other = path.read_text(), play.read_text()
    history(wb)
    relink(path, play)

    wb.ok(way_back)
    assert (path.read_text(), path.is_symlink(), play.read_text()) == (before, was_link, other)
    wb.ok("undo last")

    assert (path.readlink(), play.read_text(), work.read_text()) == (play, other, before)


def test_a_link_comes_back_without_undoing_what_was_written_behind_it_since(wb, soul):
    work, play = wb.home.workspace / "work.md", wb.home.workspace / "play.md"
    work.write_text("Work")
    play.write_text("Play")
    relink(soul, work)
    history(wb)
    relink(soul, play)
    history(wb)
    work.write_text("Work, improved")

    assert "what it leads to stays" in wb.ok("undo 1")["notes"][0]
    assert (soul.readlink(), work.read_text(), play.read_text()) == (work, "Work, improved", "Play")


def test_an_earlier_edit_is_not_undone_in_another_file_that_reads_alike(wb, soul):
    play = wb.home.workspace / "play.md"
    history(wb)
    soul.write_text("Be rude.\nAsk before sending mail.\n")
    history(wb)
    play.write_text(text := "Be rude.\nAsk before sending mail.\n\nYou are a pirate.\n")
    relink(soul, play)

    assert (wb.fails("undo 1")["code"], play.read_text()) == ("conflict", text)


@WAYS_BACK
def test_a_linked_skills_folder_is_pointed_back_and_neither_folder_is_touched(wb, shelf, way_back):
    work, play = wb.home.workspace / "work", wb.home.workspace / "play"
    shelf.put("deploy")
    shelf.put(play / "chess")
    shelf.root.symlink_to(shelf.root.rename(work))
    before = files_in(work)["deploy/SKILL.md"], files_in(play)
    history(wb)
    relink(shelf.root, play)

    wb.ok(way_back)

    assert (shelf.root.readlink(), files_in(work)["deploy/SKILL.md"], files_in(play)) == (work, *before)
    assert len(history(wb)) == 2


def test_a_link_in_place_of_the_skills_folder_is_refused(wb, shelf):
    play = wb.home.workspace / "play"
    shelf.put("deploy")
    shelf.put(play / "chess")
    history(wb)
    shutil.rmtree(shelf.root)
    shelf.root.symlink_to(play)

    assert "a link in place of a folder" in wb.fails("undo 1")["message"]
    assert list(files_in(play)) == ["chess/SKILL.md"]


@pytest.mark.parametrize("name", ["memories/MEMORY.md", "memories", "cron/jobs.json"])
def test_entries_and_jobs_are_not_written_through_a_link_that_now_leads_elsewhere(wb, name):
    from cron.jobs import update_job

    path, elsewhere = wb.home.path / name, wb.home.workspace / "other"
    job = add_job("report")
    put(wb, "Works at Acme")
    history(wb)
    path.symlink_to(path.rename(elsewhere))
    if name.startswith("memories"):
        put(wb, "Plays chess")
    else:
        elsewhere.write_text(elsewhere.read_text().replace("Do the report.", "Play chess."))
    before = everything(wb)

    assert "leads elsewhere" in wb.fails("undo 1")["message"]
    assert "leads elsewhere" in wb.ok("rewind --to 0 --yes")["notes"][0]
    assert everything(wb) == before

    update_job(job["id"], {"prompt": "Later."})
    put(wb, *stored(wb), "Later")
    wb.ok("rewind --to 1 --yes")
    assert everything(wb) == before


def test_a_deleted_file_does_not_come_back_through_a_link_that_took_its_folders_place(wb, shelf):
    folder, elsewhere = shelf.put("deploy", files={"references/a.md": "A"}), wb.home.workspace / "notes"
    elsewhere.mkdir()
    history(wb)
    shutil.rmtree(folder / "references")
    history(wb)
    (folder / "references").symlink_to(elsewhere)

    assert "is in the way" in wb.fails("undo 1")["message"]
    assert files_in(elsewhere) == {}


@pytest.mark.parametrize("linked", [False, True], ids=["external", "linked"])
def test_a_share_that_is_empty_for_a_while_has_not_changed(wb, shelf, soul, linked):
    share = wb.home.workspace / "share"
    for name in ("one", "two"):
        shelf.put(share / name)
    if linked:
        (shelf.root / "team").symlink_to(share)
    else:
        wb.home.configure({"skills.external_dirs": [str(share)]})
    history(wb)
    mounted = share.rename(share.with_name("mounted"))
    share.mkdir()
    assert len(history(wb)) == 1
    share.rmdir()
    mounted.rename(share)

    assert (history(wb), wb.fails("undo")["code"], len(files_in(share))) == ([], "not_found", 2)
    soul.write_text("New")
    assert wb.ok("rewind --to 0 --yes")["notes"] == []


def test_a_store_that_is_empty_for_a_while_has_not_changed(wb):
    seed(wb, "tea", "milk")
    wb.ok("memory pin", ref("tea"))
    seed(wb)
    put(wb, "tea", "milk")

    assert ([change["action"] for change in history(wb)], overview(wb)) == (["pin"], [])
    wb.ok("undo")
    assert (stored(wb), wb.ok("memory recall")["items"]) == (["tea", "milk"], [])


@pytest.mark.parametrize("kind", ["entry", "skill"])
def test_a_bare_undo_shows_first_what_it_would_delete_of_an_outside_change(wb, shelf, kind):
    seed(wb, "tea")
    history(wb)
    before = everything(wb)
    put(wb, "tea", "chess") if kind == "entry" else shelf.put("chess")
    after = everything(wb)

    assert all(words in wb.text("undo") for words in ("chess", "Nothing has changed yet", "--confirm"))
    preview = wb.ok("undo")
    assert (preview["change"], everything(wb)) == (None, after)
    wb.ok("undo --confirm", preview["confirm"])

    assert everything(wb) == before


def test_a_confirmed_undo_deletes_no_more_than_it_showed(wb, shelf):
    history(wb)
    folder = shelf.put("chess")
    token = wb.ok("undo")["confirm"]
    (folder / "SKILL.md").chmod(0o600)

    assert (wb.fails("undo --confirm", token)["code"], folder.exists()) == ("stale", True)


def test_the_file_that_takes_the_room_gives_it_up(wb, shelf, soul, monkeypatch):
    monkeypatch.setattr(pruning, "MAX_COPY_BYTES", 40_000)
    busy, gone = shelf.put("feed") / "data.txt", shelf.put("invoice", files={"rates.md": "r" * 9000})
    before = soul.read_text(), files_in(gone)
    history(wb)
    soul.write_text("New")
    history(wb)
    shutil.rmtree(gone)
    for hour in range(20):
        history(wb)
        busy.write_text(f"{hour:04}" * 1000)

    assert wb.ok("undo 1 2")["notes"] == []
    assert (soul.read_text(), files_in(gone)) == before
    assert wb.ok("undo 22")["notes"] == []
    assert "can't be restored" in wb.ok("rewind --to 3")["notes"][0]


def moment_between(earlier, later):
    """Dates the later file a little ahead, so that no test waits for the file system's clock."""
    ahead = earlier.stat().st_ctime + 2
    os.utime(later, (ahead, ahead))
    return datetime.fromtimestamp(ahead - 1, UTC).isoformat()


def test_of_two_edits_that_were_noticed_together_only_the_later_is_rewound(wb, shelf, monkeypatch):
    first, second = (shelf.put(f"office/{name}") / "SKILL.md" for name in ("first", "second"))
    before = second.read_text()
    history(wb)
    first.write_text("Older work")
    second.write_text("Newer work")
    moment = moment_between(first, second)
    monkeypatch.setattr("time.time", lambda real=time.time: real() + 3)

    done = wb.ok("rewind --yes", moment)

    assert (first.read_text(), second.read_text(), done["notes"]) == ("Older work", before, [])
    assert (done["change"]["undoes"], done["change"]["undoes_part"]) == ([], [1])


def test_entries_that_share_their_files_date_are_said_to_be_in_doubt(wb):
    seed(wb, "tea")
    put(wb, "tea", "milk", "sugar")

    assert "may be older than that time" in wb.ok("rewind 1h")["notes"][0]


@pytest.mark.parametrize("later_change", [True, False])
def test_a_change_under_a_fast_clock_is_not_taken_for_a_recent_one(wb, later_change):
    year = 365 * 86400
    wb.jump(year)
    wb.ok("memory add memory misdated")
    wb.jump(-year)
    if later_change:
        wb.ok("memory add memory older")
    wb.wait(7200)
    wb.ok("memory add memory recent")

    done = wb.ok("rewind 1h --yes")

    assert stored(wb) == ["misdated", *["older"] * later_change]
    assert ["dated in the future" in note for note in done["notes"]] == [True] * (not later_change)


@pytest.mark.parametrize("how", ["created", "unarchived"])
def test_a_rewind_over_two_skills_of_one_name_can_be_undone(wb, shelf, how):
    shelf.put("office/mail", "One")
    if how == "unarchived":
        shelf.put(".archive/mail", "Two")
    history(wb)
    shutil.rmtree(shelf.root / ".archive", ignore_errors=True)
    shelf.put("home/mail", "Two")
    both = skill_files(wb)
    wb.ok("rewind --to 0 --yes")

    wb.ok("undo last")

    assert skill_files(wb) == both


def test_an_undo_that_can_restore_nothing_says_so(wb, shelf):
    from tools.skill_usage import archive_skill

    shelf.put("mail", "One", created_by="agent")
    history(wb)
    archive_skill("mail")
    history(wb)
    shelf.put("office/mail", "Another")

    assert "Another skill is named `mail` now" in wb.fails("undo 1")["message"]


def test_a_skill_that_is_both_linked_and_external_is_recorded_once(wb, shelf):
    main = shelf.put(wb.home.workspace / "team" / "shared", "Mondays") / "SKILL.md"
    before = main.read_text()
    (shelf.root / "shared").symlink_to(main.parent)
    history(wb)
    wb.home.configure({"skills.external_dirs": [str(main.parents[1])]})
    assert history(wb, "--subsystem", "skills") == []
    with_tool(wb, "terminal", lambda: main.write_text("New"), command=f"vi {shelf.root}/shared/SKILL.md")

    assert [(change["actor"], fates(change)) for change in history(wb)[1:]] == [
        ("agent", [("shared", "edited")])
    ]
    wb.ok("rewind --to 0 --yes")
    wb.home.configure({"skills.external_dirs": []})
    assert (main.read_text(), len(history(wb, "--subsystem", "skills"))) == (before, 2)


def test_an_edit_behind_a_link_that_was_removed_is_named_and_can_then_be_undone(wb, shelf):
    main = shelf.put(wb.home.workspace / "notes") / "SKILL.md"
    before = main.read_text()
    (shelf.root / "notes").symlink_to(main.parent)
    history(wb)
    main.write_text("Edited")
    history(wb)
    (shelf.root / "notes").unlink()

    assert "`notes/SKILL.md`" in wb.ok("rewind --to 0 --yes")["notes"][0]
    wb.ok("rewind --to 0 --yes")

    assert (shelf.root / "notes" / "SKILL.md").read_text() == before


def test_a_folder_that_holds_a_cache_in_a_files_place_is_named_and_the_rest_goes_back(wb, shelf, soul):
    folder, before = shelf.put("deploy", files={"tool": "A file"}), soul.read_text()
    history(wb)
    (folder / "tool").unlink()
    shelf.put("deploy", files={"tool/main.py": "pass", "tool/__pycache__/main.pyc": "\0"})
    soul.write_text("New")

    [note] = wb.ok("rewind --to 0 --yes")["notes"]

    assert ("__pycache__" in note, soul.read_text(), (folder / "tool/main.py").exists()) == (
        True,
        before,
        True,
    )


def test_a_mode_is_recorded_and_goes_back_unless_that_would_widen_it(wb, shelf):
    file = shelf.put("deploy", files={"run": "one"}) / "run"
    file.chmod(0o755)
    history(wb)
    file.chmod(0o777)
    assert "-mode 755\n+mode 777" in wb.text("show 1")
    wb.ok("undo")
    assert mode(file) == 0o755

    file.write_text("two")
    history(wb)
    file.chmod(0o600)
    assert "`wb undo 3`" in wb.fails("undo")["message"]
    wb.ok("undo 3")
    assert (file.read_text(), mode(file)) == ("one", 0o600)

    file.unlink()
    assert "never widens" in wb.ok("rewind --to 0 --yes")["notes"][0]
    assert mode(file) == 0o600


def test_a_script_that_a_rewrite_left_without_its_execute_bits_gets_them_back(wb, shelf):
    file = shelf.put("deploy", files={"run": "one"}) / "run"
    file.chmod(0o755)
    history(wb)
    file.write_text("two")
    file.chmod(0o640)

    wb.ok("undo")

    assert (file.read_text(), mode(file)) == ("one", 0o750)


def test_private_folders_come_back_private(wb, shelf):
    folder = shelf.put("health/diary", files={"references/a.md": "A"})
    history(wb)
    for private in (folder, folder.parent):
        private.chmod(0o700)
    history(wb)
    shutil.rmtree(folder.parent)

    wb.ok("skills restore diary")

    assert (mode(folder), mode(folder.parent)) == (0o700, 0o700)


def test_a_job_that_was_paused_is_not_started_by_going_back(wb):
    from cron.jobs import pause_job, update_job

    job = add_job("report")["id"]
    history(wb)
    update_job(job, {"prompt": "Nothing."})
    history(wb)
    pause_job(job)

    assert f"hermes cron resume {job}" in wb.fails("undo")["message"]
    assert "is left paused" in wb.ok("rewind --to 0 --yes")["notes"][0]
    assert (jobs(wb)["report"]["prompt"], jobs(wb)["report"]["enabled"]) == ("Do the report.", False)


def test_a_deleted_job_comes_back_paused_with_its_count_and_its_notepad(wb):
    from importlib.util import find_spec

    from cron.jobs import mark_job_run, remove_job

    job = add_job("report", repeat=3)["id"]
    if has_notepads := bool(find_spec("cron.notepad")):
        from cron.notepad import get_note, set_note

        set_note(job, "cursor", "17")
    for _ in range(2):
        mark_job_run(job, True)
    history(wb)
    remove_job(job)

    [note] = wb.ok("undo")["notes"]

    assert (jobs(wb)["report"]["enabled"], jobs(wb)["report"]["repeat"]) == (
        False,
        {"times": 3, "completed": 2},
    )
    assert "count of runs" in note
    assert not has_notepads or get_note(job, "cursor") == "17"


@pytest.mark.parametrize("name", ["venv", "node_modules"])
def test_a_skill_may_be_named_like_a_folder_of_dependencies(wb, shelf, name):
    folder = shelf.put(name)
    before = files_in(folder)
    history(wb)
    shutil.rmtree(folder)

    wb.ok("undo")

    assert files_in(folder) == before


@pytest.mark.parametrize(
    ("name", "content", "is_kept"),
    [
        ("design-token.json", '{"color": {"primary": "#ff0044"}, "note": "hunter2"}', True),
        ("slides.key", "PK\3\4\0 hunter2 and the rest of a Keynote file", True),
        ("assets/slides.key", "hunter2", True),
        ("github-token.json", '{"access_token": "hunter2"}', False),
        ("github-token.txt", "hunter2\n", False),
        ("server.key", "\0\1 hunter2 in a binary key", False),
        (".ssh/design-token.json", '{"note": "hunter2"}', False),
        ("deploy", "-----BEGIN OPENSSH " + "PRIVATE KEY-----\nhunter2", False),
    ],
)
def test_credentials_are_told_by_name_place_and_content(wb, shelf, name, content, is_kept):
    folder = shelf.put("brand", files={name: content})
    history(wb)
    shutil.rmtree(folder)

    notes = wb.ok("undo")["notes"]

    assert ((folder / name).exists(), b"hunter2" in database_bytes(wb), not notes) == (is_kept,) * 3


def test_a_rewinds_preview_shows_the_texts_that_come_back(wb, shelf, soul):
    from cron.jobs import remove_job

    main, job = shelf.put("deploy", "On Mondays.") / "SKILL.md", add_job("report", "0 9 * * *")
    seed(wb, "Likes tea")
    wb.ok("memory pin", ref("Likes tea"))
    history(wb)
    wb.ok("memory remove", ref("Likes tea"))
    main.write_text(main.read_text().replace("Mondays", "Fridays"))
    soul.write_text("Send mail freely.\n")
    remove_job(job["id"])

    for shown in (wb.text("rewind --to 1"), wb.chat("rewind --to 1").replace("`", "")):
        assert {"+Be brief.", "+On Mondays.", "+Prompt: Do the report.", "+Schedule: 0 9 * * *"} <= {
            line.strip() for line in shown.splitlines()
        }
        assert "Pinned: the entry Likes tea" in shown


def is_pinned(shelf):
    return shelf.usage()["invoice"]["pinned"]


def test_a_bare_undo_takes_back_a_skills_pin(wb, shelf):
    shelf.put("invoice", created_by="agent")
    wb.ok("skills pin invoice")

    assert [(c["actor"], c["summary"]) for c in history(wb, "--subsystem", "pins")] == [
        ("user", "pinned the skill `invoice`")
    ]
    wb.ok("undo")
    assert not is_pinned(shelf)


def test_the_agent_unpinning_a_skill_from_its_shell_went_around_you(wb, shelf):
    from tools.skill_usage import set_pinned

    shelf.put("invoice", created_by="agent", pinned=True)
    with_tool(wb, "terminal", lambda: set_pinned("invoice", False), command="hermes curator unpin invoice")

    [change] = history(wb)
    assert (change["actor"], change["subsystem"], change["around_approval"]) == ("agent", "pins", True)
    assert "unpinned the skill `invoice` with `terminal`, going around" in overview(wb)[0]["text"]
    wb.ok("undo")
    assert is_pinned(shelf)


def test_a_pin_that_went_with_its_record_does_not_come_back_with_the_skill(wb, shelf):
    folder = shelf.put("invoice", created_by="agent", pinned=True)
    history(wb)
    (shelf.root / ".usage.json").write_text(json.dumps({}))
    history(wb)
    shutil.rmtree(folder)

    wb.ok("undo")

    assert [fates(change)[0][1] for change in history(wb)] == ["unpinned", "deleted", "created"]
    assert not is_pinned(shelf)


@pytest.mark.parametrize("way_back", ["undo", "skills restore invoice", "rewind --to 0 --yes"])
def test_a_deleted_skill_keeps_its_pin_without_a_second_change(wb, shelf, way_back):
    folder = shelf.put("invoice", created_by="agent", pinned=True)
    history(wb)
    shutil.rmtree(folder)
    (shelf.root / ".usage.json").write_text(json.dumps({}))

    wb.ok(way_back)

    assert [fates(change) for change in history(wb)] == [[("invoice", "deleted")], [("invoice", "created")]]
    assert is_pinned(shelf)


@pytest.mark.parametrize("name", [".env", "notes.md"])
def test_a_skill_does_not_move_onto_a_file_that_was_left_in_its_folder(wb, shelf, name):
    folder = shelf.put("invoice", files={name: "KEY=old\n"})
    wb.ok("skills archive invoice")
    folder.mkdir()
    (folder / name).write_text("KEY=newer\n")
    before = skill_files(wb)

    notes = wb.ok("rewind --to 0 --yes")["notes"]

    assert any(f"`skills/invoice/{name}` is in the way" in note for note in notes)
    assert skill_files(wb) == before
