import pytest
from playwright.sync_api import expect

from dev.harness import text
from tests.archive.chats import Chat, add, answering, batch, remove
from tests.browser.panel import MARKUP, PHONE
from tests.checkup.homes import TOKEN, job, kinds, saves
from tests.stored.stores import agent, put, stored
from workbench.core.files import is_locked

TRIP, AFTER_TRIP = "Likes green tea. Away in Porto until 12 March. Has a cat.", "Likes green tea. Has a cat."
SHORT, FULL = "Deploys go out from main", "Deploys go out from the main branch"
BROTHER, CANON = "The printer is a Brother", "The printer is a Canon"


def saved_long_ago(wb, *texts):
    saves(wb, "2024-02-20", *texts)
    wb.app.clock_offset = 0


def rows(panel):
    return panel.root.get_by_role("list", name="Findings").get_by_role("button")


def press(panel, key, button):
    expect(panel.button(button)).to_be_enabled()
    panel.page.keyboard.press(key)


@pytest.mark.main_path
def test_a_finding_shows_its_fault_and_its_fix_which_can_be_undone(wb, panel):
    saved_long_ago(wb, TRIP, SHORT, FULL, f"Send {MARKUP} with ~/orchard/send.sh")
    job(wb, "Run ~/orchard/send.sh", name="weekly report")
    panel.open()
    pane = panel.region("Selected finding")

    expect(rows(panel)).to_have_count(3)
    expect(pane.locator("mark")).to_have_text(["~/orchard", "~/orchard"])
    expect(pane).to_contain_text(MARKUP)
    expect(panel.region("Needs attention")).to_contain_text("Nothing else needs attention")
    expect(panel.region("Coverage")).to_contain_text("Memory3 with a finding1 not verified")
    rows(panel).filter(has_text="Expired").click()
    expect(pane.locator("mark")).to_have_text("12 March")
    expect(pane.locator("del")).to_contain_text("Porto")
    panel.inspect("checkup")

    panel.page.set_viewport_size(PHONE)
    rows(panel).filter(has_text="Expired").click()
    expect(panel.button("Fix")).to_be_in_viewport(ratio=1)
    panel.button("Fix").click()
    panel.said("Fixed 1 finding")
    assert stored(wb)[0] == AFTER_TRIP
    expect(pane.locator(".wb-quote")).to_contain_text([SHORT, FULL])
    expect(pane.locator("time")).to_contain_text(["2024", "2024"])
    panel.toast.get_by_role("button", name="Undo").click()
    expect(rows(panel)).to_have_count(3)
    assert stored(wb)[0] == TRIP

    panel.button("Edit").click()
    expect(panel.root.locator("textarea")).to_have_value(TRIP)
    panel.button("Open the finding").click()
    expect(pane).to_contain_text("Porto")


def test_all_fixes_are_one_change_and_only_those_that_were_shown(wb, panel):
    saved_long_ago(wb, TRIP, SHORT, FULL, "Back up with ~/bin/backup.sh")
    panel.open(theme="light")
    panel.button("Fix all…").click()
    expect(panel.button("Fix 2 findings")).to_be_visible()
    panel.inspect("checkup-all")
    agent(wb, action="add", content=f"{FULL}.")
    before = stored(wb)

    panel.button("Fix 2 findings").click()
    expect(panel.region("All fixes").get_by_role("alert")).to_contain_text("Nothing was written")
    assert stored(wb) == before

    panel.button("Fix 3 findings").click()
    panel.said("Fixed 3 findings")
    assert kinds(wb) == ["gone"]
    panel.toast.get_by_role("button", name="Undo").click()
    expect(rows(panel)).to_have_count(4)
    assert stored(wb) == before

    panel.button("Fix all…").click()
    repeats = panel.root.get_by_role("checkbox", name="Duplicate")
    expect(repeats).to_have_count(2)
    for repeat in repeats.all():
        repeat.uncheck()
    panel.button("Fix 1 finding").click()
    panel.said("Fixed 1 finding")
    assert stored(wb) == [AFTER_TRIP, *before[1:]]


