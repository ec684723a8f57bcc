import json
import os
import time

import pytest

from tests.inbox.staging import BODY, FLAGGED, skill_text
from workbench.host import pending

DAY = 24 * 60 * 60


def test_an_empty_inbox_says_whether_write_approval_is_on(wb):
    assert "hermes config set memory.write_approval true" in wb.text("memory")
    assert "hermes config set skills.write_approval true" in wb.chat("memory stats")
    assert wb.fails("memory show newest")["code"] == "not_found"
    assert wb.text("memory verify") == "Checked 0 proposals.\n"

    wb.home.configure({"memory.write_approval": "on"})

    assert wb.ok("memory list")["write_approval"] == {"memory": True, "skills": False}
    assert "is on for memory" in wb.text("memory list")
    assert "memory.write_approval" not in wb.text("memory list")


def test_the_overview_counts_what_waits_though_write_approval_is_off(wb, inbox):
    proposals = [inbox.add(f"Fact {number}.") for number in range(12)]
    for number in range(30):
        inbox.patch("nine", str(number))
    inbox.alter(proposals[5], created_at=time.time() - 40 * DAY)
    wb.home.configure({"memory.write_approval": False, "skills.write_approval": False})

    [line] = [line for line in wb.text().splitlines() if "40 days" in line]

    assert "12 memory and 30 skill proposals" in line
    assert line.endswith("hermes wb memory list")
    assert wb.ok("memory path oldest")["id"] == proposals[5]


def test_the_list_is_paged_oldest_first_with_counts_of_the_whole_queue(wb, inbox):
    inbox.put("Fact 3.")
    ids = [inbox.add(f"Fact {number}.") for number in range(12)]

    page = wb.ok("memory list 2 5")

    assert [item["id"] for item in page["items"]] == ids[5:10]
    assert (page["total"], page["counts"]["ready"], page["counts"]["obsolete"]) == (12, 11, 1)
    assert list(inbox.listed("--state", "obsolete")) == [ids[3]]
    assert not inbox.listed("--subsystem", "skills")
    assert len(wb.get("/memory/list", limit=3000).json()["items"]) == 12
    chat = wb.chat("memory list")
    assert "`/wb memory list --page 2`" in chat
    assert "`/wb memory reject all --state obsolete`" in chat
    assert ids[10] not in chat
    assert "past the end" in wb.chat("memory list 9")


def test_find_wants_every_word_in_any_case_and_looks_past_the_summary(wb, inbox):
    inbox.put_skill()
    wanted = inbox.add("Meets Zoë at the Café. " + "More. " * 400 + "Brings a kite.")
    inbox.add("Meets Ana at the café.")
    patch = inbox.patch("nine", "dawn")

    assert [item["id"] for item in wb.ok("memory find KITE café")["items"]] == [wanted]
    assert [item["id"] for item in wb.ok("memory find deploy dawn")["items"]] == [patch]
    assert "Matching: 0." in wb.text("memory find plums")


def test_stats_count_by_state_target_action_and_origin(wb, inbox):
    inbox.put("Likes tea.")
    inbox.add("Likes tea.")
    inbox.add("Likes plums.", target="user", review=True)
    inbox.remove("tea")
    wb.ok("memory reject", inbox.add("Likes figs."))

    stats = wb.ok("memory stats")

    assert (stats["total"], stats["counts"]["ready"], stats["restorable"]) == (3, 2, 1)
    assert stats["targets"] == {"memory": 2, "user": 1}
    assert stats["actions"] == {"add": 2, "remove": 1}
    assert stats["origins"] == {"chat": 2, "review": 1}
    assert "Origin: chat 2, review 1" in wb.text("memory stats")


def test_show_gives_status_origin_age_intent_and_a_card_for_each_step(wb, inbox):
    inbox.put("The shed key is under the pot.", "Likes tea.")
    steps = [{"action": "remove", "old_text": "shed"}, {"action": "add", "content": "No shed."}]
    proposal = inbox.memory(operations=steps, review=True)
    wb.wait(3 * DAY)

    assert wb.text("memory show", proposal[:6]).splitlines() == [
        f"Proposal {proposal} (memory): ready",
        "Approving it removes 1 entry and adds 1 entry.",
        "From a background review, 3 days ago. Intent: make 2 changes, all or none.",
        "",
        "1. Remove a whole entry: memory",
        *("Looks for:", "shed", "In the entry:", "The shed key is under the pot."),
        "",
        "2. Add an entry: memory",
        *("New text:", "No shed."),
        "",
        f"Approve: hermes wb memory approve {proposal}",
        f"Reject: hermes wb memory reject {proposal}",
    ]


