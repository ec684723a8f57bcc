import time

import pytest

from dev.harness import Gateway, call, text, wait_until
from tests.archive.chats import (
    ASK_WIFI,
    OTHERS,
    TRAIN,
    WIFI,
    add,
    answering,
    archive,
    batch,
    facts_in,
    fill,
    put_in_archive,
    remove,
    silenced,
)
from tests.stored.stores import ref, rewording, stored

pytestmark = [pytest.mark.host, pytest.mark.slow, pytest.mark.each_host]
FRIDAYS, ADDRESS = OTHERS


def memory(arguments):
    return call("memory", target="memory", **arguments)


def until_answered(wb):
    wait_until(lambda: "unanswered" not in silenced(wb).values(), "the model's answer")


def test_an_evicted_fact_comes_back_and_a_replaced_or_forgotten_one_never_does(model, wb, full):
    def ask(message, *calls):
        model.chat.queue(*calls, "Done.")
        gateway.chat().say(message)
        until_answered(wb)
        return model.chat.last

    answering(model, forget="Elm", outdated="Fridays")
    with Gateway(wb.home) as gateway:
        first = ask("My train leaves at 07:12.", memory(batch(remove("wifi"), add(TRAIN))))
        assert "kept in an archive" in first.tool_results[0]["archive"]

        later = ask(ASK_WIFI)
        assert f'{time.strftime("%Y-%m-%d")}: "{WIFI}"' in later.user
        assert "Lantern" not in ask("Write a poem about the sea.").text

        fill(wb, *OTHERS)
        ask("Please update your notes.", memory(rewording(FRIDAYS, "Deploys run on Mondays")))
        ask("Forget my address. I have a cat.", memory(batch(remove("Elm"), add("Owns a cat"))))
        assert stored(wb)[0::2] == ["Deploys run on Mondays", "Owns a cat"]
        for question in ("When do deploys run?", "Do I live on Elm Street?"):
            request = ask(question, call("workbench", command=f"memory recall {question}"))
            assert (facts_in(request.user), "No archived fact" in request.tool_results[0]) == ([], True)

        ask("Forget that.", call("workbench", command=f"memory silence {ref(WIFI)}"))
        assert "Lantern" not in ask(ASK_WIFI).text

    assert [request.taken_out for request in model.why.requests] == [[WIFI], [FRIDAYS], [ADDRESS]]


def test_the_reply_does_not_wait_for_the_answer_and_the_next_process_asks_again(model, wb, full):
    model.chat.queue(memory(batch(remove("wifi"), add(TRAIN))), "Done.")
    model.why.queue(held := text("1 forget").held())
    with Gateway(wb.home) as gateway:
        assert gateway.chat().say("My train leaves at 07:12.") == "Done."
        held.wait_for_request()
    assert silenced(wb) == {WIFI: "unanswered"}

    with Gateway(wb.home) as gateway:
        gateway.chat().say("Hello.")
        until_answered(wb)

    assert (silenced(wb), "My train leaves" in model.why.last.user) == ({}, True)


def test_the_agent_is_told_of_a_refused_copy_and_its_remove_reaches_it(model, wb, full):
    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        model.chat.queue(memory(add("Has a migraine most weeks")), "Memory is full.")
        chat.say("I have a migraine most weeks.")
        assert "copy of the refused text" in model.chat.last.tool_results[0]["archive"]

        model.chat.queue(memory(remove("migraine")), "Gone.")
        chat.say("Don't keep that.")
        assert "will not come back" in model.chat.last.tool_results[0]["archive"]

        gateway.chat().say("How often is my migraine?")
        assert "most weeks" not in model.chat.last.text


def test_a_turn_that_was_not_written_down_is_read_from_hermes_own_record(model, wb, full):
    wb.set(memory_recall="off")
    model.chat.queue(memory(batch(remove("wifi"), add(TRAIN))), "Done.")
    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        chat.say("My train leaves at 07:12.")
        chat.say("Something else entirely.")
        assert model.why.requests == []
        wb.set(memory_recall="auto")
        gateway.chat().say("Hello.")
        until_answered(wb)

    assert ("My train leaves" in model.why.last.user, "entirely" in model.why.last.user) == (True, False)


def test_a_message_that_steers_a_turn_counts_as_that_turns_own(model, wb, full):
    steer = "Forget my address"

    def steered(request):
        chat.call("session.steer", text=steer)
        model.chat.queue(memory(batch(remove("Elm"), add(TRAIN))), "Done.")
        return call("skills_list")

    model.chat.respond(steered)
    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        chat.say("My train leaves at 07:12.")
        until_answered(wb)

    assert steer in model.chat.last.text
    assert f'User: "My train leaves at 07:12."\nUser: "{steer}"' in model.why.last.user


def test_a_review_is_asked_about_too_and_a_subagent_is_told_nothing(model, wb, full):
    answering(model, forget="Elm")
    wb.home.configure({"memory.nudge_interval": 2})
    put_in_archive(wb, "The boiler code is 4471")
    question = "What is the boiler code?"
    model.review.queue(memory(batch(remove("wifi"), remove("Elm"), add(TRAIN))), "Saved.")

    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        chat.say("Is Elm Street far from here?")
        chat.say("My train leaves at 07:12.")
        model.review.wait(2)
        # A newer host stages a review's removals.
        if wb.ok("memory list")["total"]:
            wb.ok("memory approve newest")
            gateway.chat().say("Hello.")
        until_answered(wb)
        assert (WIFI in archive(wb), silenced(wb)) == (True, {ADDRESS: "forgotten"})
        [asked] = model.why.requests
        assert ("Elm Street far" in asked.user, "You can only call" in asked.user) == (True, False)

        model.chat.queue(call("delegate_task", goal=question))
        gateway.chat().say("Delegate.")
        wait_until(lambda: any(r.user.startswith(question) for r in model.chat.requests), "the subagent")

    assert not any("4471" in request.text for request in model.chat.requests)
