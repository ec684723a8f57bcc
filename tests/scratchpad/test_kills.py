import itertools
from pathlib import Path

import pytest

from tests.kills import FORKS, killed_at

pytestmark = FORKS


@pytest.mark.parametrize("edited", [False, True], ids=["a first write", "a patch after the user's edit"])
def test_a_killed_write_has_happened_or_not_and_history_agrees(wb, agent_in, edited):
    agent_in("warm-up").write("plan.md", "text")
    before = [("agent", "one"), ("user", "one two")] if edited else []
    after = [*before, ("agent", "one three")]
    outcomes = []
    for step in itertools.count():
        agent = agent_in(f"chat-{step}")
        if edited:
            agent.write("plan.md", "one").write_text("one two")
            action, arguments = "patch", {"old_text": "two", "new_text": "three"}
        else:
            action, arguments = "write", {"content": "one three"}

        killed = killed_at(wb, step, lambda: agent(action, "plan.md", **arguments))  # noqa: B023

        numbers = [number for number, _, _ in agent.versions("plan.md")] if agent.names() else []
        stored = [agent("read", "plan.md", version=number) for number in reversed(numbers)]
        story = [(version["author"], version["content"]) for version in stored]
        assert story in (before, after)
        assert not story or Path(stored[-1]["path"]).read_text() == story[-1][1]
        outcomes.append(story == after)
        probe = agent.write("next.md", "text")
        assert {path.name for path in probe.parent.iterdir()} <= {"plan.md", "next.md"}
        if not killed:
            break

    assert outcomes == sorted(outcomes)
    assert min(outcomes.count(True), outcomes.count(False)) >= 3
