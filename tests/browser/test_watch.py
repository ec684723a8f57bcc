import pytest
from playwright.sync_api import expect

from dev.harness import Gateway, call, http_error, text, wait_until
from tests.browser.panel import MARKUP
from tests.skills.shelf import Shelf, days_ago, skill_text


@pytest.mark.host
def test_a_real_review_shows_as_it_runs_and_its_receipt_undoes_it(wb, home, model, panel):
    home.configure({"memory.nudge_interval": 1})
    memory = home.path / "memories/MEMORY.md"
    wb.ok("memory add memory 'Ask before sending mail.'")
    panel.open("Watch")
    panel.shows("No run is recorded yet")
    review, receipt = (
        panel.root.get_by_role("region", name=name, exact=True) for name in ("Review", "Receipt")
    )

    def reaches(state):
        wait_until(lambda: wb.ok("watch")["review"]["state"] == state, f"a {state} review")
        panel.refresh()
        expect(review).to_contain_text(state.capitalize())

    with Gateway(home) as gateway:
        chat = gateway.chat()
        model.review.queue(
            call("memory", action="add", target="memory", content=MARKUP).using(4000),
            call("memory", action="remove", target="user", old_text="absent").using(4000),
            call("skills_list").using(4000),
            ending := text("Saved.").using(4000).held(),
        )
        chat.say("Hello.")
        reaches("running")
        expect(panel.button("Undo")).to_have_count(0)
        ending.release()
        reaches("done")
        home.configure({"memory.write_approval": True})
        staging = call("memory", action="add", target="user", content="Likes trains.")
        model.review.queue(staging, http_error(400, "The context is too long."))
        chat.say("Again.")
        reaches("failed")

    expect(panel.root.get_by_role("button", name="Review 1")).to_contain_text("16,040 tokens")
    expect(receipt).to_contain_text(MARKUP)
    expect(receipt).to_contain_text("skills_list")
    expect(panel.root.locator("img, b")).to_have_count(0)
    panel.inspect("watch-dark")
    panel.open("Watch", theme="light")
    expect(receipt).to_contain_text("The context is too long.")
    panel.root.get_by_text("Last 7 days").click()
    panel.shows("memory.nudge_interval")
    panel.inspect("watch-light")
    [proposal] = home.path.glob("pending/memory/*.json")
    panel.button("Review it").click()
    expect(panel.root.get_by_role("tabpanel", name="Memory")).to_contain_text("Likes trains.")
    panel.go("Watch")
    panel.button("Undo").click()
    expect(panel.toast).to_contain_text("rejected 1 proposal")
    assert not proposal.exists()
    panel.toast.get_by_role("button", name="Undo").click()
    panel.until(proposal.exists)
    panel.button("Undo").click()
    panel.until(lambda: not proposal.exists())

    panel.root.get_by_role("button", name="Review 1").click()
    [_, added] = wb.ok("memory entries memory")["items"]
    later = wb.ok("memory edit", added["id"], "Edited since.")
    panel.button("Undo").click()
    expect(receipt.get_by_role("alert")).to_be_visible()
    assert "Edited since." in memory.read_text()

    wb.ok(later["undo"].removeprefix("wb "))
    panel.button("Undo").click()
    expect(panel.toast).to_contain_text("reversed 1 change")
    expect(panel.button("Undo")).to_have_count(0)
    assert memory.read_text() == "Ask before sending mail."


@pytest.mark.host
def test_a_curators_receipt_names_what_a_merge_lost_and_undoes_the_pass(wb, home, model, panel):
    shelf = Shelf(home)
    in_use = {"created_by": "agent", "use_count": 5, "last_used_at": days_ago(2)}
    shelf.put("invoice", "Number each invoice.", **in_use)
    shelf.put("vat-check", "VAT is 23%.\nReverse charge needs form B7.", **in_use)
    shelf.put("old", created_by="agent", use_count=1, last_used_at=days_ago(200))
    home.configure({"curator.enabled": True, "curator.consolidate": True})
    before = shelf.files()
    wb.ok("")
    merged = skill_text("invoice", "Number each invoice.\nReverse charge needs form B7.")
    model.chat.queue(
        call("skill_view", name="invoice"),
        call("skill_view", name="vat-check"),
        call("skill_manage", action="edit", name="invoice", content=merged),
        call("skill_manage", action="delete", name="vat-check", absorbed_into="invoice"),
        text("Merged."),
    )
    assert home.hermes("curator", "run").returncode == 0
    panel.open("Watch")

    receipt = panel.region("Receipt")
    expect(receipt).to_contain_text("vat-check into invoice")
    expect(receipt.get_by_role("status")).to_contain_text("VAT is 23%.")
    expect(receipt.get_by_role("button", name="old", exact=True)).to_be_visible()
    panel.inspect("watch-curator")
    panel.button("Undo").click()

    panel.said("Undid curator pass 1")
    assert shelf.files() == before
