import shutil

import pytest

from tests.checkup.homes import TOKEN, findings, job, kinds, make, on, saves
from tests.skills.shelf import Shelf
from tests.stored.stores import agent, changes, put, ref, stored

PERSIAN = "چای را می\u200cخواهد"


def fix(wb, *items):
    return wb.ok("check fix", *(items or [findings(wb)[0]["id"]]), "--yes")


@pytest.mark.host
@pytest.mark.parametrize(
    ("text", "left"),
    [
        (
            "Likes tea. Sees Dr. Roy. Away until Mar. 12. Has a cat. Runs.",
            "Likes tea. Sees Dr. Roy. Has a cat. Runs.",
        ),
        ("Tea; jazz; away until 12 March; a cat; Go", "Tea; jazz; a cat; Go"),
        ("Tea, jazz, away until March 12, 2031, a cat, Go.", "Tea, jazz, a cat, Go."),
        ("Likes tea; away until 12 March.", "Likes tea."),
        ("Likes tea; away until 12 March. Runs.", "Likes tea. Runs."),
        ("Away until 12 March. Runs.", "Runs."),
        ("- Tea\n- Away until 12 March\n- Jazz", "- Tea\n- Jazz"),
        ("喜欢喝茶。3月12日前在外地。养了一只猫。", "喜欢喝茶。养了一只猫。"),
        ("Away until 2 March. Likes tea. Closed until 12 March.", "Likes tea."),
        ("Away until 12 March.", None),
    ],
)
def test_only_the_expired_clause_goes(wb, text, left):
    saves(wb, "2031-02-20", text, "Lives in Lyon")
    on(wb, "2031-03-13")

    fix(wb, "all")

    assert stored(wb) == [*filter(None, [left]), "Lives in Lyon"]


@pytest.mark.host
def test_all_fixes_are_shown_first_and_are_one_change_that_one_undo_takes_back(wb):
    entries = [
        "Likes tea. Freeze until 15 March 2025.",
        "Deploys run on Fridays",
        "Deploys run on Fridays at 9",
    ]
    put(wb, *entries)
    folder = Shelf(wb.home).put("rain-watch")
    job(wb, skills=["rain-watch"])
    wb.ok("history")
    shutil.rmtree(folder)

    preview = wb.ok("check fix all")
    count = len(changes(wb))
    assert "-Likes tea. Freeze until 15 March 2025.\n" in preview["diff"]
    assert (stored(wb), folder.exists()) == (entries, False)

    done = wb.ok("check fix all --confirm", preview["confirm"])
    assert (stored(wb), folder.exists(), findings(wb)) == (["Likes tea.", entries[2]], True, [])
    assert len(changes(wb)) == count + 1

    wb.ok(done["undo"].removeprefix("wb "))
    assert (stored(wb), folder.exists()) == (entries, False)


def test_a_confirmation_is_for_what_was_shown(wb):
    put(wb, "Freeze until 15 March 2025.")
    token = wb.ok("check fix all")["confirm"]
    put(wb, "Freeze until 15 March 2025.", "Away until 2 April 2025.")

    assert wb.fails("check fix all --confirm", token)["code"] == "stale"
    assert len(stored(wb)) == 2


def test_a_pinned_entry_is_fixed_only_when_named_and_keeps_its_pin(wb):
    put(wb, "Likes green tea. Freeze until 15 March 2025.")
    wb.ok("memory pin tea")

    assert "pinned" in fix(wb, "all")["notes"][0]
    assert kinds(wb) == ["expired"]

    fix(wb)
    assert [(one["text"], one["pinned"]) for one in wb.ok("memory entries")["items"]] == [
        ("Likes green tea.", True)
    ]


def test_without_a_safe_fix_the_step_is_to_edit(wb):
    put(wb, text := "Back up with ~/bin/backup.sh")

    error = wb.fails("check fix", findings(wb)[0]["id"])

    assert f"wb memory edit {ref(text)} TEXT" in error["message"]


@pytest.mark.host
def test_a_secret_leaves_memory_and_history_only_when_named(wb):
    agent(wb, action="add", content=f"Push to origin with {TOKEN}, on Fridays.")
    [finding] = findings(wb)
    assert "can't be undone" in fix(wb, "all")["notes"][0]
    assert TOKEN in stored(wb)[0]

    preview, done = wb.text("check fix", finding["id"]), fix(wb, finding["id"])

    assert "This can't be undone" in preview
    assert TOKEN[4:] not in preview + str(done)
    assert stored(wb) == ["Push to origin with [removed], on Fridays."]
    assert done["undo"] is None
    [note] = done["notes"]
    assert note.startswith("Replace that key")
    assert findings(wb) == []
    files = [path for path in wb.home.path.rglob("*") if path.is_file() and "plugins" not in path.parts]
    assert [path for path in files if TOKEN.encode() in path.read_bytes()] == []


def test_a_secret_in_soul_md_is_taken_out_and_the_rest_stays_to_the_byte(wb):
    soul = wb.home.path / "SOUL.md"
    soul.write_bytes(f"\ufeffBe brief.\r\nUse {TOKEN}.\r\n".encode())

    fix(wb)

    assert soul.read_bytes() == "\ufeffBe brief.\r\nUse [removed].\r\n".encode()


