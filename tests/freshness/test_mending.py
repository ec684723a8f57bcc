"""Editing, forgetting, restoring and confirming notes."""

import pytest

CONFIG = "queue:\n  kind: redis\n  size: 5\n"
MOVED_ON = CONFIG.replace("redis", "sqs")
DAY = 24 * 60 * 60


@pytest.fixture
def note(project):
    return project.note("app.yaml", CONFIG, "--key", "queue.kind", fact="The queue is redis")


def undo(wb, answer):
    return wb.ok(answer["undo"].removeprefix("wb "))


def test_an_edit_keeps_the_id_and_the_baseline_and_can_be_undone(wb, project, note):
    project.write("app.yaml", MOVED_ON)

    edited = wb.ok("fresh edit 1 Jobs go through redis")

    assert (edited["id"], edited["fact"], edited["status"]) == (1, "Jobs go through redis", "STALE")
    assert undo(wb, edited)["fact"] == note["fact"]
    assert wb.ok("fresh add app.yaml", note["fact"], "--key", "queue.kind")["created"] is False
    assert project.after(note, CONFIG)["status"] == "FRESH"


def test_a_fact_that_holds_the_new_value_needs_no_confirming(wb, project, note):
    project.write("app.yaml", MOVED_ON)

    edited = wb.ok("fresh edit 1 The queue is SQS")

    assert (edited["status"], edited["undo"]) == ("FRESH", None)
    assert project.after(note, CONFIG)["status"] == "STALE"


@pytest.mark.parametrize(("content", "status"), [(CONFIG, "FRESH"), (MOVED_ON, "STALE")])
@pytest.mark.parametrize("anchor", [(), ("--key", "queue.kind"), ("--quote", "kind: redis")])
def test_a_renamed_file_is_held_to_the_old_baseline(wb, project, anchor, content, status):
    project.note("app.yaml", CONFIG, *anchor)
    (project.root / "app.yaml").unlink()
    project.write("conf/new.yaml", content)

    edited = wb.ok("fresh edit 1 --file conf/new.yaml")

    assert (edited["source_path"], edited["status"]) == ("conf/new.yaml", status)


def test_a_new_anchor_takes_a_new_baseline(wb, project, note):
    project.write("app.toml", "kind = 'nats'\n")

    assert "FRESH app.toml:1, key kind" in wb.text("fresh edit 1 --file app.toml --key kind")


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("", "usage"),
        ("New --file absent.yaml", "not_found"),
        ("New --file ../outside.yaml", "forbidden"),
        ("New --file .env", "forbidden"),
        ("New --key queue.name", "not_found"),
        ("The twin", "conflict"),
    ],
)
def test_a_refused_edit_changes_nothing(wb, project, note, words, code):
    project.note("app.yaml", CONFIG, "--key", "queue.kind", fact="The twin")

    assert wb.fails(f"fresh edit 1 {words}")["code"] == code
    assert project.now(note) == {
        name: value for name, value in note.items() if name not in ("undo", "created")
    }


def test_a_chat_that_had_the_old_fact_gets_the_new_one(wb, note, chat):
    chat.say("Which queue?")

    wb.ok("fresh edit 1 Billing has its own broker")

    assert chat.say() == ['#1=FRESH again: "Billing has its own broker" ("app.yaml" line 2) [update 1]']
    assert chat.say() == []


def test_a_restored_note_has_its_id_its_baseline_and_every_line_of_its_quote(wb, project):
    twice = "[a]\nport = 8000\n[b]\nport = 8000\n"
    note = project.note("app.cfg", twice, "--quote", "port = 8000")
    forgotten = wb.post("/fresh/forget", {"note_id": 1}).json()
    project.write("app.cfg", "[a]\nport = 8000\n[b]\nport = 9000\n")
    assert "wb fresh restore 1" in wb.fails("fresh forget 1")["message"]

    restored = undo(wb, forgotten)

    assert (restored["id"], restored["anchor"], restored["status"]) == (1, "quote", "STALE")
    assert project.after(note, twice)["status"] == "FRESH"
    assert "isn't forgotten" in wb.fails("fresh restore 1")["message"]


