import pytest

from tests.archive.chats import (
    ASK_WIFI,
    OTHERS,
    TRAIN,
    WIFI,
    Chat,
    add,
    answering,
    archive,
    batch,
    found,
    put_in_archive,
    remove,
    silenced,
    told,
)
from tests.stored.stores import put, ref, rewording, seed, stored

pytestmark = pytest.mark.usefixtures("full")
FRIDAYS, ADDRESS = OTHERS
COMMUTE = "My train leaves at 07:12"
MIA = "Daughter Mia is allergic to peanuts and carries an EpiPen"
LEO = "Son Leo is allergic to shellfish and carries an EpiPen"


@pytest.mark.parametrize("review", [False, True])
@pytest.mark.parametrize(
    "calls",
    [[batch(remove("wifi"), add(TRAIN))], [add(TRAIN), remove("wifi"), add(TRAIN)], [rewording(WIFI, TRAIN)]],
    ids=["one call", "one turn", "in its place"],
)
@pytest.mark.usefixtures("attended_reviews")
def test_an_entry_that_left_to_make_room_comes_back_in_a_later_chat(wb, calls, review):
    Chat(wb).say(COMMUTE, *calls, review=review)

    assert (archive(wb), told(wb, ASK_WIFI)) == ({WIFI: "evicted"}, [WIFI])


def test_the_overview_says_when_a_removed_entry_is_in_the_archive(wb):
    Chat(wb).say(COMMUTE, batch(remove("wifi"), add(TRAIN)))

    [item] = [item for item in wb.ok("")["items"] if item["kind"] == "removed_this_week"]

    assert item["text"].endswith(f"removed `{WIFI}` from MEMORY.md; it is in the archive")


def test_the_overviews_command_brings_an_evicted_entry_back_into_the_full_store(wb):
    Chat(wb).say(COMMUTE, batch(remove("wifi"), add(TRAIN)))
    [item] = [item for item in wb.ok("")["items"] if item["kind"] == "removed_this_week"]

    command = item["command"].removeprefix("wb ")
    assert "would move" in wb.fails(command)["message"]
    wb.ok(command, "--make-room")

    assert WIFI in stored(wb)
    assert "removed_this_week" not in [item["kind"] for item in wb.ok("")["items"]]


def test_a_later_removal_in_the_same_turn_takes_no_eviction_back(wb):
    Chat(wb).say(COMMUTE, remove("wifi"), add(TRAIN), remove("xxx"))

    assert (archive(wb)[WIFI], silenced(wb)) == ("evicted", {})


@pytest.mark.parametrize(
    "calls",
    [
        [rewording(FRIDAYS, "Deploys run on Mondays")],
        [batch(remove("Fridays"), add("Deploys run on Mondays"))],
        [remove("Fridays"), add("Deploy day: Monday")],
        [remove("Fridays"), add("Owns a cat"), add("Deploys")],
    ],
)
def test_a_replaced_entry_is_never_recalled_and_is_no_loss(wb, model, calls):
    answering(model, outdated="Fridays")
    chat = Chat(wb)
    chat.say("Tidy up your notes, please", *calls)

    assert all(answer["success"] for answer in chat.answers)
    assert (list(silenced(wb)), found(wb, "deploys")) == ([FRIDAYS], [])
    assert "removed_this_week" not in [item["kind"] for item in wb.ok("")["items"]]


@pytest.mark.parametrize("review", [False, True])
@pytest.mark.parametrize("message", ["Clear my address from memory", "Adresimi sil", "我搬家了"])
@pytest.mark.usefixtures("attended_reviews")
def test_the_model_hears_the_message_and_what_it_says_to_forget_never_comes_back(wb, model, message, review):
    answering(model, forget="Elm")
    Chat(wb).say(f"{message}. {COMMUTE}", batch(remove("Elm"), remove("wifi"), add(TRAIN)), review=review)

    assert message in model.why.last.user
    assert (ADDRESS in stored(wb), silenced(wb)) == (False, {ADDRESS: "forgotten"})
    assert (found(wb, "Elm Street"), told(wb, "Do I live on Elm Street?")) == ([], [])
    assert told(wb, ASK_WIFI) == [WIFI]


