"""The `workbench` tool and Hermes' prompt, wherever people chat, with approvals turned off."""

import json
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

from dev.harness import Gateway, Messaging, call, calls, wait_until
from dev.harness.terminal import Terminal
from tests.stored.stores import agent, seed, stored
from workbench.core.tool_schemas import HINT

pytestmark = [pytest.mark.host, pytest.mark.slow, pytest.mark.each_host]
TEA, TRAVIS, CAT = "Likes tea", "Uses Travis", "Has a cat"


@pytest.fixture(autouse=True)
def saved(model, wb):
    wb.home.configure({"approvals.mode": "off", "delegation.subagent_auto_approve": True})
    seed(wb, TEA)
    for text in (CAT, TRAVIS):
        agent(wb, action="add", content=text)


def tool(command):
    return call("workbench", command=command)


@contextmanager
def desktop(home):
    """Yields how to start a turn, and how to answer its next prompt once that shows these words."""

    def answer(words, choice):
        assert words in chat.approval()["command"]
        chat.call("approval.respond", choice=choice)

    with Gateway(home) as gateway:
        chat = gateway.chat()
        yield chat.submit, answer


@contextmanager
def messaging(home):
    def answer(words, choice):
        while "Your agent asks Workbench" not in (prompt := app.receive("me")):
            pass
        assert words in prompt
        app.send("me", {"deny": "/deny", "once": "/approve", "always": "/approve always"}[choice])

    # The package of the newer host lacks its translations, and so a prompt's text.
    with Messaging(home, env={"PIGEON_BUTTONS": "1"} if find_spec("tools.approval_prompt") else {}) as app:
        yield lambda text: app.send("me", text), answer


@contextmanager
def terminal(home):
    read = 0

    def unwrapped(text):
        return "".join(text.replace("│", "").split())

    def answer(words, choice):
        nonlocal read
        wait_until(lambda: unwrapped(words) in unwrapped(chat.printed[read:]), words)
        read = len(chat.printed)
        # It offers no "always".
        chat.press({"once": "1", "always": "2", "deny": "3"}[choice], until="")

    with Terminal(home) as chat:
        yield lambda text: chat.say(text, until=""), answer


@pytest.mark.parametrize("place", [desktop, messaging, terminal])
def test_each_change_is_asked_for_and_only_a_yes_makes_it(wb, model, place):
    model.chat.queue(
        tool("history --since today"),
        calls(tool("undo"), tool("memory remove tea")),
        tool("memory pin cat"),
        "Done.",
    )

    with place(wb.home) as (say, answer):
        say("Undo that.")
        answer(f"- {TRAVIS}", "always")
        answer(f"- {TEA}", "deny")
        answer(f"pinned the entry “{CAT}”", "once")
        history, undone, declined, pinned = model.chat.wait(4).tool_results

    assert f"`+ {TRAVIS}`" in history
    assert ("it is done" in undone, "it is done" in pinned) == (True, True)
    assert "they can type: `/wb memory remove tea`" in declined
    assert stored(wb) == [TEA, CAT]
    assert [(one["actor"], one["action"]) for one in wb.ok("history")["items"][:2]] == [
        ("user", "pin"),
        ("user", "undo"),
    ]


def test_a_subagent_a_review_a_job_and_a_script_change_nothing(wb, model):
    from cron.jobs import create_job

    answers = {}

    def reply(request):
        # The subagent's result starts a turn in its parent's chat, where a person could be asked.
        if len(request.texts("user")) > 1 and request.kind == "chat":
            return "Noted."
        who = "review" if request.kind == "review" else request.user.partition("Play ")[2].partition(".")[0]
        if request.tool_results:
            answers.setdefault(who, json.dumps(request.tool_results))
            return "Done."
        return (
            call("delegate_task", goal="Play subagent.")
            if who == "parent"
            else tool("undo")
            if who
            else "OK."
        )

    model.chat.respond(reply)
    model.review.respond(reply)
    job = create_job("Play job.", "every 1h")
    assert wb.home.hermes("cron", "run", job["id"]).returncode == 0
    assert wb.home.hermes("chat", "-Q", "-q", "Play script.").returncode == 0
    with Gateway(wb.home) as gateway:
        gateway.chat().say("Play parent.")
        wait_until(lambda: "subagent" in answers, "the subagent")
        wb.home.configure({"memory.nudge_interval": 1})
        gateway.chat().say("Hello.")
        wait_until(lambda: "review" in answers, "the review")

    for who in ("job", "script", "subagent"):
        assert "The user can type: `/wb undo`" in answers[who], who
    assert [event for event in gateway.events if event["type"] == "approval.request"] == []
    assert stored(wb) == [TEA, CAT, TRAVIS]


def test_the_tool_names_what_is_on_and_is_found_behind_tool_search(wb, model):
    def first_request(**settings):
        wb.set(**settings)
        model.chat.queue(tool("memory entries"), "Done.")
        gateway.chat().say("Hello.")
        return model.chat.last

    def offered(request):
        return request.tools["workbench"]["parameters"]["properties"]["command"]["description"]

    wb.home.configure({"tools.tool_search.enabled": "off"})
    with Gateway(wb.home) as gateway:
        all_on = first_request()
        # An older host learns of a toggle only once a chat has used the plugin since.
        first_request(freshness=False, memory_recall="off")
        fewer = first_request()
        wb.home.configure({"tools.tool_search.enabled": "on"})
        deferred = first_request()

    assert [("check" in offered(one), "recall" in offered(one)) for one in (all_on, fewer)] == [
        (True, True),
        (False, False),
    ]
    assert ("memory_recall" in all_on.tools, "workbench" in deferred.tools) == (False, False)
    assert TRAVIS in deferred.tool_results[0]
    assert (HINT in all_on.text, deferred.text.count(HINT)) == (False, 1)
