import re

import pytest

from tests.inbox.staging import APPROVAL_ON, FLAGGED, contents, skill_text
from workbench.core.files import is_locked
from workbench.host.memory import entry_id, store_lock
from workbench.host.profiles import using_home
from workbench.journal import claims

STANDUP = "Standup is at 09:30"


def test_an_approval_is_journalled_and_its_undo_restores_all_that_a_replacement_dropped(wb, inbox):
    entry = "Uses fish; indents by 2; metric units"
    inbox.put("First.", entry, "Last.")
    proposal = inbox.unpinned("indents by 2", "indents by 4")

    assert f"- {entry}\n+ indents by 4\n" in wb.text("memory diff", proposal)
    answer = wb.chat(f"memory approve {proposal}")

    assert inbox.stored() == ["First.", "indents by 4", "Last."]
    change = wb.ok("history")["items"][0]
    assert (change["actor"], change["proposal"]) == ("user", proposal)
    assert (change["removed"], change["added"]) == ([entry], ["indents by 4"])
    assert f"approved. See `wb show {change['id']}`" in inbox.refused(proposal)["message"]
    wb.chat(re.search("Undo: `/wb (.*)`", answer)[1])
    assert inbox.stored() == ["First.", entry, "Last."]
    assert inbox.waiting() == {proposal}


def test_a_rejection_is_journalled_and_restore_brings_back_the_same_file(wb, inbox):
    proposal = inbox.add("Likes tea.")
    file = inbox.file(proposal)
    content = file.read_bytes()

    assert f"Undo: hermes wb memory restore {proposal}" in wb.text("memory reject newest")
    assert (inbox.waiting(), inbox.stored()) == (set(), [])
    assert "It was rejected" in inbox.refused(proposal)["message"]
    assert f"`/wb memory reject {proposal}`" in wb.chat(f"memory restore {proposal[:4]}")

    assert file.read_bytes() == content
    assert [change["action"] for change in wb.ok("history")["items"]] == ["restore", "reject"]
    assert wb.fails("memory restore", proposal)["code"] == "not_found"
    assert inbox.approve(proposal)["added"] == ["Likes tea."]


def test_restore_overwrites_no_file(wb, inbox):
    file = inbox.file(inbox.add("Likes tea."))
    wb.ok("memory reject newest")
    file.write_text("another")

    assert wb.fails("memory restore last")["code"] == "conflict"
    assert file.read_text() == "another"


def test_rivals_name_each_other_and_only_one_applies(wb, inbox):
    inbox.put(STANDUP)
    first, second = (inbox.reword(STANDUP, "is at", verb) for verb in ("is at about", "starts at"))

    listed = inbox.listed()
    status, body = wb.json("memory approve", first, second)

    assert (listed[first]["rivals"], listed[second]["rivals"]) == ([second], [first])
    assert second in listed[first]["reason"]
    assert (status, [item["ok"] for item in body["items"]]) == (1, [True, False])
    assert body["items"][1]["error"]["code"] == "conflict"
    assert (inbox.stored(), inbox.waiting()) == (["Standup is at about 09:30"], {second})


def test_a_rival_that_nobody_has_looked_at_is_held_too(inbox):
    inbox.put(STANDUP)
    first, second = (inbox.unpinned("Standup", f"Standup is at {hour}") for hour in ("10:00", "11:00"))

    inbox.approve(first)

    assert inbox.refused(second)["code"] == "conflict"


def test_an_approval_never_overwrites_an_entry_other_than_the_one_its_diff_showed(wb, inbox):
    inbox.put("Likes tea")
    proposal = inbox.unpinned("tea", "Likes coffee")
    wb.ok("memory diff", proposal)
    inbox.put("Is allergic to green tea")
    inbox.restart()

    assert inbox.refused(proposal)["code"] == "conflict"
    assert inbox.refused(proposal, "--text", "Likes cocoa")["code"] == "conflict"
    assert inbox.refused(proposal, "--seen", inbox.listed()[proposal]["fingerprint"])["code"] == "conflict"
    wb.ok("memory reject", proposal)
    wb.ok("memory restore", proposal)
    assert inbox.state(proposal) == "conflict"

    diff = wb.text("memory diff", proposal)

    assert "- Is allergic to green tea" in diff
    wb.ok(re.search("Approve this diff: hermes wb (.*)", diff)[1])
    assert inbox.stored() == ["Likes coffee"]


