import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.scene import DATABASE, INVOICES, STANDUP, lose, write
from tests.browser.weeks import DAY, add_run
from tests.skills.shelf import Shelf, days_ago
from tests.stored.stores import agent, put, seed, stored

CLICK_EACH_NEW_ROW = """section => new MutationObserver(([{addedNodes: [row]}]) => {
    for (const button of row.querySelectorAll("button")) if (!/See/.test(button.textContent)) button.click();
    row.dataset.clicked = true;
}).observe(section.querySelector("ul"), {childList: true})"""


def needs(panel):
    return panel.region("Needs attention").get_by_role("listitem")


def test_first_use_says_what_workbench_does_until_that_is_read(wb, panel):
    panel.open()
    panel.shows("Workbench shows what your agent keeps")
    panel.shows("Nothing needs attention")
    panel.inspect("overview-first")

    panel.button("Got it").click()
    panel.button("Health check").click()
    panel.page.reload()

    panel.shows("on Hermes")
    expect(panel.button("Got it")).to_have_count(0)


def test_the_picture_has_the_figures_that_the_commands_give(wb, panel, home):
    Shelf(home).put("deploy")
    seed(wb, "x" * 1100)
    agent(wb, action="add", target="user", content="Likes tea.")
    add_run(wb, time.time(), 12_000, changed=1)
    add_run(wb, time.time() - 2 * DAY, 3_000)
    tokens = sum(part["tokens"] for part in wb.ok("doctor")["request"])
    panel.open()

    expect(panel.region("On every request")).to_contain_text(f"About {tokens:,} tokens")
    expect(panel.region("On every request")).to_contain_text("Memory is 50% full")
    expect(panel.region("Changes")).to_contain_text("1 in 30 days")
    expect(panel.region("Background reviews").get_by_role("cell")).to_have_text(["0", "3,000", "12,000", "0"])
    panel.root.get_by_role("switch", name="Ask me before memory changes").click()
    expect(panel.region("Changes")).to_contain_text("2 in 30 days")
    assert wb.get("/approval").json()["memory"] is True
    panel.region("Changes").locator("[data-day]").click()
    expect(panel.region("Selected change")).to_contain_text("memory.write_approval")


def test_what_needs_no_action_is_dismissed_one_click_at_a_time(wb, panel, chat):
    seed(wb, INVOICES, STANDUP)
    agent(wb, action="remove", old_text="Invoices")
    agent(wb, action="add", content=DATABASE)
    wb.ok("history")
    (wb.home.path / "SOUL.md").write_text("Be terse.\n")
    add_run(wb, time.time() - 3600, 100, state="failed", cause="The context is too long.")
    wb.set(scratchpad_idle_days=3)
    write(wb, "plan.md", "Ship.", chat=chat("idle", "An idle chat"))
    wb.env.db.execute("UPDATE draft_chats SET active_at = active_at - ?", 2 * DAY)
    panel.open()
    expect(needs(panel)).to_have_count(4)
    expect(panel.root).not_to_contain_text("wb ")
    panel.inspect("overview-needs")

    for left, words in enumerate(["SOUL.md", "failed this week", "idle chat", INVOICES]):
        panel.click_twice(needs(panel).filter(has_text=words).get_by_role("button", name="Dismiss"))
        panel.rest()
        expect(needs(panel)).to_have_count(3 - left)
        panel.page.mouse.move(0, 0)

    assert wb.ok("overview")["items"] == []
    assert stored(wb) == [STANDUP, DATABASE]
    panel.toast.get_by_role("button", name="Undo").click()
    expect(needs(panel)).to_contain_text([INVOICES])
    assert wb.ok("overview")["total"] == 1


def test_dismissing_a_group_clears_nothing_that_joined_it_unseen(wb, panel):
    lose(wb, *range(6))
    panel.open()

    with panel.holding("/seen"):
        panel.button("Dismiss").last.click()
        lose(wb, 6)

    panel.said("That item has changed")
    expect(needs(panel).last).to_contain_text("2 more changes")
    assert wb.ok("overview")["total"] == 6


