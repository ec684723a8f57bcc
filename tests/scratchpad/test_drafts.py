import stat
import unicodedata
from pathlib import Path

import pytest

from workbench.scratchpad import folder

LIMIT = 2 * 1024 * 1024


def test_a_page_and_two_revisions_are_one_file_with_three_versions(wb, agent):
    path = agent.write("menu.html", "<h1>Menu</h1>\n<p>Soup</p>\n")
    agent("patch", "menu.html", old_text="Soup", new_text="Stew")
    agent("patch", "menu.html", old_text="Menu", new_text="Lunch")

    assert agent.versions("menu.html") == [
        (3, "agent", "patch"),
        (2, "agent", "patch"),
        (1, "agent", "write"),
    ]
    assert path.read_text() == "<h1>Lunch</h1>\n<p>Stew</p>\n"
    assert list(wb.home.path.parent.rglob("menu*")) == [path]
    assert [stat.S_IMODE(p.stat().st_mode) for p in (path, path.parent)] == [0o600, 0o700]


def test_writing_the_same_text_adds_no_version(wb, agent):
    agent.write("plan.md", "ship")

    assert agent("write", "plan.md", content="ship")["change"] == "unchanged"
    assert "already has that text (version 1)" in wb.text("scratch write plan.md ship --chat chat-1")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../plan.md", "is a path"),
        ("/etc/plan.md", "is a path"),
        ("docs\\plan.md", "is a path"),
        ("..", "is a path"),
        ("C:plan.md", "not every system"),
        ("why?.md", "not every system"),
        ("two\nlines", "invisible"),
        ("plan\u202e.md", "invisible"),
        (".hidden", "starts with"),
        ("plan.", "ends with"),
        ("plan.md ", "ends with"),
        ("NUL", "reserved on Windows"),
        ("com1.tar.gz", "reserved on Windows"),
        ("é" * 65, "longer than 128 bytes"),
    ],
)
def test_a_name_that_is_not_plain_is_refused_with_its_cause(wb, agent, name, cause):
    error = agent.fails("write", name, content="x")

    assert (error["code"], cause in error["message"]) == ("invalid", True)
    assert not (wb.env.data / "drafts").exists()


def test_names_that_are_one_file_elsewhere_are_one_draft_or_refused(agent):
    path = agent.write("Résumé 2.md", "one")

    clash = agent.fails("write", "RÉSUMÉ 2.MD", content="two")
    agent.write(unicodedata.normalize("NFD", "Résumé 2.md"), "three")

    assert (clash["code"], "`Résumé 2.md`" in clash["message"]) == ("conflict", True)
    assert "Did you mean `Résumé 2.md`?" in agent.fails("read", "résumé 2.md")["message"]
    assert [(file.name, file.read_text()) for file in path.parent.iterdir()] == [("Résumé 2.md", "three")]


@pytest.mark.parametrize("action", ["read", "write", "delete", "open", "restore"])
def test_a_link_in_a_drafts_place_is_never_followed(agent, tmp_path, action):
    path, other = agent.write("plan.md", "ours"), tmp_path / "other.txt"
    other.write_text("theirs")
    path.unlink()
    path.symlink_to(other)

    error = agent.fails(action, "plan.md", **({"content": "new"} if action == "write" else {}))

    assert (error["code"], "symbolic link" in error["message"]) == ("forbidden", True)
    assert (other.read_text(), path.is_symlink()) == ("theirs", True)
    assert agent("read", "plan.md", version=1)["content"] == "ours"


def test_a_link_in_a_folders_place_is_refused_and_hides_no_other_chat(wb, agent, agent_in, tmp_path):
    place = agent.write("plan.md", "ours").parent
    agent_in("chat-2").write("notes.md", "fine")
    place.symlink_to(place.rename(tmp_path / "moved"))
    (place / "private.txt").write_text("theirs")

    assert agent.fails("read", "private.txt")["code"] == "forbidden"
    assert {draft["name"] for draft in wb.ok("scratch list")["items"]} == {"plan.md", "notes.md"}