def test_a_proposal_that_matched_nothing_is_held_once_it_matches(wb, inbox):
    proposal = inbox.unpinned("tea", "Likes coffee")
    assert inbox.state(proposal) == "obsolete"
    inbox.put("Is allergic to green tea")
    wb.ok("memory stats")

    assert inbox.refused(proposal)["code"] == "conflict"
    diff = wb.ok("memory diff", proposal)
    assert diff["removed"] == ["Is allergic to green tea"]
    inbox.approve(proposal, "--seen", diff["anyway"], "--text", "Likes cocoa")
    assert inbox.stored() == ["Likes cocoa"]


@pytest.mark.parametrize("commands", [["all --yes"], ["oldest", "oldest"]], ids=["together", "in turn"])
def test_a_proposal_may_build_on_the_one_before_it(wb, inbox, commands):
    inbox.add(STANDUP)
    sequel = inbox.unpinned("09:30", "Standup is at 10:00")
    assert inbox.state(sequel) == "conflict"

    for command in commands:
        wb.ok(f"memory approve {command}")

    assert inbox.stored() == ["Standup is at 10:00"]


def test_a_pinned_removal_never_falls_on_another_entry(inbox):
    inbox.put("tea time", "Likes “figs”", 'Sells "figs"')

    gone = inbox.payload(action="remove", old_text="tea", matched_entry="tea")
    loose = inbox.payload(action="remove", old_text='"figs"', matched_entry="Likes “figs”")

    assert inbox.refused(gone)["code"] == "conflict"
    inbox.wb.json("memory approve", loose)
    assert {"tea time", 'Sells "figs"'} <= set(inbox.stored())


def test_all_acts_on_what_was_shown_and_a_latecomer_waits(wb, inbox):
    shown = [inbox.add(f"Fact {number}.") for number in range(3)]

    question = wb.chat("memory approve all")
    late = inbox.add("Fact 3.")

    assert all(proposal in question for proposal in shown)
    assert not inbox.stored()
    confirmation = re.search("`/wb (memory approve all --confirm .*)`", question)[1]
    assert "Approved 3 of 3." in wb.chat(confirmation)
    assert (inbox.stored(), inbox.waiting()) == (["Fact 0.", "Fact 1.", "Fact 2."], {late})
    assert wb.fails(confirmation)["code"] == "stale"


def test_all_checks_each_again_as_it_goes(wb, inbox):
    wb.home.configure({"memory.memory_char_limit": 30})
    fits, overflows, rewritten, decided = (inbox.add(letter * 20) for letter in "abcd")
    token = wb.ok("memory approve all")["confirm"]
    inbox.alter(rewritten, payload={"action": "add", "target": "user", "content": "Something else."})
    wb.ok("memory reject", decided)

    items = wb.post("/memory/approve", {"confirm": token}).json()["items"]

    assert [(item["id"], item["ok"] or item["error"]["code"]) for item in items] == [
        (fits, True),
        (overflows, "over_limit"),
        (rewritten, "stale"),
        (decided, "not_found"),
    ]


def test_clearing_the_obsolete_spares_one_that_has_come_back_to_life(wb, inbox):
    inbox.put("Likes tea.", "Likes figs.")
    dead, revived, ready = inbox.add("Likes tea."), inbox.add("Likes figs."), inbox.add("Likes plums.")
    offer = wb.ok("memory reject all --state obsolete")
    inbox.put("Likes tea.")

    assert [item["id"] for item in offer["shown"]] == [dead, revived]
    assert wb.fails("memory approve all --confirm", offer["confirm"])["code"] == "stale"
    assert "Rejected 1 of 2." in wb.terminal("memory reject all --confirm", offer["confirm"]).err
    assert inbox.waiting() == {revived, ready}
    assert "no such proposal" in wb.text("memory reject all --subsystem skills")


