import itertools

import pytest

from tests.journal.keeping import database_bytes
from tests.stored.stores import FLAGGED, Call, agent, changes, put, ref, rewording, seed, stored, story
from workbench.journal import pruning, queries
from workbench.journal.sync import sync

INVOICES = "Invoices go out on the 5th"


def test_a_fact_removed_last_week_is_found_and_comes_back_in_its_place(wb):
    put(wb, "tea", INVOICES, "coffee")
    agent(wb, action="remove", old_text="Invoices", chat="chat-9")
    wb.wait(7 * 86400)
    agent(wb, action="add", content="milk")
    wb.ok("memory add memory sugar")

    [found] = changes(wb, "INVOICES go")
    assert (found["actor"], found["chat"], found["removed"]) == ("agent", "chat-9", [INVOICES])
    assert "7 days ago: the agent removed from MEMORY.md (chat chat-9)" in wb.text("history invoices")
    wb.ok(found["undo"].removeprefix("wb "))

    assert stored(wb) == ["tea", INVOICES, "coffee", "milk", "sugar"]


def test_a_file_cut_by_another_program_is_one_outside_change(wb):
    entries = [f"Fact {number}." for number in range(14)]
    seed(wb, *entries)
    put(wb, *entries[:2], *entries[12:])

    assert story(wb) == [("outside", entries[2:12], [])]
    wb.ok("undo last")
    assert stored(wb) == entries


def test_a_deleted_file_and_a_new_order_can_be_undone(wb):
    seed(wb, "a", "b", "c")
    seed(wb, "c", "a", "b")
    (wb.home.path / "memories" / "MEMORY.md").unlink()

    assert "MEMORY.md reordered" in wb.text("history")
    wb.ok("undo 2")
    wb.ok("memory add memory d")
    wb.ok("undo 1")
    assert stored(wb) == ["a", "b", "c", "d"]


def test_a_first_look_at_the_inbox_records_the_baseline(wb):
    put(wb, "tea")
    wb.ok("memory")
    put(wb)

    assert story(wb) == [("outside", ["tea"], [])]


def test_the_first_turn_records_the_baseline_and_a_quiet_turn_writes_nothing(wb):
    put(wb, "tea")
    wb.hook("pre_llm_call")
    written = database_bytes(wb)

    sync(wb.env)
    assert database_bytes(wb) == written
    put(wb)
    assert story(wb) == [("outside", ["tea"], [])]


def test_history_is_paged_filtered_and_searched_as_plain_text(wb):
    put(wb, "a")
    for number in range(12):
        wb.ok("memory add memory", f"{number}% of_it")
    agent(wb, action="add", content="ｆｕｌｌ  width")

    assert "Next: `/wb history --page 2`" in wb.chat("history")
    assert [change["id"] for change in changes(wb, "--page", 2, "--limit", 5)] == [4, 5, 6, 7, 8]
    assert [change["id"] for change in changes(wb, "1% of_")] == [2, 12]
    assert [change["id"] for change in changes(wb, "--actor", "agent")] == [13]
    assert len(changes(wb, "full width", "--actor", "agent")) == 1
    assert "--search '1_ of%'" in wb.text("history '1_ of%'")
    assert "past the end" in wb.text("history --page 9")


@pytest.mark.parametrize("text", ["a[0]", "[", "]x", "*", "w?y", "^a", "C:\\x", "日本語", "q"])
def test_a_search_takes_every_character_literally(wb, text):
    wb.ok("memory add memory", "Nothing else: a0 whys")
    wb.ok("memory add memory", f"It says {text}.")

    assert [change["id"] for change in changes(wb, text)] == [2]


def test_a_long_change_is_cut_short_in_chat_and_whole_when_shown(wb):
    seed(wb, *(f"Fact {number}." for number in range(14)))
    put(wb)

    assert "and 4 more: `/wb show 1`" in wb.chat("history")
    assert "- Fact 13." in wb.chat("show 1")


def test_an_undo_can_be_undone_but_not_repeated(wb):
    wb.ok("memory add memory tea")
    wb.ok("undo 1")

    assert "wb undo 2" in wb.fails("undo 1")["message"]
    assert [(change["undone_by"], change["undo"]) for change in changes(wb)] == [
        (2, None),
        (None, "wb undo 2"),
    ]
    wb.ok("undo 2")
    assert stored(wb) == ["tea"]
    wb.ok("undo 1")
    assert stored(wb) == []


