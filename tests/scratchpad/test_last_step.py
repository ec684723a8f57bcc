import shlex

import pytest

from workbench.scratchpad.reports import last_step


def texts(wb):
    return {path.name: path.read_text() for path in (wb.env.data / "drafts" / "chat-1").iterdir()}


@pytest.mark.parametrize(
    ("commands", "said"),
    [
        (["write new.md text"], "wrote the draft `new.md`"),
        (["write plan.md three"], "wrote the draft `plan.md`"),
        (["patch plan.md two three"], "patched the draft `plan.md`"),
        (["restore plan.md 1"], "restored the draft `plan.md`"),
        (["write plan.md three", "delete plan.md"], "deleted the draft `plan.md`"),
        (["delete plan.md", "restore plan.md"], "restored the draft `plan.md`"),
        (["delete plan.md", "write plan.md three"], "wrote the draft `plan.md`"),
    ],
)
def test_the_users_last_step_comes_with_the_command_that_takes_exactly_it_back(wb, agent, commands, said):
    for text in ("one", "two"):
        agent.write("plan.md", text)
    for command in commands:
        wb.wait(60)
        before, began = texts(wb), wb.env.now()
        wb.ok(f"scratch {command} --chat chat-1")

    at, advice = last_step(wb.env)

    assert began <= at <= wb.env.now()
    assert advice.text == f"Your last step {said}."
    assert texts(wb) != before
    wb.ok("", *shlex.split(advice.steps[0].typed())[1:])
    assert texts(wb) == before


def test_what_the_agent_and_cleanup_do_is_no_step_of_the_users(wb, agent):
    agent.write("plan.md", "one")
    agent.write("old.md", "text")
    agent("delete", "old.md")
    wb.wait(100 * 24 * 60 * 60)

    assert wb.ok("scratch cleanup")["total"] == 1
    assert last_step(wb.env) is None


def test_a_file_that_promote_kept_is_no_step_on_the_draft(wb):
    wb.ok("scratch write plan.md one --chat chat-1")
    written = last_step(wb.env)
    (wb.home.workspace / "plan.md").write_text("old")

    assert wb.ok("scratch promote plan.md . --overwrite")["kept_version"] == 2
    assert last_step(wb.env) == written


def test_no_command_is_offered_that_would_take_the_agents_later_work_back_too(wb, agent):
    wb.ok("scratch write plan.md one --chat chat-1")
    agent("patch", "plan.md", old_text="one", new_text="two")

    assert [step.command for step in last_step(wb.env)[1].steps] == ["scratch history"]


def test_clearing_is_a_last_step_with_no_way_back(wb, agent):
    agent.write("plan.md", "one")
    wb.ok("scratch clear --all")
    assert last_step(wb.env) is None

    wb.ok("scratch clear --all --yes")

    _, advice = last_step(wb.env)
    assert ("for good" in advice.text, advice.steps) == (True, [])
