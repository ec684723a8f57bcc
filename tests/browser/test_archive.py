import pytest
from playwright.sync_api import expect

from tests.browser.panel import MARKUP
from tests.browser.scene import INVOICES, STANDUP, stage, waiting
from tests.stored.stores import agent, seed, stored

TRAIN = "The train to the office leaves at 07:12."


def archived(wb):
    return sorted(fact["text"] for fact in wb.ok("memory recall")["items"])


def fact(panel, words):
    return panel.root.get_by_role("listitem").filter(has_text=words)


@pytest.fixture
def full(wb):
    """A store with room for one of its two entries to be swapped, and none for a third."""
    wb.home.configure({"memory.memory_char_limit": 120})
    seed(wb, STANDUP, INVOICES)
    wb.ok("memory pin", "Standup")


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_refused_save_is_found_and_stored_by_making_room(wb, panel, full, theme):
    agent(wb, action="add", content=TRAIN)
    agent(wb, action="add", content=MARKUP)
    panel.open("Memory", "Archive", theme=theme)
    expect(fact(panel, "bold")).to_contain_text("Refused because the store was full")
    expect(panel.root.locator("img, b")).to_have_count(0)

    fact(panel, "train").get_by_role("button", name="Store again").click()
    expect(panel.root.get_by_role("alert")).not_to_contain_text("--")
    expect(panel.root.get_by_role("alert")).to_contain_text(f"would move {INVOICES}")
    panel.inspect(f"archive-{theme}")
    panel.button("Make room").click()

    panel.said("went to the archive (“Invoices")
    assert (stored(wb), archived(wb)) == ([STANDUP, TRAIN], [MARKUP, INVOICES])
    panel.root.get_by_role("searchbox").fill("invoices")
    expect(panel.root.get_by_role("listitem")).to_have_count(1)


def test_an_entry_is_archived_hidden_and_dismissed(wb, panel):
    seed(wb, STANDUP, INVOICES)
    wb.ok("memory pin Invoices")
    panel.open("Memory")
    panel.region("Entries").get_by_role("button", name="Invoices").click()
    panel.button("Archive").click()
    panel.button("Unpin it").click()
    expect(panel.button("Pin")).to_be_visible()
    panel.button("Archive").click()
    panel.said("Archived")
    assert (stored(wb), archived(wb)) == ([STANDUP], [INVOICES])

    panel.go("Archive")
    panel.button("Hide").click()
    panel.shows("It was hidden from the agent")
    assert wb.ok("memory recall")["items"][0]["silenced"] == "user"
    panel.button("Dismiss").click()
    panel.shows("The archive is empty")
    assert archived(wb) == []
    panel.toast.get_by_role("button", name="Undo").click()
    panel.shows("It was hidden from the agent")
    assert archived(wb) == [INVOICES]


@pytest.mark.main_path
def test_an_entry_that_does_not_fit_is_saved_by_making_room(wb, panel, full):
    panel.open("Memory")
    panel.button("Add entry").click()
    panel.field("Text of the entry").fill(TRAIN)
    panel.button("Save").click()

    panel.button("Make room").click()

    panel.said("went to the archive")
    assert (stored(wb), archived(wb)) == ([STANDUP, TRAIN], [INVOICES])
    expect(panel.root).not_to_contain_text("Unsaved")


def test_a_proposal_that_does_not_fit_is_approved_by_making_room(wb, panel, full):
    stage(action="add", content=TRAIN)
    panel.open("Memory", "Diff")
    panel.shows(f"would move {INVOICES}")

    panel.button("Make room").click()

    panel.shows("went to the archive")
    assert (stored(wb), archived(wb), waiting(wb)) == ([STANDUP, TRAIN], [INVOICES], [])


def test_a_file_that_does_not_fit_is_imported_into_the_archive(wb, panel, full):
    panel.open("Memory")
    file = {"name": "MEMORY.md", "mimeType": "text/plain", "buffer": TRAIN.encode()}
    panel.root.locator("input[type=file]").set_input_files(file)

    panel.button("Into the archive instead").click()
    panel.button("Add 1 entry").click()

    panel.said("Imported 1 entry")
    assert (stored(wb), archived(wb)) == ([STANDUP, INVOICES], [TRAIN])


def test_room_is_not_offered_where_no_entry_could_go(wb, panel, full):
    wb.ok("memory pin Invoices")
    panel.open("Memory")
    panel.button("Add entry").click()
    panel.field("Text of the entry").fill(TRAIN)
    panel.button("Save").click()

    expect(panel.root.get_by_role("alert")).to_contain_text("its limit is 120")
    expect(panel.button("Make room")).to_have_count(0)


def test_a_refused_replacement_shows_the_entry_that_it_would_overwrite(wb, panel, full):
    longer = "Invoices go out on the 7th of each month, or on the working day after it."
    agent(wb, action="replace", old_text="Invoices", content=longer)
    wb.home.configure({"memory.memory_char_limit": 200})
    panel.open("Memory", "Archive")

    expect(fact(panel, "7th").locator("[data-line=removed]")).to_have_text(INVOICES)
    panel.button("Replace the entry").click()

    panel.said("Stored in Memory")
    assert stored(wb) == [STANDUP, longer]
