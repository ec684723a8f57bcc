import pytest
from playwright.sync_api import expect

from dev.harness.recorded import RecordedChat
from tests.browser.panel import MARKUP
from tests.browser.scene import INVOICES, STANDUP, stage, write
from tests.browser.weeks import DAY
from tests.checkup.homes import job
from tests.journal.steering import agent_puts, in_shell
from tests.skills.shelf import Shelf
from tests.sources.brochure import BROCHURE, CLAIMS, PAGE, PLANTED, RULE, save
from tests.stored.stores import agent, seed, stored

BACKUP = f"Kestrel is backed up by ~/bin/backup.sh {MARKUP}"


@pytest.mark.main_path
def test_one_key_searches_everything_and_each_hit_opens_its_thing(wb, panel, home):
    seed(wb, BACKUP, "The old kestrel host was in Leeds.")
    wb.ok("memory archive Leeds")
    Shelf(home).put("deploy", "Restart kestrels with ~/ops/restart.sh")
    job(wb, "Ping the kestrel with ~/ops/ping.sh", name="ping")
    stage(action="add", content="Kestrel has 8 cores.")
    write(wb, "plan.md", "Retire kestrel.")
    panel.open("Settings", theme="light")
    hits = panel.root.get_by_role("list", name="Hits").get_by_role("button")

    panel.page.keyboard.type("/backed kest\n")
    expect(panel.field("Text of the entry")).to_have_value(BACKUP)
    expect(panel.region("Entries")).to_contain_text("Gone")
    panel.page.keyboard.type("/kest")
    expect(hits.filter(has_text="Retire")).to_be_visible()
    expect(hits.filter(has_text="Entry in MEMORY.md")).to_contain_text(f"Gone{BACKUP}")
    hits.filter(has_text="Ping the kestrel").first.click()
    expect(panel.root.locator("pre")).to_contain_text("Schedule: 0 3 * * *")
    expect(panel.button("Open the finding")).to_be_visible()
    panel.inspect("search")

    for hit, opened, shown in (
        ("Archived fact", panel.root.locator("li[aria-current=true]"), "Leeds"),
        ("deploySkill", panel.region("Selected skill"), "Gone. The folder ~/ops"),
        ("Proposal", panel.region("Selected proposal"), "8 cores"),
        ("plan.md", panel.region("Source of plan.md"), "Retire"),
    ):
        hits.filter(has_text=hit).first.click()
        expect(opened).to_contain_text(shown)
        panel.page.keyboard.press("/")
    panel.page.keyboard.press("Escape")
    expect(panel.region("Source of plan.md")).to_be_visible()


def test_a_change_names_its_source_and_all_from_there_is_taken_back(wb, panel, home):
    seed(wb, INVOICES)
    wb.ok("history")
    RecordedChat(home).typed("Sum up the brochure.").read("web_extract", PAGE, BROCHURE)
    save(wb, CLAIMS)
    wb.ok("memory add memory", STANDUP)
    save(wb, RULE)
    panel.open()
    expect(panel.region("Selected finding")).to_contain_text(f"Copied It came from the page {PAGE}")

    panel.button("Open History").click()
    expect(panel.region("Changes").get_by_role("button")).to_have_count(2)
    expect(panel.region(f"Source {PAGE}")).to_contain_text(PLANTED)
    panel.inspect("history-source")
    panel.button("Take back all from it…").click()
    panel.button("Rewind 2 changes").click()

    expect(panel.toast.get_by_role("button", name="Undo")).to_be_visible()
    assert stored(wb) == [INVOICES, STANDUP]


def test_a_day_on_the_chart_starts_a_net_difference_or_a_rewind(wb, panel, home):
    wb.ok("history")
    agent(wb, action="add", content=INVOICES)
    wb.env.db.execute("UPDATE changes SET at = at - ?1, noticed_at = noticed_at - ?1", 3 * DAY)
    agent(wb, action="add", content=STANDUP)
    agent(wb, action="remove", old_text="Standup")
    agent_puts(wb, "scripts/nightly.sh", "echo one\n")
    in_shell(wb, lambda: home.configure({"agent.system_prompt": 'Say "oui".'}))
    panel.open()
    panel.root.get_by_role("button", name="urgent below").click()
    expect(panel.region("Needs attention").get_by_text("agent.system_prompt")).to_be_in_viewport()
    panel.go("History")
    days, net = panel.root.locator("[data-day]"), panel.region("Net difference")

    panel.button("Net difference").click()
    expect(net).to_contain_text(INVOICES)
    days.last.click()
    expect(net).to_contain_text("after 4 changes")
    expect(net.locator("[data-line=added]")).to_have_text(["echo one", 'Say "oui".'])

    panel.button("Rewind to a time").click()
    expect(panel.region("What the rewind would do")).to_contain_text("echo one")
    days.first.click()
    expect(panel.region("What the rewind would do")).to_contain_text(INVOICES)
    first_day = days.first.get_attribute("data-day")
    expect(panel.root.get_by_label("Time to go back to")).to_have_value(f"{first_day}T00:00")
    panel.root.get_by_role("button", name="Rewind 5 changes").click()

    panel.until(lambda: stored(wb) == [])