def test_a_note_can_be_restored_for_seven_days(wb, project, note):
    wb.ok("fresh forget 1")
    wb.wait(7 * DAY - 60)
    assert "- #1 The queue is redis, by you 6 days ago" in wb.text("fresh")

    wb.wait(120)

    assert wb.ok("fresh list")["forgotten"] == []
    assert "in the last 7 days" in wb.fails("fresh restore 1")["message"]
    undo(wb, project.note("app.yaml", CONFIG))
    assert wb.env.db.value("SELECT count(*) FROM sources") == 1


def test_a_restore_makes_no_twin_and_keeps_to_the_limit(wb, project, note):
    wb.ok("fresh forget 1")
    wb.ok("fresh add app.yaml", note["fact"], "--key", "queue.kind")
    assert "Note #2 has the same" in wb.fails("fresh restore 1")["message"]

    wb.ok("fresh edit 2 Another")
    wb.set(freshness_max_notes=1)

    assert wb.fails("fresh restore 1")["code"] == "over_limit"


def test_the_user_is_shown_a_note_of_theirs_that_the_agent_forgot(wb, note, chat):
    chat.say("Which queue?")
    wb.tool("freshness_note", action="add", source_path="app.yaml", fact="Its own")
    for number in 1, 2:
        wb.tool("freshness_note", action="forget", note_id=number)
    assert chat.told() == ["#1=FORGOTTEN"]

    for view in wb.text(), wb.text("digest"):
        assert "The agent forgot note #1" in view
        assert "wb fresh restore 1" in view
        assert "Its own" not in view
    wb.ok("seen")
    assert "forgot" not in wb.text()
    assert "Restored" in wb.text("fresh restore 1")
    assert chat.told() == ["#1=FRESH"]


@pytest.mark.parametrize("command", ["edit 1 Another", "restore 1", "confirm all --yes"])
def test_only_a_person_mends_a_note(wb, note, monkeypatch, command):
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-1")

    assert wb.fails(f"fresh {command}")["code"] == "forbidden"


def test_confirm_all_accepts_only_what_its_first_step_showed(wb, project, note):
    for name in "abcd":
        project.note(name, "port = 1\n", "--lines", "1")
    wb.ok("memory add memory", "Jobs wait in a queue")
    wb.ok("memory bind", wb.ok("memory entries")["items"][0]["id"], "app.yaml")
    project.write("app.yaml", MOVED_ON)
    project.write("a", "port = 2\n")
    (project.root / "b").unlink()

    first = wb.ok("fresh confirm all")

    assert [each["current"] for each in first["notes"]] == ["kind: sqs", "port = 2"]
    assert (len(first["entries"]), len(first["left"]), project.now(note)["status"]) == (1, 1, "STALE")
    for name in "ac":
        project.write(name, "port = 3\n")
    second = wb.text("fresh confirm all --confirm", first["confirm"])
    assert second.startswith("Confirmed 1 note and 1 memory entry:")
    assert "Note #2 has changed since the first step" in second
    listed = wb.ok("fresh list")
    statuses = [each["status"] for each in listed["items"] + listed["entries"]]
    assert statuses == ["FRESH", "STALE", "MISSING", "STALE", "FRESH", "FRESH"]
    assert wb.fails("fresh confirm all --confirm", first["confirm"])["code"] == "stale"


def test_confirm_all_from_a_script_and_with_nothing_to_do(wb, project, note):
    assert wb.text("fresh confirm all") == "There is nothing to confirm.\n"
    project.write("app.yaml", MOVED_ON)

    assert "To go ahead: /wb fresh confirm all --confirm" in wb.chat("fresh confirm all").replace("`", "")
    assert wb.fails("fresh confirm all --lines 1")["code"] == "usage"
    assert "number, or `all`" in wb.fails("fresh confirm x")["message"]
    assert wb.post("/fresh/confirm", {"note_id": "all", "yes": True}).json()["notes"][0]["status"] == "FRESH"


def test_a_purge_reaches_a_forgotten_note(wb, project):
    undo(wb, project.note("app.cfg", "a", fact="The code is swordfish"))

    wb.ok("purge swordfish --yes")

    assert not any(b"swordf" in path.read_bytes() for path in wb.env.data.glob("workbench.db*"))
