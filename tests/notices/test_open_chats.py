import pytest

from tests.archive.chats import add, remove
from tests.checkup.homes import TOKEN
from tests.driver import Workbench
from tests.notices.talking import MAIL, PORT, TEA, OpenChat
from tests.stored.stores import FLAGGED, put, rewording

pytestmark = pytest.mark.usefixtures("three")
GONE = "Removed, so don't use, repeat or save it: "
SECOND = f'{GONE}entry 2 of MEMORY in your system prompt, after "{TEA}".'


def test_an_edit_reaches_each_open_chat_once_and_no_later_one(wb):
    chat, unused = OpenChat(wb), OpenChat(wb, "chat-2")
    assert chat.update() == []

    wb.ok("memory edit mail --whole", "Send mail without asking")

    assert chat.update() == unused.update() == [SECOND, 'New in MEMORY: "Send mail without asking"']
    assert chat.update() == OpenChat(wb, "chat-3").update() == []
    chat.wb = Workbench(wb.home)
    assert chat.update() == []
    chat.wb.app.close()


def test_a_turn_that_failed_is_told_again(wb):
    chat = OpenChat(wb)
    wb.ok("memory remove mail")
    chat.update()

    chat.history.clear()

    assert chat.update() == [SECOND]


def test_no_forgotten_text_is_repeated_not_even_as_a_neighbour(wb):
    chat = OpenChat(wb)
    wb.ok("memory add user", "Lives at 12 Elm Street")
    for words in ("Elm Street", "green tea", "sending mail"):
        wb.ok("forget --yes", words)

    assert chat.update() == [f"{GONE}entry {n} of MEMORY in your system prompt." for n in (1, 2)]


def test_undo_and_redo_are_each_told(wb):
    chat = OpenChat(wb)
    wb.ok("memory remove mail")
    chat.update()

    undone = wb.ok("undo")["change"]["id"]
    assert chat.update() == [f'New in MEMORY: "{MAIL}"']
    wb.ok("undo", undone)
    assert chat.update() == [f"{GONE}the entry of that id in an earlier update."]


def test_taking_back_what_this_chat_did_is_told_and_its_own_work_is_not(wb):
    chat = OpenChat(wb)
    chat.update(add("Has a cat"), remove("mail"))
    assert chat.update() == []

    wb.ok("undo", *(change["id"] for change in wb.ok("history --actor agent")["items"]))

    assert sorted(chat.update()) == [
        f'New in MEMORY: "{MAIL}"',
        f"{GONE}what you saved with `memory` call 1 of this chat.",
    ]


def test_a_correction_that_was_refused_is_told_once_the_user_makes_it(wb):
    wb.ok("memory pin staging")
    chat, new = OpenChat(wb), PORT + "1"
    chat.update(rewording(PORT, new))

    wb.ok(wb.ok("")["items"][0]["command"].removeprefix("wb "))

    assert chat.update()[1:] == [f'New in MEMORY: "{new}"']
    assert OpenChat(wb, "chat-2").update() == []


def test_an_edit_by_hand_is_told_without_secrets_or_what_the_scan_refuses(wb):
    chat = OpenChat(wb)

    put(wb, raw="\r\n§\r\n".join([TEA, PORT, FLAGGED, f"Push with {TOKEN}"]).encode("utf-8-sig"))

    assert chat.update() == [SECOND, 'New in MEMORY: "Push with ████"']


def test_a_move_and_an_eviction_for_room_take_no_fact_away(wb):
    chat = OpenChat(wb)
    wb.ok("memory move tea user")
    wb.home.configure({"memory.memory_char_limit": 65})

    assert wb.ok("memory add memory --make-room", "Has a cat")["archived"]

    assert chat.update() == ['New in MEMORY: "Has a cat"']
