import json

import pytest

from dev.harness import http_error, text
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
    until_asked,
)
from tests.stored.stores import changes, put, ref, rewording, seed, stored
from workbench.host.memory import path_of
from workbench.host.messages import Message, dialogue
from workbench.memory.archive.question import answers_in
from workbench.text.clauses import lost_parts

pytestmark = pytest.mark.usefixtures("full")
FRIDAYS, ADDRESS = OTHERS
COMMUTE = "My train leaves at 07:12"
LUCY = "Daughter Lucy is 7; allergic to peanuts; goes to Oakfield school"
KEY = "sk-proj-Zx81kQ27vvLm90aaBBcc11ddEEff22"


def evict(wb, message=COMMUTE, **options):
    Chat(wb).say(message, batch(remove("wifi"), add(TRAIN)), **options)


def items(wb, kind):
    return [item for item in wb.ok("")["items"] if item["kind"] == kind]


def printed_unasked(wb):
    return wb.text() + json.dumps(wb.ok("")) + wb.text("digest")


@pytest.mark.parametrize(
    "calls",
    [
        [],
        [add("A save that does not fit")],
        [rewording(WIFI, "Guest wifi: Lantern-Guest")],
        [remove("wifi"), add("Guest wifi: Lantern-Guest")],
    ],
)
def test_a_turn_that_loses_nothing_asks_nothing(wb, model, calls):
    Chat(wb).say("Hello", *calls)

    assert (model.requests, WIFI in archive(wb)) == ([], False)
    assert not wb.env.db.one("SELECT 1 FROM questions WHERE exchanges NOT NULL")


def test_with_recall_off_nothing_is_asked_written_down_or_promised(wb, model):
    wb.set(memory_recall="off")
    chat = Chat(wb)
    chat.say("A private remark", batch(remove("wifi"), add(TRAIN)))

    assert (model.requests, "archive" in chat.answers[0]) == ([], False)
    assert not wb.env.db.one("SELECT 1 FROM questions WHERE exchanges NOT NULL")
    assert "recall is off" in wb.text("memory recall")


def test_a_turn_of_several_calls_is_one_question_whose_tokens_the_watch_counts(wb, model):
    model.why.queue(text("1 keep\n2 keep\n3 keep").using(412, 9))
    Chat(wb).say(COMMUTE, remove("wifi"), remove("Fridays"), remove("Elm"), add(TRAIN))

    assert [request.taken_out for request in model.why.requests] == [[WIFI, FRIDAYS, ADDRESS]]
    assert (set(archive(wb)), silenced(wb)) == ({WIFI, FRIDAYS, ADDRESS}, {})
    assert "1 model call in the last week, 412 tokens in and 9 out" in wb.text("watch")


@pytest.mark.parametrize(
    ("reply", "cause"), [(http_error(400, "No credit"), "No credit"), ("Hard to say.", "couldn't be read")]
)
def test_without_an_answer_the_fact_is_withheld_until_the_owner_releases_it(wb, model, reply, cause):
    model.why.respond(lambda _: reply)
    evict(wb)

    assert (told(wb, ASK_WIFI), found(wb, "wifi")) == ([], [])
    assert cause in wb.text("memory recall wifi")
    assert WIFI in items(wb, "removed_this_week")[0]["text"]
    wb.ok("memory unsilence Lantern")
    assert told(wb, ASK_WIFI) == [WIFI]
    wb.ok("undo")
    assert told(wb, ASK_WIFI) == []


def test_a_late_answer_counts_for_nothing(wb, model):
    model.why.queue(held := text("1 keep").held())
    evict(wb, ends=False)
    wb.wait(601)
    Chat(wb).say("Hello", ends=False)
    held.wait_for_request()

    wb.wait(301)
    until_asked(wb)
    held.release()

    assert "no answer in 5 minutes" in wb.text("memory recall wifi")


@pytest.mark.parametrize(("answer", "recalled"), [("keep", [WIFI]), ("forget", [])])
def test_the_answer_is_no_change_and_survives_undo_and_redo(wb, model, answer, recalled):
    answering(model, **{answer: "wifi"})
    before = stored(wb)
    evict(wb)
    assert len(changes(wb)) == 1

    undone = wb.ok("undo")
    assert (stored(wb), archive(wb)) == (before, {})
    wb.ok("undo", undone["change"]["id"])

    assert (told(wb, ASK_WIFI), len(model.why.requests)) == (recalled, 1)


