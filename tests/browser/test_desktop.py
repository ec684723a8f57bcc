"""The built Desktop bundle, in a stand-in for the app's shell, on the real backend."""

import json
import re
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dev.harness import EASY_COMPACTION, REPOSITORY, Gateway, http_error, text, wait_until
from tests.browser.panel import WAIT_MS, assert_accessible, screenshot
from tests.browser.scene import furnish, stage, waiting, write
from tests.stored.stores import seed, stored
from workbench.watch.recorder import post_notice

STAND_IN = Path(__file__).with_name("desktop")


@pytest.fixture(scope="session")
def shell_script():
    esbuild = [
        REPOSITORY / "node_modules/.bin/esbuild",
        STAND_IN / "shell.tsx",
        "--bundle",
        "--jsx=automatic",
    ]
    return subprocess.run(esbuild, capture_output=True, encoding="utf-8", check=True).stdout


class Desktop:
    def __init__(self, page):
        self.page = page
        self.sidebar, self.main, self.pane = map(page.locator, ("nav", "main", "aside"))
        self.chip, self.tip = page.locator(".wb-chip"), page.get_by_role("tooltip")

    def call(self, method, argument=None):
        return self.page.evaluate(f"argument => app.{method}(argument)", argument)

    def chip_reads(self, pattern):
        """Send the event that a turn ends with, until the chip has caught up."""

        def reads():
            self.call("emit", {"type": "message.complete"})
            self.page.wait_for_timeout(100)
            return " ".join("".join(self.chip.all_text_contents()).split())

        with suppress(TimeoutError):
            wait_until(lambda: re.search(pattern, reads()), timeout=WAIT_MS / 1000)
        assert re.search(pattern, reads())

    def tip_has(self, *phrases):
        self.chip.hover()
        for phrase in phrases:
            expect(self.tip).to_contain_text(phrase)


@pytest.fixture
def start(page, server, home, shell_script):
    def started(*, newer, theme="dark", as_it_opens=False):
        page.emulate_media(color_scheme=theme)
        page.route("**/stand-in", lambda route: route.fulfill(path=STAND_IN / "window.html"))
        page.goto(f"{server.url}/stand-in")
        page.add_script_tag(content=shell_script)
        source = (REPOSITORY / "desktop/plugin.js").read_text("utf-8")
        desktop = Desktop(page)
        desktop.call(
            "load", {"source": source, "token": server.token, "profile": home.path.name, "newer": newer}
        )
        if not as_it_opens:
            desktop.call("arrange", {"statusBar": True, "pane": "scratchpad"})
        return desktop

    return started


@pytest.mark.parametrize(("newer", "theme"), [(False, "light"), (True, "dark")], ids=["oldest", "newest"])
def test_the_page_the_pane_and_a_draft_show_and_nothing_is_left_behind(wb, start, page, newer, theme):
    draft = wb.ok("scratch write main.py --chat chat-1", 'def main():\n    print("one")\n')
    desktop = start(newer=newer, theme=theme)
    assert page.evaluate("app.exported") == 95
    before = desktop.call("holdings")
    desktop.call("enable")

    desktop.sidebar.get_by_role("button", name="Workbench").click()
    for tab in ("Memory", "Scratchpad", "Freshness", "Watch", "Settings", "Overview"):
        desktop.main.get_by_role("tab", name=tab).first.click()
        expect(desktop.main.get_by_role("tabpanel", name=tab)).not_to_be_empty()
        expect(desktop.main.locator(".wb-loading")).to_have_count(0)
    desktop.call("runCommand", "Workbench: Freshness")
    expect(desktop.main).to_contain_text("No notes yet")

    desktop.pane.get_by_role("button", name="main.py v1").click()
    expect(desktop.main.get_by_role("heading", name="main.py")).to_be_visible()
    assert len(desktop.call("holdings")["tabs"]) == newer
    desktop.main.get_by_role("button", name="Edit").click()
    desktop.main.get_by_role("textbox", name="Text of main.py").fill('def main():\n    print("two")\n')
    assert_accessible(page)
    screenshot(page, f"desktop-draft-{theme}")
    desktop.main.get_by_role("button", name="Save", exact=True).click()
    expect(desktop.pane).to_contain_text("v2")
    assert Path(draft["path"]).read_text() == 'def main():\n    print("two")\n'

    wb.tool("scratchpad", action="write", name="more.md", content="More.")
    desktop.call("emit", {"type": "tool.complete"})
    expect(desktop.pane).to_contain_text("more.md")
    desktop.chip.click()
    expect(desktop.main).to_contain_text("No run is recorded yet")

    desktop.call("disable")
    wait_until(lambda: desktop.call("holdings") == before, f"only {before} to be held")
    expect(page.locator(".wb")).to_have_count(0)
    desktop.call("enable")
    expect(desktop.chip).to_have_text("review idle")
    expect(desktop.pane).to_contain_text("more.md")


