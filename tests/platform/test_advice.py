import pytest

from tests.stored.stores import agent, seed


def test_a_refusal_over_rest_carries_its_next_step(wb):
    wb.set(scratchpad=False)

    error = wb.get("/scratch/chats").json()["error"]

    assert "`wb settings scratchpad true`" in error["message"]
    [step] = error["advice"]["steps"]
    assert error["advice"]["text"] == "Scratchpad is off."
    assert (step["command"], step["arguments"]) == ("settings", ["scratchpad", "true"])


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