def test_the_exchanges_are_masked_and_go_with_the_answer_or_a_purge(wb, model):
    evict(wb, f"My token is {KEY}, and my mood is gloomy")
    assert ("gloomy" in model.why.last.user, KEY in model.why.last.text) == (True, False)
    assert not wb.env.db.one("SELECT 1 FROM questions WHERE exchanges NOT NULL")

    Chat(wb).say("The safe opens with zq81xk27vv", remove("Fridays"), ends=False)
    assert wb.ok("purge zq81xk27vv --yes")["total"] == 1
    assert not any(b"zq81xk27vv" in path.read_bytes() for path in wb.env.data.glob("workbench.db*"))


def test_a_dropped_clause_is_named_archived_and_recalled(wb):
    seed(wb, LUCY)
    Chat(wb).say(COMMUTE, batch(rewording(LUCY, "Daughter Lucy is 7; goes to Oakfield school"), add(TRAIN)))
    fact = "Daughter Lucy is 7 … allergic to peanuts"

    assert told(wb, "What is Lucy allergic to?") == [fact]
    assert f"archived the fact `{fact}`" in changes(wb)[-1]["summary"]
    [item] = [item for item in items(wb, "removed_this_week") if fact in item["text"]]
    wb.ok(item["command"].removeprefix("wb "))
    assert (stored(wb), archive(wb), fact in wb.text()) == ([LUCY, TRAIN], {}, False)


def test_a_clause_goes_silent_with_the_rest_of_its_entry(wb, model):
    seed(wb, LUCY)
    Chat(wb).say(COMMUTE, remove("Lucy"), add("Daughter Lucy is 7; goes to Oakfield school"))
    assert model.why.last.taken_out == ["allergic to peanuts"]
    assert found(wb, "peanuts") == ["Daughter Lucy is 7 … allergic to peanuts"]

    answering(model, forget="Lucy")
    Chat(wb).say("Forget about my daughter", remove("Lucy"))

    assert found(wb, "peanuts") == []


def test_a_kept_clause_does_not_carry_a_forgotten_one(wb, model):
    seed(wb, LUCY)
    answering(model, forget="Oakfield")
    Chat(wb).say("Forget her school", rewording(LUCY, "Daughter Lucy is 7"))

    assert found(wb, "Lucy") == ["Daughter Lucy is 7 … allergic to peanuts"]
    assert ("peanuts" in (printed := printed_unasked(wb)), "Oakfield" in printed) == (True, False)


@pytest.mark.parametrize(
    ("entry", "rewrite", "lost"),
    [
        (
            "Dr. Rao is the vet (Mon, Tue); parking is free",
            "Parking is free",
            ["Dr. Rao is the vet (Mon, Tue)"],
        ),
        ("娘は7歳。ピーナッツアレルギーがある。", "娘は7歳。", ["娘は7歳 … ピーナッツアレルギーがある"]),
        (
            "Boot: ligt in Hoorn; sleutel bij Jan; verzekerd",
            "Boot verzekerd",
            ["Boot: ligt in Hoorn; sleutel bij Jan"],
        ),
        (
            "Don't call after 9 unless it is urgent",
            "Don't call after 9",
            ["Don't call after 9 unless it is urgent"],
        ),
        ("The user lives in Lyon, and has a cat", "Has a cat; lives in Lyon", []),
    ],
)
def test_what_a_rewrite_loses(entry, rewrite, lost):
    assert [part.in_context for part in lost_parts(entry, [rewrite])] == lost


@pytest.mark.parametrize(
    ("reply", "answers"),
    [
        ("1 keep\n2 forget", ["keep", "forget"]),
        ("<think>1 keep</think>\n- **1.** Outdated (replaced)\n2: KEEP", ["outdated", "keep"]),
        ("<think>\n1 keep\n2 keep", [None, None]),
        ("1 keep, forget or outdated\n2 keep\n2 forget", [None, "forget"]),
        ("0 keep\n1 keep", [None, None]),
        ("2 keep", [None, "keep"]),
    ],
)
def test_only_a_clear_answer_counts(reply, answers):
    assert answers_in(reply, 2) == answers


