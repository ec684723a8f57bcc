import pytest
from playwright.sync_api import expect

from dev.harness import text
from tests.browser.panel import MARKUP
from tests.browser.scene import DATABASE, INVOICES, MEMORY, STANDUP
from tests.stored.stores import agent, put, seed, stored


def entry(panel, words):
    return panel.root.get_by_role("region", name="Entries").get_by_role("button", name=words)


def editor(panel):
    return panel.root.get_by_role("textbox", name="Text of the entry")


@pytest.mark.main_path
def test_entries_are_added_edited_pinned_moved_and_deleted(wb, panel):
    seed(wb, STANDUP, INVOICES)
    panel.open("Memory")
    budget = panel.root.get_by_role("meter", name="Memory budget")
    size = len(STANDUP) + 3 + len(INVOICES)

    panel.button("Add entry").click()
    editor(panel).fill(MARKUP)
    expect(budget).to_have_attribute("aria-valuenow", str(size + 3 + len(MARKUP)))
    panel.button("Save").click()
    expect(panel.toast).to_contain_text("Saved")
    expect(panel.root.locator("img, b")).to_have_count(0)
    panel.button("Pin").click()
    expect(entry(panel, "bold")).to_contain_text("Pinned")
    assert [item["text"] for item in wb.ok("memory entries")["items"] if item["pinned"]] == [MARKUP]

    entry(panel, "Standup").click()
    editor(panel).fill("Standup is at noon.")
    put(wb, STANDUP.replace("09:30", "11:00"), INVOICES, MARKUP)
    panel.refresh()
    panel.shows("Changed elsewhere")
    expect(editor(panel)).to_have_value("Standup is at noon.")
    expect(editor(panel)).to_be_focused()
    panel.inspect("changed-elsewhere")
    panel.button("Replace it with mine").click()
    panel.button("Move to User").click()
    expect(panel.toast).to_contain_text("Moved")
    assert (stored(wb), stored(wb, "user")) == ([INVOICES, MARKUP], ["Standup is at noon."])

    wb.home.configure({"memory.provider": "holographic"})
    entry(panel, "Invoices").click()
    panel.button("Delete").click()
    panel.button("Delete it?").click()
    panel.said("Deleted")
    panel.said("holographic keeps its own copy")
    assert stored(wb) == [MARKUP]
    panel.toast.get_by_role("button", name="Undo").click()
    expect(entry(panel, "Invoices")).to_be_visible()
    assert stored(wb) == [INVOICES, MARKUP]


def test_an_entry_is_bound_and_memory_is_exported_and_imported(wb, panel):
    seed(wb, DATABASE)
    config = wb.home.workspace / "bound.yaml"
    config.write_text("port: 6432\n")
    panel.open("Memory")

    entry(panel, "Postgres").click()
    panel.button("Bind to a file").click()
    panel.root.get_by_label("Workspace").fill(str(wb.home.workspace))
    panel.root.get_by_label("File", exact=True).fill(config.name)
    panel.root.get_by_label("Anchor").select_option("key")
    panel.root.get_by_label("Key or name").fill("port")
    panel.inspect("binding")
    panel.button("Bind").click()
    panel.shows("The source hasn't changed")
    config.write_text("port: 15432\n")
    panel.refresh()
    expect(entry(panel, "Postgres")).to_contain_text("Changed")
    panel.shows("15432")
    panel.confirm("It still holds", "Accept the file as it is now?")
    panel.shows("The source hasn't changed")
    panel.button("Unbind").click()
    expect(panel.button("Bind to a file")).to_be_visible()
    assert wb.ok("memory entries")["items"][0]["binding"] is None

    with panel.page.expect_download() as download:
        panel.button("Export").click()
    put(wb, INVOICES)
    with panel.page.expect_file_chooser() as chooser:
        panel.button("Import").click()
    chooser.value.set_files(download.value.path())
    panel.shows("Nothing is written yet")
    panel.inspect("import")
    assert stored(wb) == [INVOICES]
    panel.button("Add 1 entry").click()
    expect(panel.toast).to_contain_text("Imported 1 entry")
    assert stored(wb) == [INVOICES, DATABASE]


@pytest.mark.main_path
def test_a_slow_compaction_survives_a_change_of_tab_and_its_preview_is_edited(wb, panel, model):
    seed(wb, *MEMORY)
    shorter = [
        "Lantern API: ~/code/lantern, deploys from main.",
        "Staging: Postgres 16, PgBouncer.",
        "Be brief.",
    ]
    answer = text({"entries": shorter}).held()
    model.structured.queue(answer)
    panel.open("Memory")

    address = panel.page.url
    panel.button("Compact with AI").click()
    expect(panel.root.get_by_role("timer")).to_be_visible()
    # The address names the preview once the request has been answered.
    expect(panel.page).not_to_have_url(address)
    panel.go("Settings", "Memory")
    expect(panel.root.get_by_role("timer")).to_be_visible()
    answer.release()
    report = panel.root.get_by_role("region", name="Loss report")
    lost = report.get_by_role("status")
    expect(report.get_by_text("6432", exact=True)).to_be_visible()
    panel.inspect("compaction")

    panel.root.get_by_role("textbox", name="Proposed entry 2").fill(
        "Staging: Postgres 16, PgBouncer on 6432."
    )
    expect(report.locator("code", has_text="6432")).to_have_count(0)
    lost.filter(has_text="09:30").get_by_role("button", name="Put back").click()
    expect(lost.filter(has_text="09:30")).to_have_count(0)
    assert stored(wb) == MEMORY
    panel.button("Apply").click()
    expect(panel.toast).to_contain_text("Compacted")
    assert set(stored(wb)) == {shorter[0], "Staging: Postgres 16, PgBouncer on 6432.", STANDUP, "Be brief."}


