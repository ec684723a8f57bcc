import sqlite3
import time
from contextlib import closing

import pytest

from workbench.core.files import file_lock
from workbench.scratchpad import cleanup, reports

HOUR = 60 * 60
DAY = 24 * HOUR


def stored_versions(wb):
    return wb.env.db.value("SELECT count(*) FROM draft_versions")


def cleanup_check(wb):
    return next(check for check in wb.json("doctor")[1]["items"] if check["name"] == "Scratchpad cleanup")


def test_only_a_deleted_chats_drafts_go_and_only_after_the_grace(wb, agent, agent_in, sessions):
    live, doomed = agent.write("notes.md", "live"), agent_in("chat-2").write("test_menu.py", "pass\n")
    promoted = wb.home.workspace / "test_menu.py"
    promoted.write_text("pass\n")
    stranger = live.parent.with_name("not-ours")
    stranger.mkdir()

    agent.end_turn()
    assert doomed.exists()
    wb.wait(HOUR + 1)
    agent.end_turn()

    assert not doomed.parent.exists()
    assert (live.exists(), promoted.exists(), stranger.exists()) == (True, True, True)
    assert cleanup_check(wb)["status"] == "ok"


def test_the_database_is_not_closed_under_a_cleanup(wb, agent, monkeypatch):
    agent.write("notes.md", "text")
    ended = []
    monkeypatch.setattr(cleanup, "_run", lambda env: (time.sleep(0.2), ended.append(env.home)))

    wb.hook("on_session_end")
    wb.app.close()

    assert ended == [wb.env.home]


def test_cleanup_runs_at_most_hourly_and_in_one_process(wb, agent, agent_in, sessions):
    agent.write("a.md", "live")
    sessions.create_session("chat-2", "cli")
    doomed = agent_in("chat-2").write("a.md", "text")
    wb.wait(2 * HOUR)
    agent.end_turn()
    sessions.delete_session("chat-2")

    wb.wait(HOUR - 60)
    agent.end_turn()
    wb.wait(120)
    with file_lock(wb.env.data / "cleanup.lock"):
        agent.end_turn()
    assert doomed.exists()

    agent.end_turn()
    assert not doomed.exists()


def test_cleanup_leaves_what_is_not_a_draft(wb, agent_in, sessions, tmp_path):
    path = agent_in("gone").write("a.md", "text")
    linked = agent_in("gone").write("link.md", "text")
    linked.unlink()
    linked.symlink_to(tmp_path)
    (path.parent / "assets").mkdir()
    wb.wait(2 * HOUR)

    assert "Removed 2 drafts of the deleted chat gone" in wb.text("scratch cleanup")
    assert sorted(left.name for left in path.parent.iterdir()) == ["assets", "link.md"]


def test_a_folder_goes_once_its_last_draft_is_past_restoring(wb, agent, sessions):
    path = agent.write("a.md", "text")
    agent("delete", "a.md")

    for _ in range(9):
        wb.wait(DAY)
        assert wb.ok("scratch cleanup")["items"] == []

    assert (path.parent.exists(), stored_versions(wb)) == (False, 0)


def test_one_obstructed_folder_does_not_stop_the_rest(wb, agent, agent_in, sessions, tmp_path):
    agent.write("a.md", "live")
    doomed, obstructed = (agent_in(chat).write("a.md", "text") for chat in ("gone", "linked"))
    obstructed.parent.symlink_to(obstructed.parent.rename(tmp_path / "moved"))
    wb.wait(2 * HOUR)

    agent.end_turn()

    assert (doomed.exists(), obstructed.exists()) == (False, True)


def test_a_compacted_chat_keeps_its_drafts_when_its_first_session_is_pruned(
    wb, agent, agent_in, sessions, compact
):
    agent.write("plan.md", "ship")
    compact("chat-1", "chat-1b")
    wb.wait(2 * HOUR)
    agent.end_turn()
    sessions.delete_session("chat-1")

    assert wb.ok("scratch cleanup")["items"] == []
    assert agent_in("chat-1b")("read", "plan.md")["content"] == "ship"


def test_drafts_outlast_a_rest_and_are_not_in_a_temp_folder(wb, agent, sessions):
    path = agent.write("plan.md", "ship")
    wb.wait(3 * DAY)

    agent.end_turn()

    assert path.is_relative_to(wb.home.path / "plugin-data")
    assert agent("read", "plan.md")["content"] == "ship"