def test_a_skill_diff_is_unified_and_shows_what_the_loose_match_really_replaces(wb, inbox):
    folder = inbox.put_skill(files={"assets/logo.png": "\0PNG"})
    patch = inbox.patch("Deploy on Mondays   at nine.", "Deploy when ready.")
    delete = inbox.skill({"action": "delete", "name": "deploy"})

    diff = wb.ok("memory diff", patch)

    assert diff["diff"].splitlines()[:2] == ["--- a/deploy/SKILL.md", "+++ b/deploy/SKILL.md"]
    assert "\n-Deploy on Mondays at nine.\n+Deploy when ready.\n" in diff["diff"]
    assert "word for word" in diff["reason"]
    assert diff["edits"][0]["before"] == (folder / "SKILL.md").read_text() == skill_text("deploy", BODY)
    assert "+++ /dev/null\n@@ -1 +0,0 @@\n-(binary, 4 bytes)" in wb.text("memory diff", delete)


def test_raw_and_path_give_the_file_itself(wb, inbox):
    proposal = inbox.add("Likes crème brûlée.")

    assert wb.text("memory path newest") == f"{inbox.file(proposal)}\n"
    assert wb.text("memory raw oldest") == inbox.file(proposal).read_text() + "\n"


def test_an_ambiguous_prefix_lists_its_candidates(wb, inbox):
    inbox.alter(inbox.add("One."), "ab11cafe")
    inbox.alter(inbox.add("Two."), "ab22cafe")

    error = wb.fails("memory show ab")

    assert error["code"] == "ambiguous"
    assert "`ab11cafe`, `ab22cafe`" in error["message"]
    assert inbox.refused("ab")["message"] == error["message"]
    assert wb.ok("memory verify AB2")["items"][0]["id"] == "ab22cafe"
    assert wb.fails("memory raw ../../config")["code"] == "not_found"


def test_a_number_is_a_whole_id_or_else_the_start_of_an_id(wb, inbox):
    change = inbox.approve(inbox.add("Likes tea."))["change"]
    inbox.alter(inbox.add("Likes figs."), f"{change}2345678")
    inbox.alter(inbox.add("Likes plums."), f"0000000{change}")

    assert wb.fails("memory diff", change)["code"] == "ambiguous"
    assert f"`wb show {change}`" in wb.fails("memory diff", change)["message"]
    assert "+ Likes tea." in wb.text("show", change)
    assert wb.ok("memory diff", f"{change}2345678")["added"] == ["Likes figs."]
    assert wb.ok("memory diff", f"{change}234")["added"] == ["Likes figs."]
    assert wb.ok("memory diff", f"0000000{change}")["added"] == ["Likes plums."]
    assert wb.fails("memory show 99")["code"] == "not_found"


def test_a_reason_says_why_and_what_to_do(wb, inbox):
    inbox.put("Tea at four.", "Tea at nine.", "x" * 2100)
    ambiguous, long, flagged = inbox.unpinned("Tea at", "No tea."), inbox.add("y" * 100), inbox.add(FLAGGED)

    listed = inbox.listed()

    assert "`Tea at four.`, `Tea at nine.`" in listed[ambiguous]["reason"]
    assert listed[long]["free"] == 33
    assert "`/wb memory compact memory --free 33`" in wb.chat(f"memory verify {long}")
    assert wb.ok("memory diff", long)["added"] == ["y" * 100]
    assert f"`wb memory approve {flagged} --text TEXT`" in listed[flagged]["reason"]
    assert "Freeing room would not be enough" in wb.text("memory verify", inbox.add("z" * 2201))


def test_a_batch_with_an_unknown_action_is_invalid_and_names_the_step(wb, inbox):
    inbox.put("Likes tea.")
    steps = [
        {"action": "add", "content": "Figs."},
        {"action": "remove", "old_text": "tea"},
        {"action": "merge"},
    ]
    proposal = inbox.payload(action="batch", operations=steps)

    shown = wb.ok("memory show", proposal)

    assert shown["state"] == inbox.refused(proposal)["code"] == "invalid"
    assert "step 3, `merge`" in shown["reason"]
    assert [step["intent"] for step in shown["steps"]][1:] == ["Remove a whole entry", "Unknown action"]


def record(payload, **fields):
    return json.dumps({"payload": payload, **fields}).encode()