@pytest.mark.host
@pytest.mark.parametrize("fate", ["deleted", "archived"])
def test_a_job_gets_its_skill_back(wb, fate):
    folder = Shelf(wb.home).put("rain-watch")
    job(wb, name="umbrella", skills=["rain-watch"])
    assert findings(wb) == []
    (folder.parent / ".archive").mkdir()
    shutil.rmtree(folder) if fate == "deleted" else folder.rename(folder.parent / ".archive" / folder.name)

    [finding] = findings(wb)
    fix(wb)

    assert finding["subject"] == {"type": "job", "name": "umbrella"}
    assert finding["evidence"] == f"The skill `rain-watch` has been {fate}."
    assert (folder / "SKILL.md").exists()


@pytest.mark.host
@pytest.mark.parametrize(
    "merged",
    [
        "Tea\n§\n<<<<<<< HEAD\nJazz\n§\nCats\n=======\nChess\n>>>>>>> origin/main\n",
        "<<<<<<< HEAD\nTea\n§\nJazz\n§\nCats\n||||||| base\nTea\n=======\nTea\n§\nChess\n>>>>>>> main\n",
        "Tea\n<<<<<<< HEAD\n§\nJazz\n§\nCats\n=======\n§\nChess\n>>>>>>> origin/main\n",
    ],
)
def test_a_merge_conflict_keeps_both_sides_and_the_link(wb, tmp_path, merged):
    shared, link = tmp_path / "shared.md", wb.home.path / "memories" / "MEMORY.md"
    shared.write_text(merged)
    link.parent.mkdir()
    link.symlink_to(shared)

    assert wb.ok("")["items"][0]["text"].startswith("Damaged")
    assert kinds(wb) == ["damaged"]
    fix(wb, "all")

    assert stored(wb) == ["Tea", "Jazz", "Cats", "Chess"]
    assert link.is_symlink()


@pytest.mark.host
def test_a_character_that_the_scan_blocks_is_named_and_taken_out(wb):
    put(wb, PERSIAN)

    assert "U+200C (zero width non-joiner)" in wb.ok("")["items"][0]["text"]
    done = fix(wb)

    assert stored(wb) == [PERSIAN.replace("\u200c", "")]
    assert done["undo"] is None


@pytest.mark.host
def test_a_save_that_the_scan_refused_is_named_and_can_be_made(wb):
    agent(wb, action="add", content=PERSIAN)
    assert stored(wb) == []

    assert "Hermes refused to save it" in wb.ok("")["items"][0]["text"]
    fix(wb, "all")

    assert (stored(wb), findings(wb)) == ([PERSIAN.replace("\u200c", "")], [])
    wb.ok("undo")
    assert (stored(wb), findings(wb)) == ([], [])


@pytest.mark.host
def test_soul_md_is_blocked_only_where_hermes_leaves_it_out(wb):
    from agent.prompt_builder import load_soul_md

    (wb.home.path / "SOUL.md").write_text(PERSIAN)

    assert kinds(wb) == ["blocked"] * ("BLOCKED" in load_soul_md())


def test_a_bound_entry_gets_its_sources_new_value(wb):
    source = wb.home.workspace / "app.toml"
    source.write_text("port = 8000\n")
    put(wb, "The API listens on port 8000.")
    wb.ok("memory bind API app.toml --key port")
    source.write_text("port = 9090\n")

    assert kinds(wb) == ["changed"]
    assert len(wb.ok("")["items"]) == 1
    fix(wb)

    assert (stored(wb), findings(wb)) == (["The API listens on port 9090."], [])


def test_no_undo_is_offered_for_removing_what_hermes_would_refuse(wb):
    put(wb, PERSIAN, "Likes tea")
    wb.ok("history")

    assert "Undo" not in wb.text("memory remove چای")
    assert "Undo" in wb.text("memory remove tea")


def test_keeping_a_finding_can_be_taken_back_and_a_bare_undo_says_how(wb):
    make(wb, "bin/other.sh")
    wb.ok("memory add memory", "Back up with ~/bin/backup.sh")
    before = findings(wb)

    undo = wb.ok("check keep", before[0]["id"])["undo"]

    assert undo in wb.fails("undo")["message"]
    redo = wb.ok(undo.removeprefix("wb "))["undo"]
    assert findings(wb) == before
    assert wb.fails(undo.removeprefix("wb "))["code"] == "not_found"
    assert "Undo: hermes wb check reopen" in wb.text(redo.removeprefix("wb "))
    assert findings(wb) == []


def test_a_note_whose_file_is_gone_is_in_the_overview_once(wb):
    make(wb, "app/other.ini")
    (source := wb.home.user_home / "app" / "app.ini").write_text("port = 8000\n")
    wb.ok("fresh add app.ini", "The port is set in ~/app/app.ini", cwd=source.parent)

    source.unlink()

    assert [(item["kind"], item["is_finding"]) for item in wb.ok("")["items"]] == [("note_outdated", True)]
    assert len(findings(wb)) == 1


def test_undoing_a_skills_return_leaves_the_uses_that_had_outlived_it(wb):
    shelf = Shelf(wb.home)
    folder = shelf.put("rain-watch", use_count=9)
    job(wb, name="umbrella", skills=["rain-watch"])
    assert findings(wb) == []
    shutil.rmtree(folder)
    fix(wb, "all")
    assert folder.exists()

    wb.ok("undo")

    assert (folder.exists(), shelf.usage()["rain-watch"]["use_count"]) == (False, 9)


def test_a_kept_finding_does_not_count_as_verified(wb):
    make(wb, "bin/sync.sh")
    saves(wb, "2024-02-20", "Sync with ~/bin/sync.sh", "Back up with ~/bin/backup.sh")

    wb.ok("check keep", findings(wb)[0]["id"])

    entries = wb.ok("check")["coverage"][0]
    assert (entries["total"], entries["holding"], entries["with_findings"]) == (2, 1, 0)
