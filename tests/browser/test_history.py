import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.panel import MARKUP
from tests.browser.scene import DATABASE, INVOICES, STANDUP, stage, waiting
from tests.browser.weeks import DAY, live_four_weeks
from tests.skills.shelf import Shelf
from tests.stored.stores import agent, put, seed, stored


def rows(panel):
    return panel.region("Changes").get_by_role("button")


def choose(panel, name, option):
    panel.root.get_by_role("combobox", name=name, exact=True).select_option(label=option)


def test_undo_after_a_search_takes_the_change_that_was_found(wb, panel):
    seed(wb, INVOICES, STANDUP)
    agent(wb, action="remove", old_text="Invoices")
    agent(wb, action="remove", old_text="Standup")
    panel.open("History")
    rows(panel).filter(has_text="Standup").click()

    with panel.holding("/timeline"):
        panel.root.get_by_role("searchbox").fill("invoices")
        expect(panel.button("Undo")).to_have_count(0)
    expect(panel.region("Selected change")).to_contain_text(INVOICES)
    panel.click_twice(panel.button("Undo"))

    panel.said("Undid change 1")
    panel.rest()
    assert stored(wb) == [INVOICES]


def test_the_filters_narrow_the_list_and_the_chart_and_survive_a_reload(wb, panel, chat):
    seed(wb, INVOICES)
    wb.ok("history")
    agent(wb, action="add", content=MARKUP, chat=chat("planning", "Release planning"))
    wb.env.db.execute("UPDATE changes SET at = at - ?", 3 * DAY)
    wb.ok("memory add memory", STANDUP)
    (wb.home.path / "SOUL.md").write_text("Be terse.\n")
    panel.open("History")
    figures = panel.root.get_by_role("table", name="Changes by day and author").get_by_role("cell")
    expect(figures).to_have_text(["0", "1", "0", "0", "1", "0", "0", "1"])

    for name, option, found in (
        ("Kind", "SOUL.md", "Be terse."),
        ("Changed by", "You", STANDUP),
        ("Chat", "Release planning", MARKUP),
    ):
        choose(panel, name, option)
        expect(rows(panel)).to_have_count(1)
        expect(figures).to_have_count(4)
        expect(panel.region("Selected change")).to_contain_text(found)
        panel.button("Clear filters").click()
    choose(panel, "When", "Last 24 hours")
    expect(rows(panel)).to_have_count(2)
    panel.root.locator("[data-day]").first.click()
    expect(panel.region("Selected change")).to_contain_text(MARKUP)
    panel.page.reload()

    expect(rows(panel)).to_contain_text([MARKUP])
    expect(rows(panel)).to_have_count(1)
    expect(panel.root.locator("img, b")).to_have_count(0)


def test_entries_files_and_skills_are_restored_one_by_one(wb, panel, home):
    shelf = Shelf(home)
    deploy, notes = (
        shelf.put("deploy", "Monday", files={"a.md": "A\n"}),
        shelf.put("notes", files={"b.md": "B"}),
    )
    seed(wb, INVOICES, STANDUP, DATABASE)
    wb.ok("history")
    before = shelf.files()
    put(wb, STANDUP.replace("09:30", "10:00"))
    wb.ok("history")
    panel.open("History")

    panel.button(f"Restore {INVOICES}").click()
    expect(panel.region("Selected change")).to_contain_text("Undone")
    panel.button(f"Restore {STANDUP}").click()
    panel.until(lambda: stored(wb) == [INVOICES, STANDUP])
    panel.inspect("history-parts")

    shutil.rmtree(notes)
    shelf.put("deploy", "Friday", files={"a.md": "Changed\n"})
    wb.ok("history")
    choose(panel, "Kind", "Skills")
    panel.button("Restore deploy/SKILL.md").click()
    panel.until(lambda: "Monday" in (deploy / "SKILL.md").read_text())
    panel.button("Restore notes").click()

    expect(panel.region("Selected change").get_by_text("Undone")).to_have_count(2)
    panel.inspect("history-files")
    assert shelf.files() == {**before, "deploy/a.md": b"Changed\n"}


def test_an_undo_that_is_refused_links_to_the_change_in_its_way(wb, panel):
    seed(wb, INVOICES)
    agent(wb, action="add", content=STANDUP)
    wb.ok("memory edit Standup", STANDUP.replace("09:30", "10:00"))
    panel.open("History")
    rows(panel).filter(has_text="#1").click()

    panel.button("Undo").click()

    alert = panel.root.get_by_role("alert")
    expect(alert).to_contain_text("hange 2")
    expect(alert).not_to_contain_text("wb ")
    alert.get_by_role("button", name="See change 2").click()
    expect(panel.region("Selected change")).to_contain_text("10:00")
    panel.page.goto(f"{panel.server.url}/workbench?profile={panel.profile}&tab=history&ref=99")
    panel.shows("History has no change")
    expect(panel.button("Undo")).to_have_count(0)


