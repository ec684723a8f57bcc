import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.stored.stores import FLAGGED, changes, put, ref, seed, stored, story
from workbench.host import memory
from workbench.host.replay import ties_edits_to_entries
from workbench.journal import transaction

CLEAN = ["Café opens at 8", "Two\nlines", "Prefers tea"]


def test_entries_show_their_size_and_the_stores_their_budget(wb):
    put(wb, "a" * 600, "b" * 497)
    put(wb, "Lives in Lyon", target="user")

    listing = wb.ok("memory entries")

    assert [(e["target"], e["characters"], e["pinned"]) for e in listing["items"]] == [
        ("memory", 600, False),
        ("memory", 497, False),
        ("user", 13, False),
    ]
    budget = {"count": 2, "characters": 1100, "limit": 2200, "percent": 50, "free": 1100, "tokens": 400}
    assert listing["stores"][0].items() >= budget.items()
    assert "1,100 of 2,200 characters (50%), 1,100 free, about 400 tokens" in wb.text("memory entries")
    assert wb.ok("memory entries user")["total"] == 1
    assert changes(wb) == []


def test_search_ignores_case_and_keeps_the_stores_figures(wb):
    put(wb, *CLEAN)

    found = wb.ok("memory entries memory --search CAFÉ")

    assert [entry["text"] for entry in found["items"]] == ["Café opens at 8"]
    assert found["stores"][0]["count"] == 3
    assert "1 of 3 match" in wb.text("memory entries --search tea")


def test_add_says_when_chats_see_it_and_how_to_take_it_back(wb):
    reply = wb.chat("memory add user It's `tea`,\r\nnot coffee", chat="chat-7")

    assert stored(wb, "user") == ["It's `tea`,\nnot coffee"]
    assert "New chats see this now" in reply
    assert reply.endswith("Undo: `/wb undo 1`")
    assert changes(wb)[0].items() >= {"actor": "user", "chat": "chat-7", "target": "user"}.items()


@pytest.mark.parametrize("command", ["add memory tea", f"edit {ref('tea')} tea", f"move {ref('tea')} memory"])
def test_asking_for_what_is_already_so_changes_nothing(wb, command):
    put(wb, "tea")

    outcome = wb.ok(f"memory {command}")

    assert (outcome["change"], outcome["undo"], outcome["entry"]["text"]) == (None, None, "tea")
    assert stored(wb) == ["tea"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \n", "invalid"),
        ("one\n§\ntwo", "invalid"),
        ("one\r\n§", "invalid"),
        (FLAGGED, "blocked"),
        ("x" * 2201, "over_limit"),
    ],
)
def test_text_that_a_store_cannot_hold_is_refused(wb, text, code):
    put(wb, "tea")

    assert wb.fails("memory add memory", text)["code"] == code
    assert wb.fails(f"memory edit {ref('tea')}", text)["code"] == code
    assert (stored(wb), changes(wb)) == (["tea"], [])


def test_an_edit_changes_one_entry_though_others_contain_its_text(wb):
    put(wb, "tea time", "tea", "green tea")

    outcome = wb.ok(f"memory edit {ref('tea')[:4]} coffee")

    assert stored(wb) == ["tea time", "coffee", "green tea"]
    assert outcome["entry"]["id"] == ref("coffee")


@pytest.mark.parametrize("command", ["edit {} coffee", "remove {}", "move {} user", "pin {}", "unpin {}"])
def test_an_entry_that_changed_since_it_was_seen_is_stale(wb, command):
    seed(wb, "tea", "tea time")
    put(wb, "tea time")

    error = wb.fails("memory " + command.format(ref("tea")))

    assert error["code"] == "stale"
    assert "wb show 1" in error["message"]
    assert (stored(wb), stored(wb, "user")) == (["tea time"], [])


@pytest.mark.parametrize("command", ["undo 1", "undo", "rewind --to 0 --yes"])
def test_going_back_keeps_a_save_that_lands_while_the_lock_is_awaited(wb, monkeypatch, command):
    seed(wb, "tea", "jam")
    wb.ok(f"memory edit {ref('tea')} coffee")
    lock = memory.store_lock
    monkeypatch.setattr(memory, "store_lock", lambda *store: put(wb, "coffee", "jam", "ham") or lock(*store))

    wb.ok(command)

    assert stored(wb) == ["tea", "jam", "ham"]
    assert [(change["added"], change["undone_by"]) for change in wb.ok("history")["items"]] == [
        (["tea"], None),
        (["ham"], None),
        (["coffee"], 3),
    ]


def test_an_undo_is_stale_if_its_own_entry_changes_while_the_lock_is_awaited(wb, monkeypatch):
    seed(wb, "tea", "jam")
    wb.ok(f"memory edit {ref('tea')} coffee")
    lock = memory.store_lock
    monkeypatch.setattr(memory, "store_lock", lambda *store: put(wb, "cocoa", "jam") or lock(*store))

    assert wb.fails("undo 1")["code"] == "stale"
    assert stored(wb) == ["cocoa", "jam"]


