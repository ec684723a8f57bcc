import pytest
from playwright.sync_api import expect


def stored(wb, key):
    return wb.ok(f"settings {key}")["items"][0]["value"]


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
    assert stored(wb, "freshness_max_notes") == 40

    panel.button("Reset all").click()
    assert stored(wb, "scratchpad") is False
    panel.button("Reset every setting?").click()
    expect(panel.tab("Scratchpad")).to_be_visible()
    expect(notes).to_have_value("500")


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_settings_are_accessible(wb, panel, theme):
    wb.set(scratchpad_idle_days="soon", freshness_max_notes=9)
    panel.open("Settings", theme=theme)
    panel.shows("The default applies")
    panel.inspect(f"settings-{theme}")
