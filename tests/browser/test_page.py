import pytest
from playwright.sync_api import expect

from dev.harness import Home, Server
from tests.browser.panel import PHONE, Panel
from tests.browser.scene import INVOICES, STANDUP, furnish, stage
from tests.stored.stores import seed, stored


def setting(wb, key):
    return wb.ok(f"settings {key}")["items"][0]["value"]


@pytest.mark.main_path
def test_settings_apply_at_once_and_reset(wb, panel):
    panel.open("Settings")

    panel.root.get_by_role("switch", name="Scratchpad").click()
    expect(panel.tab("Scratchpad")).to_have_count(0)
    assert "scratchpad: false" in (wb.home.path / "config.yaml").read_text()

    notes = panel.root.get_by_role("textbox", name="Notes per workspace")
    notes.fill("many")
    notes.press("Enter")
    panel.shows("takes a whole number")
    notes.fill("40")
    notes.press("Enter")
    expect(panel.button("Reset Notes per workspace")).to_be_visible()
    assert setting(wb, "freshness_max_notes") == 40

    panel.button("Reset all").click()
    assert setting(wb, "scratchpad") is False
    panel.button("Reset every setting?").click()
    expect(panel.tab("Scratchpad")).to_be_visible()
    expect(notes).to_have_value("500")
    panel.toast.get_by_role("button", name="Undo").click()
    panel.said("Undone")
    assert (setting(wb, "scratchpad"), setting(wb, "freshness_max_notes")) == (False, 40)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_each_view_is_accessible_and_fits_a_narrow_window(wb, panel, theme):
    furnish(wb)
    wb.set(scratchpad_idle_days="soon", freshness_max_notes=9)
    panel.open(theme=theme)
    panel.button("Health check").click()
    panel.shows("on Hermes")
    panel.inspect(f"overview-{theme}")

    panel.button("Review").click()
    expect(panel.root.locator("ins").first).to_be_visible()
    panel.inspect(f"pending-{theme}")

    panel.tab("Overview").first.click()
    panel.root.get_by_role("list", name="Findings").get_by_role("button", name="Changed").click()
    expect(panel.region("Needs attention")).not_to_contain_text("staging")
    panel.button("Edit").click()
    panel.shows("It still holds")
    panel.inspect(f"stored-{theme}")

    panel.tab("Overview").first.click()
    panel.button("See change").click()
    expect(panel.root.get_by_role("region", name="Selected change")).to_contain_text(INVOICES)
    panel.inspect(f"history-{theme}")

    panel.button("Net difference").click()
    expect(panel.region("Net difference")).to_contain_text(INVOICES)
    panel.inspect(f"net-{theme}")

    panel.go("Settings")
    panel.shows("The default applies")
    panel.inspect(f"settings-{theme}")


@pytest.mark.main_path
def test_the_dashboards_profile_switcher_decides_what_is_shown_and_written(wb, panel, server):
    seed(wb, "Belongs to the first profile.")
    other = server.home.profile(f"{panel.profile}-studio")
    panel.open("Memory")
    panel.button("Add entry").click()
    panel.root.get_by_role("textbox", name="Text of the entry").fill("Not saved yet.")

    panel.page.locator("#hermes-profile-switcher").click()
    panel.page.get_by_role("option", name=other.path.name).click()
    panel.shows(f"Profile: {other.path.name}")
    panel.go("Memory")
    panel.shows("0 of 2,200")
    panel.button("Add entry").click()
    field = panel.root.get_by_role("textbox", name="Text of the entry")
    expect(field).to_have_value("")
    field.fill("Prefers tea.")
    panel.button("Save").click()

    expect(panel.toast).to_contain_text("Saved")
    assert (other.path / "memories" / "MEMORY.md").read_text() == "Prefers tea."
    assert stored(wb) == ["Belongs to the first profile."]


def test_the_tab_the_view_and_the_selection_survive_a_reload_and_back(wb, panel):
    seed(wb, STANDUP, INVOICES)
    stage(action="add", content="Likes tea.")
    panel.open("Memory", "Stored")
    panel.region("Entries").get_by_role("button", name="Invoices").click()
    field = panel.field("Text of the entry")

    panel.page.reload()
    expect(field).to_have_value(INVOICES)
    panel.region("Entries").get_by_role("button", name="Standup").click()
    panel.go("Settings")
    panel.page.go_back()
    expect(field).to_have_value(STANDUP)
    panel.page.go_back()
    expect(field).to_have_value(INVOICES)

    panel.page.goto(
        f"{panel.server.url}/workbench?profile={panel.profile}&tab=memory&view=pending&ref=0badf00d"
    )
    panel.shows("That proposal no longer waits")
    expect(panel.button("Approve")).to_have_count(0)


def test_on_a_phone_the_chosen_entry_comes_into_view(wb, panel):
    furnish(wb)
    panel.page.set_viewport_size(PHONE)
    panel.open("Memory", "Stored")

    panel.region("Entries").get_by_role("button", name="Lantern").click()

    expect(panel.field("Text of the entry")).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_tab_opens_at_its_top_and_the_only_undo_is_that_of_the_last_action(wb, panel):
    furnish(wb)
    panel.page.set_viewport_size(PHONE)
    panel.open("Memory", "Stored")
    panel.region("Entries").get_by_role("button", name="Keep replies brief").click()
    panel.button("Archive").click()
    panel.said("Archived.")
    expect(panel.toast).not_to_contain_text("make room")
    panel.go("Pending", "Settings", "Memory")
    expect(panel.button("Approve")).to_be_visible()
    expect(panel.tab("Pending")).to_be_in_viewport()

    panel.button("Approve").click()

    panel.shows("Approved:")
    expect(panel.button("Undo")).to_have_count(1)
    expect(panel.button("Undo")).to_be_in_viewport()


def test_a_number_out_of_range_is_refused_and_reset_all_clears_it(wb, panel):
    wb.set(freshness_max_notes=9)
    panel.open("Settings")
    ceiling = panel.root.get_by_role("textbox", name="Longest review")
    default = ceiling.input_value()

    ceiling.fill("-5")
    ceiling.press("Enter")
    expect(panel.root.get_by_role("alert")).to_contain_text("whole number from 1")
    panel.button("Reset all").click()
    panel.button("Reset every setting?").click()

    expect(panel.root.get_by_role("alert")).to_have_count(0)
    expect(ceiling).to_have_value(default)


@pytest.mark.host
def test_typed_text_survives_a_restart_of_the_dashboard(page, tmp_path):
    home = Home.create(tmp_path)
    with Server(home, dashboard=True) as first:
        panel = Panel(page, first, "default")
        panel.open("Memory")
        panel.button("Add entry").click()
        panel.field("Text of the entry").fill("Prefers tea.")

    with Server(home, dashboard=True, port=int(first.url.rpartition(":")[2])):
        # The new server has another token, and the dashboard reloads its page to get it.
        with page.expect_event("load"):
            panel.refresh()
        panel.button("Save").click()
        panel.said("Saved")
    assert (home.path / "memories/MEMORY.md").read_text() == "Prefers tea."