@pytest.mark.main_path
def test_a_rewind_writes_only_what_its_preview_showed_and_can_be_undone(wb, panel, home):
    shelf = Shelf(home)
    shelf.put("deploy", "Monday")
    seed(wb, INVOICES)
    wb.ok("history")
    files = shelf.files()
    agent(wb, action="add", content=STANDUP)
    agent(wb, action="remove", old_text="Invoices")
    agent(wb, "skill_manage", action="patch", name="deploy", old_string="Monday", new_string="Friday")
    wb.post("/approval", {"subsystem": "skills", "on": True})
    panel.open("History")
    rows(panel).filter(has_text="#1").click()
    preview = panel.region("What the rewind would do")

    panel.click_twice(panel.button("Rewind to here"))
    expect(preview).to_contain_text(INVOICES)
    expect(preview).to_contain_text("A setting has been changed too")
    expect(preview).not_to_contain_text("wb ")
    panel.inspect("history-rewind")
    panel.button("Preview that").click()
    expect(preview).to_contain_text("skills.write_approval")
    panel.page.go_back()
    expect(preview).to_contain_text(INVOICES)
    agent(wb, action="add", content=DATABASE)
    panel.button("Rewind 2 changes").click()
    expect(panel.root.get_by_role("alert")).to_contain_text("More has changed")
    assert stored(wb) == [STANDUP, DATABASE]

    panel.button("Preview again").click()
    expect(preview).to_contain_text(DATABASE)
    panel.button("Rewind 3 changes").click()
    panel.said("Rewound 3 changes")
    assert (stored(wb), shelf.files()) == ([INVOICES, STANDUP], files)
    panel.toast.get_by_role("button", name="Undo").click()
    panel.until(lambda: stored(wb) == [STANDUP, DATABASE])


def test_one_chats_changes_are_taken_back_in_one_kind_of_thing(wb, panel, home, chat):
    skill = Shelf(home).put("deploy", "Monday") / "SKILL.md"
    seed(wb, INVOICES)
    wb.ok("history")
    outage = chat("outage", "The outage")
    agent(wb, action="add", content=STANDUP, chat=outage)
    agent(wb, action="add", content=DATABASE, chat="another")
    patch = {"name": "deploy", "old_string": "Monday", "new_string": "Friday"}
    agent(wb, "skill_manage", action="patch", chat=outage, **patch)
    panel.open("History")

    panel.button("Rewind this chat").click()
    expect(panel.button("Rewind 2 changes")).to_be_visible()
    choose(panel, "What to rewind", "Memory")
    expect(panel.button("Rewind 1 change")).to_be_visible()
    panel.page.reload()
    panel.shows("Take back what “The outage” changed")
    panel.button("Rewind 1 change").click()

    panel.until(lambda: stored(wb) == [INVOICES, DATABASE])
    assert "Friday" in skill.read_text()


def test_a_rewind_that_does_not_fit_shows_what_would_make_room(wb, panel, chat):
    wb.home.configure({"memory.memory_char_limit": 60})
    put(wb, "Owns a grey cat called Miso", "Drives a blue Renault van")
    agent(wb, action="remove", old_text="cat", chat=chat("pets", "Pets"))
    wb.ok("memory add memory Listens to jazz on Sundays")
    before = stored(wb)
    panel.open("History")
    rows(panel).filter(has_text="Miso").click()
    panel.button("Rewind this chat").click()
    panel.shows("Memory stays as it is")

    panel.click_twice(panel.button("Make room"))
    panel.shows("To make room, Drives a blue Renault van goes to the archive")
    panel.inspect("history-rewind-room")
    assert stored(wb) == before
    panel.button("Rewind 1 change").click()

    panel.said("Rewound change 1")
    assert stored(wb) == ["Owns a grey cat called Miso", "Listens to jazz on Sundays"]


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_weeks_of_use_are_accessible_and_fit_a_narrow_window(wb, panel, chat, theme):
    live_four_weeks(wb, chat)
    panel.open(theme=theme)
    expect(panel.root.locator("[data-day]").first).to_be_visible()
    panel.inspect(f"weeks-overview-{theme}")

    panel.go("History")
    expect(panel.region("Selected change")).to_contain_text("Run the tests")
    panel.inspect(f"weeks-history-{theme}")

    panel.go("Skills")
    panel.region("Skills").get_by_role("button", name="review-pr").click()
    expect(panel.region("Selected skill")).to_contain_text("in staging")
    panel.inspect(f"weeks-skills-{theme}")
    panel.go("Versions")
    expect(panel.region("Comparison")).to_contain_text("a short")
    panel.inspect(f"weeks-versions-{theme}")
    panel.go("Tidy")
    panel.shows("Near copies")
    panel.inspect(f"weeks-tidy-{theme}")


def test_an_undo_makes_room_when_asked_and_brings_a_rejected_proposal_back(wb, panel):
    seed(wb, INVOICES)
    agent(wb, action="remove", old_text="Invoices")
    filler = "Filler " * 312 + "end."
    agent(wb, action="add", content=filler)
    proposal = stage(action="add", target="user", content="Likes tea.")
    wb.ok("memory reject", proposal)
    panel.open("History")

    panel.button("Undo").click()
    panel.said("restored the proposal")
    expect(panel.toast).not_to_contain_text("wb ")
    assert waiting(wb) == [proposal]
    rows(panel).filter(has_text=INVOICES).click()
    panel.button(f"Restore {INVOICES}").click()
    panel.button("Make room").click()

    panel.said("1 entry went to the archive")
    assert stored(wb) == [INVOICES]
    assert [fact["text"] for fact in wb.ok("memory recall")["items"]] == [filler]


def test_pins_and_the_archive_are_listed_shown_and_undone(wb, panel):
    seed(wb, INVOICES, STANDUP)
    wb.ok("memory pin Standup")
    wb.ok("memory dismiss", wb.ok("memory archive Invoices")["archived"][0]["id"])
    panel.open("History")

    for kind, title, text in (("Pins and bindings", "Pinned", STANDUP), ("Archive", "Took out", INVOICES)):
        choose(panel, "Kind", kind)
        expect(panel.root.get_by_role("heading", level=2).last).to_contain_text(title)
        expect(panel.region("Selected change")).to_contain_text(text)
        panel.inspect(f"history-{kind}")
        panel.button("Undo").click()
        panel.shows("This was undone")

    assert [entry["pinned"] for entry in wb.ok("memory entries")["items"]] == [False]
    assert [fact["text"] for fact in wb.ok("memory recall")["items"]] == [INVOICES]
