"""What an owner types in a group is read by all of it."""

import pytest

from tests.archive.chats import add, answering, remove
from tests.guests.people import Person, make_admin
from tests.stored.stores import stored

READS = ("history", "history lives", "search lives", "memory recall", "memory recall lives", "show last")


@pytest.fixture
def in_group(wb, model, ana):
    make_admin(wb, "ana")
    wb.ok("history")
    return Person(wb, "ana", "team")


def test_a_group_is_shown_nothing_from_other_chats_and_nothing_forgotten(wb, model, ana, bo, in_group):
    bo.say("Note it.", add("Bo lives in Leeds"))
    bo.say("Make room.", remove("Leeds"))
    ana.say("Note it.", add("Ana lives on Elmstreet"))
    in_group.say("Note it.", add("The team lives in room Larkspur"))
    answering(model, forget="Elmstreet")
    in_group.say("Forget my address.", remove("Elmstreet"))

    answers = [in_group.type(command) for command in READS]

    assert [answer for answer in answers if "Leeds" in answer or "Elmstreet" in answer] == []
    assert "Larkspur" in answers[0]
    assert all("in a direct chat" in answer and "--aloud" in answer for answer in answers)
    for answer in (ana.type("history"), in_group.type("history --aloud")):
        assert ("Leeds" in answer, "Elmstreet" in answer, "--aloud" in answer) == (True, True, False)


def test_a_guest_gains_nothing_by_asking_aloud(wb, ana, in_group):
    ana.say("Note it.", add("Ana lives on Elmstreet"))
    wb.ok("memory remove Elmstreet")
    bo = Person(wb, "bo", "team")

    assert "Elmstreet" not in bo.type("history --aloud")
    assert "--aloud" not in bo.type("history")
    assert bo.json("check --aloud")["error"]["code"] == "forbidden"


def test_an_owner_still_changes_entries_and_takes_back_what_the_group_did(wb, model, in_group):
    in_group.type("memory add memory Standup is at ten")
    in_group.type("memory remove Standup")
    assert stored(wb) == []

    in_group.type("undo")

    assert stored(wb) == ["Standup is at ten"]


def test_a_command_about_all_chats_says_where_to_run_it(wb, in_group):
    assert "in a direct chat" in in_group.type("")
    assert "attention" in in_group.type("--aloud")
