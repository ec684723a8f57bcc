import pytest

from tests.archive.chats import ASK_WIFI, OTHERS, TRAIN, WIFI, archive, fill, told
from tests.stored.stores import changes, put, ref, stored
from workbench.journal import transaction

pytestmark = pytest.mark.usefixtures("full")
FRIDAYS, ADDRESS = OTHERS


def moved(answer):
    return [entry["text"] for entry in answer["archived"]]


def test_archiving_entries_is_one_change_that_can_be_undone(wb):
    before = stored(wb)

    answer = wb.ok("memory archive Lantern Fridays", ref(WIFI))

    assert (moved(answer), len(changes(wb))) == ([WIFI, FRIDAYS], 1)
    assert (archive(wb), told(wb, ASK_WIFI)) == ({WIFI: "archived", FRIDAYS: "archived"}, [WIFI])
    wb.ok("memory undo last")
    assert (stored(wb), archive(wb)) == (before, {})


def test_several_words_name_one_entry_if_they_can(wb):
    fill(wb, "Likes green tea", "Drives a green car")

    assert moved(wb.ok("memory archive green tea")) == ["Likes green tea"]


def test_a_pinned_entry_is_not_archived_and_stops_the_others(wb):
    wb.ok("memory pin", ref(WIFI))

    assert wb.fails("memory archive Fridays Lantern")["code"] == "blocked"
    assert (archive(wb), changes(wb)) == ({}, [])


def test_an_answer_over_the_limit_offers_to_make_room_and_that_names_what_moved(wb):
    assert "`--make-room`" in wb.fails("memory add memory", TRAIN)["message"]

    printed = wb.text("memory add memory --make-room", TRAIN)

    assert f"Moved to the archive, from where the agent can recall it:\n- {ref(WIFI)} {WIFI}" in printed
    assert [(change["removed"], change["added"]) for change in changes(wb)] == [([WIFI], [TRAIN])]
    assert archive(wb) == {WIFI: "evicted"}
    wb.ok("memory undo last")
    assert (stored(wb)[0], archive(wb)) == (WIFI, {})


def test_an_edit_and_a_move_can_make_room_too(wb):
    put(wb, TRAIN, target="user")

    assert moved(wb.ok("memory edit Fridays --make-room", f"{FRIDAYS} at noon")) == [WIFI]
    assert moved(wb.ok("memory edit noon --make-room", f"{FRIDAYS} at noon, sharp or later")) == []
    assert len(moved(wb.ok("memory move Train memory --make-room"))) == 1


def test_room_is_never_taken_from_a_pinned_or_bound_entry_and_last_from_a_rule(wb):
    rule = "Never push to main"
    fill(wb, rule, WIFI, FRIDAYS, ADDRESS)
    (wb.home.workspace / "days.txt").write_text("Friday")
    wb.ok("memory pin", ref(WIFI))
    wb.ok("memory bind", ref(FRIDAYS), "days.txt")

    assert moved(wb.ok("memory add memory --make-room Tea")) == [ADDRESS]

    error = wb.fails("memory add memory --make-room", "y" * 150)
    assert (error["code"], "pinned and bound" in error["message"]) == ("over_limit", True)
    assert list(archive(wb)) == [ADDRESS]


def test_no_more_entries_move_than_the_room_needs(wb):
    longest = stored(wb)[-1]

    assert moved(wb.ok("memory add memory --make-room", "y" * 100)) == [longest]


def test_an_entry_that_resembles_the_new_one_is_archived_all_the_same(wb):
    assert moved(wb.ok("memory add memory --make-room", f"{WIFI[:-1]}s")) == [WIFI]
    assert told(wb, ASK_WIFI) == [WIFI]


def test_a_write_that_is_refused_or_fails_archives_nothing(wb, monkeypatch):
    assert wb.fails("memory add memory --make-room", "Joined\u200dtext")["code"] == "blocked"

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(transaction.OpenChange, "write", full_disk)
    assert wb.fails("memory archive Lantern")["code"] == "storage"
    assert (archive(wb), stored(wb)[0]) == ({}, WIFI)
