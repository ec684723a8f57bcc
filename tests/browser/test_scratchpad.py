import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.panel import MARKUP, Panel, screenshot

PAGE = """<!doctype html>
<title>Launch</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 3rem; }
  h1 { color: #1d52d8; }
</style>
<!-- The hero comes first. -->
<h1 class="hero">Ship it on Friday</h1>
<p>A long line that goes on until it has to wrap, since the editor must break it where the viewer does.</p>
"""
TEXT_HEIGHT = """area => {
    area.style.height = 0;
    const height = area.scrollHeight;
    area.style.height = "";
    return height;
}"""


@pytest.fixture
def chat(home):
    """Makes a chat in Hermes' own database."""
    from hermes_state import SessionDB

    sessions = SessionDB(home.path / "state.db")

    def titled(chat_id, title):
        sessions.create_session(chat_id, "cli")
        sessions.set_session_title(chat_id, title)
        return chat_id

    yield titled
    sessions.close()


def write(wb, name, content, chat="chat-1"):
    return Path(wb.tool("scratchpad", chat=chat, action="write", name=name, content=content)["path"])


def test_a_draft_is_edited_beside_the_agent_and_restored(wb, panel, chat):
    chat("chat-1", MARKUP)
    file = write(wb, "plan.md", f"Café\r\n{MARKUP}\r\n")
    panel.open("Scratchpad")
    expect(panel.root.locator(".wb-source")).to_contain_text(MARKUP)
    expect(panel.root.locator("img, b")).to_have_count(0)

    panel.button("Edit").click()
    editor = panel.root.get_by_role("textbox", name="Text of plan.md")
    editor.fill("Café\nMine\n")
    editor.press("Control+s")
    panel.shows("Version 2 by you")
    assert file.read_bytes() == "Café\r\nMine\r\n".encode()

    editor.fill("Café\nMine, again\n")
    wb.tool("scratchpad", action="patch", name="plan.md", old_text="Café", new_text="Tea")
    panel.refresh()
    panel.shows("The agent saved version 3 while you were editing")
    expect(editor).to_be_focused()
    expect(editor).to_have_value("Café\nMine, again\n")
    expect(panel.button("Save")).to_be_disabled()
    panel.inspect("scratchpad-overtaken")
    panel.button("Save mine").click()
    panel.shows("Version 4 by you")
    assert file.read_bytes() == "Café\r\nMine, again\r\n".encode()

    panel.go("Versions")
    panel.root.get_by_role("button", name="v3 Patched by the agent").click()
    expect(panel.root.locator(".wb-diff ins")).to_have_text("Tea")
    panel.button("Restore").click()
    expect(panel.toast).to_contain_text("Restored version 3")
    assert file.read_bytes() == b"Tea\r\nMine\r\n"
    panel.button("Undo").click()
    panel.shows("Version 6")
    assert file.read_bytes() == "Café\r\nMine, again\r\n".encode()


def test_drafts_are_deleted_and_cleared_and_a_title_opens_its_chat(wb, panel, chat):
    first = write(wb, "a.md", "Text", chat("chat-1", "Launch"))
    second = write(wb, "b.md", "Text")
    other = write(wb, "c.md", "Text", chat("chat-2", "Taxes"))
    orphan = write(wb, "d.md", "Text", "deleted-chat")
    panel.open("Scratchpad")

    panel.button("Delete a.md").click()
    expect(panel.button("Restore a.md")).to_be_visible()
    assert not first.exists()
    panel.button("Restore a.md").click()
    expect(panel.button("Delete a.md")).to_be_attached()
    assert first.read_text() == "Text"

    panel.button("Clear").click()
    panel.shows("Remove 1 draft of deleted chats")
    assert orphan.exists()
    panel.button("Remove").click()
    expect(panel.root).not_to_contain_text("Deleted chats")
    panel.button("Clear the drafts of Taxes").click()
    panel.button("Remove").click()
    expect(panel.root).not_to_contain_text("Taxes")
    assert [file.exists() for file in (first, second, other, orphan)] == [True, True, False, False]

    panel.button("Clear all").click()
    panel.shows("Remove 2 drafts in all")
    late = write(wb, "late.md", "Text")
    panel.button("Remove").click()
    expect(panel.toast).to_contain_text("Removed 2 drafts")
    assert [file.exists() for file in (first, second, late)] == [False, False, True]

    # The dashboard's chat page would start a terminal, so only the move to it is seen.
    panel.page.evaluate("() => { history.pushState = (_, __, url) => { window.opened = url } }")
    panel.button("Launch").click()
    assert panel.page.evaluate("opened") == f"/chat?resume=chat-1&profile={panel.profile}"