@pytest.mark.main_path
def test_a_loss_is_brought_back_from_its_row_and_the_rest_of_its_change_stays(wb, panel):
    seed(wb, INVOICES, STANDUP)
    put(wb, STANDUP, DATABASE)
    panel.open()
    removal = needs(panel).filter(has_text=INVOICES)

    panel.drop_next("/undo")
    removal.get_by_role("button", name="Restore").click()
    expect(removal.get_by_role("alert")).to_be_visible()
    removal.get_by_role("button", name="Restore").click()

    expect(removal).to_have_count(0)
    assert stored(wb) == [INVOICES, STANDUP, DATABASE]


def test_a_vanished_pin_and_a_forgotten_note_come_back_from_their_rows(wb, panel, home):
    seed(wb, INVOICES)
    wb.ok("memory pin Invoices")
    put(wb)
    (home.workspace / "ports.txt").write_text("6432\n")
    note = wb.ok("fresh add", "ports.txt", "The port is 6432.")
    wb.tool("freshness_note", action="forget", note_id=note["id"])
    panel.open()

    for words in ("pinned entry has vanished", "forgot note"):
        row = needs(panel).filter(has_text=words)
        row.get_by_role("button", name="Restore").click()
        expect(row).to_have_count(0)

    assert stored(wb) == [INVOICES]
    assert [note["fact"] for note in wb.ok("fresh list")["items"]] == ["The port is 6432."]


def test_an_item_opens_its_subject_whatever_was_filtered_before(wb, panel):
    seed(wb, INVOICES)
    lose(wb, *range(5))
    agent(wb, action="remove", old_text="Invoices")
    panel.open("History")
    panel.root.get_by_role("searchbox").fill("nothing like it")
    panel.go("Overview")

    panel.button("See change").first.click()
    expect(panel.region("Selected change")).to_contain_text(INVOICES)
    panel.page.go_back()
    panel.button("Open History").click()

    expect(panel.root.get_by_role("searchbox")).to_have_value("")
    expect(panel.region("Selected change")).to_contain_text("Fact 0.")


def test_another_profiles_needs_are_named_without_its_commands(wb, panel, server):
    other = server.home.profile(f"{panel.profile}-full")
    (other.path / "memories").mkdir(exist_ok=True)
    (other.path / "memories/USER.md").write_text("x" * 1370)
    panel.open()

    others = panel.region("Other profiles")
    expect(others).to_contain_text(f"{other.path.name}USER.md is 99% full")
    expect(others).not_to_contain_text(re.compile("hermes|wb "))
    others.scroll_into_view_if_needed()
    panel.inspect("overview-others")


def test_an_item_that_has_just_slid_under_the_hand_takes_no_click(wb, panel):
    seed(wb, INVOICES, STANDUP)
    agent(wb, action="remove", old_text="Invoices")
    panel.open()
    expect(needs(panel)).to_have_count(1)
    panel.region("Needs attention").evaluate(CLICK_EACH_NEW_ROW)

    agent(wb, action="remove", old_text="Standup")
    panel.refresh()

    expect(needs(panel).first).to_have_attribute("data-clicked", "true")
    panel.rest()
    assert (stored(wb), wb.ok("overview")["total"]) == ([], 2)


@pytest.mark.host
def test_skills_that_the_curator_archived_come_back_from_their_row(wb, panel, home):
    shelf = Shelf(home)
    for name in ("old", "older"):
        shelf.put(name, created_by="agent", use_count=1, last_used_at=days_ago(200))
    files = shelf.files()
    home.configure({"curator.enabled": True, "curator.consolidate": False})
    wb.ok("")
    assert home.hermes("curator", "run").returncode == 0
    assert shelf.files() == {}
    panel.open()

    needs(panel).filter(has_text="The curator archived").get_by_role("button", name="Restore").click()

    panel.shows("Nothing needs attention")
    assert shelf.files() == files
