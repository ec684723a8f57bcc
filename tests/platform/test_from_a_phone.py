"""The everyday tasks, through Hermes' messaging gateway."""

import pytest

from dev.harness import call
from dev.harness.messaging import Messaging
from tests.stored.stores import put, put_skill, stored

TELEGRAM_LIMIT = 4096
WIFI = "The guest wifi is Lantern-Guest."
ALLERGY = "Daughter Mia is allergic to peanuts, and carries an EpiPen in her school bag."


@pytest.mark.host
def test_the_everyday_tasks_need_no_id_and_one_message_each(wb, model):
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
    (wb.home.workspace / "app.ini").write_text("port = 8000\n")
    examples = wb.ok("help")["examples"]

    printed = {example["command"]: wb.terminal(example["command"].removeprefix("wb")) for example in examples}

    assert len(examples) >= 12
    assert {command: answer.err for command, answer in printed.items() if answer.status} == {}