@pytest.mark.parametrize("fault", ["missing", "corrupt", "renamed"])
def test_if_hermes_database_cannot_be_read_only_idle_chats_go(wb, agent, agent_in, fault):
    if fault == "corrupt":
        (wb.home.path / "state.db").write_bytes(b"not a database" * 100)
    if fault == "renamed":
        with closing(sqlite3.connect(wb.home.path / "state.db")) as connection:
            connection.execute("CREATE TABLE conversations (id)")
    wb.set(scratchpad_idle_days=10)
    active, idle = agent.write("a.md", "text"), agent_in("chat-2").write("a.md", "text")
    wb.wait(9 * DAY)
    agent.turn()

    assert "can't be read" in wb.text("scratch cleanup")
    assert wb.fails("scratch clear --deleted --yes")["code"] == "unavailable"
    assert [chat["exists"] for chat in wb.get("/scratch/chats").json()["items"]] == [None, None]
    assert [item.command for item in reports.attention(wb.env)] == ["wb scratch list --chat chat-2"]
    wb.wait(2 * DAY)
    assert wb.ok("scratch cleanup")["items"] == [{"chat": "chat-2", "reason": "idle", "drafts": 1}]
    assert (active.exists(), idle.exists()) == (True, False)
    assert [item.kind for item in reports.attention(wb.env)] == ["drafts_removed"]
    assert (wb.home.path / "state.db").exists() == (fault != "missing")


def test_reading_keeps_a_chat_active_but_browsing_the_panel_does_not(wb, agent, agent_in):
    for chat in ("chat-1", "chat-2"):
        agent_in(chat).write("a.md", "text")
    wb.wait(HOUR)

    agent("read", "a.md")
    wb.get("/scratch/read", chat="chat-2", name="a.md")

    assert [chat["id"] for chat in wb.get("/scratch/chats").json()["items"]] == ["chat-1", "chat-2"]


def test_a_database_with_none_of_our_chats_is_not_believed(wb, agent_in, sessions):
    paths = [agent_in(chat).write("a.md", "text") for chat in ("one", "two")]
    wb.wait(2 * HOUR)

    assert wb.ok("scratch cleanup")["items"] == []

    assert all(path.exists() for path in paths)
    check = cleanup_check(wb)
    assert (check["status"], "clear --deleted" in check["remedy"]) == ("problem", True)


@pytest.mark.parametrize(
    ("which", "left"), [("--chat chat-1", ["gone"]), ("--deleted", ["chat-1"]), ("--all", [])]
)
def test_clear_shows_first_and_then_removes_just_those(wb, agent, agent_in, sessions, which, left):
    paths = {chat: agent_in(chat).write("notes.md", chat) for chat in ("chat-1", "gone")}

    offer = wb.chat(f"scratch clear {which}")
    assert all(path.exists() for path in paths.values())
    done = wb.chat(offer.rpartition("`/wb ")[2].removesuffix("`"))

    assert done.startswith(f"Removed {2 - len(left)} draft")
    assert [chat for chat, path in paths.items() if path.parent.exists()] == left
    assert stored_versions(wb) == len(left)
    assert sessions.get_session("chat-1")


def test_clear_keeps_what_came_or_changed_after_it_was_shown(wb, agent):
    _, edited = agent.write("shown.md", "text"), agent.write("edited.md", "text")
    token = wb.ok("scratch clear --all")["confirm"]
    edited.write_text("more")
    agent.write("new.md", "text")

    assert "Kept edited.md" in wb.text(f"scratch clear --confirm {token}")

    assert agent.names() == ["edited.md", "new.md"]
    assert wb.fails("scratch clear --all --deleted")["code"] == "invalid"
    assert wb.chat("scratch clear", chat="chat-2") == "No drafts were removed."


