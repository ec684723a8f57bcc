"""Real chats, in Hermes' own agent loop."""

from pathlib import Path

import pytest

from dev.harness import EASY_COMPACTION, Gateway, call
from dev.harness.gateway import Chat
from dev.harness.waiting import wait_until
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


def test_the_rule_and_promote_follow_each_chats_tools_and_settings(wb, home, model, agent_in):
    def with_toolsets(*toolsets):
        known = {"known_plugin_toolsets.cli": ["workbench"]}
        home.configure({**known, "platform_toolsets.cli": list(toolsets)})
        return gateway.chat()

    ask = asker(model)
    home.configure({"tools.tool_search.enabled": "on"})
    with Gateway(home) as gateway:
        with_toolsets("file").say("Hello.")
        assert ("read_file" in model.chat.last.tools, RULE in model.chat.last.text) == (True, False)

        wb.set(scratchpad_rule="never")
        chat = with_toolsets("workbench")
        ask(chat, "write", "a.md", content="text")
        assert RULE not in model.chat.last.text

        wb.set(scratchpad_rule="once")
        assert "no file tools" in ask(chat, "promote", "a.md", path=str(home.workspace))["error"]["message"]
        assert ("scratchpad" in model.chat.last.tools, model.chat.last.text.count(RULE)) == (False, 1)

    # A process that ends with its only turn still does the cleanup that is due.
    wb.wait(-2 * HOUR)
    orphan = agent_in("gone").write("a.md", "text")
    wb.ok("scratch cleanup")
    assert home.hermes("chat", "-Q", "-q", "Again.", "--resume", chat.id).returncode == 0
    assert (len(model.chat.last.texts("user")), model.chat.last.text.count(RULE)) == (3, 1)
    assert not orphan.exists()


def test_a_parent_reads_what_its_subagent_drafted(home, model):
    def reply(request):
        if request.tool_results:
            return "Done."
        steps = {
            "Delegate.": call("delegate_task", goal="Draft the report."),
            "Draft the report.": call("scratchpad", action="write", name="report.md", content="Found it."),
            "Read.": call("scratchpad", action="read", name="report.md"),
        }
        return next((step for text, step in steps.items() if request.user.startswith(text)), "Noted.")

    model.chat.respond(reply)
    with Gateway(home) as gateway:
        chat = gateway.chat()
        chat.say("Delegate.")
        # The subagent works in the background, and its result starts a turn of its own.
        wait_until(
            lambda: any(
                event["type"] == "message.complete" and event["payload"]["text"].startswith("Noted.")
                for event in gateway.events
            )
        )
        chat.say("Read.")

    assert model.chat.last.tool_results[-1]["content"] == "Found it."
