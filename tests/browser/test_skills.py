import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.panel import MARKUP
from tests.skills.shelf import Shelf, days_ago, prose


@pytest.fixture
def shelf(home):
    return Shelf(home)


def rows(panel):
    return panel.region("Skills").get_by_role("button")


def test_a_skill_is_read_pinned_archived_and_restored(wb, panel, shelf):
    shelf.put("ops/deploy", MARKUP, files={"scripts/run.sh": "true\n"}, use_count=3)
    shelf.put("notes")
    files = shelf.files()
    tokens = wb.ok("skills show deploy")["prompt_tokens"]
    panel.open("Skills")
    expect(rows(panel).first).to_contain_text(f"deploy{tokens} tokensYours · 3 uses")
    expect(panel.region("Selected skill")).to_contain_text(MARKUP)
    expect(panel.root.locator("img, b")).to_have_count(0)

    panel.click_twice(panel.button("Pin"))
    panel.button("Archive").click()
    expect(panel.root.get_by_role("alert")).to_contain_text("is pinned")
    expect(panel.root).not_to_contain_text("wb ")
    assert shelf.usage()["deploy"]["pinned"]
    panel.button("Unpin it").click()
    expect(panel.button("Pin")).to_be_enabled()
    panel.click_twice(panel.button("Archive"))
    panel.said("Archived the skill deploy")
    panel.rest()
    assert list(shelf.files()) == ["notes/SKILL.md"]

    panel.button("Restore").click()
    panel.said("Restored the skill deploy")
    assert shelf.files() == files


@pytest.mark.main_path
def test_any_two_versions_are_compared_and_one_is_restored(wb, panel, shelf):
    for day in ("Monday", "Tuesday", "Friday"):
        folder = shelf.put("deploy", f"Deploy on {day}.")
        wb.ok("history")
    panel.open("Skills", "Versions")
    marked = panel.region("Comparison").locator("del, ins")
    expect(marked).to_have_text(["Tuesday", "Friday"])
    expect(panel.button("Restore this version")).to_be_disabled()

    panel.root.get_by_role("button", name="First version").click()
    expect(panel.region("Comparison")).to_contain_text("Deploy on Monday.")
    panel.root.get_by_role("combobox", name="Compare").select_option(label="Against the current one")
    panel.rest()
    panel.page.reload()
    expect(marked).to_have_text(["Monday", "Friday"])
    panel.button("Restore this version").click()

    panel.said("Restored the skill deploy")
    assert "Monday" in (folder / "SKILL.md").read_text()
    panel.toast.get_by_role("button", name="Undo").click()
    panel.until(lambda: "Friday" in (folder / "SKILL.md").read_text())


def test_a_link_opens_a_deleted_skill_or_says_that_there_is_none(wb, panel, shelf):
    shelf.put("notes")
    folder = shelf.put("ops/deploy", "Deploy on Monday.")
    wb.ok("history")
    files = shelf.files()
    shutil.rmtree(folder)
    link = f"{panel.server.url}/workbench?profile={panel.profile}&tab=skills&ref="

    panel.page.goto(f"{link}nothing")
    panel.shows("No skill is named")
    panel.page.goto(f"{link}deploy")
    expect(panel.region("Selected skill")).to_contain_text("Deploy on Monday.")
    panel.button("Restore").click()

    panel.until(lambda: shelf.files() == files)


def test_of_two_skills_with_one_name_the_clicked_one_opens(wb, panel, shelf):
    shelf.put("ops/deploy", "For the servers.")
    shelf.put("web/deploy", "For the site.")
    panel.open("Skills")

    rows(panel).last.click()
    expect(panel.region("Selected skill")).to_contain_text("For the site.")
    panel.root.get_by_role("searchbox").fill("ops")

    expect(panel.region("Selected skill")).to_contain_text("For the servers.")


def test_a_double_click_on_a_finding_archives_only_its_skill(wb, panel, shelf):
    shelf.put("deploy", "\n".join(prose("deploy")), use_count=9)
    shelf.put("deploy-copy", "\n".join(prose("deploy")))
    for name in ("idle", "idler"):
        shelf.put(name, created_at=days_ago(60))
    panel.open("Skills", "Tidy")
    panel.shows("3 findings in 4 skills")

    panel.click_twice(panel.button("Archive idle"))
    panel.shows("2 findings")
    panel.button("Archive deploy-copy").click()

    panel.shows("1 finding")
    assert sorted(shelf.files()) == ["deploy/SKILL.md", "idler/SKILL.md"]
