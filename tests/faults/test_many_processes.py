import json
import subprocess
import sys
from collections import Counter

import pytest

from dev.harness import REPOSITORY, Gateway, call

WORKERS, OPERATIONS = 8, 250
PATIENT_HOOKS = """
from .workbench.surfaces import hooks

hooks.HOOK_PATIENCE_SECONDS = None
"""


def let_hooks_wait_as_commands_do(home):
    """Whether a hook gives up depends on the machine's load. test_attribution.py has what follows if so."""
    entry = home.path / "plugins" / "workbench" / "__init__.py"
    source = entry.read_text("utf-8")
    entry.unlink()
    entry.write_text(source + PATIENT_HOOKS, "utf-8")


@pytest.mark.slow
@pytest.mark.host
@pytest.mark.parametrize("journal_mode", ["wal", "delete"])
def test_eight_processes_and_the_agent_lose_no_update(wb, model, journal_mode):
    from tools.write_approval import stage_write

    wb.home.configure({"database.journal_mode": journal_mode})
    wb.env.db.query(f"PRAGMA journal_mode = {journal_mode}")
    wb.home.configure({"memory.memory_char_limit": 20_000, "memory.user_char_limit": 20_000})
    (wb.home.workspace / "app.ini").write_text("port = 8000\n")
    wb.ok("scratch write log.txt END --chat shared")
    proposals = {}
    for number in range(100):
        payload = {"action": "add", "target": "user", "content": f"Proposal {number}."}
        proposals[stage_write("memory", payload, summary="", origin="foreground")["id"]] = payload["content"]
    # Tracing eight processes would double the time, and they run no line that other tests don't.
    environ = {key: value for key, value in wb.home.environ().items() if not key.startswith("COVERAGE_")}

    let_hooks_wait_as_commands_do(wb.home)
    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        chat.say("Hello.")
        workers = [
            subprocess.Popen(
                [sys.executable, "-m", "tests.faults.worker", str(number), str(OPERATIONS)],
                cwd=wb.home.workspace,
                env=environ | {"PYTHONPATH": str(REPOSITORY)},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
            for number in range(WORKERS)
        ]
        try:
            saved = []
            while len(saved) < 40 and (not saved or any(worker.poll() is None for worker in workers)):
                saved.append(f"Agent {len(saved)}.")
                model.chat.queue(call("memory", action="add", target="memory", content=saved[-1]), "Saved.")
                chat.say("Remember this.")
            printed = [worker.communicate() for worker in workers]
        finally:
            for worker in workers:
                worker.kill()

    assert wb.env.db.value("PRAGMA journal_mode") == journal_mode
    assert [errors for _, errors in printed] == [b""] * WORKERS
    reports = [json.loads(out) for out, _ in printed]
    assert sum(report["operations"] for report in reports) >= WORKERS * OPERATIONS
    # Losing the race for a proposal is the only failure that anyone may see.
    failures = {(command, error["code"]) for report in reports for command, error in report["errors"]}
    assert failures <= {(f"memory {verb} oldest", "not_found") for verb in ("approve", "reject")}
    assert "Workbench" not in wb.home.log("errors")

    decided = [decision for report in reports for decision in report["decided"].items()]
    waiting = [proposal["id"] for proposal in wb.ok("memory list")["items"]]
    assert sorted([id for id, _ in decided] + waiting) == sorted(proposals)

    expected = dict.fromkeys(saved, "memory") | {
        proposals[id]: "user" for id, how in decided if how == "approve"
    }
    expected |= {text: target for report in reports for text, target in report["entries"].items()}
    assert {entry["text"]: entry["target"] for entry in wb.ok("memory entries")["items"]} == expected

    history, replayed = wb.ok("history")["items"], Counter()
    for change in history:
        replayed.update(change["added"])
        replayed.subtract(change["removed"])
    assert {text: count for text, count in replayed.items() if count} == dict.fromkeys(expected, 1)
    assert [change["added"] for change in history[::-1] if change["actor"] != "user"] == [[t] for t in saved]
    assert {change["actor"] for change in history} == {"user", "agent"}

    lines = wb.ok("scratch read log.txt --chat shared")["content"].splitlines()
    assert sorted(lines) == sorted(["END", *(line for report in reports for line in report["lines"])])
    notes = [note["fact"] for note in wb.ok("fresh list")["items"]]
    assert sorted(notes) == sorted(fact for report in reports for fact in report["notes"])
