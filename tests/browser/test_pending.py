import json

import pytest
from playwright.sync_api import expect

from tests.browser.panel import MARKUP, WAIT_MS
from tests.browser.scene import INVOICES, SKILL, STANDUP, stage, waiting
from tests.stored.stores import put, seed, stored


def rows(panel):
    return panel.root.get_by_role("listbox", name="Proposals").get_by_role("option")


def current(panel):
    return panel.root.get_by_role("listbox", name="Proposals").get_by_role("option", selected=True)


def settled(panel, said):
    expect(panel.root.locator(".wb-inbox-foot")).to_contain_text(said)


@pytest.mark.main_path
def test_the_queue_is_worked_from_the_keyboard(wb, panel):
    seed(wb, STANDUP)
    stage(action="replace", old_text="Standup", content=STANDUP.replace("09:30", "10:00"), hours_ago=4)
    stage(action="add", content="Lives in Lyno", target="user", hours_ago=3)
    marked_up = stage(action="add", content=MARKUP, hours_ago=2)
    last = stage(action="add", content="Likes tea.", hours_ago=1)
    panel.open("Memory")
    press = panel.page.keyboard.press

    expect(panel.root.locator("del")).to_have_text("09:30")
    press("a")
    settled(panel, "Approved")
    assert stored(wb) == [STANDUP.replace("09:30", "10:00")]
    press("u")
    settled(panel, "Undid the approval: it waits again")
    expect(current(panel)).to_contain_text("Standup")
    assert (stored(wb), len(waiting(wb))) == ([STANDUP], 4)

    press("f")
    panel.page.keyboard.type("lyno")
    press("Enter")
    expect(rows(panel)).to_have_count(1)
    expect(panel.button("Edit")).to_be_enabled()
    press("e")
    panel.root.get_by_role("textbox", name="Text to store").fill("Lives in Lyon")
    press("Control+Enter")
    settled(panel, "Approved")
    assert stored(wb, "user") == ["Lives in Lyon"]

    press("f")
    press("Control+a")
    press("Backspace")
    press("Enter")
    press("End")
    press("k")
    for view in "12345":
        press(view)
        expect(panel.root.locator(".wb-loading")).to_have_count(0)
        expect(current(panel)).to_contain_text(MARKUP)
        expect(panel.root.locator("img, b")).to_have_count(0)
    press("r")
    settled(panel, "Rejected")
    assert marked_up not in waiting(wb)
    expect(current(panel)).to_contain_text("Likes tea.")
    press("u")
    expect(current(panel)).to_contain_text(MARKUP)
    assert {marked_up, last} <= set(waiting(wb))


@pytest.mark.main_path
def test_bulk_actions_need_a_second_click_and_act_on_what_was_shown(wb, panel):
    for number in range(4):
        stage(action="add", content=f"Fact {number}.", hours_ago=9 - number)
    obsolete = stage(action="remove", old_text="long gone", hours_ago=1)
    panel.open("Memory")

    rows(panel).filter(has_text="long gone").click()
    expect(panel.button("Approve")).to_be_disabled()
    panel.button("Delete obsolete").click()
    panel.button("Delete 1 obsolete?").click()
    settled(panel, "Rejected")
    assert obsolete not in waiting(wb)

    rows(panel).first.locator(".wb-tick").click()
    rows(panel).nth(1).click(modifiers=["Shift"])
    panel.button("Reject selected").click()
    panel.button("Reject 2?").click()
    settled(panel, "Rejected 2 proposals")

    panel.button("Approve all").click()
    late = stage(action="add", content="Came late.")
    panel.refresh()
    expect(rows(panel)).to_have_count(3)
    assert stored(wb) == []
    panel.button("Approve 2 ready?").click()
    settled(panel, "Approved 2 proposals")
    assert (stored(wb), waiting(wb)) == (["Fact 2.", "Fact 3."], [late])

    panel.button("Undo").click()
    settled(panel, "Rejected 2 proposals")
    assert stored(wb) == []


