import re
import threading

import pytest

from dev.harness import Gateway, Home, ScriptedModel, text, wait_until
from tests.compaction.samples import MERGED, NINE, sized
from tests.driver import Workbench
from tests.stored.stores import put, stored
from workbench.core.askers import TERMINAL
from workbench.memory.compaction import worker
from workbench.surfaces import catalog


def ended(wb, **query):
    def poll():
        preview = wb.get("/memory/preview", preview="last", **query).json()
        return preview["state"] != "running" and preview

    return wait_until(poll)


def join_workers():
    for thread in threading.enumerate():
        if thread.name == "workbench-compaction":
            thread.join()


@pytest.fixture
def slow(wb, model):
    put(wb, *NINE)
    reply = text({"entries": MERGED}).held()
    model.structured.queue(reply)
    return reply


def test_rest_answers_at_once_and_the_preview_is_polled(wb, slow):
    started = wb.post("/memory/compact", {"target": "memory"}).json()
    slow.wait_for_request()

    assert (started["state"], started["entries"]) == ("running", [])
    assert "running, pass 1 of at most 3" in wb.text("memory preview last")
    assert "A compaction of memory has been running" in wb.text("profiles")
    assert "still running" in wb.fails("memory apply last")["message"]
    assert wb.fails("memory compact memory")["code"] == "conflict"
    slow.release()
    assert ended(wb)["entries"] == MERGED
    join_workers()
    assert list(wb.env.data.glob("preview-*")) == []


def test_a_chat_waits_for_a_quick_answer(wb, slow):
    threading.Timer(0.3, slow.release).start()

    assert "To store it" in wb.chat("memory compact memory")


def test_discard_cancels_a_running_preview_before_its_next_pass(wb, model, monkeypatch):
    monkeypatch.setattr(worker, "CHAT_WAIT_SECONDS", 0)
    put(wb, *NINE)
    too_long = text(sized(500)).held()
    model.structured.queue(too_long)
    assert "running" in wb.chat("memory compact memory")
    too_long.wait_for_request()

    assert "Cancelled" in wb.chat("memory discard last")

    too_long.release()
    join_workers()
    assert len(model.requests) == 1
    assert wb.ok("memory previews")["items"] == []
    assert stored(wb) == NINE


def test_a_pass_waits_for_the_configured_minutes_and_no_longer(wb, model, slow):
    wb.set(compact_timeout_minutes=2)
    wb.post("/memory/compact", {"target": "memory"})
    slow.wait_for_request()

    wb.wait(121)

    error = ended(wb)["error"]
    assert "no answer in 2 minutes" in error["message"]
    assert "compact_timeout_minutes 4" in error["message"]
    assert [step["arguments"] for step in error["advice"]["steps"]] == [["compact_timeout_minutes", "4"]]
    assert "`/wb settings compact_timeout_minutes 4`" in wb.chat("memory preview last")
    assert "compaction of MEMORY.md failed" in wb.text()
    wb.wait(24 * 60 * 60)
    assert "compaction of MEMORY.md failed" not in wb.text()


def test_the_terminal_shows_progress_and_ctrl_c_ends_the_preview(wb, slow):
    lines = []

    def progress(line):
        lines.append(line)
        wb.wait(45)
        if len(lines) == 2:
            slow.wait_for_request()
            raise KeyboardInterrupt

    env = wb.app.env(TERMINAL, progress=progress)
    preview = wb.app.call(env, catalog.named("memory compact")[0], {"target": "memory"}).body()

    assert lines[0].startswith("Pass 1 of at most 3")
    assert lines[1].startswith("Still waiting for the model")
    assert "was stopped" in preview["error"]["message"]


def test_a_profile_named_in_the_request_is_compacted_with_its_own_model(wb, model, home):
    studio = home.profile("studio", {"model.default": "studio-model"})
    put(Workbench(studio), *NINE)
    put(wb, *NINE)
    model.structured.respond(lambda _: {"entries": MERGED})
    own = wb.ok("memory compact memory")

    wb.post("/memory/compact", {"target": "memory"}, profile="studio")

    assert ended(wb, profile="studio")["entries"] == MERGED
    assert model.structured.last.body["model"] == "studio-model"
    assert wb.ok("memory previews")["items"] == [own]


def test_a_long_running_process_uses_the_model_that_is_configured_now(wb, model, home):
    put(wb, *NINE)
    model.structured.respond(lambda _: {"entries": MERGED})
    wb.ok("memory compact memory")

    with ScriptedModel() as local:
        local.structured.queue({"entries": MERGED})
        home.configure({"model.base_url": local.url})
        wb.ok("memory compact memory")

    assert (len(model.requests), len(local.requests)) == (1, 1)


def test_another_homes_memory_is_compacted_with_the_calling_profiles_model(wb, model, tmp_path):
    with ScriptedModel() as theirs:
        other = Home.create(tmp_path / "other", theirs)
        overridden = Workbench(other)
        put(overridden, *NINE)
        wb.set(home_override=str(other.path))
        model.structured.queue({"entries": MERGED})

        wb.chat("memory compact memory")
        ended(wb)
        wb.ok("memory apply last")

    assert theirs.requests == []
    assert (stored(overridden), stored(wb)) == (MERGED, [])


@pytest.mark.slow
@pytest.mark.host
def test_a_preview_whose_process_ended_fails_and_the_terminal_makes_another(wb, model, home, slow):
    with Gateway(home) as gateway:
        answer = gateway.chat().slash("/wb memory compact memory")
        slow.wait_for_request()
        preview = re.search(r"/wb memory preview (\w+)", answer)[1]
        assert wb.ok("memory preview", preview)["state"] == "running"

    assert "its process ended" in wb.ok("memory preview", preview)["error"]["message"]

    model.structured.queue({"entries": MERGED})
    printed = home.hermes("wb", "memory", "compact", "memory")
    assert "Pass 1 of at most 3" in printed.stderr
    assert MERGED[1] in printed.stdout
    assert stored(wb) == NINE