def test_undoing_an_edit_keeps_its_place_though_earlier_entries_have_gone(wb):
    put(wb, "a", "b", "c", "d")
    wb.ok(f"memory edit {ref('c')} x")
    wb.ok(f"memory remove {ref('a')}")

    wb.ok("undo 1")

    assert stored(wb) == ["b", "c", "d"]


@pytest.mark.parametrize("later", [["coffee"], [], ["coffee", "tea"]])
def test_undo_names_the_later_change_that_touched_the_entry(wb, later):
    wb.ok("memory add memory tea")
    seed(wb, *later[:1])
    put(wb, *later)

    error = wb.fails("undo 1")

    assert error["code"] == "conflict"
    assert f"change {max(2, len(later) + 1)} touched the entry `tea`" in error["message"]
    assert stored(wb) == later


def test_undo_refuses_an_entry_that_another_undo_has_brought_back(wb):
    seed(wb, "tea", "milk")
    for entries in ([], ["tea"], []):
        seed(wb, *entries, "milk")
    wb.ok("undo 3")
    wb.ok("undo 2")
    wb.ok("undo 1")

    assert "`tea` is already back in MEMORY.md" in wb.fails("undo 5")["message"]
    assert stored(wb) == ["tea", "milk"]


def test_an_undo_that_would_not_fit_writes_nothing(wb):
    seed(wb, "a" * 1500)
    seed(wb)
    wb.ok("memory add memory", "b" * 1500)

    assert wb.fails("undo 1")["code"] == "over_limit"
    assert (stored(wb), len(changes(wb))) == (["b" * 1500], 2)


def test_an_undo_that_the_scan_refuses_prints_the_old_text(wb):
    put(wb, FLAGGED, "tea")
    wb.ok(f"memory remove {ref(FLAGGED)}")

    error = wb.fails("undo last")

    assert (error["code"], FLAGGED in error["message"], stored(wb)) == ("blocked", True, ["tea"])


def test_an_entry_comes_back_last_rather_than_shift_a_flagged_one(wb):
    put(wb, "tea", FLAGGED)
    wb.ok(f"memory remove {ref('tea')}")

    wb.ok("undo last")

    assert stored(wb) == [FLAGGED, "tea"]


@pytest.mark.parametrize("change", ["last", "7", "x", "9" * 30, "²"])
def test_undoing_an_unknown_change_is_not_found(wb, change):
    assert wb.fails("undo", change)["code"] == "not_found"


def test_a_rejection_is_listed_with_its_own_way_back(wb):
    wb.home.configure({"memory.write_approval": True})
    proposal = agent(wb, action="add", target="user", content="Lives in Lyno")["pending_id"]
    wb.ok("memory reject", proposal)

    assert changes(wb, "lyno")[0]["undo"] == f"wb memory restore {proposal}"
    wb.ok("undo last")
    assert [item["id"] for item in wb.ok("memory list")["items"]] == [proposal]


def test_several_changes_are_undone_together_or_not_at_all(wb):
    put(wb, "tea")
    agent(wb, **rewording("tea", "green tea"))
    agent(wb, **rewording("green tea", "black tea"))
    agent(wb, action="add", target="user", content="Lyon")
    wb.ok(f"memory edit {ref('Lyon', 'user')} Paris")

    assert [wb.fails("undo", *ids)["code"] for ids in ([1, 2, 3], [1, 99])] == ["conflict", "not_found"]
    assert stored(wb) == ["black tea"]

    wb.ok("undo 1 2 3 4")
    assert (stored(wb), stored(wb, "user")) == (["tea"], [])
    assert "undid 4 changes in MEMORY.md and USER.md" in wb.text("history")


def test_changes_that_cancel_out_are_marked_undone_with_no_write(wb):
    agent(wb, action="add", content="tea")
    agent(wb, action="remove", old_text="tea")

    wb.ok("undo 1 2")

    assert [change["undone_by"] for change in changes(wb)] == [3, 3, None]