def test_the_panel_decides_many_by_their_fingerprints(wb, inbox):
    inbox.put(STANDUP)
    kept, altered = inbox.reword(STANDUP, "09:30", "10:00"), inbox.add("Likes tea.")
    seen = [item["fingerprint"] for item in wb.get("/memory/list").json()["items"]]
    inbox.alter(altered, payload={"action": "add", "target": "memory", "content": "Likes gin."})

    approved = wb.post("/memory/approve", {"refs": [kept, altered, kept], "seen": [*seen, seen[0]]}).json()
    rejected = wb.post("/memory/reject", {"refs": [altered], "seen": seen[1:]}).json()

    assert [item["ok"] for item in approved["items"] + rejected["items"]] == [True, False, False]
    assert (inbox.stored(), inbox.waiting()) == (["Standup is at 10:00"], {altered})


def test_text_corrects_a_proposal_before_any_store_exists(wb, inbox):
    inbox.add("Lives in Lyno")

    assert "+ Lives in Lyon" in wb.chat("memory approve newest --text Lives in Lyon")
    assert inbox.store_file().read_text() == "Lives in Lyon"


def test_text_is_the_whole_entry_and_is_checked_like_any_other(wb, inbox):
    inbox.put("First.", STANDUP, "Last.")
    proposal = inbox.payload(action="patch", old_text="09:30", content=FLAGGED, matched_entry=STANDUP)

    assert wb.ok("memory show", proposal)["editable"] == f"Standup is at {FLAGGED}"
    assert inbox.refused(proposal, "--text", FLAGGED)["code"] == "blocked"
    assert inbox.refused(proposal, "--text", "x" * 2200)["code"] == "over_limit"
    assert inbox.refused(inbox.remove("First"), "--text", "Second.")["code"] == "invalid"
    inbox.approve(proposal, "--text", "Standup is at ten\r\n")
    assert inbox.stored() == ["First.", "Standup is at ten", "Last."]


@pytest.mark.parametrize(
    "words", ["", "all newest", "all --text x", "oldest --confirm abc", "oldest newest --seen abc"]
)
def test_words_that_do_not_go_together_are_a_usage_error(wb, inbox, words):
    proposal = inbox.add("Likes tea.")

    assert wb.terminal(f"memory approve {words}").status == 2
    assert inbox.waiting() == {proposal}


def test_a_proposal_against_a_pinned_entry_is_blocked_until_it_is_unpinned(wb, inbox):
    inbox.put(STANDUP)
    proposal = inbox.reword(STANDUP, "09:30", "10:00")
    assert inbox.state(proposal) == "ready"
    wb.ok("memory pin", entry_id("memory", STANDUP))

    error = inbox.refused(proposal)

    assert inbox.state(proposal) == error["code"] == "blocked"
    wb.ok(re.search("`wb (memory unpin .*)`", error["message"])[1])
    inbox.approve(proposal)


def test_text_under_its_other_name_does_not_slip_past_the_scan(inbox, newer_host):
    proposal = inbox.payload(action="batch", operations=[{"action": "add", "new_text": FLAGGED}])

    assert inbox.refused(proposal)["code"] == ("blocked" if newer_host else "invalid")


def test_an_external_providers_proposal_is_skipped_with_a_reason(wb, inbox):
    foreign = [
        inbox.alter(inbox.add("For the provider."), provider="acorn"),
        inbox.payload(action="add", tool="acorn_remember", content="For its tool."),
        inbox.payload(action="add", target="acorn", content="For its store."),
    ]
    inbox.add("Likes tea.")

    items = wb.json("memory approve all --yes")[1]["items"]

    assert [item["id"] for item in items if not item["ok"] and "acorn" in item["error"]["message"]] == foreign
    assert (inbox.stored(), inbox.waiting()) == (["Likes tea."], set(foreign))


