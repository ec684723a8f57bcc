"""The everyday tasks, through Hermes' messaging gateway."""

import re

import pytest

from dev.harness import call
from dev.harness.messaging import Messaging
from tests.stored.stores import put, put_skill, stored

TELEGRAM_LIMIT = 4096
WIFI = "The guest wifi is Lantern-Guest."
ALLERGY = "Daughter Mia is allergic to peanuts, and carries an EpiPen in her school bag."


@pytest.mark.host
def test_the_everyday_tasks_need_no_id_and_each_answer_fits_one_message(wb, model):
    from tools.skill_usage import archive_skill

    facts = [
        f"Café number {number} takes bookings by phone, and closes at six on Sundays." for number in range(30)
    ]
    wb.ok("")
    put(wb, WIFI, *facts)
    put(wb, "Prefers green tea.", target="user")
    skill = put_skill(wb)
    wb.home.configure({"memory.nudge_interval": 0})
    wb.ok("")
    assert archive_skill("deploy")[0]
    model.chat.queue(
        call("memory", action="add", target="memory", content=ALLERGY),
        call("memory", action="remove", target="memory", old_text="guest wifi"),
        "Done.",
    )

    with Messaging(wb.home) as app:
        app.say("phone", "Mia has an allergy.")
        assert WIFI not in stored(wb)
        replies = {
            command: app.say("phone", f"/wb {command}")
            for command in (
                "help",
                "memory",
                "undo",
                "memory pin green tea",
                "skills --archived",
                "skills restore deploy",
                "memory refused",
                "memory recover allergic to peanuts —make-room",
            )
        }
        # Entries leave memory only once their person has seen which.
        assert (ALLERGY in stored(wb), "Making room would move" in app.sent[-1][1]) == (False, True)
        app.say("phone", "/wb memory recover allergic to peanuts —make-room")

    assert all(text in replies["memory"] for text in (*facts, "Prefers green tea."))
    assert [entry["text"] for entry in wb.ok("memory entries")["items"] if entry["pinned"]] == [
        "Prefers green tea."
    ]
    assert WIFI in replies["undo"]
    assert ("deploy" in replies["skills --archived"], (skill / "SKILL.md").exists()) == (True, True)
    assert (ALLERGY in replies["memory refused"], ALLERGY in stored(wb)) == (True, True)
    assert WIFI in stored(wb)
    assert [text for _, text in app.sent if len(text) > TELEGRAM_LIMIT or "Part 1 of" in text] == []


def test_every_example_in_the_help_works(wb):
    from tools.skill_usage import archive_skill

    put_skill(wb, "deploy")
    wb.ok("")
    assert archive_skill("deploy")[0]
    commands = [example["command"] for example in wb.ok("help")["examples"]]
    wb.ok("memory add user Prefers tea")
    wb.ok("memory add user Has a cat")
    fillings = {
        "forget TEXT": "forget cat",
        "TEXT": "tea",
        "OLD": "prefers tea",
        "NEW": "Prefers green tea",
        "NAME": "deploy",
    }

    printed = {}
    for command in sorted(commands, key=lambda command: command.startswith(("wb undo", "wb rewind"))):
        typed = re.sub("|".join(fillings), lambda found: fillings[found[0]], command)
        printed[command] = wb.terminal(typed.removeprefix("wb"))

    wanted = ("undo", "why", "search", "skills restore", "memory pin", "forget", "check")
    assert [verb for verb in wanted if not any(one.startswith(f"wb {verb}") for one in commands)] == []
    assert "wb help --all" in wb.text("help")
    assert {command: answer.err for command, answer in printed.items() if answer.status} == {}
