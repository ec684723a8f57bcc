import json
import logging
import re

import pytest

from tests.background_watch.playing import (
    DONE,
    STARTED,
    Compaction,
    OwnThread,
    Review,
    Turn,
    log,
    log_verdict,
    wait_for_quiet,
)
from workbench.surfaces.hooks import observe

TURN_ENDED = "Turn ended: reason=%s model=%s"


def last_run(wb):
    return wb.ok("watch show last")


def test_a_new_profile_is_idle(wb):
    status = wb.ok("watch")

    assert (status["review"]["state"], status["compaction"]["state"]) == ("idle", "idle")
    assert (status["nudges"], status["alerts"], status["micro_compaction"]) == (None, [], None)
    assert wb.text("watch") == "Review: idle\nCompaction: idle\n"
    assert "No run is recorded yet" in wb.text("watch history")


def test_an_ending_shows_for_ten_minutes_and_stays_as_the_last_result(wb):
    with Review(wb) as review:
        assert "running for" in wb.text("watch")
        review.remember("Likes tea.")
    assert wb.get("/watch/status").json()["review"]["run"]["summary"] == "added 1 entry"

    wb.wait(601)

    review = wb.ok("watch")["review"]
    assert (review["state"], review["run"], review["last"]["state"]) == ("idle", None, "done")
    assert "Last: done 10m" in wb.text("watch")


@pytest.mark.parametrize("kind", ["review", "compaction"])
def test_a_run_past_its_ceiling_is_stale_until_it_ends(wb, kind):
    wb.set(review_stale_minutes=5, compaction_stale_minutes=5)
    with Review(wb) if kind == "review" else Compaction():
        wb.wait(4 * 60)
        before = wb.ok("watch")[kind]
        wb.wait(62)
        after = wb.ok("watch")[kind]
        assert f"A {kind} has run for 5m" in wb.text("")
        assert "stale, running for 5m" in wb.text("watch")

    assert (before["state"], after["state"], after["stale_minutes"]) == ("running", "stale", 5)
    assert wb.ok("watch")["now"] > before["until"] > before["run"]["started_at"]
    assert last_run(wb)["ended_at"]


def test_a_review_that_gets_stuck_after_another_has_ended_is_the_one_shown(wb):
    wb.set(review_stale_minutes=5)
    with Review(wb, "stuck"):
        with Review(wb, "quick"):
            pass
        wb.ok("watch")
        wb.wait(6 * 60)

        review = wb.ok("watch")["review"]

    assert (review["state"], review["run"]["chat"], review["last"]["chat"]) == ("stale", "stuck", "quick")


def test_a_stale_review_hides_no_newer_one(wb):
    with Review(wb, "stuck"):
        wb.wait(5 * 3600)
        with Review(wb, "quick"):
            assert wb.ok("watch")["review"]["state"] == "running"

        review = wb.ok("watch")["review"]

    assert (review["state"], [run["state"] for run in review["open"]]) == ("done", ["stale"])


@pytest.mark.parametrize(
    ("reason", "state", "cause"),
    [
        ("text_response(finish_reason=stop)", "done", None),
        (
            "max_iterations_reached(16/16)",
            "done",
            "It stopped at Hermes' limit: max_iterations_reached(16/16).",
        ),
        ("interrupted_during_api_call(session_interrupted)", "cancelled", "It was stopped."),
        ("empty_response_exhausted", "failed", "empty_response_exhausted"),
    ],
)
def test_a_review_ends_as_hermes_says(wb, reason, state, cause):
    with Review(wb) as review:
        review.log("agent.conversation_loop", TURN_ENDED, reason, "small")

    assert (last_run(wb)["state"], last_run(wb)["cause"]) == (state, cause)


@pytest.mark.parametrize(
    ("errors", "state"),
    [([OSError("Down.")], "failed"), ([OSError("Down."), None], "done"), ([InterruptedError()], "cancelled")],
)
def test_with_a_silent_log_the_last_model_call_decides(wb, errors, state):
    with Review(wb) as review:
        for error in errors:
            review.ask(error)

    assert last_run(wb)["state"] == state