def test_history_drops_its_oldest_changes_at_either_bound(wb, monkeypatch):
    monkeypatch.setattr(pruning, "MAX_CHANGES", 3)
    for text in "abcde":
        wb.ok("memory add memory", text)
    assert [change["id"] for change in changes(wb)] == [3, 4, 5]

    monkeypatch.setattr(pruning, "MAX_TEXT_BYTES", 300)
    for text in "xyz":
        wb.ok("memory add memory", text * 100)
    assert [change["id"] for change in changes(wb)] == [7, 8]


def interleavings():
    steps = ["chat"] * 3 + ["review"] * 3
    return sorted(set(itertools.permutations(steps)))


@pytest.mark.parametrize("looking", [False, True], ids=["unwatched", "watched"])
def test_a_chat_and_a_review_that_overlap_each_get_their_own_change(wb, looking):
    seed(wb, *(f"Old {number}." for number in range(20)))
    for number, order in enumerate(interleavings()):
        calls = {
            "chat": Call(wb, action="remove", old_text=f"Old {number}."),
            "review": Call(wb, action="add", content=f"New {number}.", review=True),
        }
        steps = {who: iter([call.begin, call.write, call.end]) for who, call in calls.items()}
        for who in order:
            next(steps[who])()
            if looking:
                sync(wb.env)
        assert all(len(queries.of_turn(wb.env, call.event["turn_id"])) == 1 for call in calls.values())

    expected = [("agent", [f"Old {n}."], []) for n in range(20)] + [
        ("review", [], [f"New {n}."]) for n in range(20)
    ]
    assert sorted(story(wb)) == sorted(expected)


def test_overlapping_calls_on_one_entry_are_recorded_in_their_order(wb):
    removing = Call(wb, action="remove", old_text="tea").begin()
    adding = Call(wb, action="add", content="tea", review=True).begin().write()
    removing.write().end()
    adding.end()

    assert story(wb) == [("review", [], ["tea"]), ("agent", ["tea"], [])]


def test_an_outside_edit_during_a_call_is_not_the_agents(wb):
    put(wb, "a", "b")
    call = Call(wb, action="add", content="tea").begin()
    put(wb, "a")
    call.write().end()

    assert story(wb) == [("agent", [], ["tea"]), ("outside", ["b"], [])]


def test_a_staged_or_abandoned_call_gets_no_credit_for_a_later_write(wb):
    wb.home.configure({"memory.write_approval": True})
    assert agent(wb, action="add", content="tea")["staged"]
    Call(wb, action="add", content="milk").begin()
    wb.wait(2 * 3600)

    seed(wb, "tea")
    put(wb, "tea", "milk")

    assert story(wb) == [("outside", [], ["tea"]), ("outside", [], ["milk"])]


def test_a_call_is_credited_though_its_first_hook_was_missed_or_its_action_is_new(wb):
    seed(wb, "tea")
    call = Call(wb, action="reword", old_text="tea")
    put(wb, "green tea")
    call.result = '{"success": true}'
    call.end()

    assert story(wb) == [("agent", ["tea"], ["green tea"])]


@pytest.mark.parametrize(
    "arguments",
    [{"target": "other"}, {"target": ["user"]}, {"operations": "x"}, {"operations": [1]}, {"name": 3}, {}],
    ids=str,
)
@pytest.mark.parametrize("tool", ["memory", "skill_manage"])
def test_a_malformed_call_is_left_to_hermes(wb, tool, arguments):
    seed(wb, "tea")
    wb.ok(f"memory pin {ref('tea')}")

    assert wb.hook("pre_tool_call", tool_name=tool, args=arguments) is None
    wb.hook("post_tool_call", tool_name=tool, args=arguments, result="Error: not JSON")

    assert [change["action"] for change in changes(wb)] == ["pin"]


@pytest.mark.parametrize(("watching", "actor"), [(True, "review"), (False, "outside")])
def test_the_journal_records_while_either_of_its_features_is_on(wb, watching, actor):
    seed(wb)
    wb.set(memory_review=False, background_watch=watching)
    agent(wb, action="add", content="tea", review=True)
    wb.set(memory_review=True)

    assert story(wb) == [(actor, [], ["tea"])]