@pytest.mark.parametrize("wrap", [lambda one: one, lambda one: {"responses": [one]}])
def test_an_answer_to_the_clarify_tool_is_the_users_word(wrap):
    result = json.dumps(wrap({"question": "The address too?", "user_response": "Yes"}))

    assert dialogue([{"role": "tool", "content": result}]) == [
        Message(False, "The address too?"),
        Message(True, "Yes"),
    ]


def test_what_was_forgotten_is_no_loss_and_is_never_printed(wb, model):
    seed(wb, WIFI)
    Chat(wb).say("I live in Leeds", add("Lives at 12 Elm Street"))
    Chat(wb).say("In Leeds", rewording("Lives at 12 Elm Street", ADDRESS))
    answering(model, forget="Elm")
    Chat(wb).say("Clear my address", batch(remove("Elm"), add(TRAIN)))

    assert "forgot something, as you asked" in items(wb, "forgotten")[0]["text"]
    assert "Elm" not in printed_unasked(wb)
    assert ADDRESS in wb.text("history")


def test_removing_a_double_does_not_hide_the_later_loss_of_the_fuller_entry(wb):
    seed(wb, WIFI, fuller := f"{WIFI} upstairs")
    wb.ok("memory remove", ref(WIFI))

    Chat(wb).say(COMMUTE, remove("upstairs"))

    assert fuller in items(wb, "removed_this_week")[0]["text"]


def test_an_outdated_entry_is_a_loss_only_if_nothing_took_its_place(wb, model):
    answering(model, outdated="Fridays")
    Chat(wb).say("We stopped deploying", remove("Fridays"))

    assert FRIDAYS in items(wb, "removed_this_week")[0]["text"]


def test_the_agents_remove_silences_what_only_the_archive_has(wb):
    evict(wb)
    chat = Chat(wb)
    chat.say("Forget the wifi", remove("guest wifi"))

    assert "will not come back" in chat.answers[0]["archive"]
    assert (told(wb, ASK_WIFI), "Lantern" in printed_unasked(wb)) == ([], False)
    wb.ok("undo")
    assert told(wb, ASK_WIFI) == [WIFI]


def test_a_review_that_removes_an_entry_a_second_time_silences_nothing_and_is_told_nothing(wb):
    evict(wb)
    chat = Chat(wb)
    chat.say("Hello", remove("guest wifi"), add("A save that is far too long to fit"), review=True)

    assert (silenced(wb), ["archive" in answer for answer in chat.answers]) == ({}, [False, False])


def test_a_refused_save_that_was_taken_back_is_not_printed(wb):
    Chat(wb).say("I get migraines", add("Has a migraine most weeks"), remove("migraine"))

    assert (found(wb, "migraine"), "migraine" in printed_unasked(wb)) == ([], False)


def test_resetting_a_store_withholds_its_archive_until_that_is_undone(wb):
    put_in_archive(wb, TRAIN)
    put_in_archive(wb, "Her commute is the slow one", target="user")

    path_of(wb.home.path, "memory").unlink()

    assert told(wb, "When does the train leave?") != [TRAIN]
    assert silenced(wb) == {TRAIN: "reset"}
    wb.ok("undo last")
    assert silenced(wb) == {}


def test_resetting_a_store_that_is_already_empty_withholds_its_archive_too(wb):
    wb.ok("memory add user", TRAIN)
    wb.ok("memory archive", TRAIN)
    assert told(wb, "When does the train leave?") == [TRAIN]

    path_of(wb.home.path, "user").unlink()

    assert told(wb, "When does the train leave?") == []
    assert silenced(wb) == {TRAIN: "reset"}
    wb.ok("undo last")
    assert told(wb, "When does the train leave?") == [TRAIN]


def test_a_store_that_vanishes_and_returns_keeps_its_archive(wb):
    put_in_archive(wb, TRAIN)
    before = stored(wb)

    path_of(wb.home.path, "memory").unlink()
    wb.ok("history")
    seed(wb, *before)

    assert silenced(wb) == {}


