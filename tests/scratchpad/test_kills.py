"""A real process is killed before each call that touches the disk or the database."""

import itertools
import os
import posix
import signal
import sys
from pathlib import Path

import pytest

STEPS = {"execute", "commit", "mkdir", "open", "write", "flush", "fsync", "chmod", "replace", "unlink"}

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


def killed_at(step, wb, work):
    """Whether the work had that many steps."""
    wb.app.close()
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in {0, -signal.SIGKILL}
        return status != 0
    steps, saving = itertools.count(), []

    def watch(frame, event, called):
        # Until the draft is locked, nothing of it is touched.
        if frame.f_code.co_name == "catch_up":
            saving.append(True)
        is_step = event == "c_call" and called.__name__ in STEPS
        if saving and is_step and not _only_reads(frame, called) and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    status = 1
    try:
        sys.setprofile(watch)
        work()
        status = 0
    finally:
        # Coverage patches `os._exit` to write its database, which would count as more steps.
        posix._exit(status)


def _only_reads(frame, called):
    if called.__name__ == "replace":
        return called is not os.replace
    return called.__name__ == "execute" and frame.f_locals.get("sql", "PRAGMA").startswith(
        ("SELECT", "PRAGMA")
    )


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

        killed = killed_at(step, wb, lambda: agent(action, "plan.md", **arguments))  # noqa: B023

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
    assert min(outcomes.count(True), outcomes.count(False)) > 5
