import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.panel import MARKUP, Panel, screenshot
from tests.browser.scene import write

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


@pytest.mark.main_path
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
    panel.inspect("scratchpad-overtaken")
    editor.press("Control+s")
    panel.said("made meanwhile is kept too")
    expect(editor).to_have_value("Tea\nMine, again\n")
    assert file.read_bytes() == b"Tea\r\nMine, again\r\n"

    panel.go("Versions")
    panel.root.get_by_role("button", name="v3 Patched by the agent").click()
    expect(panel.root.locator(".wb-diff ins")).to_have_text("Tea")
    panel.go("Its text")
    expect(panel.root.locator(".wb-source")).to_have_text("Tea Mine")
    panel.go("Against current")
    expect(panel.root.locator(".wb-diff ins")).to_have_text(", again")
    panel.button("Restore v3").click()
    expect(panel.toast).to_contain_text("Restored version 3")
    assert file.read_bytes() == b"Tea\r\nMine\r\n"
    panel.toast.get_by_role("button", name="Undo").click()
    panel.shows("Version 6")
    assert file.read_bytes() == b"Tea\r\nMine, again\r\n"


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


def test_edits_of_the_same_line_can_both_be_kept_and_survive_a_reload(wb, panel):
    file = write(wb, "plan.md", "Ship on Monday.\n")
    panel.open("Scratchpad")
    panel.button("Edit").click()
    panel.field("Text of plan.md").fill("Ship on Friday.\n")
    wb.tool("scratchpad", action="patch", name="plan.md", old_text="Monday", new_text="Tuesday")

    panel.page.reload()
    expect(panel.field("Text of plan.md")).to_have_value("Ship on Friday.\n")
    panel.button("Save").click()
    panel.button("Keep both").click()

    panel.said("saved as plan-mine-v2.md")
    assert file.read_text() == "Ship on Tuesday.\n"
    assert file.with_name("plan-mine-v2.md").read_text() == "Ship on Friday.\n"


def test_a_second_save_of_a_draft_follows_the_first(wb, panel):
    file = write(wb, "plan.md", "None")
    panel.open("Scratchpad")
    panel.button("Edit").click()

    with panel.holding("/scratch/write"):
        for typed in ("One", "One, two"):
            panel.field("Text of plan.md").fill(typed)
            panel.page.keyboard.press("Control+s")

    panel.until(lambda: file.read_text() == "One, two")


def test_a_second_click_deletes_no_other_draft(wb, panel):
    files = [write(wb, name, "Text") for name in ("a.md", "b.md", "c.md")]
    panel.open("Scratchpad")

    panel.button("Delete a.md").hover()
    panel.page.mouse.down()
    panel.page.mouse.up()
    expect(panel.button("Restore a.md")).to_be_attached()
    panel.page.mouse.down(click_count=2)
    panel.page.mouse.up(click_count=2)

    panel.rest()
    assert [file.exists() for file in files] == [False, True, True]


def test_the_search_and_the_version_being_read_survive_a_reload(wb, panel):
    for name, text in [("notes.md", "Notes"), ("notes.md", "More"), ("plan.md", "One"), ("plan.md", "Two")]:
        write(wb, name, text)
    panel.open("Scratchpad")
    search, drafts = panel.root.get_by_role("searchbox"), panel.region("Drafts by chat")
    drafts.get_by_role("button", name="plan.md v2").click()
    panel.go("Versions")
    panel.root.get_by_role("button", name="v1 Written").click()
    search.press_sequentially("plan")
    panel.page.wait_for_url("**search=plan*")

    panel.page.reload()

    expect(panel.button("Restore v1")).to_be_enabled()
    expect(search).to_have_value("plan")
    expect(drafts).not_to_contain_text("notes.md")
    search.clear()
    drafts.get_by_role("button", name="notes.md v2").click()
    panel.go("Versions")
    expect(panel.button("Restore v2")).to_be_disabled()


def test_a_draft_in_another_encoding_is_restored_from_its_versions(wb, panel):
    file = write(wb, "plan.md", "Café")
    file.write_bytes("Café crème".encode("cp1252"))
    panel.open("Scratchpad")

    panel.root.get_by_role("button", name="v1 Written").click()
    panel.button("Restore v1").click()

    expect(panel.root.locator(".wb-source")).to_have_text("Café")
    assert file.read_text("utf-8") == "Café"


@pytest.mark.main_path
def test_a_draft_is_previewed_copied_downloaded_and_saved_to_a_folder(wb, panel, tmp_path):
    content = f"# Café\r\n\r\n{MARKUP}\r\n"
    write(wb, "plan.md", content)
    (tmp_path / "plan.md").write_text("Older.")
    panel.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    panel.open("Scratchpad", "Preview")

    preview = panel.root.frame_locator("iframe").frame_locator("iframe")
    expect(preview.get_by_role("heading")).to_have_text("Café")
    expect(preview.get_by_role("paragraph")).to_have_text(MARKUP)
    screenshot(panel.page, "scratchpad-markdown")
    panel.go("Source")
    panel.button("Copy").click()
    panel.said("Copied")
    assert panel.page.evaluate("navigator.clipboard.readText()") == content.replace("\r", "")
    with panel.page.expect_download() as download:
        panel.button("Download").click()
    assert download.value.path().read_bytes() == content.encode()

    panel.button("Save to a folder").click()
    panel.field("Folder").fill(str(tmp_path))
    panel.button("Save there").click()
    expect(panel.root.get_by_role("alert")).not_to_contain_text("--")
    panel.inspect("scratchpad-folder")
    assert (tmp_path / "plan.md").read_text() == "Older."
    panel.button("Replace the file").click()
    panel.said("is kept as version")
    assert (tmp_path / "plan.md").read_bytes() == content.encode()
