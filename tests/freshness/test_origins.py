"""When an entry was saved, by whom, and what was said."""

from contextlib import closing

import pytest

from tests.stored.stores import agent, ref, rewording, seed

OLD, NEW = "Standup is at 09:30", "Standup is at 10:00"


@pytest.fixture
def say(wb):
    from hermes_state import SessionDB

    def record(role, content, chat="chat-1"):
        sessions.create_session(chat, "telegram")
        sessions.append_message(chat, role, content)

    with closing(SessionDB(wb.home.path / "state.db")) as sessions:
        yield record


@pytest.fixture
def corrected(wb, say):
    say("user", "Hello.")
    say("user", "We meet at half past nine.")
    agent(wb, action="add", content=OLD)
    say("assistant", "Noted.")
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


def test_a_messaging_chat_and_the_agents_shell_get_only_their_own_words(wb, corrected, monkeypatch):
    replies = [
        wb.chat("memory why standup", chat="chat-1", platform="telegram"),
        wb.chat("memory why standup"),
    ]
    assert "moved to ten" in wb.chat("memory why standup", chat="chat-1")
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-1")
    replies.append(wb.text("memory why standup"))

    assert ["half past nine" in reply for reply in replies] == [True, False, True]
    assert not any("moved to ten" in reply for reply in replies)
    assert all("shows only in that chat" in reply for reply in replies)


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