@pytest.mark.parametrize(
    "saved",
    ["One.\r\n§\r\nCafé.\r\n", "\ufeffOne.\n§\nCafé.", "\nOne.\n\n§\n\nCafé.\n§\n"],
    ids=["CRLF", "a byte order mark", "blank lines"],
)
def test_a_store_as_people_save_it_takes_an_edit_like_a_clean_one(inbox, saved):
    inbox.put()
    inbox.store_file().write_bytes(saved.encode())

    inbox.approve(inbox.unpinned("Café", "Thé."))

    assert inbox.stored() == ["One.", "Thé."]
    assert not list(inbox.home.glob("memories/*.bak*"))


def test_a_byte_order_mark_does_not_count_against_the_limit(inbox):
    inbox.put("\ufeff" + "x" * 2190)

    inbox.approve(inbox.add("Exactly"))

    assert inbox.stored() == ["x" * 2190, "Exactly"]


def test_a_write_that_fails_leaves_the_proposal_waiting(inbox, monkeypatch):
    from tools.memory_tool import MemoryStore

    def full_disk(*_):
        raise RuntimeError("No space left on device")

    proposal = inbox.add("Likes tea.")
    monkeypatch.setattr(MemoryStore, "_write_file", full_disk)

    error = inbox.refused(proposal)

    assert error["code"] == "storage"
    assert "No space left" in error["message"]


def test_a_record_rewritten_at_the_last_moment_is_not_decided(wb, inbox, monkeypatch):
    proposal, claiming = inbox.add("Likes tea."), claims.claiming
    assert inbox.listed().keys() == {proposal}

    def rewrite_then_claim(*arguments):
        monkeypatch.setattr(claims, "claiming", claiming)
        inbox.alter(proposal, payload={"action": "add", "target": "memory", "content": "Likes gin."})
        return claiming(*arguments)

    monkeypatch.setattr(claims, "claiming", rewrite_then_claim)

    assert inbox.refused(proposal, action="reject")["code"] == "stale"
    assert inbox.approve(proposal)["added"] == ["Likes gin."]


@pytest.mark.parametrize("command", ["approve newest", "approve all --yes", "reject newest", "restore last"])
def test_the_agents_shell_can_read_but_not_decide(wb, inbox, monkeypatch, command):
    wb.ok("memory reject", inbox.add("Likes figs."))
    proposal = inbox.add("Likes tea.")
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-1")

    assert wb.fails(f"memory {command}")["code"] == "forbidden"
    assert inbox.listed().keys() == inbox.waiting() == {proposal}


def test_home_override_decides_in_the_other_home_and_keeps_its_history_there(wb, inbox):
    own = inbox.add("Stays here.")
    other = wb.home.profile("studio", APPROVAL_ON).path
    with using_home(other):
        fact, unwanted = inbox.add("Prefers tea."), inbox.add("Prefers gin.")
        skill = inbox.skill({"action": "create", "name": "bake", "content": skill_text("bake")})
    wb.set(home_override=str(other))

    assert list(inbox.listed()) == [fact, unwanted, skill]
    for view in (
        "list",
        "find tea",
        "stats",
        "verify",
        *(f"{v} oldest" for v in ("show", "diff", "raw", "path")),
    ):
        assert str(other) in wb.chat(f"memory {view}").splitlines()[0]
    assert wb.ok("memory approve", fact, skill)["home_override"] == str(other)
    wb.ok("memory reject", unwanted)
    wb.ok("memory restore", unwanted)

    assert contents(other).keys() == {"memories/MEMORY.md", "skills/bake/SKILL.md"}
    assert wb.ok("history")["total"] == 4
    wb.ok("settings home_override --reset")
    assert (contents(inbox.home), inbox.waiting(), wb.ok("history")["total"]) == ({}, {own}, 0)