def test_keys_clear_the_findings_and_a_secret_never_shows(wb, panel):
    put(wb, f"Push with {TOKEN}", SHORT, FULL)
    panel.open(theme="light")
    pane = panel.region("Selected finding")
    expect(pane).to_contain_text("This can't be undone")
    assert TOKEN[4:] not in panel.page.content()
    panel.inspect("checkup-secret")

    panel.page.keyboard.press("j")
    expect(pane).to_contain_text("The other")
    press(panel, "r", "Keep")
    panel.said("Kept")
    assert kinds(wb) == ["secret"]
    panel.toast.get_by_role("button", name="Undo").click()
    expect(pane).to_contain_text("The other")
    pane.click()
    press(panel, "r", "Keep")
    expect(rows(panel)).to_have_count(1)
    press(panel, "f", "Fix")
    press(panel, "f", "Fix it for good?")

    expect(panel.region("Checkup")).to_contain_text("Fixed 1 finding. Replace that key")
    expect(panel.toast).to_have_count(0)
    panel.shows("No findings")
    assert stored(wb)[1:] == [SHORT, FULL]
    assert TOKEN not in stored(wb)[0]
    panel.open(theme="light")
    expect(panel.region("Checkup")).to_contain_text("Replace that key")
    panel.button("Done").click()
    expect(panel.region("Checkup")).not_to_contain_text("Replace that key")


def test_a_secret_is_masked_until_its_entry_is_opened(wb, panel):
    saved_long_ago(wb, f"Push with {TOKEN}")
    panel.open("History")
    panel.shows("Push with ████")
    assert TOKEN[4:] not in panel.page.content()
    panel.go("Memory", "Stored")
    entry = panel.root.get_by_role("button", name="Push with ████")
    expect(entry).to_be_visible()
    assert TOKEN[4:] not in panel.page.content()

    entry.click()

    expect(panel.field("Text of the entry")).to_have_value(f"Push with {TOKEN}")


def test_on_a_phone_what_fix_all_leaves_is_in_view_and_can_be_deleted(wb, panel):
    gone = [f"Run ~/{name}/run.sh" for name in ("apple", "birch", "cedar", "daisy", "elder")]
    places = ("Porto", "Oslo", "Lima", "Cairo", "Quito", "Hanoi", "Perth", "Accra", "Turin", "Kyoto")
    saved_long_ago(
        wb, *gone, *(f"Away in {place} until {day} March." for day, place in enumerate(places, 10))
    )
    panel.page.set_viewport_size(PHONE)
    panel.open()
    panel.button("Show all 15 findings").click()
    assert panel.root.get_by_role("list", name="Findings").evaluate(
        "it => it.scrollHeight <= it.clientHeight"
    )
    panel.button("Show fewer").click()
    panel.button("Fix all…").click()
    panel.root.get_by_text("That leaves 5 findings").scroll_into_view_if_needed()
    panel.button("Fix 10 findings").click()
    panel.said("Fixed 10 findings")
    expect(rows(panel).first).to_be_in_viewport(ratio=0.9)

    panel.button("Delete").click()
    panel.said("Deleted")
    assert len(stored(wb)) == 4
    panel.toast.get_by_role("button", name="Undo").click()
    expect(rows(panel)).to_have_count(5)
    assert stored(wb) == gone


def test_a_closer_look_gives_its_cost_first_and_can_be_cancelled(wb, panel, model):
    put(wb, BROTHER, CANON)
    claim = {"kind": "contradiction", "text": 1, "other": 2, "quote": "Brother", "reason": "Two makes."}
    model.structured.queue(slow := text({"findings": []}).held())
    panel.open()
    look = panel.region("A closer look")
    expect(look).to_contain_text(f"about {wb.ok('check')['deep']['tokens']:,} tokens")

    panel.button("Look closer with my model").click()
    expect(look.get_by_role("timer")).to_be_visible()
    slow.wait_for_request()
    panel.button("Cancel").click()
    expect(look).to_contain_text("It was cancelled")
    slow.release()
    panel.until(lambda: not is_locked(wb.env.data / "checkup.lock"))

    model.structured.queue({"findings": [claim]})
    panel.button("Look closer with my model").click()
    expect(panel.region("Selected finding").locator(".wb-quote")).to_contain_text([BROTHER, CANON])
    panel.inspect("checkup-pair")


def test_a_forgotten_fact_is_not_repeated_and_freshness_off_leaves_no_checkup(wb, panel, model):
    saved_long_ago(wb, TRIP)
    Chat(wb).say("It is a Canon", add(CANON))
    answering(model, forget="Canon")
    Chat(wb).say("Forget my printer", batch(remove("Canon"), add(BROTHER)))
    wb.set(freshness=False)
    panel.open()

    expect(panel.region("Needs attention")).to_contain_text("forgot something")
    expect(panel.region("Checkup")).to_have_count(0)
    expect(panel.root).not_to_contain_text("Canon")


def test_a_compaction_names_the_words_that_are_gone(wb, panel, model):
    put(wb, "Deploy the service after lunch, unless customers are waiting")
    model.structured.queue(text({"entries": ["Deploy the service after lunch"]}))
    panel.open("Memory")

    panel.button("Compact with AI").click()

    expect(panel.region("Loss report")).to_contain_text("Words that are gone: unless customers are waiting")