def test_a_review_that_could_not_be_built_is_failed(wb):
    log("agent.background_review", "Background memory/skill review failed: %s", KeyError("provider"))

    assert (last_run(wb)["state"], last_run(wb)["cause"]) == ("failed", "'provider'")


def test_the_curator_is_no_review(wb):
    with Review(wb, platform="curator") as curator:
        curator.tool("skills_list", "{}")
        curator.log("agent.conversation_loop", TURN_ENDED, "text_response", "small")

    assert wb.ok("watch history")["total"] == 0


def test_a_compaction_shows_its_counts(wb):
    with Compaction() as compaction:
        assert re.search("Compaction: running for .*, 168 messages", wb.text("watch"))
        compaction.done()
        compaction.verdict(commit_status="committed", method="llm_summary")

    assert re.search("Compaction: done .* ago, 168 → 77 messages", wb.text("watch"))
    assert wb.ok("watch history")["total"] == 1


@pytest.mark.parametrize(
    ("report", "state"),
    [
        ({"commit_status": "aborted", "failure_class": "explicit_interrupt"}, "cancelled"),
        ({"commit_status": "blocked", "failure_class": "blocked:cooldown"}, "cancelled"),
        ({"commit_status": "aborted", "failure_class": "a_class_of_the_future"}, "failed"),
    ],
)
def test_a_compaction_that_stops_early_names_its_class(wb, report, state):
    with Compaction() as compaction:
        compaction.verdict(**report)

    assert (last_run(wb)["state"], last_run(wb)["summary"]) == (state, report["failure_class"])


def test_a_compaction_that_ends_without_a_word_does_not_stay_running(wb):
    with Compaction():
        pass
    with Compaction() as compaction:
        compaction.summary_fails()
    with OwnThread() as thread:
        for _ in range(2):
            thread.do(lambda: log("agent.conversation_compression", STARTED, "chat-1", 9, "?", "small", None))
        states = [run["state"] for run in wb.ok("watch history")["items"]]

    assert states == ["running", "cancelled", "failed", "cancelled"]


def test_a_timeout_reported_by_the_waiting_thread_ends_the_compaction(wb):
    with Compaction() as compaction:
        log_verdict(commit_status="aborted", failure_class="stall_interrupted")
        compaction.verdict(commit_status="aborted", failure_class="commit_fence_cancelled")

        assert (last_run(wb)["state"], last_run(wb)["failure_class"]) == ("failed", "stall_interrupted")


def test_a_verdict_alone_is_a_run_unless_the_attempt_was_skipped(wb):
    log_verdict(commit_status="blocked", failure_class="blocked:cooldown")
    log_verdict(commit_status="committed", messages_before=30, messages_after=9)

    assert [run["summary"] for run in wb.ok("watch history")["items"]] == ["30 → 9 messages"]


def test_a_summary_call_counts_only_for_the_run_that_must_have_made_it(wb):
    def summary_call(chat):
        usage = {"input_tokens": 900, "output_tokens": 50}
        observe(wb.app, "post_auxiliary_call", aux_task="compression", session_id=chat, usage=usage)

    with Compaction("one"), Compaction("two"):
        summary_call("")
        summary_call("two")

    runs = wb.ok("watch history")["items"]
    assert [(run["calls"], run["input_tokens"]) for run in runs] == [(1, 900), (None, 0)]


def test_a_review_that_compacts_its_own_copy_is_no_compaction_of_the_chat(wb):
    with Review(wb) as review:
        review.log("agent.conversation_compression", STARTED, "chat-1", 168, "?", "small", None)

    assert wb.ok("watch history --kind compaction")["total"] == 0


def test_the_last_micro_compaction_shows(wb):
    report = {"session_id": "chat-1", "outcome": "absorbed", "messages_before": 12, "messages_after": 10}

    log("agent.context_compressor", "micro compaction telemetry: %s", json.dumps(report))

    assert re.search("Last micro-compaction: .* ago, absorbed, 12 → 10 messages", wb.text("watch"))
    assert wb.ok("watch")["compaction"]["state"] == "idle"


