import pytest

from tests.archive.chats import ASK_WIFI, WIFI, add, put_in_archive, remove
from tests.checkup.homes import TOKEN
from tests.driver import Workbench
from tests.guests.people import Person
from tests.notices.talking import MAIL, PORT, TEA, OpenChat
from tests.stored.stores import FLAGGED, put, put_skill, rewording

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


def test_a_recalled_fact_that_is_forgotten_is_named_by_its_id(wb):
    put_in_archive(wb, WIFI)
    chat, other = OpenChat(wb), OpenChat(wb, "chat-2")
    fact = wb.ok("memory recall")["items"][0]["id"]
    assert fact in chat.say(ASK_WIFI)

    wb.ok("forget --yes", "guest wifi")

    assert chat.update() == [f"{GONE[:-2]}: the archived fact with id {fact}."]
    assert chat.update() == other.update() == []


def test_a_chat_hears_of_its_persona_and_of_the_skills_that_it_has_loaded(wb):
    files = [put_skill(wb, name) / "SKILL.md" for name in ("deploy", "other")] + [wb.home.path / "SOUL.md"]
    files[2].write_text("Be brief.")
    wb.ok("history")
    chat = OpenChat(wb, Person(wb, "ann").chat)
    view = {"name": "skill_view", "arguments": '{"name": "deploy"}'}
    chat.history.append({"role": "assistant", "tool_calls": [{"id": "1", "function": view}]})
    wb.wait(60)

    for file in files:
        file.write_text(file.read_text() + "More.")
    wb.ok("history")

    skill, soul = chat.update()
    assert 'the skill "deploy". Load it again' in skill
    assert str(files[2]) in soul
    assert chat.update() == []


def test_a_chat_that_began_after_the_change_to_its_persona_is_told_nothing(wb):
    wb.ok("history")
    (wb.home.path / "SOUL.md").write_text("Be brief.")
    assert wb.ok("history")["items"]

    assert OpenChat(wb, Person(wb, "ann").chat).update() == []
