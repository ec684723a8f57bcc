"""A secret isn't printed unasked, or sent to a messaging app. A terminal that asks for it gets it."""

import pytest

from tests.archive.chats import Chat, add, remove
from tests.checkup.homes import TOKEN
from tests.guests.people import Person
from tests.inbox.staging import Staging
from tests.notices.talking import reply
from tests.stored.stores import put, seed, stored

PASSWORD = "The router's password is tulip-4471."
# Lines are cut at 60, 80, 100 and 120 characters, and half a secret no longer looks like one.
CUT = [f"{'Cabinet ' * 20}"[: limit - 22] + " password is tulip-4471" for limit in (60, 80, 100, 120)]


@pytest.mark.parametrize("entry", [PASSWORD, f"Pushes with {TOKEN}", *CUT])
def test_a_removed_secret_is_masked_wherever_nobody_asked_for_it(wb, model, entry):
    wb.let_in("ana")
    seed(wb, "Likes tea", entry)
    Chat(wb).say("Tidy up.", remove(entry[:7]))
    ana = Person(wb, "ana")

    unasked = [reply(wb), wb.text(), str(wb.ok("")), wb.text("digest")]
    in_the_app = [ana.type(one) for one in ("history", "show last", "memory recall", "history --json")]

    assert [text for text in unasked + in_the_app if "tulip" in text or TOKEN[:10] in text] == []
    assert "████" in in_the_app[1]
    assert entry in wb.text("show last")
    ana.type("undo")
    assert entry in stored(wb)


def test_a_refused_save_a_proposal_and_a_vanished_pin_are_masked_too(wb, model):
    seed(wb, "Likes tea", PASSWORD)
    wb.ok("memory pin router")
    put(wb, "Likes tea")
    wb.home.configure({"memory.memory_char_limit": 20})
    Chat(wb).say("Note it.", add("The safe's password is tulip-9000."))
    Staging(wb).add("The shed's password is tulip-1234.")

    said = wb.text() + wb.text("digest")

    assert "tulip" not in said
    assert all(f"{thing}'s password is ████" in said for thing in ("router", "safe", "shed"))


def test_a_command_holds_a_secret_only_if_it_was_just_typed(wb):
    wb.let_in("ana")
    seed(wb, PASSWORD)
    ana = Person(wb, "ana")

    assert "`/wb purge TEXT`" in ana.type("forget router")
    assert "password is tulip-4471 --confirm" in ana.type("purge password is tulip-4471")