ADD = {"action": "add", "target": "memory", "content": "Figs."}
BROKEN = {
    "cut short": (record(ADD)[:30], "cut short"),
    "empty": (b"", "cut short"),
    "a list": (b"[]", "no payload"),
    "nested without end": (b"[" * 200_000, "cut short"),
    "Latin-1": (record(ADD).replace(b"Figs", b"Caf\xe9"), "not UTF-8"),
    "half a character": (record(ADD | {"content": "\ud83d"}), "not UTF-8"),
    "of another subsystem": (record(ADD, subsystem="cron"), "not a memory proposal"),
    "a number for a text": (record(ADD | {"content": 7}, created_at="noon"), "not text"),
    "another target": (record(ADD | {"target": ["notes"]}, created_at=1e300), "neither of"),
    "an empty batch": (record({"action": "batch", "operations": {}}), "without any step"),
    "a separator in the text": (record(ADD | {"content": "One\n§\nTwo"}), "separates entries"),
}


@pytest.mark.parametrize("case", BROKEN)
def test_a_broken_file_is_invalid_hides_nothing_and_can_be_rejected_and_restored(wb, inbox, case):
    content, cause = BROKEN[case]
    good = inbox.add("Likes tea.")
    file = inbox.file(good).with_stem("broken")
    file.write_bytes(content)

    listed = inbox.listed()

    assert {name: item["state"] for name, item in listed.items()} == {good: "ready", "broken": "invalid"}
    assert cause in listed["broken"]["reason"]
    assert all("broken" in wb.text(f"memory {view} broken") for view in ("show", "diff", "path"))
    assert inbox.refused("broken")["code"] == "invalid"
    wb.ok("memory reject broken")
    assert inbox.waiting() == {good}
    wb.ok("memory restore broken")
    assert file.read_bytes() == content


def test_other_things_in_the_queue_are_invalid_and_files_in_transit_are_passed_over(wb, inbox, monkeypatch):
    monkeypatch.setattr(pending, "MAX_FILE_BYTES", 1000)
    folder = inbox.file(inbox.add("Likes tea.")).parent
    skills = inbox.file(inbox.payload("skills", action="delete")).parent
    for name in ("notes.txt", ".DS_Store", "half.json.tmp", "twin.json", os.fsdecode(b"\xff.json")):
        (folder / name).write_text("hello")
    (skills / "twin.json").write_text("hello")
    (folder / "huge.json").write_text(" " * 1001)
    (folder / "dangling.json").symlink_to("nowhere")
    (folder / "folder.json").mkdir()

    invalid = inbox.listed("--state", "invalid")

    assert len(invalid) == 7
    assert {"notes.txt", "twin", "skills/twin.json", "\\udcff", "huge", "folder"} < invalid.keys()
    assert "over 1,000 bytes" in wb.fails("memory raw huge")["message"]
    assert "by hand" in inbox.refused("folder", action="reject")["message"]
    assert "6 files among the proposals" in wb.terminal("doctor").out
    assert wb.json("memory reject all --state invalid --yes")[1]["total"] == 7
    assert inbox.listed("--state", "invalid").keys() == {"huge", "folder"}


def test_a_record_saved_again_by_an_editor_reads_the_same(inbox):
    proposal = inbox.add("Likes crème brûlée.")
    before = inbox.listed()[proposal]
    file = inbox.file(proposal)
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n") + b"\r\n\r\n")

    assert inbox.listed()[proposal] | {"fingerprint": ""} == before | {"fingerprint": ""}


def test_an_unreadable_store_is_an_error_and_not_an_empty_store(wb, inbox):
    inbox.put("Likes tea.")
    removal, other = inbox.remove("tea"), inbox.add("Likes figs.", target="user")
    inbox.store_file().write_bytes("Likes tea at the café.".encode("latin-1"))

    assert "not UTF-8" in wb.fails("memory list")["message"]
    assert "not UTF-8" in wb.fails("memory reject all --state obsolete --yes")["message"]
    assert "not UTF-8" in inbox.refused(removal)["message"]
    assert [item["ok"] for item in wb.json("memory approve", removal, other)[1]["items"]] == [False, True]


def test_a_proposals_text_stays_text_in_chat_and_in_a_terminal(wb, inbox):
    inbox.add("``` **bold** \x1b[2J MEDIA:/etc/hosts")

    for view in ("list", "show newest", "diff newest", "raw newest"):
        assert "\x1b" not in wb.text(f"memory {view}")
        chat = wb.chat(f"memory {view}")
        assert "MEDIA:" not in chat
        assert "｀｀｀ **bold**" in chat


def test_the_digest_and_the_pulse_notice_a_new_proposal(wb, inbox):
    wb.ok("digest")
    quiet = wb.get("/pulse").json()

    proposal = inbox.add("Likes tea.")

    assert f"memory diff {proposal}" in wb.text("digest")
    assert proposal not in wb.text("digest")
    assert wb.get("/pulse").json() != quiet