def test_a_draft_holds_two_megabytes_and_no_more(agent):
    path = agent.write("big.txt", "a" * LIMIT)

    assert agent.fails("write", "big.txt", content="a" * (LIMIT + 1))["code"] == "over_limit"
    assert agent.fails("write", "big.txt", content="é" * (LIMIT // 2 + 1))["code"] == "over_limit"
    growing = agent.fails("patch", "big.txt", old_text="a", new_text="b" * 100_000, replace_all=True)
    assert growing["code"] == "over_limit"
    assert path.stat().st_size == LIMIT


def test_a_file_grown_past_the_limit_by_hand_is_left_as_it_is(agent):
    path = agent.write("big.txt", "small")
    path.write_text("a" * (LIMIT + 1))

    assert agent.fails("write", "big.txt", content="new")["code"] == "over_limit"
    assert agent.fails("delete", "big.txt")["code"] == "over_limit"
    assert path.stat().st_size == LIMIT + 1


def test_a_full_chat_takes_no_new_draft(agent, monkeypatch):
    monkeypatch.setattr(folder, "MAX_DRAFTS", 1)
    agent.write("one.md", "1")

    assert agent.fails("write", "two.md", content="2")["code"] == "over_limit"
    assert agent("write", "one.md", content="again")["version"] == 2


def test_the_agent_reads_a_large_draft_in_parts_and_people_get_it_whole(wb, agent, monkeypatch):
    text = "".join(f"line {number} é\n" for number in range(4000)) + "x" * 30_000
    agent.write("long.txt", text)

    parts = [agent("read", "long.txt")]
    while offset := parts[-1].get("next_offset"):
        parts.append(agent("read", "long.txt", offset=offset))

    assert "".join(part["content"] for part in parts) == text
    assert parts[0]["content"].endswith("\n")
    assert max(len(part["content"]) for part in parts) == 20_000
    assert wb.get("/scratch/read", chat="chat-1", name="long.txt").json()["content"] == text
    assert wb.text("scratch read long.txt --chat chat-1") == text + "\n"
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-1")
    assert f"--offset {parts[0]['next_offset']}" in wb.text("scratch read long.txt")


def test_a_file_that_is_not_utf8_names_the_cause_and_can_be_rolled_back(agent):
    path = agent.write("plan.md", "café")
    path.write_bytes("café crème".encode("utf-16"))

    assert "Save it as UTF-8" in agent.fails("read", "plan.md")["message"]
    agent("restore", "plan.md")
    assert path.read_text() == "café"


def test_two_chats_keep_drafts_of_one_name_apart(wb, agent, agent_in, sessions):
    sessions.set_session_title("chat-1", "Trip `plans`")
    agent.write("notes.md", "first")
    agent_in("chat-2").write("notes.md", "second")

    assert agent("read", "notes.md")["content"] == "first"
    assert "second" in wb.chat("scratch read notes.md", chat="chat-2")
    assert wb.chat("scratch", chat="chat-1").count("notes.md") == 1
    assert agent_in("chat-3")("list")["elsewhere"] == 2
    assert "Other chats hold 2 drafts: `/wb scratch list --all`" in wb.chat("scratch list", chat="chat-3")
    everything = wb.chat("scratch list")
    assert "`Trip ｀plans｀` (`--chat chat-1`)\n- `notes.md`" in everything
    assert "Untitled (`--chat chat-2`)\n- `notes.md`" in everything


def test_an_empty_scratchpad_says_how_to_start(wb):
    assert "put that in the scratchpad" in wb.text("scratch")


@pytest.mark.parametrize("command", ["write a.md new", "delete a.md", "restore a.md", "clear --yes"])
def test_where_the_chat_is_unknown_a_command_asks_for_it(wb, agent, command):
    path = agent.write("a.md", "old")

    assert "`--chat " in wb.chat(f"scratch {command}")
    assert path.read_text() == "old"


def test_a_chat_is_named_by_a_unique_prefix_and_an_exact_id_wins(wb, sessions):
    sessions.create_session("chat-10", "cli")
    sessions.create_session("other-77", "cli")
    wb.ok("scratch write a.md ten --chat chat-10")

    assert wb.ok("scratch write b.md text --chat OTH")["chat"] == "other-77"
    assert wb.fails("scratch read a.md --chat chat-1")["code"] == "not_found"
    assert wb.fails("scratch read a.md --chat chat")["code"] == "ambiguous"
    assert "Hermes has no chat with that id" in wb.text("scratch write c.md text --chat mistyped")


def test_the_agent_stays_in_its_own_chat_in_its_shell_too(wb, agent, agent_in, monkeypatch):
    agent_in("chat-2").write("theirs.md", "private")
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-1")

    assert wb.ok("scratch write mine.md text")["author"] == "agent"
    for command in ("read theirs.md --chat chat-2", "list --all", "clear --yes", "import", "cleanup"):
        assert wb.fails(f"scratch {command}")["code"] == "forbidden"
    assert agent.fails("list", all=True)["code"] == "invalid"
    assert agent_in(None).fails("list")["code"] == "forbidden"


@pytest.mark.parametrize("chat", ["../../escape", "Mixed Case", "con", "x" * 200])
def test_any_chat_id_gets_a_folder_inside_the_scratchpad(wb, agent_in, chat):
    path = agent_in(chat).write("a.md", "text")

    assert path.parent.parent == wb.env.data / "drafts"
    assert path.parent.name.startswith("chat.")
    assert wb.ok("scratch read a.md --chat", chat)["content"] == "text"


def test_drafts_follow_compaction_but_not_branches_or_subagents(wb, agent, agent_in, sessions, compact):
    agent.write("plan.md", "ship")
    compact("chat-1", "chat-1b")
    compact("chat-1b", "chat-1c")
    for child, marker in [("branch", "_branched_from"), ("subagent", "_delegate_from")]:
        sessions.create_session(child, "cli", parent_session_id="chat-1", model_config={marker: "chat-1"})

    assert agent_in("chat-1c")("read", "plan.md")["content"] == "ship"
    assert agent_in("branch").names() == agent_in("subagent").names() == []
    [chat] = wb.get("/scratch/chats").json()["items"]
    assert (chat["id"], chat["session"], chat["exists"]) == ("chat-1", "chat-1c", True)


def test_the_files_are_found_again_after_the_database_is_moved_aside(wb, agent_in, sessions):
    sessions.create_session("API room 7", "api_server")
    for chat in ("chat-1", "API room 7", "API room 8"):
        agent_in(chat).write("plan.md", chat)
    wb.app.close()
    wb.env.db.path.unlink()

    assert "3 drafts in 3 chats" in wb.text()
    assert {"chat-1", "API room 7"} < {draft["chat"] for draft in wb.ok("scratch list")["items"]}
    for chat in ("chat-1", "API room 7", "API room 8"):
        assert agent_in(chat)("read", "plan.md")["content"] == chat
    assert wb.ok("scratch list")["total"] == 3


def test_each_change_names_the_command_that_takes_it_back(wb):
    def undo(reply):
        return wb.chat(reply.rpartition("Undo: `/wb ")[2].removesuffix("`"))

    created = wb.chat("scratch write “my plan.md” ship it", chat="chat-1")
    path = Path(wb.ok("scratch list")["items"][0]["path"])

    undo(wb.chat("scratch patch “my plan.md” ship test", chat="chat-1"))
    assert path.read_text() == "ship it"
    deleted = undo(created)
    assert not path.exists()
    undo(deleted)
    assert path.read_text() == "ship it"


def test_a_name_that_reads_like_a_command_is_never_offered_or_respelled_as_one(wb, agent):
    agent.write("wb notes.md", "text")
    agent("delete", "wb notes.md")
    command = "scratch read 'wb notes.md' --chat chat-1"

    [step] = wb.fails(command)["advice"]["steps"]

    assert (step["command"], step["arguments"]) == ("scratch restore", ["wb notes.md"])
    assert wb.chat(command).startswith("`wb notes.md` was deleted")
    assert wb.terminal(command).err.startswith("`wb notes.md` was deleted")
