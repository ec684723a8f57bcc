import json

from playwright.sync_api import expect

from tests.browser.panel import MARKUP
from tests.browser.scene import SKILL, STANDUP, stage, waiting
from tests.stored.stores import seed, stored


def rows(panel):
    return panel.root.get_by_role("listbox", name="Proposals").get_by_role("option")


def current(panel):
    return panel.root.get_by_role("listbox", name="Proposals").get_by_role("option", selected=True)


def settled(panel, said):
    expect(panel.root.locator(".wb-inbox-foot")).to_contain_text(said)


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
    expect(panel.button("Undo")).to_have_count(0)
    assert stored(wb) == [STANDUP]

    press("/")
    panel.page.keyboard.type("lyno")
    press("Enter")
    expect(rows(panel)).to_have_count(1)
    expect(panel.button("Edit")).to_be_enabled()
    press("e")
    panel.root.get_by_role("textbox", name="Text to store").fill("Lives in Lyon")
    press("Control+Enter")
    settled(panel, "Approved")
    assert stored(wb, "user") == ["Lives in Lyon"]

    press("/")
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
