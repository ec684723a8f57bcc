import io

import pytest

from tests.archive.chats import ASK_WIFI, OTHERS, TRAIN, WIFI, Chat, add, archive, batch, fill, remove, told
from tests.background_watch.playing import Review
from tests.inbox.staging import Staging
from tests.stored.stores import changes, put, ref, stored
from workbench.journal import transaction
from workbench.surfaces.chat import run_chat
from workbench.surfaces.terminal import run_terminal

pytestmark = pytest.mark.usefixtures("full")
FRIDAYS, ADDRESS = OTHERS


def moved(answer):
    return [entry["text"] for entry in answer["archived"]]


def test_archiving_entries_is_one_change_that_can_be_undone(wb):
    before = stored(wb)

    answer = wb.ok("memory archive Lantern Fridays", ref(WIFI))

    assert (moved(answer), len(changes(wb))) == ([WIFI, FRIDAYS], 1)
    assert (archive(wb), told(wb, ASK_WIFI)) == ({WIFI: "archived", FRIDAYS: "archived"}, [WIFI])
    wb.ok("undo last")
    assert (stored(wb), archive(wb)) == (before, {})


def test_several_words_name_one_entry_if_they_can(wb):
    fill(wb, "Likes green tea", "Drives a green car")

    assert moved(wb.ok("memory archive green tea")) == ["Likes green tea"]


def test_a_pinned_entry_is_not_archived_and_stops_the_others(wb):
    wb.ok("memory pin", ref(WIFI))

    assert wb.fails("memory archive Fridays Lantern")["code"] == "blocked"
    assert (archive(wb), len(changes(wb))) == ({}, 1)


def test_an_answer_over_the_limit_offers_to_make_room_and_that_names_what_moved(wb):
    refusal = wb.fails("memory add memory", TRAIN)["message"]
    assert ("`--make-room`" in refusal, f"would move `{WIFI}` to the archive" in refusal) == (True, True)

    printed = wb.text("memory add memory --make-room", TRAIN)

    assert f"Moved to the archive:\n- {ref(WIFI)} {WIFI}" in printed
    assert [(change["removed"], change["added"]) for change in changes(wb)] == [([WIFI], [TRAIN])]
    assert archive(wb) == {WIFI: "evicted"}
    wb.ok("undo last")
    assert (stored(wb)[0], archive(wb)) == (WIFI, {})


def test_undoing_an_eviction_from_a_full_store_takes_one_more_step(wb):
    Chat(wb).say("My train leaves at 07:12", batch(remove("wifi"), add(TRAIN)), add("Tea"))
    assert "`--make-room`" in wb.fails("undo", 1)["message"]

    assert moved(wb.ok("undo", 1, "--make-room")) == [FRIDAYS]

    assert (WIFI in stored(wb), TRAIN in stored(wb)) == (True, False)
    assert (archive(wb), len(changes(wb))) == ({FRIDAYS: "evicted"}, 3)
    wb.ok("undo 3")
    assert archive(wb) == {WIFI: "evicted"}


@pytest.mark.usefixtures("attended_reviews")
def test_an_undo_from_a_command_without_the_flag_names_one_that_has_it(wb):
    Chat(wb).say("My train leaves at 07:12")
    with Review(wb) as review:
        review.tool("memory", target="memory", **batch(remove("wifi"), add(TRAIN)))
    wb.ok("memory add memory Tea")

    assert "`wb undo 1 --make-room`" in wb.fails("watch undo last")["message"]


def test_a_proposal_that_does_not_fit_is_approved_with_room_made_in_the_same_change(wb):
    wb.home.configure({"memory.write_approval": True})
    Chat(wb).say("My train leaves at 07:12", add(TRAIN))
    assert " --make-room`" in wb.ok("memory list")["items"][0]["reason"]
    error = wb.json("memory approve newest")[1]["items"][0]["error"]
    assert (error["code"], f"would move `{WIFI}`" in error["message"]) == ("over_limit", True)
    assert f"would move `{WIFI}`" in wb.text("memory show newest")

    assert "Moved to the archive" in wb.text("memory approve newest --make-room")

    assert [(change["removed"], change["added"]) for change in changes(wb)] == [([WIFI], [TRAIN])]
    assert (archive(wb), wb.ok("memory list")["total"]) == ({WIFI: "evicted"}, 0)


def test_an_edit_and_a_move_can_make_room_too(wb):
    put(wb, TRAIN, target="user")

    assert moved(wb.ok("memory edit Fridays --make-room", f"{FRIDAYS} at noon")) == [WIFI]
    assert moved(wb.ok("memory edit noon --make-room", f"{FRIDAYS} at noon, sharp or later")) == []
    assert len(moved(wb.ok("memory move Train memory --make-room"))) == 1


