"""Naming a draft or a chat, copying between chats, and the drafts of subagents."""

import pytest


@pytest.fixture
def letter(agent, sessions):
    sessions.set_session_title("chat-1", "Letter to the landlord")
    path = agent.write("letter.md", "Dear Sir")
    agent("patch", "letter.md", old_text="Sir", new_text="Ms Roy")
    sessions.create_session("chat-2", "cli")
    return path


@pytest.fixture
def delegate(sessions, agent_in):
    def subagent(name, parent="chat-1", marker="_delegate_from"):
        sessions.create_session(name, "subagent", parent_session_id=parent, model_config={marker: parent})
        return agent_in(name)

    return subagent


def test_the_tool_names_the_command_that_brings_a_draft_along(wb, agent, agent_in, letter):
    today = agent_in("chat-2")
    assert "`/wb scratch copy letter.md`" in today.fails("read", "letter.md")["message"]
    assert "`/wb scratch copy NAME`" in today("list")["note"]
    assert "letter" not in str(today("list"))

    assert "with 2 versions" in wb.chat("scratch copy letter.md", chat="chat-2")

    assert '"letter.md": added' in today.turn()
    assert today.versions("letter.md") == agent.versions("letter.md")
    assert today("read", "letter.md", version=1)["content"] == "Dear Sir"
    today("patch", "letter.md", old_text="Dear", new_text="Hello")
    assert (today("read", "letter.md")["content"], letter.read_text()) == ("Hello Ms Roy", "Dear Ms Roy")


def test_a_copy_replaces_nothing_and_can_be_repeated_after_its_undo(wb, agent_in, letter):
    today, command = agent_in("chat-2"), "scratch copy letter.md --from landlord --chat chat-2"
    wb.ok(command)
    assert "already has" in wb.text(command)
    for typo in ("scratch copy letter.md --chat nothing", "scratch read letter.md --chat nothing"):
        assert "No chat has the title or id `nothing`" in wb.fails(typo)["message"]
    today("patch", "letter.md", old_text="Dear", new_text="Hello")

    assert "`--as NAME`" in wb.fails(command)["message"]
    assert wb.ok(command, "--as", "old.md")["name"] == "old.md"
    wb.ok("scratch delete letter.md --chat chat-2")
    wb.post("/scratch/copy", {"name": "letter.md", "from": "chat-1", "chat": "chat-2"})

    texts = [today("read", "letter.md", version=number)["content"] for number in range(1, 6)]
    assert texts == ["Dear Sir", "Dear Ms Roy", "Hello Ms Roy", "Dear Sir", "Dear Ms Roy"]


def test_copy_is_for_people(wb, agent_in, letter, monkeypatch):
    assert "No other chat" in wb.chat("scratch copy letter.md", chat="chat-1")
    assert agent_in("chat-2").fails("copy", "letter.md")["code"] == "invalid"
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-2")

    assert wb.fails("scratch copy letter.md")["code"] == "forbidden"
    assert wb.fails("scratch read letter.md")["code"] == "not_found"
    assert wb.fails("scratch read letter.md --chat l")["code"] == "forbidden"


def test_a_unique_name_needs_no_chat_and_a_shared_one_lists_its_chats(wb, agent_in, letter):
    assert wb.text("scratch read letter.md") == "Dear Ms Roy\n"
    wb.ok("scratch patch letter.md Dear Hello")
    other = agent_in("chat-2").write("letter.md", "another")

    error = wb.fails("scratch delete letter.md")

    assert error["code"] == "ambiguous"
    assert (
        "For the untitled chat, add `--chat chat-2`. For `Letter to the landlord`, add `--chat chat-1`."
        in error["message"]
    )
    assert (letter.read_text(), other.read_text()) == ("Hello Ms Roy", "another")
    assert "`--from chat-1`" in wb.chat("scratch copy letter.md", chat="chat-3")
    assert "1 version" in wb.chat("scratch copy letter.md --from last", chat="chat-3")
    assert "No chat has a draft" in wb.fails("scratch read other.md")["message"]


