from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from workbench.scratchpad import folder, listing, versions

DAY = 24 * 60 * 60


def save(wb, content, base_version, name="plan.md", **options):
    """As the panel's editor does."""
    body = {"chat": "chat-1", "name": name, "content": content, "base_version": base_version}
    return wb.post("/scratch/write", body | options)


def test_an_edit_in_any_editor_is_the_users_version(wb, agent):
    path = agent.write("plan.md", "one\n")
    path.write_text("two\n")
    assert wb.ok("scratch list")["items"][0]["version"] == 2

    # Many editors move the old file aside, and leave files of their own.
    path.rename(path.with_name("plan.md~"))
    assert agent.names() == []
    path.write_text("three\n")
    path.with_name(".plan.md.swp").touch()
    path.with_name("added.md").write_text("by hand")

    assert agent.versions("plan.md") == [(3, "user", "edit"), (2, "user", "edit"), (1, "agent", "write")]
    assert agent.names() == ["added.md", "plan.md"]
    assert "- 3: edit by you, 0s ago, 6 bytes" in wb.text("scratch history plan.md --chat chat-1")


def test_in_a_long_list_an_old_chats_edit_shows_after_cleanup(wb, agent, agent_in, monkeypatch):
    monkeypatch.setattr(listing, "SEARCHED_CHATS", 1)
    for path in [agent.write("old.md", "one"), agent_in("chat-2").write("recent.md", "one")]:
        path.write_text("by hand")

    def listed():
        return {draft["name"]: draft["version"] for draft in wb.ok("scratch list")["items"]}

    assert listed() == {"old.md": 1, "recent.md": 2}
    agent.end_turn()
    assert listed() == {"old.md": 2, "recent.md": 2}


def test_the_agent_cannot_overwrite_an_edit_that_it_has_not_seen(agent):
    path = agent.write("plan.md", "soup\nbread\n")
    path.write_text("soup\nrye bread\n")

    error = agent.fails("write", "plan.md", content="stew\nbread\n")
    assert (error["code"], "-bread\n+rye bread" in error["message"]) == ("stale", True)

    agent("patch", "plan.md", old_text="soup", new_text="stew")
    agent("read", "plan.md", version=1)
    assert agent.fails("write", "plan.md", content="stew\nbread\n")["code"] == "stale"
    assert path.read_text() == "stew\nrye bread\n"


@pytest.mark.parametrize("look", ["read", "diff"])
def test_once_it_has_looked_the_agent_may_write(wb, agent, look):
    path = agent.write("plan.md", "one\n")
    wb.ok("scratch write plan.md two --chat chat-1")
    wb.ok("scratch write plan.md three --chat chat-1")

    answer = agent(look, "plan.md")
    agent.write("plan.md", "four")

    assert answer.get("content") == "three" or "-one\n+three" in answer["diff"]
    assert path.read_text() == "four"


def test_a_part_of_a_large_edit_does_not_count_as_seen(wb, agent, monkeypatch):
    agent.write("long.txt", "short").write_text("a long line of text\n" * 1500)

    first = agent("read", "long.txt")
    agent("read", "long.txt", offset=29_000)
    assert agent("diff", "long.txt")["truncated"]
    assert len(agent.fails("write", "long.txt", content="mine")["message"]) < 3000
    monkeypatch.setenv("HERMES_SESSION_ID", "chat-1")
    assert "longer than this" in wb.text("scratch diff long.txt")

    agent("read", "long.txt", offset=first["next_offset"])
    assert agent("write", "long.txt", content="mine")["version"] == 3


def test_saving_with_other_line_ends_is_no_edit_to_protect(wb, agent):
    agent.write("plan.md", "a\nb\n").write_bytes(b"\xef\xbb\xbfa\r\nb\r\n")

    assert "have the same lines" in wb.text("scratch diff plan.md --chat chat-1")
    assert agent("write", "plan.md", content="c\n")["version"] == 3


def test_a_save_from_a_stale_editor_is_refused_with_what_changed(wb, agent):
    path = agent.write("plan.md", "one\n")
    agent.write("plan.md", "two\n")

    stale = save(wb, "mine\n", base_version=1)

    assert (stale.status_code, stale.json()["error"]["code"]) == (409, "stale")
    assert "at version 2 now, by the agent" in stale.json()["error"]["message"]
    assert "-one\n+two" in wb.fails("scratch delete plan.md --chat chat-1 --base-version 1")["message"]
    assert save(wb, "mine\n", base_version=0).status_code == 409
    assert wb.fails("scratch delete plan.md --chat chat-1 --base-version 1")["code"] == "stale"
    assert wb.fails("scratch restore plan.md 1 --chat chat-1 --base-version 1")["code"] == "stale"
    assert path.read_text() == "two\n"
    assert save(wb, "mine\n", base_version=2).json()["author"] == "user"
    path.unlink()
    assert "deleted meanwhile" in save(wb, "late\n", base_version=3).json()["error"]["message"]