def test_an_entry_that_changes_while_the_lock_is_awaited_is_stale(wb, monkeypatch):
    seed(wb, "tea", "tea time")
    lock = memory.store_lock
    monkeypatch.setattr(memory, "store_lock", lambda *store: put(wb, "tea time") or lock(*store))

    assert wb.fails(f"memory remove {ref('tea')}")["code"] == "stale"
    assert stored(wb) == ["tea time"]


def test_an_unknown_id_and_an_edit_into_a_duplicate_are_refused(wb):
    put(wb, "tea", "coffee")

    assert wb.fails("memory remove zz")["code"] == "not_found"
    assert wb.fails(f"memory edit {ref('tea')} coffee")["code"] == "conflict"
    assert stored(wb) == ["tea", "coffee"]


def test_a_move_is_one_change_across_both_stores(wb):
    put(wb, "tea")
    put(wb, "Lives in Lyon", target="user")

    change = wb.ok(f"memory move {ref('tea')} user")["change"]

    assert (stored(wb), stored(wb, "user")) == ([], ["Lives in Lyon", "tea"])
    assert (change["target"], change["removed"], change["added"]) == ("user", ["tea"], ["tea"])
    wb.ok("undo last")
    assert (stored(wb), stored(wb, "user")) == (["tea"], ["Lives in Lyon"])


def test_a_move_to_a_full_store_leaves_the_entry_where_it_is(wb):
    put(wb, "tea")
    put(wb, "x" * 1375, target="user")

    error = wb.fails(f"memory move {ref('tea')} user")

    assert error["code"] == "over_limit"
    assert "compact user --free 6" in error["message"]
    assert stored(wb) == ["tea"]


@pytest.mark.parametrize("failing", ["MEMORY.md", "USER.md"])
def test_a_move_whose_write_fails_is_put_back(wb, monkeypatch, failing):
    from tools.memory_tool import MemoryStore

    put(wb, "tea", "coffee")
    write = MemoryStore._write_file

    def full_disk(path, entries):
        if path.name == failing:
            raise RuntimeError("No space left on device")
        write(path, entries)

    monkeypatch.setattr(MemoryStore, "_write_file", staticmethod(full_disk))
    error = wb.fails(f"memory move {ref('tea')} user")

    assert (error["code"], "No space left" in error["message"]) == ("storage", True)
    assert (stored(wb), stored(wb, "user"), changes(wb)) == (["tea", "coffee"], [], [])


def test_a_move_that_cannot_even_be_put_back_is_recorded_as_it_stands(wb, monkeypatch):
    from tools.memory_tool import MemoryStore

    put(wb, "tea", "coffee")
    writes = [MemoryStore._write_file]

    def room_for_one_write(path, entries):
        if not writes:
            raise RuntimeError("No space left on device")
        writes.pop()(path, entries)

    monkeypatch.setattr(MemoryStore, "_write_file", staticmethod(room_for_one_write))

    assert wb.fails(f"memory move {ref('tea')} user")["code"] == "storage"
    assert (stored(wb), stored(wb, "user")) == (["tea", "coffee"], ["tea"])
    assert [(change["action"], change["added"]) for change in changes(wb)] == [("interrupted", ["tea"])]


def test_a_store_over_its_limit_can_be_read_and_shrunk_but_not_grown(wb):
    entries = ["tea", "tea " + "a" * 643, "b" * 644]
    put(wb, *entries)
    wb.home.configure({"memory.memory_char_limit": 1000})

    listing = wb.ok("memory entries memory")
    assert (listing["total"], listing["stores"][0]["over"], listing["stores"][0]["percent"]) == (3, 300, 130)
    assert "Free 307 characters" in wb.fails("memory add memory milk")["message"]
    wb.ok(f"memory remove {ref('tea')}")
    assert stored(wb) == entries[1:]


@pytest.mark.parametrize(
    "raw",
    [
        "Café opens at 8\r\n§\r\nTwo\r\nlines\r\n§\r\nPrefers tea\r\n",
        "\ufeffCafé opens at 8\n§\nTwo\nlines\n§\nPrefers tea",
        "\ufeff\r\nCafé opens at 8\r\n\r\n§\r\n\r\nTwo\r\nlines\r\n\r\n§\r\n\r\nPrefers tea\r\n§\r\n",
        "Café opens at 8\n§\n\n§\nTwo\nlines\n§\nPrefers tea\n§\nPrefers tea\n\n",
    ],
)
@pytest.mark.parametrize("edited", [0, 2])
def test_a_file_as_people_save_it_reads_and_edits_like_a_clean_one(wb, raw, edited):
    seed(wb, *CLEAN)
    put(wb, raw=raw.encode())

    assert [entry["text"] for entry in wb.ok("memory entries")["items"]] == CLEAN
    wb.ok(f"memory edit {ref(CLEAN[edited])} New")

    assert stored(wb) == [*CLEAN[:edited], "New", *CLEAN[edited + 1 :]]
    assert story(wb) == [("user", [CLEAN[edited]], ["New"])]