def test_room_is_never_taken_from_a_pinned_or_bound_entry(wb):
    fill(wb, WIFI, FRIDAYS, ADDRESS, "Tiene alergia al marisco")
    (wb.home.workspace / "days.txt").write_text("Friday")
    wb.ok("memory pin", ref(WIFI))
    wb.ok("memory bind", ref(FRIDAYS), "days.txt")

    assert moved(wb.ok("memory add memory --make-room Tea")) == [ADDRESS]

    error = wb.fails("memory add memory --make-room", "y" * 150)
    assert (error["code"], "pinned and bound" in error["message"]) == ("over_limit", True)
    assert list(archive(wb)) == [ADDRESS]


@pytest.mark.parametrize(
    "oldest", ["Never eats nuts, as she is allergic", "Nunca come nueces: tiene alergia"]
)
def test_room_is_made_alike_in_any_language(wb, oldest):
    fill(wb, oldest, "Owns a cat")

    assert moved(wb.ok("memory add memory --make-room Tea")) == [oldest]


def test_an_entry_that_was_just_corrected_is_not_the_first_to_go(wb):
    wb.ok("memory edit Lantern", WIFI.replace("Guest", "Cafés"))

    assert moved(wb.ok("memory add memory --make-room Tea")) == [FRIDAYS]


def test_the_hints_of_recall_work_in_a_full_store_and_offer_to_hide_only_what_is_not_hidden(wb):
    wb.ok("memory add memory --make-room", TRAIN)
    [fact] = wb.ok("memory recall wifi")["items"]
    wb.ok("memory silence", fact["id"])

    last_line = wb.text("memory recall wifi").splitlines()[-1]
    command = last_line.partition("hermes wb ")[2]
    assert "would move" in wb.fails(command)["message"]
    wb.ok(command, "--make-room")

    assert WIFI in stored(wb)


def test_no_more_entries_move_than_the_room_needs(wb):
    longest = stored(wb)[-1]

    assert moved(wb.ok("memory add memory --make-room", "y" * 100)) == [longest]


def test_an_entry_that_resembles_the_new_one_is_archived_all_the_same(wb):
    assert moved(wb.ok("memory add memory --make-room", f"{WIFI[:-1]}s")) == [WIFI]
    assert told(wb, ASK_WIFI) == [WIFI]


def test_a_write_that_is_refused_or_fails_archives_nothing(wb, monkeypatch):
    assert wb.fails("memory add memory --make-room", "Joined\u200dtext")["code"] == "blocked"

    def full_disk(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(transaction.OpenChange, "write", full_disk)
    assert wb.fails("memory archive Lantern")["code"] == "storage"
    assert (archive(wb), stored(wb)[0]) == ({}, WIFI)


def test_an_entry_whose_move_was_cut_short_is_not_archived_by_a_later_removal(wb, monkeypatch):
    def killed(*_, **__):
        raise SystemExit

    with monkeypatch.context() as patched:
        patched.setattr(transaction.OpenChange, "write", killed)
        with pytest.raises(SystemExit):
            wb.ok("memory archive Lantern Fridays")
    wb.ok("memory remove Lantern")

    assert (archive(wb), stored(wb)[0]) == ({}, FRIDAYS)


@pytest.mark.parametrize("command", ["add", "approve", "undo"])
def test_a_chat_is_shown_which_entries_go_before_they_do(wb, command):
    typed = f"memory add memory --make-room {TRAIN}"
    if command == "approve":
        typed = f"memory approve {Staging(wb).add(TRAIN)} --make-room"
    elif command == "undo":
        removal = wb.ok("memory remove Deploys")["change"]["id"]
        wb.ok("memory add memory Standup is at ten")
        typed = f"undo {removal} --make-room"

    assert f"would move `{WIFI}`" in run_chat(wb.app, typed)
    assert WIFI in stored(wb)
    run_chat(wb.app, typed)
    assert WIFI not in stored(wb)


def test_a_refusal_that_named_the_entries_counts_only_for_those(wb):
    run_chat(wb.app, f"memory add memory {TRAIN}")
    wb.ok("memory pin wifi")
    before = stored(wb)

    assert "would move `Deploys" in run_chat(wb.app, f"memory add memory --make-room {TRAIN}")
    assert stored(wb) == before

    wb.ok("memory unpin wifi")
    assert "Moved to the archive" in run_chat(wb.app, f"memory add memory --make-room {TRAIN}")


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("answer", ["y\n", "\n", ""])
def test_a_person_at_a_terminal_is_asked(wb, monkeypatch, answer):
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdin", Keyboard(answer))
        patch.setattr("sys.stdout", Keyboard())
        patch.setattr("sys.stderr", screen := io.StringIO())
        status = run_terminal(wb.app, ["memory", "add", "memory", "--make-room", TRAIN])

    assert WIFI in screen.getvalue().partition("Go ahead now?")[0]
    assert (status, WIFI in stored(wb)) == ((0, False) if answer == "y\n" else (1, True))
