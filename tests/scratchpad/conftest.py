import threading
from pathlib import Path

import pytest


class Agent:
    """The model's side of one chat: its tool, and its turns with the history that Hermes would keep."""

    def __init__(self, wb, chat):
        self.wb = wb
        self.chat = chat
        self.history = []

    def __call__(self, action, name=None, **arguments):
        result = self.wb.tool("scratchpad", chat=self.chat, action=action, name=name, **arguments)
        assert "error" not in result, result
        return result

    def fails(self, action, name=None, **arguments):
        return self.wb.tool("scratchpad", chat=self.chat, action=action, name=name, **arguments)["error"]

    def write(self, name, content):
        return Path(self("write", name, content=content)["path"])

    def names(self):
        return [draft["name"] for draft in self("list")["items"]]

    def versions(self, name):
        return [(item["version"], item["author"], item["action"]) for item in self("history", name)["items"]]

    def turn(self):
        """What the hooks add to the next message."""
        self.history.append({"role": "user", "content": "Go on."})
        answer = self.wb.hook("pre_llm_call", session_id=self.chat, conversation_history=self.history)
        told = (answer or {}).get("context", "")
        self.history[-1]["api_content"] = f"Go on.\n\n{told}"
        self.history.append({"role": "assistant", "content": "OK."})
        return told

    def end_turn(self):
        self.wb.hook("on_session_end", session_id=self.chat)
        for thread in threading.enumerate():
            if thread.name == "workbench-cleanup":
                thread.join()


@pytest.fixture
def agent_in(wb):
    return lambda chat: Agent(wb, chat)


@pytest.fixture
def agent(agent_in):
    return agent_in("chat-1")


@pytest.fixture
def sessions(home):
    """Hermes' own session store, with `chat-1` in it."""
    from hermes_state import SessionDB

    store = SessionDB(home.path / "state.db")
    store.create_session("chat-1", "cli")
    yield store
    store.close()


@pytest.fixture
def compact(sessions):
    """What Hermes records when compaction gives a chat a new session id."""

    def rotate(old, new):
        sessions.end_session(old, "compression")
        sessions.create_session(new, "cli", parent_session_id=old)

    return rotate