def test_a_patch_whose_target_went_after_it_was_shown_is_refused_and_stays(wb, panel):
    skill = wb.home.path / "skills" / "release" / "SKILL.md"
    skill.parent.mkdir(parents=True)
    skill.write_text(SKILL)
    patch = stage("skills", action="patch", name="release", old_string="Mondays", new_string="Tuesdays")
    panel.open("Memory")
    expect(panel.root.locator("ins")).to_have_text("Tuesdays")

    # The page must not learn of the edit before the click.
    pulse = panel.server.get("/pulse", profile=panel.profile).text
    panel.page.route("**/workbench/pulse*", lambda route: route.fulfill(json=json.loads(pulse)))
    skill.write_text(SKILL.replace("3. Deploy on Mondays, after standup.\n", ""))
    panel.button("Approve").click()

    expect(panel.root.get_by_role("alert")).to_contain_text("was refused")
    expect(current(panel)).to_contain_text("Obsolete")
    expect(panel.root).not_to_contain_text("Approved")
    assert waiting(wb) == [patch]
    assert "Tuesdays" not in skill.read_text()


def facts(number):
    return [stage(action="add", content=f"Fact {each}.", hours_ago=9 - each) for each in range(number)]


def press(panel, key, button):
    """Press a key once its button takes it."""
    expect(panel.button(button)).to_be_enabled()
    panel.page.keyboard.press(key)


@pytest.mark.parametrize("button", ["Approve", "Reject"])
def test_a_second_click_or_key_does_not_decide_the_next_proposal(wb, panel, button):
    ids = facts(5)
    panel.open("Memory")

    panel.button(button).dblclick(delay=40)
    panel.rest()
    assert waiting(wb) == sorted(ids[1:])

    panel.click_twice(panel.button(button))
    panel.rest()
    assert waiting(wb) == sorted(ids[2:])

    press(panel, button[0].lower(), button)
    panel.page.keyboard.press(button[0].lower())
    panel.rest()
    assert waiting(wb) == sorted(ids[3:])

    panel.button("Reject all").dblclick(delay=40)
    panel.rest()
    assert waiting(wb) == sorted(ids[3:])


def test_after_a_failure_the_same_key_means_the_same_thing(wb, panel):
    ids = facts(3)
    panel.open("Memory")
    press(panel, "r", "Reject")
    settled(panel, "Rejected")

    panel.drop_next("/memory/approve")
    press(panel, "a", "Approve")
    panel.said("isn't answering")
    expect(current(panel)).to_contain_text("Fact 1.")
    press(panel, "a", "Approve")
    settled(panel, "Approved: Add “Fact 1.”")

    panel.drop_next("/**undo")
    press(panel, "u", "Undo")
    panel.rest()
    press(panel, "u", "Undo")
    panel.until(lambda: stored(wb) == [])
    panel.rest()
    assert ids[0] not in waiting(wb)


def test_undoing_a_bulk_approval_is_whole_or_not_at_all(wb, panel):
    facts(2)
    panel.open("Memory")
    panel.button("Approve all").click()
    panel.button("Approve 2 ready?").click()
    settled(panel, "Approved 2 proposals")
    wb.ok("memory edit", wb.ok("memory entries")["items"][0]["id"], "Fact 0, corrected.")

    panel.button("Undo").click()

    expect(panel.page.get_by_role("alert")).to_be_visible()
    assert stored(wb) == ["Fact 0, corrected.", "Fact 1."]
    settled(panel, "Approved 2 proposals")
    expect(panel.root).not_to_contain_text("wb ")
    panel.root.get_by_role("button", name="See change").click()
    expect(panel.root.get_by_role("tabpanel", name="History")).to_contain_text("Fact 0, corrected.")


def test_approving_all_leaves_out_a_proposal_that_is_being_corrected(wb, panel):
    corrected, _ = facts(2)
    panel.open("Memory")
    panel.button("Edit").click()
    panel.field("Text to store").fill("Corrected.")

    panel.button("Approve all").click()
    panel.root.get_by_role("button", name="ready").click()

    settled(panel, "Approved")
    assert (stored(wb), waiting(wb)) == (["Fact 1."], [corrected])
    expect(panel.field("Text to store")).to_have_value("Corrected.")


