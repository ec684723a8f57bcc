import json
import time

import pytest

from dev.harness import Gateway, call, wait_until
from tests.archive.chats import (
    ASK_WIFI,
    OTHERS,
    TRAIN,
    WIFI,
    add,
    archive,
    batch,
    facts_in,
    fill,
    put_in_archive,
    remove,
)
from tests.stored.stores import ref, rewording, stored

pytestmark = pytest.mark.host
FRIDAYS, ADDRESS = OTHERS


def memory(arguments):
    return call("memory", target="memory", **arguments)


def test_an_evicted_fact_comes_back_and_a_replaced_or_forgotten_one_never_does(model, wb, full):
    def ask(message, *calls):
        model.chat.queue(*calls, "Done.")
        gateway.chat().say(message)
        return model.chat.last

    with Gateway(wb.home) as gateway:
        first = ask("My train leaves at 07:12.", memory(batch(remove("wifi"), add(TRAIN))))
        assert "memory_recall" not in json.dumps(first.body)

        later = ask(ASK_WIFI)
        assert f'{time.strftime("%Y-%m-%d")}: "{WIFI}"' in later.user
        assert "memory_recall" in json.dumps(later.body["tools"])
        assert "Lantern" not in ask("Write a poem about the sea.").text

        fill(wb, *OTHERS)
        ask("Please update your notes.", memory(rewording(FRIDAYS, "Deploys run on Mondays")))
        ask("Forget my address. I have a cat.", memory(batch(remove("Elm"), add("Owns a cat"))))
        assert stored(wb)[0::2] == ["Deploys run on Mondays", "Owns a cat"]
        for question in ("When do deploys run?", "Do I live on Elm Street?"):
            request = ask(question, call("memory_recall", query=question))
            assert (facts_in(request.user), request.tool_results) == ([], [{"items": [], "total": 0}])

        ask("Forget that.", call("memory_recall", forget=ref(WIFI)))
        assert "Lantern" not in ask(ASK_WIFI).text


@pytest.mark.parametrize(
    ("steer", "archived"), [("Forget my address", {}), ("Be brief", {ADDRESS: "evicted"})]
)
def test_a_message_that_steers_a_turn_counts_as_that_turns_own(model, wb, full, steer, archived):
    def steered(request):
        chat.call("session.steer", text=steer)
        model.chat.queue(memory(batch(remove("Elm"), add(TRAIN))), "Done.")
        return call("skills_list")

    model.chat.respond(steered)
    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        chat.say("My train leaves at 07:12.")

    assert steer in model.chat.last.text
    assert (ADDRESS in stored(wb), archive(wb)) == (False, archived)


def test_a_review_archives_only_what_no_message_was_about_and_a_subagent_is_told_nothing(model, wb, full):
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
        assert (ADDRESS in stored(wb), list(archive(wb))) == (False, [WIFI, "The boiler code is 4471"])

        model.chat.queue(call("delegate_task", goal=question))
        gateway.chat().say("Delegate.")
        wait_until(lambda: any(r.user.startswith(question) for r in model.chat.requests), "the subagent")

    assert not any("4471" in request.text for request in model.chat.requests)
