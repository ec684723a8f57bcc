import json

import pytest

from dev.harness import Gateway, call, wait_until
from tests.checkup.homes import TOKEN, findings, make, on, saves, told
from tests.skills.shelf import Shelf
from tests.stored.stores import put
from workbench.checkup import hooks

PORTO = "Away in Porto until 12 March; hold all deliveries"


def test_a_chat_is_told_once_from_the_day_after_and_a_review_never(wb):
    saves(wb, "2031-02-20", PORTO)
    assert (findings(wb), told(wb)) == ([], "")

    on(wb, "2031-03-13")

    assert f'EXPIRED "{PORTO}"' in (block := told(wb))
    assert told(wb, [{"role": "user", "content": "Hello.", "api_content": f"Hello.\n\n{block}"}]) == ""
    assert told(wb, review=True) == ""


@pytest.mark.parametrize("end", ["removed", "kept", "back"])
def test_a_warning_ends_with_its_cause_without_another_checkup(wb, end):
    put(wb, "Back up with ~/backup.sh")
    [finding] = findings(wb)
    assert "GONE" in told(wb)

    {"removed": lambda: put(wb), "kept": lambda: wb.ok("check keep", finding["id"])}.get(
        end, lambda: make(wb, "backup.sh")
    )()

    assert told(wb) == ""


def test_a_warning_carries_no_secret_and_nothing_that_the_scan_refuses(wb):
    put(wb, f"Run ~/push.sh with {TOKEN}", "Run ~/other.sh\u200b daily")
    findings(wb)

    assert "████" in told(wb)
    assert TOKEN[4:] not in told(wb)
    assert "other.sh" not in told(wb)


def test_the_checks_run_in_the_background_and_not_in_the_turn(wb, monkeypatch):
    put(wb, "Back up with ~/backup.sh")
    monkeypatch.setattr(hooks.BackgroundCheck, "delay_seconds", 3600)
    assert told(wb) == ""
    wb.env.profile.local(hooks.BackgroundCheck).stop()

    monkeypatch.setattr(hooks.BackgroundCheck, "delay_seconds", 0)

    wait_until(lambda: "GONE" in told(wb), "the warning")


@pytest.mark.host
@pytest.mark.slow
def test_a_real_chat_hears_of_an_entry_once_and_of_a_skill_as_it_loads_it(model, wb):
    put(wb, "Code freeze until 15 March 2025.")
    Shelf(wb.home).put("report", "Read [the rules](references/rules.md).")
    findings(wb)

    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        model.chat.queue("Hello.", call("skill_view", name="report"), "Read.")
        chat.say("Hello.")
        assert "EXPIRED" in model.chat.last.user
        chat.say("Load the report skill.")

    assert "EXPIRED" not in model.chat.last.user
    [loaded] = model.chat.last.tool_results
    assert "references/rules.md`, which its folder lacks" in json.dumps(loaded)


def test_a_chat_without_a_store_is_told_none_of_its_entries(wb):
    put(wb, "Back up with ~/backup.sh")
    findings(wb)
    assert "GONE" in told(wb)

    wb.home.configure({"memory.memory_enabled": False})

    assert told(wb) == ""
