"""Real chats, in Hermes' own agent loop."""

from pathlib import Path

import pytest

from dev.harness import EASY_COMPACTION, Gateway, call
from dev.harness.gateway import Chat
from workbench.scratchpad.hooks import NOTICE, RULE

pytestmark = pytest.mark.host
HOUR = 60 * 60


def asker(model):
    def ask(chat, action, name=None, **arguments):
        model.chat.queue(call("scratchpad", action=action, name=name or "", **arguments), "Done.")
        chat.say("Go on.")
        return model.chat.last.tool_results[-1]

    return ask


def test_two_chats_from_the_first_draft_to_deletion(wb, home, model):
    home.configure({**EASY_COMPACTION, "compression.in_place": False, "memory.nudge_interval": 0})
    ask, target = asker(model), home.workspace / "menu.html"
    with Gateway(home) as gateway:
        chat = gateway.chat()
        created = gateway.call("session.create", cwd=str(home.workspace), source="desktop")
        desktop = Chat(gateway, created["session_id"], created["stored_session_id"])

        path = Path(ask(chat, "write", "menu.html", content="soup\nbread\n")["path"])
        other = Path(ask(desktop, "write", "notes.md", content="elsewhere")["path"])
        assert ask(desktop, "read", "menu.html")["error"]["code"] == "not_found"

        path.write_text("soup\nrye bread\n")
        assert "+rye bread" in ask(chat, "write", "menu.html", content="stew\n")["error"]["message"]
        assert '"menu.html": edited, version 2' in model.chat.last.user
        ask(chat, "patch", "menu.html", old_text="soup", new_text="stew")
        assert path.read_text() == "stew\nrye bread\n"
        ask(chat, "restore", "menu.html", version=1)
        ask(chat, "promote", "menu.html", path=str(target))
        assert path.read_text() == target.read_text() == "soup\nbread\n"
        assert ask(chat, "open", "menu.html")["shown"] == "path"

        shown = ask(desktop, "open", "notes.md")["shown"]
        opened = [event["payload"]["url"] for event in gateway.events if event["type"] == "preview.open"]
        has_viewer = "desktop_preview" in str(model.chat.last.tools)
        assert (shown, opened) == (("viewer", [str(other)]) if has_viewer else ("path", []))

        for _ in range(7):
            chat.say("Go on.")
        chat.pad(model)
        request = model.chat.last
        assert (len(request.texts("user")), request.text.count(RULE), request.text.count(NOTICE)) == (
            20,
            1,
            1,
        )

        first_id = chat.id
        chat.compress()
        assert [draft["name"] for draft in ask(chat, "list")["items"]] == ["menu.html"]
        assert (chat.id != first_id, model.chat.last.text.count(RULE)) == (True, 1)
        assert "menu.html" in chat.slash("/wb scratch list")

    wb.wait(2 * HOUR)
    assert wb.ok("scratch cleanup")["items"] == []
    assert home.hermes("sessions", "delete", desktop.id, "--yes").returncode == 0
    assert wb.ok("scratch cleanup")["items"] == [{"chat": desktop.id, "reason": "deleted", "drafts": 1}]
    assert (other.parent.exists(), path.exists(), target.exists()) == (False, True, True)


def test_a_chat_resumed_after_the_rule_was_turned_on_gets_it_once_under_tool_search(wb, home, model):
    home.configure({"tools.tool_search.enabled": "on"})
    wb.set(scratchpad_rule="never")
    with Gateway(home) as gateway:
        chat = gateway.chat()
        chat.say("Hello.")
        assert RULE not in model.chat.last.text
        wb.set(scratchpad_rule="once")
        assert asker(model)(chat, "write", "a.md", content="text")["version"] == 1
        assert ("scratchpad" in model.chat.last.tools, model.chat.last.text.count(RULE)) == (False, 1)

    assert home.hermes("chat", "-Q", "-q", "Again.", "--resume", chat.id).returncode == 0
    assert (len(model.chat.last.texts("user")), model.chat.last.text.count(RULE)) == (3, 1)


def test_a_chat_without_the_tool_is_not_told_the_rule(home, model):
    assert home.hermes("chat", "-Q", "-q", "Hello.", "--toolsets", "file").returncode == 0

    assert "read_file" in model.chat.last.tools
    assert RULE not in model.chat.last.text