@pytest.mark.parametrize(
    "raw", ["Café".encode("latin-1"), "Café".encode("utf-16"), "Tea".encode("utf-16-le")], ids=repr
)
def test_another_encoding_is_named_and_never_taken_for_an_empty_store(wb, raw):
    seed(wb, "Café")
    put(wb, raw=raw)

    for command in ("entries", "add memory tea", f"remove {ref('Café')}"):
        assert "is not UTF-8" in wb.fails(f"memory {command}")["message"]
    wb.ok("memory add user tea")

    assert memory.path_of(wb.home.path, "memory").read_bytes() == raw
    assert story(wb) == [("user", [], ["tea"])]


@pytest.mark.parametrize(
    ("raw", "command", "cause"),
    [
        (f"tea\n§\n{'x' * 2300}", f"remove {ref('tea')}", "longer than its whole limit"),
        ("tea\n§", "add memory milk", "stray `§`"),
        ("x" * 4_000_001, "entries", "over 4,000,000 bytes"),
    ],
    ids=["drift", "stray separator", "huge"],
)
def test_a_file_that_hermes_would_damage_is_left_alone(wb, raw, command, cause):
    put(wb, raw=raw.encode())

    assert cause in wb.fails(f"memory {command}")["message"]
    assert memory.path_of(wb.home.path, "memory").read_text() == raw


def test_a_separator_with_a_space_after_it_is_read_as_hermes_reads_it_and_named(wb):
    put(wb, "tea\n§ \nmilk")

    assert wb.ok("memory entries")["total"] == 1
    assert "Hermes reads this as one entry" in wb.text("memory entries")


def test_a_store_that_is_turned_off_is_shown_and_not_written(wb):
    wb.home.configure({"memory.user_profile_enabled": False, "memory.memory_char_limit": "many"})

    assert wb.fails("memory add user tea")["code"] == "blocked"
    assert "turned off" in wb.text("memory entries user")
    assert wb.ok("memory entries")["stores"][0]["limit"] == 2200


def test_a_flagged_entry_is_pointed_out_and_its_neighbours_can_still_be_edited(wb):
    put(wb, "tea", FLAGGED, "Signs")

    wb.ok(f"memory edit {ref('tea')} coffee")

    assert stored(wb) == ["coffee", FLAGGED, "Signs"]
    assert "keeps this out of the prompt" in wb.text("memory entries")


def test_an_entry_inside_a_flagged_one_is_removed_alone_or_not_at_all(wb):
    put(wb, FLAGGED, "Signs")

    status, body = wb.json(f"memory remove {ref('Signs')}")

    # Only a host that names an entry whole can tell the two apart.
    if ties_edits_to_entries():
        assert (status, stored(wb)) == (0, [FLAGGED])
    else:
        assert (body["error"]["code"], stored(wb)) == ("blocked", [FLAGGED, "Signs"])


def test_a_change_in_one_profile_leaves_the_other_alone(wb):
    studio = wb.home.profile("studio")
    seed(wb, "Prefers coffee", target="user")

    added = wb.post("/memory/add", {"target": "user", "text": "Prefers tea"}, profile="studio")

    assert added.status_code == 200, added.text
    assert memory.read_entries(studio.path, "user") == ["Prefers tea"]
    assert wb.get("/history", profile="studio").json()["total"] == 1
    assert (stored(wb, "user"), changes(wb)) == (["Prefers coffee"], [])


tangled = st.lists(st.text("ab", min_size=1, max_size=3), unique=True, max_size=6)


@settings(max_examples=100)
@given(before=tangled, wanted=tangled)
def test_any_list_of_entries_can_become_any_other_and_come_back(wb, before, wanted):

    put(wb, *before)
    with transaction.changing(wb.env, "compact", targets=["memory"]) as change:
        change.write({"memory": wanted})
    assert stored(wb) == wanted

    if before != wanted:
        wb.ok("undo", change.id)
    assert stored(wb) == before


def test_a_move_to_a_store_that_has_the_entry_is_told_as_a_removal(wb):
    put(wb, "tea")
    put(wb, "tea", target="user")

    assert "you removed from MEMORY.md" in wb.text(f"memory move {ref('tea')} user")
    assert (stored(wb), stored(wb, "user")) == ([], ["tea"])


def test_the_panel_is_shown_the_healthy_store_beside_one_that_cannot_be_read(wb):
    put(wb, "tea")
    put(wb, target="user", raw="Zoé".encode("cp1252"))

    listing = wb.get("/memory/entries").json()

    assert [entry["text"] for entry in listing["items"]] == ["tea"]
    assert [store["problem"] and "not UTF-8" in store["problem"] for store in listing["stores"]] == [
        None,
        True,
    ]