@pytest.fixture
def listener():
    """A server on loopback that notes each connection made to it."""
    connections = []

    class Noting(BaseHTTPRequestHandler):
        def handle(self):
            connections.append(self.client_address)

    with ThreadingHTTPServer(("127.0.0.1", 0), Noting) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", connections
        server.shutdown()


def test_a_preview_runs_no_script_and_opens_no_connection(wb, browser, server, listener):
    url, connections = listener
    page = f"""<link rel="preconnect" href="{url}"><meta http-equiv="refresh" content="0;{url}">
        <style>@import "{url}/a.css"; h1 {{ background: url({url}/b.png) }}</style>
        <h1>Static</h1><img src="{url}/c.png"><a href="{url}/d">Link</a>
        <iframe src="{url}/e"></iframe><form action="{url}/f"><button>Send</button></form>
        <p onclick="this.textContent = 'Ran'">Inert</p><script>fetch("{url}/g")</script>"""
    write(wb, "page.html", page)
    # Chromium reports all that it blocks as errors, which the `page` fixture would fail on.
    with browser.new_context() as context:
        panel = Panel(context.new_page(), server, wb.home.path.name)
        panel.open("Scratchpad", "Preview")
        preview = panel.root.frame_locator("iframe").frame_locator("iframe")
        preview.get_by_role("link").click()
        preview.get_by_role("button").click()
        preview.get_by_role("paragraph").click()

        expect(preview.get_by_role("paragraph")).to_have_text("Inert")
        assert preview.locator("h1").evaluate("() => origin") == "null"
        assert connections == []

        panel.page.evaluate("url => fetch(url).catch(() => {})", url)
        assert connections, "The listener would have noticed nothing."


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_scratchpad_is_accessible(wb, panel, chat, theme):
    write(wb, "old.txt", "Text", "deleted-chat")
    write(wb, "query.sql", "SELECT 1;", chat("chat-2", "Monthly report"))
    wb.env.db.execute("UPDATE draft_chats SET active_at = active_at - 40 * 86400")
    write(wb, "index.html", PAGE.replace("Friday", "Monday"), chat("chat-1", "Landing page for the launch"))
    write(wb, "index.html", PAGE)
    write(wb, "notes.md", "# Notes")
    panel.open("Scratchpad", theme=theme)

    expect(panel.root.locator("[data-token~=comment]")).to_have_text("<!-- The hero comes first. -->")
    panel.inspect(f"scratchpad-{theme}")
    panel.button("Edit").click()
    # The caret is where it seems to be only if the text area wraps as the lines under it do.
    assert panel.root.get_by_role("textbox").evaluate(TEXT_HEIGHT) == (
        panel.root.locator(".wb-source > div").bounding_box()["height"] + 16
    )
    panel.go("Preview")
    expect(panel.root.frame_locator("iframe").frame_locator("iframe").locator("h1")).to_be_visible()
    screenshot(panel.page, f"scratchpad-preview-{theme}")
    panel.go("Versions")
    panel.button("Clear all").click()
    panel.shows("Monday")
    panel.inspect(f"scratchpad-versions-{theme}")