def test_the_sidebar_counts_what_waits_and_the_palette_opens_the_queue(wb, start, page):
    furnish(wb)
    desktop = start(newer=False, theme="light")
    desktop.call("enable")
    expect(desktop.sidebar).to_contain_text("Workbench (9)")

    desktop.call("runCommand", "Workbench: Memory")
    expect(desktop.main.locator("ins").first).to_have_text("10:00")
    expect(desktop.main.get_by_role("listbox")).to_be_focused()
    page.keyboard.press("a")

    expect(desktop.sidebar).to_contain_text("Workbench (8)")
    assert "10:00 in the library" in (wb.home.path / "memories" / "MEMORY.md").read_text("utf-8")


def test_the_apps_toasts_never_contradict_each_other(wb, start, page):
    desktop = start(newer=True)
    desktop.call("enable")
    desktop.call("runCommand", "Workbench: Settings")
    approval, toasts = page.get_by_label("before memory changes"), page.locator("output")
    expect(approval).to_be_enabled()
    page.route("**/approval?*", lambda request: request.abort(), times=1)
    approval.click()
    expect(toasts).to_contain_text("isn't answering")

    approval.click()

    expect(toasts).to_have_text("Write approval for memory is on.")


def test_a_drafts_tab_keeps_its_edit_and_its_profile(wb, server, start):
    draft = wb.ok("scratch write plan.md Old --chat chat-1")
    other = server.home.profile(f"other-{wb.home.path.name}")
    desktop = start(newer=True)
    desktop.call("enable")
    desktop.pane.get_by_role("button", name="plan.md v1").click()
    desktop.main.get_by_role("button", name="Edit").click()
    desktop.main.get_by_role("textbox").fill("New")

    desktop.call("switchProfile", other.path.name)
    expect(desktop.pane).to_contain_text("No drafts yet")
    expect(desktop.main).to_contain_text("Switch back")
    expect(desktop.main.get_by_role("button", name="Save", exact=True)).to_have_count(0)

    desktop.call("switchProfile", wb.home.path.name)
    desktop.sidebar.get_by_role("button", name="Workbench").click()
    desktop.sidebar.get_by_role("button", name="plan.md").click()
    desktop.main.get_by_role("button", name="Save", exact=True).click()
    expect(desktop.pane).to_contain_text("v2")
    assert Path(draft["path"]).read_text() == "New"
    assert not list(other.path.rglob("plan.md"))


def test_without_a_backend_the_chip_reads_off_and_names_the_remedy(wb, home, start):
    home.configure({"plugins.enabled": []})
    desktop = start(newer=False)
    desktop.call("enable")

    expect(desktop.chip).to_have_text("workbench off")
    desktop.tip_has("plugins enable workbench")

    home.configure({"plugins.enabled": ["workbench"]})
    desktop.chip_reads("^review idle$")
    wb.set(background_watch=False, scratchpad=False)
    desktop.chip_reads("^$")
    expect(desktop.pane).to_contain_text("The scratchpad is off")