def test_purge_erases_a_rejected_proposal_that_holds_the_text(wb, inbox):
    secret = 'door "code" 4821-é'
    kept, purged = inbox.add("Likes tea."), inbox.add("Padding. " * 40 + f"The {secret} opens it.")
    wb.ok("memory reject all --yes")

    wb.ok("purge --yes", secret)

    assert wb.fails("memory restore", purged)["code"] == "not_found"
    assert not [path for path in wb.env.data.glob("workbench.db*") if b"4821" in path.read_bytes()]
    wb.ok("memory restore", kept)


def test_undo_puts_approved_and_rejected_proposals_back_as_they_were(wb, inbox):
    inbox.put(STANDUP)
    proposals = [
        inbox.unpinned("Standup", "Standup is off"),
        inbox.add("Likes tea."),
        inbox.add("Likes gin."),
    ]
    files = {proposal: inbox.file(proposal).read_bytes() for proposal in proposals}
    decided = wb.ok("memory approve", *proposals[:2])["items"] + wb.ok("memory reject newest")["items"]

    undone = wb.post("/undo", {"changes": [str(decision["change"]) for decision in decided]}).json()

    assert {one["name"] for one in undone["change"]["touched"] if one["fate"] == "restored"} == set(proposals)
    assert inbox.stored() == [STANDUP]
    assert {proposal: inbox.file(proposal).read_bytes() for proposal in inbox.waiting()} == files
    assert {item["state"] for item in inbox.listed().values()} == {"ready"}
    assert wb.fails("undo", decided[2]["change"])["code"] == "conflict"


@pytest.mark.parametrize("back", ["undo", "undo last", "rewind --to 0 --yes", "rewind 1h --yes"])
@pytest.mark.parametrize("decision", ["approve", "reject"])
def test_every_way_back_returns_a_decided_proposal_and_undoing_that_takes_it_again(wb, inbox, decision, back):
    proposal = inbox.add("Likes tea.")
    wb.ok("memory", decision, proposal)

    again = wb.ok(back)["undo"]

    assert (inbox.state(proposal), inbox.stored(), wb.ok("memory stats")["restorable"]) == ("ready", [], 0)
    wb.ok(again.removeprefix("wb "))
    assert (inbox.waiting(), inbox.stored()) == (set(), ["Likes tea."] * (decision == "approve"))


def test_an_approval_that_stands_has_no_proposal_to_restore(wb, inbox):
    inbox.approve(proposal := inbox.add("Likes tea."))

    assert wb.fails("memory restore", proposal)["code"] == "not_found"


def test_an_undo_stands_and_says_so_when_its_proposal_cannot_come_back(wb, inbox):
    file = inbox.file(inbox.add("Likes tea."))
    change = inbox.approve("newest")["change"]
    file.write_text("another")

    undone = wb.ok("undo", change)

    assert (inbox.stored(), file.read_text()) == ([], "another")
    assert "Another file is now at" in undone["notes"][0]


def test_approve_all_lets_go_of_hermes_lock_after_each_write(wb, inbox, monkeypatch):
    for number in range(3):
        inbox.add(f"Fact {number}.")
    claiming, held = claims.claiming, []

    def look_then_claim(*arguments):
        held.append(is_locked(inbox.store_file().with_suffix(".md.lock")))
        return claiming(*arguments)

    monkeypatch.setattr(claims, "claiming", look_then_claim)
    wb.ok("memory approve all --yes")

    assert held == [False] * 3
    with store_lock(inbox.home, "memory"):
        assert is_locked(inbox.store_file().with_suffix(".md.lock"))


def test_a_proposal_whose_approval_was_undone_is_restored_under_its_summary(wb, inbox):
    file = inbox.file(proposal := inbox.add("Likes jazz"))
    inbox.approve(proposal)
    file.write_text("In the way")
    wb.ok("undo last")
    file.unlink()

    assert "No rejected proposal is left" in wb.fails("memory restore last")["message"]
    assert "waits again: Add “Likes jazz”" in wb.text("memory restore", proposal)
