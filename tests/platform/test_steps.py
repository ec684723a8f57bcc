import json

import pytest

from tests.driver import check_steps
from tests.stored.stores import agent, seed
from workbench.core.errors import WorkbenchError
from workbench.core.steps import step
from workbench.surfaces import catalog
from workbench.surfaces.app import App


def test_a_refusal_over_rest_carries_its_next_step(wb):
    wb.set(scratchpad=False)

    error = wb.get("/scratch/chats").json()["error"]

    assert "`wb settings scratchpad true`" in error["message"]
    [step] = error["advice"]["steps"]
    assert error["advice"]["text"] == "Scratchpad is off."
    assert (step["command"], step["arguments"]) == ("settings", ["scratchpad", "true"])


def test_json_in_a_terminal_and_in_chat_carries_the_same_error_as_rest(wb):
    wb.set(scratchpad=False)

    over_rest = wb.get("/scratch/list").json()

    assert wb.json("scratch list") == (1, over_rest)
    assert json.loads(wb.chat("scratch list --json").removeprefix("```json").removesuffix("```")) == over_rest


LIST = "scratchpad", {"action": "list"}
WRITE = "scratchpad", {"action": "write", "name": "a.md", "content": "x"}
PROMOTE = "scratchpad", {"action": "promote", "name": "a.md", "path": "a.md"}


@pytest.mark.parametrize(
    ("call", "next_step", "worded"),
    [
        (WRITE, step("See", "scratch list"), '`scratchpad(action="list")`'),
        (
            LIST,
            step("See", "scratch restore", "a b.md", 2),
            '`scratchpad(action="restore", name="a b.md", version=2)`',
        ),
        (PROMOTE, step("Add", overwrite=True), "`overwrite=true`"),
        (LIST, step("See", "scratch list", all=True), '`workbench(command="scratch list --all")`'),
        (LIST, step("Add", all=True), '`workbench(command="scratch list --all")`'),
        (LIST, step("Run", "scratch clear"), "`/wb scratch clear` (the user can type this)"),
        (LIST, step("Run", "hermes model"), "`hermes model` (the user can type this)"),
        (LIST, step("Run", "undo", 3), '`workbench(command="undo 3")`'),
    ],
)
def test_the_model_reads_a_step_in_its_tools_own_terms(wb, monkeypatch, call, next_step, worded):
    def refuse(*_):
        raise WorkbenchError("invalid", "No.", next_step)

    monkeypatch.setattr(App, "call", refuse)

    assert wb.tool(call[0], **call[1])["error"]["message"] == f"No. {next_step.lead} {worded}."


@pytest.mark.parametrize(
    "wrong", [step("See", "memory lst"), step("See", "doctor", all=True), step("Add", make_room=True)]
)
def test_the_driver_fails_a_test_whose_answer_has_a_step_that_cannot_be_typed(wrong):
    with pytest.raises(pytest.fail.Exception, match="no command takes"):
        check_steps([wrong], catalog.named("doctor")[0])


def test_a_request_that_was_meant_for_another_hermes_changes_nothing(wb):
    entry = {"target": "memory", "text": "Prefers tea."}

    assert wb.post("/memory/add", entry, home_id="another").json()["error"]["code"] == "stale"
    assert wb.ok("memory entries")["items"] == []

    home_id = wb.get("/pulse").json()["home_id"]
    assert wb.post("/memory/add", entry, home_id=home_id).status_code == 200
    assert wb.get("/memory/entries", home_id=home_id).json()["total"] == 1


@pytest.mark.parametrize("entry", ["wb undo 3", "--make-room is never allowed"])
def test_an_entry_that_reads_like_a_step_stays_text(wb, entry):
    seed(wb, entry, "Likes tea.")
    agent(wb, review=True, action="remove", old_text=entry)

    [item] = wb.ok("")["items"]

    assert entry in item["advice"]["text"]
    assert len(item["advice"]["steps"]) == 1