def test_undo_during_an_approval_takes_back_that_approval(wb, panel):
    ids = facts(2)
    panel.open("Memory")

    with panel.holding("/memory/approve"):
        press(panel, "a", "Approve")
        panel.page.keyboard.press("u")

    settled(panel, "Undid the approval")
    assert (stored(wb), waiting(wb)) == ([], sorted(ids))


def test_moving_onto_a_correction_leaves_the_keys_with_the_list(wb, panel):
    facts(3)
    panel.open("Memory")
    rows(panel).nth(1).click()
    panel.button("Edit").click()
    panel.field("Text to store").fill("Corrected.")
    rows(panel).first.click()

    panel.page.keyboard.press("j")
    expect(panel.field("Text to store")).to_have_value("Corrected.")
    panel.page.keyboard.press("j")

    expect(current(panel)).to_contain_text("Fact 2.")


def test_a_correction_survives_a_reload_a_cancel_and_its_proposal(wb, panel):
    first, _ = facts(2)
    panel.open("Memory")
    panel.button("Edit").click()
    panel.field("Text to store").fill("Corrected.")

    panel.page.reload()
    expect(panel.field("Text to store")).to_have_value("Corrected.")
    panel.field("Text to store").press("Escape")
    panel.toast.get_by_role("button", name="Undo").click()
    wb.ok("memory reject", first)
    panel.refresh()

    panel.button("Save as a new entry").click()
    panel.said("Saved")
    assert stored(wb) == ["Corrected."]


def test_the_queue_follows_a_skill_that_is_edited_on_disk(wb, panel):
    skill = wb.home.path / "skills" / "release" / "SKILL.md"
    skill.parent.mkdir(parents=True)
    skill.write_text(SKILL)
    stage("skills", action="patch", name="release", old_string="Mondays", new_string="Tuesdays")
    wb.ok("history")
    panel.open("Memory")
    expect(panel.root.locator("ins")).to_have_text("Tuesdays")

    skill.write_text(SKILL.replace("Mondays", "Fridays"))

    # A poll looks at the skills only now and then: at least every 30 seconds.
    expect(current(panel)).to_contain_text("Obsolete", timeout=30_000 + WAIT_MS)


def test_an_empty_queue_switches_approval_on_in_its_own_profile_only(wb, panel, server):
    panel.open("Memory", "Pending")
    # Only now, as opening has had Hermes save the theme there.
    default = (server.home.path / "config.yaml").read_text()
    panel.shows("changes memory and skills without asking")
    expect(panel.root).not_to_contain_text("hermes config")

    panel.root.get_by_role("switch", name="before memory changes").click()
    panel.shows("changes skills without asking")
    assert wb.ok("memory list")["write_approval"] == {"memory": True, "skills": False}
    assert (server.home.path / "config.yaml").read_text() == default

    wb.home.configure({"skills.write_approval": True})
    expect(panel.root.get_by_role("switch", name="before a skill changes")).to_be_checked()


def test_a_search_finds_what_the_diff_shows_and_does_not_outlive_a_link(wb, panel):
    seed(wb, STANDUP)
    stage(action="replace", old_text="Standup", content="Standup is at noon.", hours_ago=1)
    stage(action="add", content="Likes tea.")
    panel.open("Memory")
    search = panel.root.get_by_role("searchbox")

    search.fill("release notes")
    expect(rows(panel)).to_have_count(1)
    search.fill("nothing like it")
    panel.tab("Overview").first.click()
    panel.button("Review").click()

    expect(rows(panel)).to_have_count(2)


def test_a_proposal_in_conflict_is_settled_by_editing_it(wb, panel):
    seed(wb, STANDUP, INVOICES)
    stage(action="replace", old_text="Standup", content=STANDUP.replace("09:30", "10:00"))
    wb.ok("memory list")
    put(wb, STANDUP.replace("small", "big"), INVOICES)
    panel.open("Memory")
    expect(current(panel)).to_contain_text("Conflict")
    expect(panel.root.locator("del").first).to_be_visible()
    expect(panel.root).not_to_contain_text("wb memory")

    panel.button("Edit").click()
    panel.field("Text to store").fill("Standup is at 10:00 in the big room.")
    panel.button("Approve this text").click()

    settled(panel, "Approved")
    assert stored(wb) == ["Standup is at 10:00 in the big room.", INVOICES]