def test_a_secret_in_a_fact_is_masked_for_the_model_alone(wb):
    fact = f"The billing API takes {KEY} at postgres://app:hunter2pass@db.example"
    Chat(wb).say("Save this", add(fact))

    for given in (told(wb, "What does the billing API take?"), found(wb, "billing")):
        assert [(KEY in text, "hunter2pass" in text) for text in given] == [(False, False)]
    wb.ask(f"memory silence {ref(fact)}")
    assert silenced(wb) == {fact: "agent"}


def test_a_secret_in_a_bound_file_or_its_entry_is_masked(wb):
    settings = wb.home.workspace / "door.toml"
    settings.write_text('admin_pin = "482913"\n')
    seed(wb, f"The door takes the admin pin, or the key {KEY}")
    wb.ok("memory bind door door.toml --key admin_pin")
    settings.write_text('admin_pin = "771204"\n')

    context = wb.hook("pre_llm_call", user_message="Hello", conversation_history=[])["context"]

    assert ("OUTDATED" in context, "771204" in context, KEY[:20] in context) == (True, False, False)


def test_forget_takes_one_entry_at_once_and_says_how_to_erase_it(wb):
    put(wb, WIFI)
    Chat(wb).say("I live in Leeds", add("Lives at 12 Elm Street"))

    printed = wb.text("forget elm street")

    assert (stored(wb), "wb purge" in printed, "Elm" in printed_unasked(wb)) == ([WIFI], True, False)


def test_forget_shows_several_matches_first_and_takes_them_in_one_change(wb):
    put_in_archive(wb, "The office wifi is Candle")
    before = len(changes(wb))

    first = wb.ok("forget wifi")
    assert [match["place"] for match in first["items"]] == ["memory", "archive"]
    assert WIFI in stored(wb)
    put_in_archive(wb, "The wifi router is upstairs")
    Chat(wb).say("Hello")
    wb.ok("forget wifi --confirm", first["confirm"])

    assert (WIFI in stored(wb), found(wb, "wifi")) == (False, ["The wifi router is upstairs"])
    assert len(changes(wb)) == before + 2
    wb.ok("undo")
    assert (WIFI in stored(wb), silenced(wb)) == (True, {})


def test_forget_shows_an_entry_that_says_more_first_and_names_a_miss(wb):
    seed(wb, LUCY)

    assert (bool(wb.ok("forget peanuts")["confirm"]), stored(wb)) == (True, [LUCY])
    assert wb.fails("forget zebra")["code"] == "not_found"


@pytest.mark.parametrize("by_agent", [False, True])
def test_an_entry_that_is_rewritten_under_its_subject_is_one_changed_entry(wb, model, by_agent):
    answering(model, outdated="")
    if by_agent:
        seed(wb, old := "Standup is at 09:30 in the small room")
        Chat(wb).say("It moved", rewording(old, new := "Standup is at 10:00 in the library"))
    else:
        seed(wb, old := "Garden: tomatoes along the south wall")
        put(wb, new := "Garden: dug over in March, now beans, leeks and a compost heap")

    assert changes(wb)[-1]["diffs"][0]["rewordings"] == {old: new}
    assert not [item for item in items(wb, "removed_this_week") if old in item["text"]]


@pytest.mark.parametrize(
    ("again", "came_back"),
    [
        ("Has a job interview with Larkspur", True),
        ("Is in talks with Larkspur", True),
        ("Is hiring a cook", False),
    ],
)
def test_what_you_removed_is_flagged_when_it_comes_back_in_other_words(wb, again, came_back):
    seed(wb, "Is interviewing at Larkspur")
    wb.ok("memory remove Larkspur")

    Chat(wb).say("Hello", add(again), review=True)

    assert bool(items(wb, "came_back")) is came_back


@pytest.mark.parametrize("where", ["--archive", "--target user"])
@pytest.mark.parametrize("title", ["# Notes\n\n", "Notes:\n", ""])
def test_a_markdown_list_is_one_fact_an_item(wb, where, title):
    wb.ok(f"memory import --yes {where}", f"--text={title}- Likes tea\n- Owns a cat\n")

    assert {*archive(wb), *stored(wb, "user")} == {"Likes tea", "Owns a cat"}
