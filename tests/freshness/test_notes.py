import os
import shlex
import sqlite3
from contextlib import closing

import pytest

CONFIG = "queue:\n  kind: redis\n  size: 5\n"


def record_chat_folder(home, folder):
    from hermes_state import SessionDB

    with closing(SessionDB(home.path / "state.db")) as sessions:
        sessions.create_session("recorded", "cli", cwd=str(folder))


def test_a_note_follows_its_file_through_every_status(project):
    note = project.note("app.cfg", "port = 8000\n")
    assert (note["id"], note["status"], note["source_path"]) == (1, "FRESH", "app.cfg")

    assert project.after(note, "port = 9000\n")["status"] == "STALE"
    (project.root / "app.cfg").unlink()
    assert project.now(note)["status"] == "MISSING"
    (project.root / "app.cfg").mkdir()
    assert (project.now(note)["status"], project.now(note)["reason"]) == (
        "UNKNOWN",
        "it is not a regular file",
    )
    (project.root / "app.cfg").rmdir()
    assert project.after(note, "port = 8000\n")["status"] == "FRESH"


@pytest.mark.parametrize(
    "anchor", [(), ("--key", "queue.kind"), ("--quote", "kind: redis"), ("--lines", "2")]
)
def test_only_confirm_accepts_a_changed_source(wb, project, anchor):
    note = project.note("app.yaml", CONFIG, *anchor, fact="Queue is redis")
    project.write("app.yaml", CONFIG.replace("redis", "sqs"))

    again = wb.ok("fresh add ./app.yaml", "Queue is  redis", *anchor)

    assert (again["id"], again["status"], again["created"]) == (1, "STALE", False)
    assert [item["status"] for item in wb.ok("fresh list")["items"]] == ["STALE"]
    assert [item["status"] for item in wb.ok("fresh check '#1'")["items"]] == ["STALE"]
    assert wb.ok("fresh confirm 1")["status"] == project.now(note)["status"] == "FRESH"
    assert project.after(note, CONFIG)["status"] == "STALE"


def test_confirm_asks_for_a_new_anchor_when_the_old_one_is_gone(wb, project):
    note = project.note("app.cfg", "a\nport = 8000\nb\n", "--quote", "port = 8000")
    project.write("app.cfg", "a\nb\nlisten = 8000\n")

    assert "new anchor" in wb.fails("fresh confirm 1")["message"]
    assert project.now(note)["status"] == "STALE"
    assert wb.ok("fresh confirm 1 --quote listen")["line"] == 3
    (project.root / "app.cfg").unlink()
    assert wb.fails("fresh confirm 1")["code"] == "not_found"
    assert (
        "Restore the file, or name another with `wb fresh edit 1 --file FILE`"
        in wb.fails("fresh confirm 1")["message"]
    )


def test_neither_the_model_nor_its_shell_can_confirm(wb, project, monkeypatch):
    note = project.note("app.cfg", "port = 8000\n")
    project.write("app.cfg", "port = 9000\n")
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-1")

    assert wb.tool("freshness_note", action="confirm", note_id=1)["error"]["code"] == "invalid"
    assert wb.fails("fresh confirm 1")["code"] == "forbidden"
    assert project.now(note)["status"] == "STALE"


def test_a_subdirectory_is_another_workspace(wb, project):
    project.note("api/app.cfg", "port = 8000\n")
    inner = project.root / "api"

    empty = wb.ok("fresh list", cwd=inner)

    assert (empty["items"], empty["workspace"]) == ([], str(inner))
    assert empty["parents"] == [{"path": str(project.root), "notes": 1}]
    assert f"fresh list --workspace {project.root}" in wb.text("fresh", cwd=inner)
    assert str(project.root) in wb.fails("fresh forget 1", cwd=inner)["message"]
    assert wb.ok("fresh list --all", cwd=inner)["total"] == 1
    assert wb.ok("fresh list --workspace ..", cwd=inner)["total"] == 1


def test_a_workspace_is_the_same_through_a_link(wb, project, tmp_path):
    project.write("app.cfg", "port = 8000\n")
    link = tmp_path / "link"
    link.symlink_to(project.root)

    note = wb.tool("freshness_note", workspace=link, action="add", source_path=f"{link}/app.cfg", fact="Port")

    assert note["source_path"] == "app.cfg"
    assert wb.ok("fresh list")["total"] == 1


def test_a_note_can_be_forgotten_after_its_workspace_moved_and_left_a_link(wb, project, tmp_path):
    project.note("app.cfg", "port = 8000\n")
    project.root.symlink_to(project.root.rename(tmp_path / "moved here"))

    flag = wb.fails("fresh forget 1", cwd=tmp_path)["message"].split("`")[1]

    assert wb.ok(f"fresh forget 1 {flag}", cwd=tmp_path)["status"] == "UNKNOWN"
    assert wb.ok("fresh list --all")["total"] == 0


def test_the_tool_stays_in_its_own_workspace(wb, project, tmp_path):
    project.note("app.cfg", "port = 8000\n")

    def call(**arguments):
        return wb.tool("freshness_note", workspace=tmp_path, **arguments)

    assert call(action="list")["items"] == []
    assert call(action="list", all=True)["error"]["code"] == "invalid"
    assert str(project.root) not in call(action="forget", note_id=1)["error"]["message"]
    assert wb.tool("freshness_note", action="check", note_id=1)["items"][0]["status"] == "FRESH"