@pytest.mark.parametrize("message", ["Remove the unused import", "Don't forget it", "Forget the wifi"])
def test_no_word_of_the_message_decides(wb, message):
    Chat(wb).say(f"{message}. {COMMUTE}", batch(remove("wifi"), add(TRAIN)))

    assert (archive(wb), silenced(wb)) == ({WIFI: "evicted"}, {})


@pytest.mark.parametrize("by", ["user", "agent"])
def test_a_forgotten_entry_that_a_review_tries_to_save_again_is_not_recalled(wb, model, by):
    answering(model, forget="Elm")
    again = f"The user {ADDRESS.lower()}"
    if by == "user":
        wb.ok("memory remove", ref(ADDRESS))
    else:
        Chat(wb).say("Forget my address", remove("Elm"))

    Chat(wb).say(COMMUTE, add(again), review=True)

    assert (silenced(wb)[again], found(wb, "Elm Street")) == ("removal", [])


def test_an_evicted_entry_that_is_refused_again_is_still_recalled(wb):
    Chat(wb).say(COMMUTE, batch(remove("wifi"), add(TRAIN)))
    Chat(wb).say("Hello", add(WIFI), review=True)

    assert (archive(wb), told(wb, ASK_WIFI)) == ({WIFI: "refused"}, [WIFI])


def test_a_bare_yes_is_asked_about_with_what_was_said_before_it(wb, model):
    chat = Chat(wb)
    chat.say("Forget my address")
    chat.say("yes please", batch(remove("Elm"), add(TRAIN)))

    assert 'User: "Forget my address"\nAssistant: "OK."\nUser: "yes please"' in model.why.last.user


@pytest.mark.parametrize("review", [False, True])
@pytest.mark.usefixtures("attended_reviews")
def test_a_review_answers_to_every_message_that_it_reviewed(wb, model, review):
    chat = Chat(wb)
    for message in ("Forget my address", *"abcdefgh"):
        chat.say(message)
    chat.say(COMMUTE, batch(remove("Elm"), add(TRAIN)), review=review)

    assert ("Forget my address" in model.why.last.user) is review


def test_an_entry_that_still_holds_is_kept_though_nothing_needed_its_room(wb):
    seed(wb, WIFI, FRIDAYS)
    Chat(wb).say("Tidy up your notes", remove("wifi"))

    assert told(wb, ASK_WIFI) == [WIFI]


def test_what_the_user_removes_undoes_or_edits_by_hand_is_not_archived(wb):
    wb.ok("memory remove", ref(WIFI))
    Chat(wb).say(COMMUTE, add(TRAIN))
    wb.ok("undo last")
    put(wb, "y" * 199)

    assert archive(wb) == {}


def test_an_eviction_that_workbench_did_not_hear_is_not_guessed_at(wb):
    wb.set(memory_review=False)
    Chat(wb).say("Forget the wifi", batch(remove("wifi"), add(TRAIN)))
    wb.set(memory_review=True)

    assert archive(wb) == {}


@pytest.mark.parametrize(
    ("answer", "decision", "recalled"),
    [("keep", "approve", [WIFI]), ("forget", "approve", []), ("keep", "reject", [])],
)
def test_a_staged_batch_is_judged_by_the_message_that_led_to_it(wb, model, answer, decision, recalled):
    answering(model, **{answer: "wifi"})
    wb.home.configure({"memory.write_approval": True})
    chat = Chat(wb)
    chat.say(COMMUTE, batch(remove("wifi"), add(TRAIN)))
    chat.say("Something else entirely")
    assert (archive(wb), model.why.requests) == ({}, [])

    wb.ok("memory", decision, "newest")
    chat.say("Hello")

    assert found(wb, "wifi") == recalled
    asked = [(COMMUTE in one.user, "entirely" in one.user, TRAIN in one.user) for one in model.why.requests]
    assert asked == [(True, False, True)] * (decision == "approve")
    assert not wb.env.db.one("SELECT 1 FROM questions WHERE exchanges NOT NULL")


def test_undoing_an_eviction_takes_it_out_and_redoing_it_puts_it_back(wb):
    Chat(wb).say(COMMUTE, batch(remove("wifi"), add(TRAIN)))

    undone = wb.ok("undo last")
    assert archive(wb) == {}
    wb.ok("undo", undone["change"]["id"])
    assert archive(wb) == {WIFI: "evicted"}


