"""When an entry was saved, by whom, and what was said."""

import json
from contextlib import closing
from datetime import datetime

import pytest

from tests.stored.stores import agent, ref, rewording, seed
from workbench.journal import earlier_saves

OLD, NEW = "Standup is at 09:30", "Standup is at 10:00"


@pytest.fixture
def say(wb):
    from hermes_state import SessionDB

    def record(role, content, chat="chat-1", **more):
        sessions.create_session(chat, "telegram")
        sessions.append_message(chat, role, content, **more)

    with closing(SessionDB(wb.home.path / "state.db")) as sessions:
        yield record


@pytest.fixture
def corrected(wb, say):
    say("user", "Hello.")
    say("user", "We meet at half past nine.")
    agent(wb, action="add", content=OLD)
    say("assistant", "Noted.\n\nWorkbench: A notice, which is not the agent's answer.")
    say("user", "Thanks.")
    say("user", [{"type": "text", "text": "It moved to ten."}, {"type": "image_url"}], "chat-2")
    agent(wb, chat="chat-2", review=True, **rewording(OLD, NEW))


def test_why_tells_when_who_where_what_was_said_and_the_earlier_wordings(wb, corrected):
    story = wb.ok("memory why standup")

    told = [
        (each["text"], each["saved_by"], each["chat"], each["asked"].strip(), each["answered"])
        for each in (story, *story["earlier"])
    ]
    assert told == [
        (NEW, "review", "chat-2", "It moved to ten.", None),
        (OLD, "agent", "chat-1", "We meet at half past nine.", "Noted."),
    ]
    assert story["saved_at"] == wb.ok("history")["items"][0]["at"]
    assert f"Before that: {OLD}\nSaved by the agent " in wb.text("memory why standup")
    assert not any(b"half past" in path.read_bytes() for path in wb.env.data.glob("workbench.db*"))


def test_an_unknown_chat_and_the_agents_shell_get_only_their_own_words(wb, corrected, monkeypatch):
    replies = [wb.chat("memory why standup")]
    on_a_phone = wb.chat("memory why standup", chat="chat-1", platform="telegram")
    assert "half past nine" in on_a_phone
    assert "moved to ten" in on_a_phone
    assert "moved to ten" in wb.chat("memory why standup", chat="chat-1")
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-2")
    assert "moved to ten" in wb.text("memory why standup")
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-1")
    replies.append(wb.text("memory why standup"))

    assert not any("half past nine" in reply for reply in replies)
    assert not any("moved to ten" in reply for reply in replies)
    assert all("isn't shown here" in reply for reply in replies)


def test_why_says_what_it_cannot_tell(wb):
    seed(wb, OLD)
    agent(wb, action="add", content="Likes tea")

    assert "before the history that Workbench has" in wb.text("memory why standup")
    assert "Hermes has no record of that turn" in wb.text("memory why tea")
    assert [entry["saved_by"] for entry in wb.ok("memory entries")["items"]] == [None, "agent"]


def test_an_entry_keeps_its_age_through_a_move_an_undo_and_the_archive(wb):
    agent(wb, action="add", content=OLD)
    wb.wait(3 * 24 * 60 * 60)

    wb.ok("memory move", ref(OLD), "user")
    wb.ok("memory remove standup")
    wb.ok("undo")
    wb.ok("memory archive standup")
    wb.ok("memory recover standup")

    assert f"(19, by the agent 3 days ago) {OLD}" in wb.text("memory entries")


def test_an_approved_proposal_is_traced_to_the_turn_that_made_it(wb, say):
    wb.home.configure({"memory.write_approval": True})
    say("user", "We meet at half past nine.")
    proposal = agent(wb, action="add", content=OLD)["pending_id"]
    say("user", "Something else.")

    wb.ok("memory approve", proposal)

    story = wb.ok("memory why standup")
    assert (story["saved_by"], story["proposal"]) == ("agent", proposal)
    assert story["asked"] == "We meet at half past nine."
    assert "Proposed by the agent, and approved" in wb.text("memory why standup")


FREEZE = "Code freeze until 14 March"
ADDING = {"action": "add", "content": FREEZE}


@pytest.fixture
def recorded(say):
    def record(chat, day, arguments, **answer):
        at = datetime.fromisoformat(f"{day}T12:00Z").timestamp()
        function = {"name": "memory", "arguments": json.dumps(arguments)}
        say("user", "Remember the freeze.", chat, timestamp=at - 5)
        say("assistant", "", chat, tool_calls=[{"id": "call-1", "function": function}], timestamp=at)
        say("tool", json.dumps({"success": True} | answer), chat, tool_call_id="call-1", timestamp=at)

    return record


@pytest.mark.parametrize("arguments", [ADDING, {"operations": [rewording("Freeze", f" {FREEZE}\n")]}])
def test_an_older_entry_has_the_date_and_chat_of_the_call_that_saved_it(wb, recorded, say, arguments):
    recorded("refused", "2024-01-10", ADDING, success=False)
    recorded("repeated", "2024-01-20", ADDING, message="Entry already exists (no duplicate added).")
    recorded("garbled", "2024-01-25", ["memory"])
    say("assistant", "", tool_calls=["memory", {"function": {"name": "memory", "arguments": "{"}}])
    recorded("saving", "2024-03-02", arguments)
    recorded("later", "2024-03-09", ADDING)
    seed(wb, FREEZE, OLD)

    story = wb.ok("memory why freeze")

    assert (story["saved_at"][:10], story["chat"], story["change"]) == ("2024-03-02", "saving", None)
    assert "by Hermes' record of its chats.\nIn chat saving:\n  You: Remember" in wb.text("memory why freeze")
    assert [entry["saved_at"] for entry in wb.ok("memory entries")["items"]] == [story["saved_at"], None]
    [finding] = wb.ok("check")["items"]
    assert "its last day was 14 March 2024" in finding["evidence"]


def test_hermes_record_is_read_once_and_never_in_a_turn(wb, recorded, chat, monkeypatch):
    seed(wb, FREEZE, OLD)
    recorded("first", "2024-03-02", ADDING)
    read, real = [], earlier_saves.saves_between
    monkeypatch.setattr(earlier_saves, "saves_between", lambda *args: read.append(args[1:]) or real(*args))

    chat.say()
    agent(wb, action="add", content="Likes tea")
    assert read == []
    wb.ok("memory entries")
    assert earlier_saves.EarlierSaves().find(wb.env, FREEZE)[1] == "first"
    recorded("second", "2024-03-03", {"action": "add", "content": OLD})

    assert wb.ok("memory why standup")["chat"] == "second"
    assert read == [(0, 3), (3, 6)]