def test_a_conflict_is_with_the_entrys_own_successor_and_both_can_be_kept(wb, panel):
    seed(wb, DATABASE, STANDUP, INVOICES)
    panel.open("Memory")
    entry(panel, "Standup").click()
    editor(panel).fill("Standup is at noon.")
    database, standup = DATABASE.replace("16", "17"), STANDUP.replace("09:30", "11:00")
    agent(wb, action="replace", old_text="Postgres", content=database)
    agent(wb, action="replace", old_text="Standup", content=standup)
    panel.refresh()

    expect(panel.region("Editor").locator("ins")).to_have_text("11:00")
    panel.button("Replace it with mine").click()
    panel.said("Saved")
    assert stored(wb) == [database, "Standup is at noon.", INVOICES]

    panel.toast.get_by_role("button", name="Undo").click()
    expect(editor(panel)).to_have_value(standup)
    expect(panel.root).not_to_contain_text("Changed elsewhere")

    editor(panel).fill("Standup is on Zoom.")
    agent(wb, action="replace", old_text="Standup", content=STANDUP)
    panel.refresh()
    panel.button("Keep both").click()
    panel.said("Saved")
    assert stored(wb) == [database, STANDUP, INVOICES, "Standup is on Zoom."]


def test_typed_text_survives_a_reload_a_discard_and_a_delete(wb, panel):
    seed(wb, STANDUP, INVOICES)
    panel.open("Memory")
    entry(panel, "Standup").click()
    editor(panel).fill("Mine.")

    panel.page.reload()
    expect(editor(panel)).to_have_value("Mine.")

    agent(wb, action="replace", old_text="Standup", content=STANDUP.replace("09:30", "11:00"))
    panel.refresh()
    panel.button("Use what is stored").click()
    expect(editor(panel)).to_have_value(STANDUP.replace("09:30", "11:00"))
    panel.toast.get_by_role("button", name="Undo").click()
    expect(entry(panel, "Mine.")).to_contain_text("Unsaved")

    entry(panel, "Invoices").click()
    editor(panel).fill("Mine too.")
    panel.button("Delete").click()
    panel.button("Delete it?").click()
    panel.button("Save as a new entry").click()
    panel.said("Saved")
    assert stored(wb)[1:] == ["Mine too."]


def test_a_save_during_a_save_follows_it(wb, panel):
    seed(wb, STANDUP)
    panel.open("Memory")
    entry(panel, "Standup").click()

    with panel.holding("/memory/edit"):
        for typed in ("Standup is at noon.", "Standup is at noon, on Zoom."):
            editor(panel).fill(typed)
            editor(panel).press("Control+s")

    panel.until(lambda: stored(wb) == ["Standup is at noon, on Zoom."])


def preview(wb, panel, model):
    seed(wb, *MEMORY)
    model.structured.queue(text({"entries": ["Lantern API: ~/code/lantern.", "Be brief."]}))
    panel.open("Memory")
    panel.button("Compact with AI").click()
    return lambda words: (
        panel.region("Loss report").get_by_role("status").filter(has_text=words).get_by_role("button").first
    )


def test_put_back_holds_however_soon_it_follows_an_edit_or_precedes_apply(wb, panel, model):
    put_back = preview(wb, panel, model)

    with panel.holding("/memory/revise"):
        panel.field("Proposed entry 2").fill("Be very brief.")
        put_back("09:30").click()
        put_back("6432").click()
        panel.button("Apply").click()

    panel.said("Compacted")
    assert set(stored(wb)) == {"Lantern API: ~/code/lantern.", "Be very brief.", STANDUP, DATABASE}


def test_a_stale_preview_offers_to_compact_again(wb, panel, model):
    expect(preview(wb, panel, model)("09:30")).to_be_visible()
    agent(wb, action="add", content="Likes tea.")
    panel.refresh()
    model.structured.queue(text({"entries": ["Likes tea. Be brief."]}))

    panel.button("Compact again").click()

    expect(panel.field("Proposed entry 1")).to_have_value("Likes tea. Be brief.")


def test_an_unreadable_store_leaves_the_other_one_open(wb, panel):
    seed(wb, STANDUP)
    (wb.home.path / "memories/USER.md").write_bytes("Vit à Lyon".encode("cp1252"))
    panel.open("Memory")

    expect(entry(panel, "Standup")).to_be_visible()
    panel.button("User").click()
    expect(panel.root.get_by_role("alert")).to_contain_text("UTF-8")


def test_an_entry_shows_its_age_its_author_and_its_earlier_wording(wb, panel, chat):
    chat("chat-1", "Planning")
    agent(wb, action="add", content=STANDUP)
    agent(wb, review=True, action="replace", old_text="Standup", content=STANDUP.replace("09:30", "11:00"))
    panel.open("Memory")

    expect(entry(panel, "Standup")).to_contain_text("ago by a background review")
    entry(panel, "Standup").click()

    earlier = panel.region("Why it is there").get_by_role("listitem").last
    for words in ("by the agent", "09:30", "Planning"):
        expect(earlier).to_contain_text(words)
    panel.inspect("story")
