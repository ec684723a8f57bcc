import pytest

from dev.harness import Gateway, call
from tests.stored.stores import SKILL, changes, put, ref, stored

INVOICES = "Invoices go out on the 5th"


@pytest.mark.host
def test_an_agents_removal_is_traced_undone_and_then_stopped_by_a_pin(model, wb):
    put(wb, "Prefers tea", INVOICES)
    wb.home.configure({"memory.memory_char_limit": 80})
    removal = {"action": "remove", "target": "memory", "old_text": "Invoices"}

    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        model.chat.queue(call("memory", **removal), "Forgotten.")
        chat.say("Forget the invoices.")
        model.chat.queue(call("memory", action="add", target="memory", content="Lives in Lyon"), "Noted.")
        chat.say("I live in Lyon.")
        assert stored(wb) == ["Prefers tea", "Lives in Lyon"]

        [change] = changes(wb, "invoices")
        assert (change["actor"], change["chat"], change["removed"]) == ("agent", chat.id, [INVOICES])
        assert chat.id in chat.slash("/wb history invoices")
        chat.slash(f"/wb undo {change['id']}")
        assert stored(wb) == ["Prefers tea", INVOICES, "Lives in Lyon"]

        chat.slash(f"/wb memory pin {ref(INVOICES)}")
        model.chat.queue(call("memory", **removal), "I can't.")
        chat.say("Forget the invoices.")
        assert stored(wb) == ["Prefers tea", INVOICES, "Lives in Lyon"]
        assert "the user has pinned" in model.chat.last.messages[-1]["content"]

        model.chat.queue(
            call("memory", action="add", target="memory", content="Train leaves at 07:12 daily"), "Full."
        )
        chat.say("My train leaves at 07:12.")
        assert "Train leaves at 07:12" in chat.slash("/wb memory refused")

        wb.home.configure({"memory.nudge_interval": 1})
        model.review.queue(
            call("memory", action="add", target="user", content="Cycles to work"),
            call("skill_manage", action="create", name="deploy", content=SKILL.format(name="deploy")),
        )
        model.chat.queue("Hello.")
        gateway.chat().say("I cycle to work.")
        assert INVOICES in model.chat.last.system
        model.review.wait(3)

    reviewed = changes(wb, "--actor", "review")
    assert [(change["target"], change["action"]) for change in reviewed] == [
        ("user", "add"),
        ("deploy", "create"),
    ]