@pytest.mark.host
def test_the_chip_follows_real_reviews_and_compactions(wb, home, model, start, page):
    home.configure({**EASY_COMPACTION, "compression.abort_on_summary_failure": True})
    home.configure({"memory.nudge_interval": 8, "skills.creation_nudge_interval": 0})
    desktop = start(newer=False)
    desktop.call("arrange", {"right": False})
    desktop.call("enable")

    with Gateway(home) as gateway:
        chat = gateway.chat()
        chat.pad(model)
        desktop.call("focusChat", chat.id)
        desktop.chip_reads("^review idle 7t$")
        desktop.tip_has("after 1 more turn", "Skill reviewoff")
        screenshot(page, "desktop-chip-idle")

        model.review.queue(review := text("Nothing to save.").held())
        chat.say("The eighth turn.")
        desktop.chip_reads(r"^review running · \d+s$")
        page.wait_for_timeout(2_000)
        review.release()
        # No event tells of a review that saved nothing, and the slow poll is 20 seconds away.
        wait_until(lambda: wb.ok("watch")["review"]["state"] == "done")
        expect(desktop.chip).to_contain_text("review done", timeout=8_000)
        desktop.chip_reads(r"^review done \d+s ago 0t$")

        chat.compress()
        desktop.chip_reads("^compact done review done")
        desktop.tip_has(re.compile(r"16 → \d+ messages"))
        chat.pad(model)
        model.summary.queue(http_error(400, "No summaries today."))
        chat.compress()
        desktop.chip_reads("^compact failed review done")
        desktop.tip_has("summary_generation_aborted", "no changes")

        home.configure({"memory.nudge_interval": 1})
        brief = gateway.chat()
        model.review.queue(http_error(400, "The context is too long."))
        brief.say("Hello.")
        desktop.chip_reads("review failed")
        desktop.tip_has("The context is too long.")
        assert_accessible(page)
        screenshot(page, "desktop-chip-failed")

        model.review.queue(review := text("Too late.").held())
        brief.say("Again.")
        review.wait_for_request()
        home.configure({"memory.nudge_interval": 0})
        long = gateway.chat()
        long.pad(model)
        model.summary.queue(summary := text("Too late.").held())
        compress = {"id": 0, "method": "session.compress", "params": {"session_id": long.handle}}
        gateway.process.send(json.dumps({"jsonrpc": "2.0", **compress}))
        desktop.chip_reads(r"^compacting · \d+s review running")
        # The server's clock can't be moved on, so the runs are moved five hours back.
        wb.env.db.execute("UPDATE runs SET started_at = started_at - ?1, seen_at = seen_at - ?1", 5 * 3600)
        desktop.chip_reads("^compact stale review stale")
        gateway.kill()
    desktop.chip_reads("^compact interrupted review interrupted")
    review.release()
    summary.release()

    post_notice(wb.env, "reply_guard_recovered", None)
    post_notice(wb.env, "review_overlap", chat.id)
    desktop.chip_reads("^review overlap reply guard recovered")
    desktop.tip_has("agent.log")
    desktop.chip.click()
    expect(desktop.main.get_by_role("region", name="Receipt")).to_contain_text("Its process ended")
    assert_accessible(page)
    screenshot(page, "desktop-watch")


def test_our_keys_neither_end_the_agents_turn_nor_decide_its_tool_approval(wb, start, page):
    write(wb, "plan.md", "Text")
    stage(action="add", content="Lives in Lyno")
    desktop = start(newer=True)
    desktop.call("enable")
    desktop.call("arrange", {"split": True})
    desktop.call("askForApproval")
    split, press = page.locator("article"), page.keyboard.press

    desktop.pane.get_by_role("searchbox").fill("plan")
    press("Escape")
    desktop.pane.get_by_role("button", name="Delete plan.md").click()
    expect(desktop.pane.get_by_role("button", name="Restore plan.md")).to_be_attached()
    press("Escape")
    desktop.chip.focus()
    press("Escape")
    assert desktop.call("turn") == {"aborted": False, "approval": "waiting"}
    expect(desktop.tip).to_be_hidden()
    expect(desktop.pane.get_by_role("searchbox")).to_have_value("")

    split.get_by_role("tab", name="Memory").click()
    split.get_by_role("button", name="Edit").click()
    split.get_by_role("textbox").fill("Lives in Lyon")
    press("Control+Enter")
    expect(split).to_contain_text("Approved")
    assert (stored(wb), desktop.call("turn")) == (
        ["Lives in Lyon"],
        {"aborted": False, "approval": "waiting"},
    )

    page.get_by_label("Message").press("Escape")
    assert desktop.call("turn") == {"aborted": True, "approval": "denied"}


def test_the_pane_keeps_its_width_when_files_is_hidden(wb, start):
    desktop = start(newer=True)
    desktop.call("enable")

    desktop.call("arrange", {"files": False})

    expect(desktop.pane).to_contain_text("No drafts yet")
    assert desktop.pane.bounding_box()["width"] > 200


def test_as_the_app_opens_the_sidebar_counts_and_the_hidden_pane_does_not_poll(wb, start, page):
    page.clock.install()
    desktop = start(newer=True, as_it_opens=True)
    desktop.call("enable")
    expect(desktop.pane).to_contain_text("No drafts yet")
    polls = []
    page.on("requestfinished", lambda request: "/pulse" in request.url and polls.append(request))

    stage(action="add", content="Likes tea.")
    for _ in range(8):
        page.clock.run_for(5_000)
        page.wait_for_timeout(400)

    expect(desktop.sidebar).to_contain_text("Workbench (1)")
    assert 1 <= len(polls) <= 3


