import pytest
from playwright.sync_api import expect

from tests.browser.panel import MARKUP


@pytest.fixture
def project(tmp_path):
    folder = tmp_path.resolve() / "shop"
    folder.mkdir()
    (folder / "app.yaml").write_text("server:\n  port: 8000\n")
    (folder / "Makefile").write_text("test:\n\tpytest\n")
    return folder


def notes(wb):
    return [(note["fact"], note["status"], note["key"]) for note in wb.ok("fresh list --all")["items"]]


def test_a_note_is_added_checked_confirmed_and_forgotten(wb, panel, project):
    panel.open("Freshness")
    panel.button("Add note").click()
    form = panel.root.get_by_role("form", name="New note")
    form.get_by_label("Fact").fill(MARKUP)
    form.get_by_label("Workspace").fill(str(project))
    form.get_by_label("File").fill("absent.yaml")
    form.get_by_label("Anchor").select_option("key")
    form.get_by_label("Key or name").fill("server.port")
    panel.button("Save note").click()
    expect(form.get_by_role("alert")).to_contain_text("absent.yaml")
    form.get_by_label("File").fill("app.yaml")
    panel.button("Save note").click()
    note = panel.root.get_by_role("listitem")
    expect(note).to_contain_text(MARKUP)
    expect(panel.root.locator("img, b")).to_have_count(0)
    assert notes(wb) == [(MARKUP, "FRESH", "server.port")]

    (project / "app.yaml").write_text("http:\n  port: 8000\n")
    panel.button("Check").click()
    expect(note).to_contain_text("Stale")
    panel.button("Confirm").click()
    panel.button("It still holds").click()
    expect(note.get_by_role("alert")).to_contain_text("server.port")
    note.get_by_label("Anchor").select_option("key")
    note.get_by_label("Key or name").fill("http.port")
    panel.button("It still holds").click()
    expect(note).to_contain_text("Fresh")
    assert notes(wb) == [(MARKUP, "FRESH", "http.port")]

    panel.button("Forget").click()
    panel.button("Forget it?").click()
    panel.shows("No notes yet")
    assert notes(wb) == []
    panel.button("Undo").click()
    expect(note).to_contain_text("Fresh")
    assert notes(wb) == [(MARKUP, "FRESH", "http.port")]


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_notes_are_accessible(wb, panel, project, theme):
    (project / "NOTES.md").write_text("Deploy on Fridays.\n")
    (project / "package.json").write_text('{"type": "module"}')
    wb.ok("fresh add app.yaml 'The API listens on port 8000' --key server.port", cwd=project)
    wb.ok("fresh add Makefile 'The tests run with pytest' --quote pytest", cwd=project)
    wb.ok("fresh add NOTES.md 'Deploys happen on Fridays'", cwd=project)
    wb.ok("fresh add package.json 'The package is an ES module' --key type", cwd=project)
    (project / "app.yaml").write_text("server:\n  port: 9000\n")
    (project / "package.json").write_text("{")
    (project / "NOTES.md").unlink()
    panel.open("Freshness", theme=theme)

    expect(panel.root.locator(".wb-note .wb-badge")).to_have_text(["Stale", "Missing", "Unknown", "Fresh"])
    panel.inspect(f"freshness-{theme}")
    panel.root.get_by_label("Status").select_option("STALE")
    panel.button("Confirm").click()
    panel.button("Add note").click()
    panel.inspect(f"freshness-forms-{theme}")
