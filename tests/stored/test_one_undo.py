"""Pins, bindings and the archive are in history, and a bare undo takes the user's last step."""

import pytest

from tests.archive.chats import archive, found, put_in_archive, silenced
from tests.stored.stores import agent, changes, ref, rewording, seed, stored

WIFI, TEA = "The guest wifi is Lantern-Guest", "Likes green tea"
HOME = "Lives in Valencia with two children"


def state(wb):
    entries = wb.ok("memory entries")
    marks = [(one["text"], one["pinned"], bool(one["binding"])) for one in entries["items"]]
    return marks, entries["missing_pins"], archive(wb), silenced(wb)


@pytest.mark.parametrize("back", ["undo", "rewind --yes --to 2"])
@pytest.mark.parametrize(
    ("command", "summary"),
    [
        ("pin green", f"pinned the entry `{TEA}`"),
        ("bind green menu.txt", f"bound the entry `{TEA}`"),
        ("dismiss Lantern", f"took out of the archive the fact `{WIFI}`"),
        ("silence Lantern", f"silenced the fact `{WIFI}`"),
        ("recover Lantern", "added to MEMORY.md"),
        ("archive green", "archived from MEMORY.md"),
    ],
)
def test_going_back_takes_the_last_step_and_nothing_else(wb, command, summary, back):
    (wb.home.workspace / "menu.txt").write_text("tea")
    put_in_archive(wb, WIFI)
    wb.ok("memory add memory", TEA)
    before = state(wb)
    wb.ok(f"memory {command}")
    after = state(wb)
    assert (after != before, changes(wb)[-1]["summary"]) == (True, summary)

    again = wb.ok(back)["undo"]

    assert state(wb) == before
    wb.ok(again.removeprefix("wb "))
    assert state(wb) == after


def test_history_lists_pins_and_the_archive_by_themselves_and_finds_them_by_their_text(wb):
    put_in_archive(wb, WIFI)
    wb.ok("memory add memory", TEA)
    wb.ok("memory pin green")

    for words, ids in {
        "--subsystem pins": [3],
        "--subsystem archive": [1],
        "lantern": [1],
        "green": [2, 3],
    }.items():
        assert [change["id"] for change in changes(wb, *words.split())] == ids


@pytest.mark.parametrize(
    ("steps", "way_back"),
    [
        (
            ["scratch write --chat chat-1 plan.md Ship", "scratch delete --chat chat-1 plan.md"],
            "scratch restore",
        ),
        (["fresh add menu.txt There is tea", "fresh forget 1"], "fresh restore"),
    ],
)
def test_after_a_step_on_a_draft_or_a_note_a_bare_undo_names_its_own_way_back(wb, steps, way_back):
    (wb.home.workspace / "menu.txt").write_text("tea")
    wb.tool("scratchpad", action="write", name="other.md", content="Hi")
    wb.ok("memory add memory", WIFI)
    wb.ok("memory add memory", TEA)
    for command in steps:
        wb.ok(command)

    offered = wb.fails("undo")["advice"]["steps"]

    assert ([one["command"] for one in offered], stored(wb)) == ([way_back, "undo"], [WIFI, TEA])
    wb.ok("undo", *offered[1]["arguments"])
    wb.ok("undo")
    assert stored(wb) == []


def test_a_bare_undo_passes_over_a_save_that_was_refused(wb):
    wb.ok("memory add memory", TEA)
    agent(wb, action="add", content="x" * 3000)

    wb.ok("undo")

    assert (stored(wb), len(archive(wb))) == ([], 1)


@pytest.mark.parametrize("letters", [ref(WIFI)[:1], ref(WIFI)[:2], "wi"])
def test_one_or_two_letters_dismiss_nothing(wb, letters):
    put_in_archive(wb, WIFI)

    wb.fails("memory dismiss", letters)

    assert list(archive(wb)) == [WIFI]


@pytest.mark.parametrize("back", [["undo 2 3"], ["undo", "undo"], ["rewind --yes --to 1"]])
def test_going_back_past_a_recovered_fact_and_its_edit_leaves_it_in_the_archive(wb, back):
    put_in_archive(wb, WIFI)
    wb.ok("memory recover Lantern")
    wb.ok("memory edit Lantern", f"{WIFI} upstairs")

    for command in back:
        wb.ok(command)

    assert (stored(wb), found(wb, "guest wifi")) == ([], [WIFI])