def test_the_palette_gives_the_queue_its_keys(wb, start, page):
    stage(action="add", content="Likes tea.")
    desktop = start(newer=True)
    desktop.call("enable")
    expect(desktop.sidebar).to_contain_text("Workbench (1)")
    desktop.call("runCommand", "Workbench: Memory")
    expect(desktop.main).to_contain_text("Likes tea.")
    desktop.call("runCommand", "Workbench: Settings")
    expect(desktop.main).to_contain_text("Reset all")

    desktop.call("runCommand", "Workbench: Memory")

    expect(desktop.main.get_by_role("listbox")).to_be_focused()
    page.go_back()
    expect(desktop.main).to_contain_text("Reset all")


def test_in_a_split_the_page_and_the_composer_each_keep_their_keys(wb, start, page):
    proposal = stage(action="add", content="Likes tea.")
    desktop = start(newer=True)
    desktop.call("enable")
    desktop.call("arrange", {"split": True})
    split, composer = page.locator("article"), page.get_by_label("Message")
    split.get_by_role("tab", name="Memory").click()
    expect(split.get_by_role("option", selected=True).last).to_contain_text("Likes tea.")

    desktop.main.click(position={"x": 5, "y": 400})
    page.keyboard.press("h")
    expect(composer).to_have_value("h")

    split.get_by_role("listbox").get_by_role("option").click()
    page.keyboard.press("r")
    expect(split).to_contain_text("Rejected")
    page.keyboard.press("u")
    expect(split.get_by_role("listbox")).to_contain_text("Likes tea.")
    expect(composer).to_have_value("h")
    assert waiting(wb) == [proposal]

    desktop.chip.click()
    expect(split).to_contain_text("No run is recorded yet")
    expect(page.locator(".wb-page")).to_have_count(1)


def test_two_connections_with_one_profile_name_share_no_text_and_no_write(wb, server, start):
    seed(wb, "Belongs to the laptop.")
    remote = server.home.profile(f"remote-{wb.home.path.name}")
    desktop = start(newer=True)
    desktop.call("enable")
    desktop.call("runCommand", "Workbench: Memory")
    desktop.main.get_by_role("button", name="Add entry").click()
    field = desktop.main.get_by_role("textbox", name="Text of the entry")
    field.fill("Typed for the laptop.")

    # The click lands before the page has heard of the other connection.
    desktop.main.get_by_role("button", name="Save", exact=True).evaluate(
        "(save, profile) => { app.switchConnection(profile); save.click() }", remote.path.name
    )
    expect(desktop.main).to_contain_text("0 of 2,200")
    expect(field).to_have_value("")
    assert not (remote.path / "memories/MEMORY.md").exists()

    desktop.call("switchConnection", None)
    expect(field).to_have_value("Typed for the laptop.")


def test_the_chip_asks_about_no_chat_of_another_profile(wb, start, page):
    asked = []
    page.on("request", lambda request: "/watch/status" in request.url and asked.append(request.url))
    desktop = start(newer=True)
    desktop.call("enable")
    expect(desktop.chip).to_have_text("review idle")

    desktop.call("focusChatOf", "other")
    page.wait_for_timeout(300)
    with page.expect_request(f"**/watch/status?chat=chat-of-{wb.home.path.name}&*"):
        desktop.call("focusChatOf", wb.home.path.name)

    assert not [url for url in asked if "chat-of-other" in url]


CONTRAST = """(element, property) => {
    const pixel = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const lightWith = (colour) => {
        pixel.fillStyle = colour;
        pixel.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pixel.getImageData(0, 0, 1, 1).data].map((value) => (value / 255) ** 2.2);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const above = (node) => (node ? [...above(node.parentElement), node] : []);
    const behind = above(element.parentElement)
        .map((node) => lightWith(getComputedStyle(node).backgroundColor));
    const own = lightWith(getComputedStyle(element)[property]);
    return Math.max(own / behind.at(-1), behind.at(-1) / own);
}"""


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_selected_row_the_fields_and_dim_text_stand_out(wb, start, page, theme):
    furnish(wb)
    desktop = start(newer=True, theme=theme)
    desktop.call("enable")

    desktop.call("runCommand", "Workbench: Memory")
    row = desktop.main.get_by_role("listbox").get_by_role("option", selected=True)
    assert row.evaluate(CONTRAST, "backgroundColor") > 1.2
    assert_accessible(page)
    screenshot(page, f"desktop-pending-{theme}")

    desktop.call("runCommand", "Workbench: Settings")
    field = desktop.main.get_by_role("textbox", name="Notes per workspace")
    expect(field).to_have_css("border-top-width", "1px")
    assert field.evaluate(CONTRAST, "borderTopColor") >= 3
    assert_accessible(page)