def test_chat_names_only_folders_that_hermes_records(wb, project, tmp_path):
    project.write("app.cfg", "port = 8000\n")
    add = f"fresh add app.cfg The API's port is 8000 --workspace {project.root}"

    assert "only the folder of some chat" in wb.chat(add)
    assert "ask the agent" in wb.chat("fresh add app.cfg Port 8000")
    record_chat_folder(wb.home, project.root)
    assert f"such as `{project.root}`" in wb.chat("fresh add app.cfg Port 8000")
    assert "Saved in" in wb.chat(add)
    assert "`The API's port is 8000`" in wb.chat("fresh")
    assert "leads outside" in wb.chat(f"fresh add {wb.home.path}/config.yaml Model", chat="recorded")


def test_a_messaging_chat_may_name_the_configured_folder(wb, project):
    project.write("app.cfg", "port = 8000\n")
    wb.home.configure({"terminal.cwd": str(project.root)})

    assert "Saved in" in wb.chat(f"fresh add app.cfg Port 8000 --workspace {project.root}")


def test_the_panel_names_its_workspace(wb, project, tmp_path):
    project.write("app.yaml", CONFIG)
    record_chat_folder(wb.home, tmp_path)
    body = {"source_path": "app.yaml", "fact": "Queue is redis", "key": "queue.kind", "lines": None}

    assert "`workspace`" in wb.post("/fresh/add", body).json()["error"]["message"]
    assert "full path" in wb.post("/fresh/add", body | {"workspace": "."}).json()["error"]["message"]
    note = wb.post("/fresh/add", body | {"workspace": str(project.root)}).json()

    assert shlex.split(note["undo"]) == ["wb", "fresh", "forget", "1", "--workspace", str(project.root)]
    assert wb.get("/fresh/check", workspace=str(project.root)).json()["items"][0]["line"] == 2
    assert wb.get("/fresh/workspaces").json()["items"] == [
        {"path": str(project.root), "notes": 1},
        {"path": str(tmp_path), "notes": 0},
    ]
    assert wb.post("/fresh/forget", {"note_id": 1}).json()["fact"] == "Queue is redis"


def test_a_workspace_holds_only_so_many_notes(wb, project):
    wb.set(freshness_max_notes=1)
    project.note("api/app.cfg", "port = 8000\n")

    assert wb.fails("fresh add api/app.cfg Another")["code"] == "over_limit"
    assert wb.ok("fresh add app.cfg Another", cwd=project.root / "api")["id"] == 2


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        (["x" * 301], "over_limit", "300"),
        ([" "], "invalid", "blank"),
        (["Fact", "--quote", " "], "invalid", "blank"),
        (["Fact", "--lines", "3-2"], "invalid", "12-14"),
        (["Fact", "--lines", "9"], "invalid", "ends at line 3"),
        (["Fact", "--lines", "1", "--key", "queue"], "invalid", "only one anchor"),
        (["Fact", "--key", "queue..kind"], "invalid", "isn't a path"),
        (["Fact", "--key", "queue.name"], "not_found", "no such key"),
    ],
)
def test_a_bad_note_is_refused_with_its_cause(wb, project, words, code, cause):
    project.write("app.yaml", CONFIG)

    error = wb.fails("fresh add app.yaml", *words)

    assert error["code"] == code
    assert cause in error["message"]
    assert wb.ok("fresh list")["total"] == 0


def test_a_folder_whose_name_is_not_unicode_is_refused_and_harms_no_turn(wb, project, new_chat):
    project.note("app.cfg", "port = 8000\n")
    folder = project.root / os.fsdecode(b"caf\xe9")
    folder.mkdir()

    assert "Unicode" in wb.fails("fresh list", cwd=folder)["message"]
    assert new_chat(folder).say("Which port?") == []


def test_the_database_holds_nothing_of_the_source(wb, project):
    content = 'colour = "ultramarine"\nshape = "heptagon"\n'
    for anchor in (), ("--quote", "ultramarine"), ("--lines", "2"), ("--key", "shape"):
        note = project.note("look.toml", content, *anchor, fact="It has a look")
    project.after(note, content + "ultramarine heptagon\n")

    with closing(sqlite3.connect(wb.env.db.path)) as database:
        dump = "\n".join(database.iterdump())

    assert "It has a look" in dump
    assert "ultramarine" not in dump
    assert "heptagon" not in dump


def test_people_read_what_changed_and_what_to_do(wb, project):
    project.write("app.yaml", CONFIG)
    assert "Any edit to the file" in wb.text("fresh add app.yaml It has a queue")
    wb.text("fresh add app.yaml Queue is redis --key queue.kind")
    wb.text("fresh add app.yaml Queue settings --lines 1-3")
    project.write("app.yaml", "# Queues\n" + CONFIG)

    assert wb.text("fresh").splitlines() == [
        f"3 notes in {project.root}: 1 STALE, 2 FRESH",
        "- #1 It has a queue",
        "  STALE app.yaml, whole file (the file changed)",
        "- #2 Queue is redis",
        "  FRESH app.yaml:3, key queue.kind",
        "- #3 Queue settings",
        "  FRESH app.yaml:2-4",
        "",
        "FRESH means that the source is unchanged, not that the fact is true.",
        (
            "If the fact still holds: hermes wb fresh confirm ID. If not: hermes wb fresh edit ID FACT, "
            "or hermes wb fresh forget ID."
        ),
    ]
    assert "hermes wb fresh confirm 1." in wb.text("fresh add app.yaml It has a queue")
    assert "Accepted the source" in wb.text("fresh confirm 1")
    assert "Undo: hermes wb fresh restore 1" in wb.text("fresh forget 1")


def test_forgetting_a_fact_names_the_note_that_has_it_too(wb, project):
    note = project.note("a.txt", "port 8000\n")
    wb.ok("memory add memory", note["fact"])

    assert f"wb fresh forget {note['id']}" in wb.text("forget --yes port 8000")