def test_one_fact_of_an_import_can_be_taken_back_and_then_the_rest(wb):
    wb.ok("memory import --yes --text", f"## memory\n- {TEA}\n## Archived from memory\n- {WIFI}\n- {HOME}")

    wb.ok("undo 1 --only Lantern")
    assert (stored(wb), list(archive(wb))) == ([TEA], [HOME])
    wb.ok("undo")

    assert (stored(wb), archive(wb), found(wb, "Valencia")) == ([], {}, [])


def test_a_pin_that_was_taken_off_stays_off_when_the_edit_before_is_undone(wb):
    seed(wb, TEA)
    for command in ("pin green", "edit green Likes black tea", "unpin black"):
        wb.ok(f"memory {command}")

    wb.ok("undo 2")

    assert state(wb)[:2] == ([(TEA, False, False)], [])


def test_a_later_pin_follows_its_entry_back_through_an_undone_edit(wb):
    seed(wb, TEA)
    agent(wb, **rewording(TEA, "Likes black tea"))
    wb.ok("memory pin black")

    wb.ok("undo 1")

    assert state(wb)[:2] == ([(TEA, True, False)], [])


def test_a_rewind_shows_the_pins_and_facts_that_it_would_take_back(wb):
    seed(wb, TEA)
    wb.ok("memory pin green")
    put_in_archive(wb, WIFI)

    preview = wb.text("rewind --to 0")

    assert (f"Unpinned: the entry {TEA}" in preview, WIFI in preview) == (True, True)


def test_after_a_purge_of_the_newest_change_a_bare_undo_offers_the_one_before(wb):
    wb.ok("memory add memory", TEA)
    for text in (WIFI, "Also Lantern-Guest"):
        wb.ok("memory add memory", text)
    wb.ok("purge --yes Lantern-Guest")

    error = wb.fails("undo")

    assert (error["code"], error["advice"]["steps"][0]["arguments"]) == ("blocked", ["1"])
    wb.ok("undo 1")
    assert TEA not in stored(wb)


def test_a_purged_fact_leaves_the_rest_of_its_import_to_be_undone(wb):
    put_in_archive(wb, WIFI, HOME)
    wb.ok("purge --yes Lantern-Guest")

    undone = wb.ok("undo")
    assert archive(wb) == {}
    wb.ok(undone["undo"].removeprefix("wb "))
    assert list(archive(wb)) == [HOME]


def test_the_start_of_an_old_id_has_no_successor(wb):
    seed(wb, TEA)
    wb.ok("memory edit green Likes black tea")

    assert wb.get("/memory/successor", entry=ref(TEA)[:4]).json() == {"id": None}
    assert wb.get("/memory/successor", entry=ref(TEA)).json() == {"id": ref("Likes black tea")}


@pytest.mark.parametrize(
    ("entry", "piece", "text", "in_place"),
    [
        (HOME, "Valencia", "Madrid", "Lives in Madrid with two children"),
        (HOME, "valencia", "Madrid or Sevilla", "Lives in Madrid or Sevilla with two children"),
        ("Живёт в Валенсии с двумя детьми", "Валенсии", "Мадриде", "Живёт в Мадриде с двумя детьми"),
        ("和两个孩子住在北京的郊区", "北京", "上海", "和两个孩子住在上海的郊区"),
    ],
)
def test_an_edit_that_may_mean_a_word_or_the_whole_entry_asks(wb, entry, piece, text, in_place):
    seed(wb, entry)

    error = wb.fails("memory edit", piece, text)

    assert (error["code"], stored(wb)) == ("ambiguous", [entry])
    for offered, expected in zip(error["advice"]["steps"], (in_place, text), strict=True):
        wb.ok(offered["command"], *offered["arguments"], *(f"--{flag}" for flag in offered["flags"]))
        assert stored(wb) == [expected]
        wb.ok("undo")


@pytest.mark.parametrize(
    ("name", "text"), [("Valencia", "Lives in Madrid"), (ref(HOME), "Madrid"), (HOME, "Madrid")]
)
def test_an_edit_that_can_only_mean_the_whole_entry_does_not_ask(wb, name, text):
    seed(wb, HOME)

    wb.ok("memory edit", name, text)

    assert stored(wb) == [text]