def test_import_copies_devkits_drafts_and_is_safe_to_repeat(wb, agent, agent_in):
    assert "no devkit drafts" in wb.text("scratch import")
    source = wb.home.path / "plugin-data" / "devkit" / "sessions"
    originals = {
        ".reconcile.lock": b"",
        "chat-1/plan.md": b"plan\r\n",
        "chat-1/taken.md": b"devkit's",
        "chat-1/aux.py": b"pass",
        "chat-1/.stamp.json": b'{"last_active": 1}',
        "s-3f2a/.session": b"api:room 7\n",
        "s-3f2a/page.html": b"<p>",
    }
    for name, content in originals.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_bytes(content)
    agent.write("taken.md", "ours")

    first = {item["name"]: item["state"] for item in wb.ok("scratch import")["items"]}
    agent("patch", "plan.md", old_text="plan", new_text="better plan")
    again = wb.text("scratch import")

    assert first == {
        "aux.py": "skipped",
        "plan.md": "imported",
        "taken.md": "skipped",
        "page.html": "imported",
    }
    assert "Imported 0 drafts. 2 had been imported before." in again
    assert "reserved on Windows" in again
    assert [agent("read", name)["content"] for name in agent.names()] == ["better plan\r\n", "ours"]
    assert agent_in("api:room 7").names() == ["page.html"]
    assert {name: (source / name).read_bytes() for name in originals} == originals


@pytest.mark.parametrize(
    ("theirs", "ours", "after", "said"),
    [
        (365, None, 365, "now Workbench does too"),
        (365, 90, 90, "settings scratchpad_idle_days 365"),
        (30, None, 90, "settings scratchpad_idle_days 30"),
    ],
)
def test_devkits_idle_days_are_carried_over_or_named(wb, theirs, ours, after, said):
    wb.home.configure({"plugins.entries.devkit.settings.idle_days": theirs})
    if ours:
        wb.set(scratchpad_idle_days=ours)

    assert said in wb.text("scratch import")
    assert wb.env.settings.scratchpad_idle_days == after


def test_doctor_names_what_older_plugins_hold_even_once_they_are_disabled(wb):
    for name, content in {
        "plugin-data/devkit/sessions/chat-1/plan.md": "plan",
        "plugins/freshness-sidecar/plugin.yaml": "name: freshness-sidecar",
        "desktop-plugins/background-review-watch/index.js": "",
    }.items():
        (wb.home.path / name).parent.mkdir(parents=True)
        (wb.home.path / name).write_text(content)

    report = wb.text("doctor")
    wb.ok("scratch import")

    assert "devkit has 1 draft that Workbench hasn't imported" in report
    assert "doesn't import its notes" in report
    assert "Desktop has Background Review" in report
    assert "devkit has" not in wb.text("doctor")


def test_purge_reaches_files_old_versions_and_deleted_drafts(wb, agent):
    secret = "tulip-4471\nsecond line"
    live = agent.write("live.md", "key: tulip-0000\r\nsecond line\r\n")
    # Packed, no one version holds the text whole.
    agent("patch", "live.md", old_text="0000", new_text="4471")
    agent("patch", "live.md", old_text="4471", new_text="9999")
    live.write_text(f"typed by hand: {secret}")
    agent.write("deleted.md", secret)
    agent("delete", "deleted.md")
    agent.write("clean.md", "nothing")

    purged = wb.ok("purge --yes", secret)

    assert [trace["id"] for trace in purged["items"]] == ["chat-1/deleted.md", "chat-1/live.md"]
    assert [agent("read", "live.md", version=number)["content"] for number in (1, 2, 3, 4)] == [
        "key: tulip-0000\r\nsecond line\r\n",
        "key: [purged]\r\n",
        "key: tulip-9999\r\nsecond line\r\n",
        "typed by hand: [purged]",
    ]
    assert (live.read_text(), agent("read", "live.md")["version"]) == ("typed by hand: [purged]", 4)
    assert agent("read", "deleted.md", version=1)["content"] == "[purged]"


def test_the_pulse_moves_with_every_view_and_only_then(wb, agent, sessions):
    seen = [repr(reports.pulse(wb.env))]
    path = agent.write("a.md", "text")
    for change in (
        lambda: None,
        lambda: path.write_text("by hand"),
        lambda: sessions.set_session_title("chat-1", "Menu"),
        lambda: agent("delete", "a.md"),
        lambda: sessions.delete_session("chat-1"),
    ):
        change()
        seen.append(repr(reports.pulse(wb.env)))

    assert len(set(seen)) == len(seen)
    wb.ok("scratch list")
    assert repr(reports.pulse(wb.env)) == seen[-1]
    agent.write("b.md", "text")
    assert "1 draft in 1 chat" in wb.text()