def test_restoring_by_name_does_not_take_a_live_draft_for_a_deleted_one(wb, agent_in, letter):
    agent_in("chat-2").write("letter.md", "another")
    agent_in("chat-2")("delete", "letter.md")

    assert wb.fails("scratch restore letter.md")["code"] == "ambiguous"
    assert wb.ok("scratch read letter.md")["content"] == "Dear Ms Roy"


def test_in_a_chat_you_can_read_another_chats_draft_but_not_change_it_by_mistake(wb, letter):
    read = wb.chat("scratch read letter.md", chat="chat-2")
    assert ("Dear Ms Roy" in read, "belongs to another chat" in read) == (True, True)
    letter.with_name("by hand.md").write_text("not yet recorded")
    assert "scratch copy letter.md" in wb.chat("scratch delete letter.md", chat="chat-2")
    wb.chat("scratch write letter.md new", chat="chat-2")

    assert letter.read_text() == "Dear Ms Roy"


def test_a_chat_is_named_by_its_title_or_as_the_last(wb, sessions, compact, delegate):
    titles = {"20260101_a": "Trip", "20260102_b": "Trip budget", "20260103_c": "Taxes 2025"}
    for chat, title in titles.items():
        sessions.create_session(chat, "cli")
        sessions.set_session_title(chat, title)
        wb.ok("scratch write a.md", title, "--chat", chat)
    compact("20260102_b", "20260104_d")
    sessions.set_session_title("20260104_d", "Trip budget #2")
    sessions.append_message("20260103_c", "user", "Hello again.")
    delegate("helper")

    def read(ref):
        return wb.json("scratch read a.md --chat", ref)[1]

    assert [read(ref)["content"] for ref in ("trip", "BUDGET", "last")] == [
        "Trip",
        "Trip budget",
        "Taxes 2025",
    ]
    assert "fits 2 chats: `20260101_a` (`Trip`), `20260104_d`" in read("tri")["error"]["message"]
    assert read("2025")["error"]["code"] == "not_found"


def test_without_hermes_database_the_last_chat_is_the_last_with_drafts(wb, agent):
    assert wb.fails("scratch write a.md text --chat last")["code"] == "not_found"
    agent.write("a.md", "text")

    assert wb.ok("scratch read a.md --chat last")["chat"] == "chat-1"


def test_a_chat_reads_its_subagents_drafts_and_no_others(wb, agent, agent_in, delegate, compact):
    helper = delegate("helper")
    path = helper.write("report.md", "found")
    delegate("deeper", "helper").write("detail.md", "deep")
    delegate("branch", marker="_branched_from").write("private.md", "no")
    agent.write("own.md", "mine")
    compact("chat-1", "chat-1b")
    parent = agent_in("chat-1b")
    path.write_text("the user's")

    assert parent("list")["subagents"] == ["deeper/detail.md", "helper/report.md"]
    assert "helper/report.md" in wb.chat("scratch list", chat="chat-1b")
    assert [parent("read", name)["content"] for name in ("report.md", "detail.md")] == ["the user's", "deep"]
    assert "A subagent has one" in parent.fails("delete", "report.md")["message"]
    assert helper.fails("write", "report.md", content="blind")["code"] == "stale"
    assert parent.fails("read", "private.md")["code"] == helper.fails("read", "own.md")["code"] == "not_found"
    assert parent.fails("read", "branch/private.md")["code"] == "invalid"


def test_subagents_with_drafts_of_one_name_are_told_apart(agent, delegate):
    for name in ("one", "two"):
        delegate(name).write("notes.md", name)

    assert "`one/notes.md`, `two/notes.md`" in agent.fails("read", "notes.md")["message"]
    agent.write("notes.md", "mine")
    assert [agent("read", name)["content"] for name in ("notes.md", "two/notes.md")] == ["mine", "two"]