@pytest.mark.parametrize(("mark", "end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_a_merging_save_keeps_both_edits_and_says_so(wb, agent, mark, end):
    path = agent.write("plan.md", mark + end.join(["one", "two", "three", ""]))
    agent("patch", "plan.md", old_text="three", new_text="the agent's")

    saved = save(wb, "mine\ntwo\nthree\n", base_version=1, merge=True).json()
    again = save(wb, "mine\ntwo\nthree\n", base_version=1, merge=True).json()

    assert path.read_bytes().decode() == mark + end.join(["mine", "two", "the agent's", ""])
    assert (saved["merged"], saved["version"], "both edits" in saved["note"]) == (True, 3, True)
    assert (again["change"], again["merged"]) == ("unchanged", True)
    assert save(wb, "new\n", base_version=3, merge=True).json()["merged"] is False


def test_edits_to_the_same_lines_are_shown_and_nothing_is_written(wb, agent):
    path = agent.write("plan.md", "one\ntwo\nthree\n")
    agent("patch", "plan.md", old_text="three", new_text="the agent's")

    error = save(wb, "ONE\ntwo\nmine\n", base_version=1, merge=True).json()["error"]

    assert (error["code"], "@@ line 3 @@\n-the agent's\n+mine" in error["message"]) == ("stale", True)
    assert (path.read_text(), len(agent.versions("plan.md"))) == ("one\ntwo\nthe agent's\n", 2)


def test_a_merge_needs_its_base_and_a_draft_in_the_same_encoding(wb, agent):
    path = agent.write("plan.md", "one\ntwo\n")
    path.write_bytes("one\ntwo\ncafé\n".encode("cp1252"))

    assert "--base-version" in wb.fails("scratch write plan.md mine --merge")["message"]
    assert save(wb, "mine\n", base_version=9, merge=True).json()["error"]["code"] == "stale"
    assert "UTF-8" in save(wb, "thé\ntwo\n", base_version=1, merge=True).json()["error"]["message"]
    assert path.read_bytes() == "one\ntwo\ncafé\n".encode("cp1252")


def test_the_editor_keeps_the_files_line_ends_and_byte_order_mark(wb, agent):
    path = agent.write("plan.md", "\ufeffa\r\nb\r\n")

    assert save(wb, "a\nb\n", base_version=1).json()["change"] == "unchanged"
    save(wb, "a\nc\n", base_version=1)

    assert path.read_bytes() == b"\xef\xbb\xbfa\r\nc\r\n"


def test_an_edit_that_lands_during_a_write_survives(agent, monkeypatch):
    path = agent.write("plan.md", "one")
    monkeypatch.setattr(folder, "private_folder", lambda _: path.write_text("just typed"))

    assert agent.fails("write", "plan.md", content="two")["code"] == "stale"
    assert agent("read", "plan.md")["content"] == "just typed"


def test_patches_made_at_once_all_land(agent):
    path = agent.write("list.md", "".join(f"[ ] {number}.\n" for number in range(24)))

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: agent("patch", "list.md", old_text=f"[ ] {n}.", new_text="done"), range(24)))

    assert path.read_text() == "done\n" * 24
    history = agent("history", "list.md")
    assert (history["total"], len(history["items"])) == (25, 20)


def test_diff_compares_a_version_with_the_newest_or_another(wb, agent):
    for text in ("one", "two", "three"):
        agent.write("plan.md", text)

    def changed(words):
        return wb.text(f"scratch diff plan.md {words} --chat chat-1").splitlines()[3:]

    assert changed("") == changed("3") == ["-two", "+three"]
    assert changed("1") == ["-one", "+three"]
    assert changed("1 --to 2") == ["-one", "+two"]
    assert changed("--to 1") == ["+one"]
    assert "it has versions 1 to 3" in wb.fails("scratch diff plan.md 9 --chat chat-1")["message"]


def test_restoring_adds_a_version_and_loses_none(agent):
    path = agent.write("plan.md", "one")
    path.write_text("the user's")

    assert agent("restore", "plan.md", version=1)["version"] == 3
    assert path.read_text() == "one"
    agent("restore", "plan.md")
    assert path.read_text() == "the user's"
    assert agent.fails("write", "plan.md", content="blind")["code"] == "stale"


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_deleted_draft_can_be_restored_for_seven_days(wb, agent, sessions, by_hand):
    paths = [agent.write(name, "kept") for name in ("early.md", "late.md")]
    for path in paths:
        path.unlink() if by_hand else agent("delete", path.name)

    assert "hermes wb scratch restore late.md --chat chat-1" in wb.text("scratch list")
    assert 'action="restore", name="late.md"' in agent.fails("read", "late.md")["message"]
    for _ in range(7):
        wb.wait(DAY)
        agent.end_turn()
    agent("restore", "early.md")
    for _ in range(2):
        wb.wait(DAY)
        agent.end_turn()

    assert agent.fails("restore", "late.md")["code"] == "not_found"
    assert [path.exists() for path in paths] == [True, False]
    assert wb.env.db.value("SELECT count(DISTINCT draft) FROM draft_versions") == 1


def test_every_version_reads_back_exactly(agent):
    random, text, texts = Random(4), "", []
    while len(texts) < 40:
        at = random.randrange(len(text) + 1)
        new = (
            text[:at]
            + "".join(random.choices("aaé\r\n", k=random.randrange(6)))
            + text[at + random.randrange(5) :]
        )
        if new != text:
            agent.write("a.txt", text := new)
            texts.append(text)

    assert [agent("read", "a.txt", version=number + 1)["content"] for number in range(40)] == texts


def test_the_oldest_versions_go_when_there_are_too_many(agent, monkeypatch):
    monkeypatch.setattr(versions, "MAX_VERSIONS", 3)
    for number in range(1, 6):
        agent.write("a.txt", f"text {number}")

    assert [version for version, _, _ in agent.versions("a.txt")] == [5, 4, 3]
    assert agent("read", "a.txt", version=3)["content"] == "text 3"
    assert "it has versions 3 to 5" in agent.fails("restore", "a.txt", version=2)["message"]


def test_a_drafts_versions_take_at_most_eight_megabytes(wb, agent):
    path = agent.write("noise.bin", "")
    for seed in range(5):
        path.write_bytes(Random(seed).randbytes(2 * 1024 * 1024))
        agent.names()

    assert [version for version, _, _ in agent.versions("noise.bin")] == [6, 5, 4]
    agent("restore", "noise.bin", version=4)
    assert path.read_bytes() == Random(2).randbytes(2 * 1024 * 1024)
