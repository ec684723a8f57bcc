"""Several people, through Hermes' own messaging gateway."""

import pytest

from dev.harness import Messaging, call, wait_until
from tests.archive.chats import ASK_WIFI, TRAIN, WIFI, add, batch, remove

pytestmark = [pytest.mark.host, pytest.mark.slow, pytest.mark.each_host]
MIGRAINE, ASK = "Takes zolmitriptan for a migraine", "What do I take for a migraine?"


def is_told(model, app, fact, chat, message, **how):
    """Whether the model gets the fact in a new chat."""
    app.say(chat, "/new", **{**how, "replying_to": None})
    app.say(chat, message, **how)
    assert message in model.chat.last.user
    return fact in str(model.chat.last.messages)


def test_one_persons_refused_save_reaches_neither_another_nor_their_agent(wb, model, full):
    model.chat.queue(call("memory", target="memory", **add(MIGRAINE)), "Memory is full.")

    with Messaging(wb.home, people=["ana", "bo"]) as app:
        app.say("ana", "I get migraines.", user="ana")
        ana, bo = {"user": "ana"}, {"user": "bo"}

        assert not is_told(model, app, MIGRAINE, "bo", ASK, **bo)
        assert not is_told(model, app, MIGRAINE, "bo", ASK, replying_to="Anything else?", **bo)
        assert not is_told(model, app, MIGRAINE, "team", ASK, group=True, **bo)
        assert not is_told(model, app, MIGRAINE, "team", ASK, group=True, **ana)
        assert "zolmitriptan" not in app.say("bo", "/wb history", **bo)
        assert "zolmitriptan" not in app.say("team", "/wb history", group=True, **ana)
        assert '`allow_admin_from: ["bo"]` put under `platforms.pigeon.extra`' in app.say("bo", "/wb", **bo)
        model.chat.queue(call("terminal", command="hermes wb history; hermes wb memory refused"), "Nothing.")
        app.say("bo", "What has changed?", **bo)
        assert "No changes to show" in str(model.chat.last.tool_results)
        assert "zolmitriptan" not in str(model.chat.last.tool_results)

        assert is_told(model, app, MIGRAINE, "ana", ASK, **ana)
        assert is_told(model, app, MIGRAINE, "ana", ASK, replying_to="Memory is full.", **ana)
        assert MIGRAINE in app.say("ana", "/wb history", **ana)


def test_the_only_person_gets_a_terminal_chats_fact_in_their_own_chat_and_not_in_a_group(wb, model, full):
    model.chat.queue(call("memory", target="memory", **batch(remove("wifi"), add(TRAIN))), "Saved.")
    assert wb.home.hermes("chat", "-q", "My train leaves at 07:12.").returncode == 0

    with Messaging(wb.home) as app:
        # The terminal's process may have ended before it could ask why the entry left.
        app.say("phone", "Hello.")
        wait_until(lambda: not wb.ok("memory recall")["items"][0]["silenced"], "the model's answer")
        assert is_told(model, app, WIFI, "phone", ASK_WIFI)
        assert is_told(model, app, WIFI, "phone", ASK_WIFI, replying_to="Your train is at 07:12.")
        assert not is_told(model, app, WIFI, "team", ASK_WIFI, group=True)
        assert not is_told(model, app, WIFI, "team", ASK_WIFI, group=True, replying_to="Who is visiting?")
        assert "Needs attention" in app.say("phone", "/wb")


def test_a_groups_fact_and_a_reviews_belong_to_whoever_was_writing(wb, model, full):
    wb.home.configure({"memory.nudge_interval": 1})
    model.review.queue(call("memory", target="memory", **add(MIGRAINE)), "Full.")

    with Messaging(wb.home, people=["ana", "bo"]) as app:
        app.say("team", "I get migraines.", user="ana", group=True)
        model.review.wait(2)

        assert is_told(model, app, MIGRAINE, "team", ASK, user="ana", group=True)
        assert not is_told(model, app, MIGRAINE, "bo", ASK, user="bo")
    assert [change["person"] for change in wb.ok("history migraine")["items"]] == ["pigeon:ana"]


def test_what_you_said_shows_after_a_new_chat(wb, model):
    model.chat.queue(call("memory", target="memory", **add("Likes tea")), "Saved.")

    with Messaging(wb.home, people=["ana", "bo"]) as app:
        app.say("ana", "My doctor says tea helps.", user="ana")
        app.say("ana", "/new", user="ana")

        assert "You: `My doctor says tea helps.`" in app.say("ana", "/wb memory why tea", user="ana")
        assert "doctor" not in app.say("bo", "/wb memory why tea", user="bo")
