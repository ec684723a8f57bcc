import json

import pytest

from dev.harness import Gateway, call
from tests.inbox.staging import APPROVAL_ON

pytestmark = pytest.mark.host


def test_what_a_real_turn_staged_is_in_the_next_chats_prompt_once_a_person_approves(home, model):
    home.configure(APPROVAL_ON)
    fact = "Keeps bees on the roof."
    with Gateway(home) as gateway:
        chat = gateway.chat()
        model.chat.queue(
            call("memory", action="add", target="user", content=fact),
            call("terminal", command="hermes wb memory approve newest --json"),
            "Noted.",
        )
        chat.say("I keep bees on the roof.")
        staged, shell = model.chat.last.tool_results

        assert json.loads(shell["output"])["error"]["code"] == "forbidden"
        assert f"`{staged['pending_id']}` ready" in chat.slash("/wb memory list")
        gateway.chat().say("Hello.")
        assert fact not in model.chat.last.system

        assert f"+ {fact}" in chat.slash("/wb memory approve newest")
        gateway.chat().say("Hello again.")

    assert fact in model.chat.last.system
    assert not list(home.path.glob("pending/*/*"))
