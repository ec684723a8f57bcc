import pytest

from tests.stored.stores import agent, seed
from workbench.core.advice import advice_in


@pytest.mark.parametrize(
    ("message", "text", "steps"),
    [
        (
            "Off. To decide first, run `hermes config set memory.write_approval true`.",
            "Off.",
            [["settings"]],
        ),
        ("It is full. Try again.", "It is full. Try again.", []),
        ("It is gone. See `wb memory show 3`.", "It is gone.", [["memory", "show", "3"]]),
        ("It was approved: see `wb show 3`.", "It was approved.", [["show", "3"]]),
        (
            "Free 9 characters first: remove an entry, or add `--make-room`.",
            "Free 9 characters first: remove an entry.",
            [["--make-room"]],
        ),
        (
            "It holds `One. Two; three`. Run `wb fresh add 'a b'`.",
            "It holds `One. Two; three`.",
            [["fresh", "add", "a b"]],
        ),
        ("Entry `0a1b2c3d` has changed. `wb` says more.", "That entry has changed.", [[]]),
        ("It holds `` Run `wb undo` now ``.", "It holds `` Run `wb undo` now ``.", []),
        ("Check the model with `hermes model`.", "Check the model with `hermes model`.", []),
        ("`--text` corrects one proposal.", "`--text` corrects one proposal.", [["--text"]]),
        ("It waits. `hermes -p work wb memory list`", "It waits.", [["memory", "list"]]),
        ("No. Run `wb memory add 'it…`.", "No.", [["memory", "add", "'it…"]]),
    ],
)
def test_a_message_is_parted_into_its_words_and_its_steps(message, text, steps):
    assert advice_in(message).model_dump() == {"text": text, "steps": steps}


def test_a_refusal_over_rest_carries_its_next_step(wb):
    wb.set(scratchpad=False)

    error = wb.get("/scratch/chats").json()["error"]

    assert "`wb settings scratchpad true`" in error["message"]
    assert error["advice"] == {"text": "Scratchpad is off.", "steps": [["settings", "scratchpad", "true"]]}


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