def test_a_recovered_reply_guard_is_an_alert_for_ten_minutes(wb):
    logging.getLogger("tui_gateway.server").warning(
        "usage ticker stop timed out: session=%s\n%s", "a1", "stack"
    )

    [alert] = wb.ok("watch")["alerts"]
    assert alert["label"] == "reply guard recovered"
    assert "agent.log" in wb.chat("watch")
    assert "agent.log" in wb.text("")
    wb.wait(600)
    assert wb.ok("watch")["alerts"] == []


@pytest.mark.parametrize("function", ["finalize_turn", "_invoke_agent", "name_the_chat"])
def test_only_a_turn_that_still_has_its_reply_overlaps_its_review(wb, function):
    busy = OwnThread()
    code = OwnThread.body.__code__.replace(co_name=function)
    busy.thread._target = type(OwnThread.body)(code, globals()).__get__(busy)
    with busy:
        busy.do(Turn(wb).start().ask)
        with Review(wb):
            wb.wait(-60)
            assert wb.ok("watch")["alerts"] == []
            wb.wait(63)
            labels = [alert["label"] for alert in wb.ok("watch")["alerts"]]

    assert labels == ([] if function == "name_the_chat" else ["review overlap"])


def test_text_that_gets_into_the_log_fakes_no_state(wb):
    forged = [STARTED % ("x", 9, "1", "m", None), DONE % ("x", 9, 2, "1"), "usage ticker stop timed out"]
    for line in forged:
        for logger in ("agent.conversation_compression", "agent.conversation_loop", "tui_gateway.server"):
            log(logger, "%s", line)
            log(logger, f"conversation turn: msg=\n{line}")
        log("tools.terminal_tool", line)

    assert wb.ok("watch history")["total"] == 0
    assert wb.ok("watch")["alerts"] == []


def watch_problems(wb):
    checks = wb.json("doctor")[1]["items"]
    return {
        c["name"]: c["remedy"] for c in checks if c["name"].startswith("Watching") and c["status"] != "ok"
    }


def test_a_high_log_level_makes_compaction_unknown_and_the_rest_works(wb, caplog):
    assert watch_problems(wb) == {}
    wb.home.configure({"logging.level": "warning"})
    caplog.set_level(logging.WARNING)
    with Review(wb):
        pass

    status = wb.ok("watch")

    assert (status["compaction"]["state"], status["review"]["state"]) == ("unknown", "done")
    assert "logging.level" in wb.text("watch")
    assert "INFO" in watch_problems(wb)["Watching compactions"]


def test_a_process_that_started_with_a_high_log_level_says_so(wb, caplog):
    caplog.set_level(logging.WARNING)
    Turn(wb).start().end()
    wait_for_quiet()
    caplog.set_level(logging.INFO)

    assert wb.ok("watch")["compaction"]["state"] == "unknown"


def test_a_hermes_that_shows_no_model_calls_reads_as_unknown(wb, monkeypatch):
    monkeypatch.setattr("hermes_cli.middleware.VALID_MIDDLEWARE", set())
    monkeypatch.setattr("workbench.host.abilities._faults", {})

    status = wb.ok("watch")

    assert (status["review"]["state"], status["compaction"]["state"]) == ("unknown", "idle")
    assert "plugins update" in watch_problems(wb)["Watching reviews"]


def test_the_pulse_moves_with_the_status_and_only_then(wb):
    def pulse():
        return json.dumps(wb.get("/pulse").json()["revisions"]["watch"])

    seen = [pulse()]
    with Review(wb):
        seen.append(pulse())
        wb.wait(5 * 3600)
        seen.append(pulse())
    seen.append(pulse())
    wb.wait(601)
    seen.append(pulse())

    assert len(set(seen)) == 5
    assert pulse() == seen[-1]
