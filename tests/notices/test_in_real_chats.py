"""One story in each place where a person talks to Hermes."""

from contextlib import contextmanager

import pytest

from dev.harness import Gateway, Messaging, call, wait_until
from dev.harness.terminal import Terminal
from tests.archive.chats import Chat, remove
from tests.checkup.homes import job
from tests.notices.talking import MAIL, PORT, TEA
from tests.stored.stores import rewording
from workbench.core.named_values import read_value

pytestmark = [pytest.mark.host, pytest.mark.slow, pytest.mark.each_host, pytest.mark.usefixtures("three")]


@contextmanager
def desktop(home):
    with Gateway(home, {"HERMES_DESKTOP": "1"}) as gateway:
        chat = gateway.chat()
        yield lambda text, _: chat.slash(text) if text[0] == "/" else chat.say(text), lambda: gateway.notices


@contextmanager
def messaging(home):
    with Messaging(home) as app:
        yield lambda text, _: app.say("phone", text), lambda: app.notices


@contextmanager
def terminal(home):
    def say(text, until):
        chat.say(text, until=until)
        if text[0] != "/":
            wait_until(lambda: "╰" in chat.printed.rpartition(until)[2], "the end of the reply's box")

    def notices():
        return [line.strip() for line in chat.printed.splitlines() if "Workbench: " in line]

    home.configure({"display.streaming": True})
    with Terminal(home) as chat:
        yield say, notices


@pytest.mark.parametrize("place", [desktop, messaging, terminal])
def test_a_chat_is_told_of_the_checkup_a_loss_a_correction_and_an_edit_each_once(wb, model, place):
    wb.ok("memory pin staging")

    def turn(*calls):
        answer = f"Answer {len(model.chat.requests)}."
        model.chat.queue(*calls, answer)
        say("Go on.", answer)

    with place(wb.home) as (say, notices):
        turn()
        wait_until(lambda: read_value(wb.env.db, "first_checkup"), "the first checkup")
        turn()
        assert ["first checkup had no findings" in line for line in notices()] == [True]

        Chat(wb, "elsewhere").say("Thanks.", remove("mail"), review=True)
        if place is terminal:
            model.chat.queue("Sunny.")
            assert "Workbench" not in wb.home.hermes("chat", "-q", "The weather?").stdout
        if place is messaging:
            model.chat.queue("Rainy.")
            wb.home.hermes("cron", "run", job(wb, deliver="pigeon:me")["id"])
            [output] = wb.home.path.glob("cron/output/*/*.md")
            assert output.read_text().rstrip().endswith("Rainy.")
        turn()
        turn(call("memory", target="memory", **rewording(PORT, PORT + "1")))
        assert "Command: /wb memory edit" in model.chat.last.tool_results[0]["error"]

        say("/wb memory edit green black --piece", "Undo")
        turn()
        assert "entry 1 of MEMORY in your system prompt" in model.chat.last.user
        assert "Likes black tea" in model.chat.last.user
        turn()
        assert [model.chat.last.text.count(text) for text in ("Likes black tea", TEA)] == [1, 1]

        _, loss, correction = notices()
    assert MAIL in loss
    assert "/wb memory recover" in loss
    assert "tried to change the pinned entry" in correction
