import pytest
from playwright.sync_api import expect

from tests.browser.panel import MARKUP
from tests.stored.stores import seed


@pytest.fixture
def project(tmp_path):
    folder = tmp_path.resolve() / "shop"
    folder.mkdir()
    (folder / "app.yaml").write_text("server:\n  port: 8000\n")
    (folder / "Makefile").write_text("test:\n\tpytest\n")
    return folder


def notes(wb):
    return [(note["fact"], note["status"], note["key"]) for note in wb.ok("fresh list --all")["items"]]


@pytest.mark.main_path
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
    expect(note).to_contain_text("Changed")
    panel.confirm("It still holds", "Accept the file as it is now?")
    expect(note.get_by_role("alert")).to_contain_text("server.port")
    note.get_by_label("Anchor").select_option("key")
    note.get_by_label("Key or name").fill("http.port")
    panel.confirm("It still holds", "Accept the file as it is now?")
    expect(note).to_contain_text("Fresh")
    assert notes(wb) == [(MARKUP, "FRESH", "http.port")]
    panel.toast.get_by_role("button", name="Undo").click()
    expect(note).to_contain_text("Changed")
    assert notes(wb) == [(MARKUP, "STALE", "server.port")]
    wb.ok("fresh confirm 1 --key http.port", cwd=project)
    panel.refresh()
    expect(note).to_contain_text("Fresh")

    panel.button("Forget").click()
    panel.button("Forget it?").click()
    panel.shows("Forgotten by you")
    assert notes(wb) == []
    panel.toast.get_by_role("button", name="Undo").click()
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

    expect(panel.root.locator(".wb-note .wb-badge")).to_have_text(["Changed", "Missing", "Unknown", "Fresh"])
    panel.inspect(f"freshness-{theme}")
    panel.root.get_by_label("Status").select_option("STALE")
    panel.shows("9000")
    panel.button("Edit").click()
    panel.button("Add note").click()
    panel.inspect(f"freshness-forms-{theme}")


def test_a_forgotten_note_comes_back_with_its_whole_anchor(wb, panel, project):
    (project / "hosts").write_text("db port 5432\nweb\ncache port 5432\n")
    wb.ok("fresh add hosts 'Both use 5432' --quote 'port 5432'", cwd=project)
    panel.open("Freshness")

    panel.button("Forget").click()
    panel.button("Forget it?").click()
    panel.toast.get_by_role("button", name="Undo").click()
    expect(panel.button("Forget")).to_be_visible()

    (project / "hosts").write_text("db port 5432\nweb\ncache port 6379\n")
    assert notes(wb) == [("Both use 5432", "STALE", None)]


def test_a_source_that_changed_again_unseen_is_not_confirmed(wb, panel, project):
    wb.ok("fresh add app.yaml 'The port is 8000' --key server.port", cwd=project)
    (project / "app.yaml").write_text("server:\n  port: 8080\n")
    panel.open("Freshness")

    with panel.holding("/fresh/confirm"):
        panel.confirm("It still holds", "Accept the file as it is now?")
        (project / "app.yaml").write_text("server:\n  port: 65000\n")

    expect(panel.root.get_by_role("alert")).to_be_visible()
    panel.shows("65000")
    assert notes(wb) == [("The port is 8000", "STALE", "server.port")]


def test_a_double_click_does_not_pass_the_question_whether_to_forget(wb, panel, project):
    wb.ok("fresh add Makefile 'The tests run with pytest'", cwd=project)
    panel.open("Freshness")

    panel.button("Forget").dblclick(delay=40)

    panel.rest()
    assert len(notes(wb)) == 1


def test_a_note_is_edited_across_a_reload(wb, panel, project):
    wb.ok("fresh add app.yaml 'The port is 8000' --key server.port", cwd=project)
    (project / "app.yaml").rename(project / "shop.yaml")
    panel.open("Freshness")
    panel.button("Edit").click()
    panel.field("Fact").fill("The shop listens on 8000")
    panel.field("File").fill("shop.yaml")

    panel.page.reload()
    panel.button("Save note").click()

    expect(panel.root.locator(".wb-note .wb-badge")).to_have_text("Fresh")
    assert notes(wb) == [("The shop listens on 8000", "FRESH", "server.port")]


@pytest.mark.parametrize("tab", ["Memory", "Freshness"])
def test_an_entry_whose_key_is_gone_is_given_a_new_one(wb, panel, project, tab):
    seed(wb, "The shop listens on 8000.")
    entry = wb.ok("memory entries")["items"][0]["id"]
    wb.ok("memory bind", entry, "app.yaml", "--key", "server.port", cwd=project)
    (project / "app.yaml").write_text("http:\n  port: 8000\n")
    panel.open(tab)
    panel.root.get_by_text("The shop listens").click()

    panel.root.get_by_label("Anchor").select_option("key")
    panel.field("Key or name").fill("http.port")
    panel.confirm("It still holds", "Accept the file as it is now?")

    expect(panel.button("It still holds")).to_have_count(0)
    assert (
        wb.ok("memory entries")["items"][0]["binding"].items()
        >= {"status": "FRESH", "key": "http.port"}.items()
    )
