import pytest

from tests.stored.stores import agent, changes, put, ref, rewording, seed, stored
from workbench.journal.kept import bindings

MAIL = "Ask before sending mail"
TRAIN = "Train leaves at 07:12"


def pins(wb):
    listing = wb.ok("memory entries")
    assert listing["missing_pins"] == []
    return [(entry["target"], entry["text"]) for entry in listing["items"] if entry["pinned"]]


@pytest.fixture
def pinned(wb):
    put(wb, "tea", MAIL)
    assert wb.ok(f"memory pin {ref(MAIL)}")["undo"] == "wb undo 1"


@pytest.fixture
def full(wb):
    put(wb, "x" * 2190)


@pytest.mark.parametrize("review", [False, True])
def test_a_pin_turns_away_every_way_of_altering_the_entry(wb, pinned, review):
    batch = [{"action": "add", "content": "milk"}, {"action": "remove", "old_text": "mail"}]

    for arguments in (
        {"action": "remove", "old_text": "Ask"},
        rewording("before", "after"),
        {"operations": batch},
    ):
        refusal = agent(wb, review=review, **arguments)["error"]
        assert f"Pinned: {MAIL}" in refusal
        assert "Retry with only your other changes" in refusal

    assert (stored(wb), [change["action"] for change in changes(wb)]) == (["tea", MAIL], ["pin"])


def test_a_pin_leaves_other_writes_alone_and_ends_with_unpin_or_its_feature(wb, pinned):
    assert agent(wb, action="remove", old_text="tea")["success"]
    wb.set(memory_review=False)
    assert agent(wb, action="remove", old_text="Ask")["success"]
    wb.set(memory_review=True)
    wb.ok("undo last")

    assert "Already pinned" in wb.text(f"memory pin {ref(MAIL)}")
    assert "Unpinned" in wb.text(f"memory unpin {ref(MAIL)}")
    assert agent(wb, action="remove", old_text="Ask")["success"]


def test_a_pin_follows_an_edit_a_move_a_removal_and_their_undoing(wb, pinned):
    wb.ok(f"memory edit {ref(MAIL)} Ask")
    assert pins(wb) == [("memory", "Ask")]
    wb.ok(f"memory move {ref('Ask')} user")
    assert pins(wb) == [("user", "Ask")]
    wb.ok(f"memory remove {ref('Ask', 'user')}")
    assert pins(wb) == []

    for change, pin in ((4, ("user", "Ask")), (3, ("memory", "Ask")), (2, ("memory", MAIL))):
        wb.ok("undo", change)
        assert pins(wb) == [pin]


def test_a_binding_shows_in_the_listing_and_follows_its_entry_too(wb, pinned):
    (wb.home.workspace / "menu.txt").write_text("tea")
    wb.ok(f"memory bind {ref('tea')} menu.txt")
    wb.ok(f"memory edit {ref('tea')} coffee")
    (wb.home.workspace / "menu.txt").write_text("water")

    assert "Source: STALE menu.txt" in wb.text("memory entries")
    assert bindings.protected(wb.env, "memory", ["coffee", "milk", MAIL]) == ["coffee", MAIL]


def test_a_pin_follows_a_move_into_a_store_that_already_has_the_text(wb, pinned):
    put(wb, MAIL, target="user")

    wb.ok(f"memory move {ref(MAIL)} user")

    assert (pins(wb), stored(wb)) == ([("user", MAIL)], ["tea"])


def test_a_pinned_entry_that_vanishes_is_offered_back_by_the_overview(wb, pinned):
    put(wb, "coffee")
    command = f"wb memory recover {ref(MAIL)}"

    overview = wb.text()
    assert f"A pinned entry has vanished from MEMORY.md: `{MAIL}`" in overview
    assert command in overview
    assert command in wb.text("memory entries")
    wb.ok(command.removeprefix("wb "))

    assert (stored(wb), pins(wb)) == (["coffee", MAIL], [("memory", MAIL)])


def test_a_vanished_pin_can_be_let_go(wb, pinned):
    put(wb, "tea")

    assert wb.ok(f"memory unpin {ref(MAIL)[:5]}")["changed"]
    assert pins(wb) == []


def test_a_save_refused_by_a_full_store_shows_what_it_needs_and_can_be_stored_later(wb, full):
    assert not agent(wb, action="add", content=TRAIN)["success"]

    [save] = wb.ok("memory refused")["items"]
    assert (save["text"], save["needs"], save["actor"], save["chat"]) == (TRAIN, 14, "agent", "chat-1")
    assert "compact memory --free 14" in wb.text("memory refused")
    assert TRAIN in wb.text()
    assert wb.fails("memory recover", save["id"])["code"] == "over_limit"

    put(wb, "tea")
    wb.ok("memory recover", save["id"])
    assert (stored(wb), wb.ok("memory refused")["total"]) == (["tea", TRAIN], 0)
    wb.ok("undo last")
    assert wb.ok("memory refused")["items"][0]["needs"] == 0


def test_repeated_tries_show_once_even_after_hermes_stops_naming_the_cause(wb, full):
    from tools.memory_tool import load_on_disk_store

    store = load_on_disk_store()
    for text in (TRAIN, TRAIN, TRAIN, "The train leaves at 07:12.", "Train leaves at 08:12"):
        answer = agent(wb, action="add", content=text, store=store)

    assert "consolidation failed" in answer["error"]
    assert [(s["text"], s["tries"], s["other_wordings"]) for s in wb.ok("memory refused")["items"]] == [
        ("Train leaves at 08:12", 1, []),
        ("The train leaves at 07:12.", 4, [TRAIN]),
    ]
    assert f"Also tried: {TRAIN}" in wb.text("memory refused")


def test_a_fact_that_the_agent_then_makes_room_for_is_no_longer_listed(wb, full):
    agent(wb, action="add", content=TRAIN)
    room = [{"action": "remove", "old_text": "xxx"}, {"action": "add", "content": f"The {TRAIN.lower()}"}]
    assert agent(wb, operations=room)["success"]

    assert "No refused saves" in wb.text("memory refused")


def test_a_refused_rewording_takes_its_entrys_place_when_recovered(wb):
    put(wb, "Train leaves at 7", "x" * 2180)
    agent(wb, review=True, **rewording("Train leaves at 7", TRAIN))

    assert "In place of: Train leaves at 7" in wb.text("memory refused")
    seed(wb, "Train leaves at 7", "tea")
    wb.ok("memory recover", ref(TRAIN))
    assert stored(wb) == [TRAIN, "tea"]


def test_other_failures_are_not_refused_saves_and_a_dismissed_one_goes(wb, full):
    agent(wb, action="remove", old_text="absent")
    agent(wb, operations=[{"action": "add", "content": TRAIN}, {"action": "add", "content": MAIL}])

    assert TRAIN in wb.text("memory dismiss", ref(TRAIN))
    assert [save["text"] for save in wb.ok("memory refused")["items"]] == [MAIL]
    assert stored(wb) == ["x" * 2190]


def test_a_text_longer_than_the_whole_limit_is_not_sent_to_compaction(wb):
    put(wb, "tea")
    agent(wb, action="add", content="x" * 2300)

    for told in (wb.text("memory refused"), wb.fails("memory add memory", "x" * 2300)["message"]):
        assert "`hermes config set memory.memory_char_limit 2306`" in told
        assert "compact" not in told