def test_a_rewind_takes_back_a_save_even_if_that_is_only_in_the_archive(wb):
    chat = Chat(wb)
    chat.say(COMMUTE, batch(remove("wifi"), add(TRAIN)), add(MIA))
    chat.say("I own a ginger cat", batch(remove("Train"), add("Owns a large ginger cat")))
    assert set(archive(wb)) == {WIFI, MIA, TRAIN}

    rewound = wb.ok("rewind 1h --yes")

    assert (archive(wb), WIFI in stored(wb)) == ({}, True)
    wb.ok("undo", rewound["change"]["id"])
    assert (silenced(wb), set(archive(wb))) == ({}, {WIFI, MIA, TRAIN})


def test_a_fact_that_was_stored_again_and_then_removed_is_gone(wb):
    put_in_archive(wb, "Tea")
    put(wb, "Tea")
    wb.ok("memory remove", ref("Tea"))

    assert archive(wb) == {}


@pytest.mark.parametrize("how", ["remove", "edit", "agent", "editor"])
def test_removing_or_correcting_an_entry_silences_its_wordings_while_that_stands(wb, model, how):
    answering(model, forget="guest wifi")
    withheld = {f"{WIFI} upstairs": "removal"}
    wording, alike = f"{WIFI} upstairs", "The office wifi is Lantern-Staff"
    put_in_archive(wb, wording, alike)

    if how == "agent":
        Chat(wb).say("Forget the wifi", remove("wifi"))
        withheld = {wording: "forgotten", WIFI: "forgotten"}
    elif how == "editor":
        put(wb, *stored(wb)[1:])
    else:
        wb.ok("memory", how, ref(WIFI), *["The guest wifi is Candle"] * (how == "edit"))
        Chat(wb).say("Hello")

    assert (silenced(wb), found(wb, "wifi")) == (withheld, [alike])
    undone = wb.ok("undo last")
    assert silenced(wb) == {}
    wb.ok("undo", undone["change"]["id"])
    assert silenced(wb) == withheld


def test_an_eviction_or_a_move_silences_nothing(wb):
    put_in_archive(wb, f"{WIFI} upstairs", f"{FRIDAYS} at noon")

    Chat(wb).say(COMMUTE, remove("wifi"), add(TRAIN))
    wb.ok("memory move", ref(FRIDAYS), "user")

    assert silenced(wb) == {}


def test_two_refused_saves_that_look_alike_both_stay_until_each_is_dealt_with(wb):
    Chat(wb).say("About the children", add(MIA), add(LEO))
    assert [save["text"] for save in wb.ok("memory refused")["items"]] == [LEO, MIA]
    assert told(wb, "What is Mia allergic to?")[0] == MIA

    wb.ok("memory recover Leo --make-room")
    wb.ok("memory remove", ref(LEO))
    Chat(wb).say("Hello")

    assert [save["text"] for save in wb.ok("memory refused")["items"]] == [MIA]
    assert silenced(wb) == {}


def test_a_refused_save_that_was_stored_in_fewer_words_is_silenced_with_that_entry(wb):
    long = "The user's commuter train leaves Leeds station at 07:12 on weekdays"
    Chat(wb).say(COMMUTE, add(long), remove("wifi"), add("Morning train: 07:12"))

    wb.ok("memory remove", ref("Morning train: 07:12"))

    assert silenced(wb) == {long: "removal"}


def test_recall_is_no_way_around_approval(wb):
    chat = Chat(wb)
    chat.say(COMMUTE, add(TRAIN))
    wb.home.configure({"memory.write_approval": True})
    chat.say(COMMUTE, add(TRAIN))
    wb.ok("memory reject newest")
    # Newer hosts refuse an oversized batch before they stage it.
    wb.hook(
        "post_tool_call",
        tool_name="memory",
        args={"target": "memory", **batch(add(MIA))},
        result='{"success": false, "error": "Memory at 200/200 chars."}',
    )

    assert silenced(wb) == {TRAIN: "approval", MIA: "approval"}


def test_a_refused_rewording_does_not_overwrite_an_entry_that_was_pinned_since(wb):
    Chat(wb).say("It is upstairs", rewording(WIFI, f"{WIFI} upstairs"))
    wb.ok("memory pin", ref(WIFI))

    assert wb.fails("memory recover upstairs --make-room")["code"] == "blocked"
    assert WIFI in stored(wb)
