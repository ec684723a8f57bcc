"""Watching only observes, leaves nothing running, and keeps profiles apart."""

import logging
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.background_watch.playing import (
    STARTED,
    Compaction,
    OwnThread,
    Review,
    Turn,
    log,
    wait_for_quiet,
    watch_threads,
)
from tests.driver import Workbench
from workbench.host.profiles import using_home
from workbench.surfaces import hooks


def listeners():
    handlers = logging.getLogger("agent.conversation_compression").handlers
    return [handler for handler in handlers if handler.name == hooks.NAME]


def register(app):
    """Returns what Hermes calls to unload the plugin."""
    unloaders = []
    ignore = lambda *_: None  # noqa: E731
    hooks.register_hooks(SimpleNamespace(register_hook=ignore, on_unload=unloaders.append), app)
    return unloaders[0]


def runs_in(home):
    with home.activated():
        reader = Workbench(home)
        wait_for_quiet()
        total = reader.ok("watch history")["total"]
        reader.app.close()
        return total


def fail(*_):
    raise RuntimeError("A fault of ours.")


@pytest.mark.logs_faults
@pytest.mark.parametrize(
    ("name", "broken"),
    [
        ("watch.hooks.llm_execution", fail),
        ("watch.hooks.llm_execution", lambda env, event: fail),
        ("host.config.read_settings", fail),
    ],
)
def test_a_fault_of_ours_neither_repeats_nor_fails_a_model_call(wb, monkeypatch, name, broken):
    monkeypatch.setattr(f"workbench.{name}", broken)
    request, sent, error = {"messages": []}, [], OSError("The provider's own.")

    answer = wb.hook("llm_execution", request=request, next_call=lambda body: sent.append(body) or "Hi.")

    assert (answer, len(sent)) == ("Hi.", 1)
    assert sent[0] is request
    assert Turn(wb).ask(error) is error


def test_no_model_call_waits_for_the_database(wb):
    wb.ok("watch")
    turn = Turn(wb).start()
    with closing(sqlite3.connect(wb.env.db.path, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        # Any wait would end in "database is locked", which is a logged fault.
        with Review(wb) as review, Compaction() as compaction:
            answers = [review.ask(), turn.ask()]
            compaction.done()
            turn.end()
        assert writer.execute("SELECT count(*) FROM runs").fetchone() == (0,)
    wait_for_quiet()

    assert [answer.usage.prompt_tokens for answer in answers] == [100, 100]
    assert [run["state"] for run in wb.ok("watch history")["items"]] == ["done", "done"]


@pytest.mark.logs_faults
def test_a_run_whose_end_cannot_be_written_does_not_stay_running(wb):
    with Review(wb):
        wb.ok("watch")
        wb.env.db.execute("CREATE TRIGGER full BEFORE UPDATE ON runs BEGIN SELECT RAISE(FAIL, 'full'); END")
    wait_for_quiet()
    wb.env.db.execute("DROP TRIGGER full")

    assert wb.ok("watch")["review"]["state"] == "interrupted"


@pytest.mark.logs_faults
def test_a_record_in_a_shape_of_the_future_does_not_reach_whoever_logged_it(wb):
    log("agent.conversation_compression", "context compression attempt telemetry: %s", "not JSON")

    assert wb.ok("watch history")["total"] == 0


def test_a_run_that_dies_in_a_long_model_call_lasted_until_then(wb):
    with Review(wb):
        wb.ok("watch")
        wb.wait(20 * 60)
        wb.ok("watch")
        # What a killed process leaves: the row, and the file without its lock.
        [lock] = wb.env.data.glob("running/*")
        shutil.copy2(lock, lock.with_stem("left"))
        wb.env.db.execute("UPDATE runs SET lock = 'left'")
        wb.wait(60 * 60)

        run = wb.ok("watch")["review"]["run"]

    assert (run["state"], run["seconds"] // 60) == ("interrupted", 20)


def test_a_review_that_begins_as_python_exits_still_gets_its_answer(wb, monkeypatch):
    monkeypatch.setattr("threading.Thread.start", fail)

    assert wb.hook("llm_execution", review=True, request={}, next_call=lambda _: "Hi.") == "Hi."


def test_the_end_is_recorded_with_nobody_looking_and_the_thread_then_leaves(wb):
    with Review(wb):
        assert len(watch_threads()) == 1
    wait_for_quiet()

    assert wb.env.db.value("SELECT state FROM runs") == "done"
    assert not list(wb.env.data.glob("running/*"))


def test_while_it_is_off_nothing_runs_and_nothing_is_kept(wb):
    wb.set(background_watch=False)
    with Review(wb), Compaction():
        Turn(wb).start().end()
        assert watch_threads() == []
    assert wb.fails("watch")["code"] == "disabled"

    wb.set(background_watch=True)

    assert (wb.ok("watch history")["total"], wb.ok("watch")["nudges"]) == (0, None)


def test_turning_it_off_lets_go_of_an_open_run(wb):
    with Review(wb):
        wb.set(background_watch=False)
        wait_for_quiet()
        wb.set(background_watch=True)

        assert "turned off" in wb.ok("watch show last")["cause"]


def test_the_listener_is_attached_once_and_unloading_leaves_nothing(wb):
    register(wb.app)
    unload = register(wb.app)
    ours = [listener for listener in listeners() if listener.plugin_copy == hooks.__name__]
    assert len(ours) == 1

    with Compaction():
        unload()
        wait_for_quiet()

    assert ours[0] not in listeners()
    assert wb.ok("watch show last")["state"] == "interrupted"


def compact(home=None, agent=None):
    def compress_context(agent):
        log("agent.conversation_compression", STARTED, "chat-1", 9, "?", "small", None)

    def scoped():
        with using_home(home):
            compress_context(agent)

    with OwnThread() as thread:
        thread.do(scoped if home else lambda: compress_context(agent))


def test_one_copy_of_the_plugin_serves_each_profile_that_has_it_enabled(wb):
    studio, bare = wb.home.profile("studio"), wb.home.profile("bare", {"plugins.enabled": []})

    compact(studio.path)
    compact(bare.path)
    compact(agent=SimpleNamespace(_session_db=SimpleNamespace(db_path=studio.path / "state.db")))

    assert [runs_in(home) for home in (wb.home, studio, bare)] == [0, 2, 0]


def test_with_a_copy_for_each_profile_only_the_right_one_hears_a_record(wb):
    studio, heard = wb.home.profile("studio"), []
    with using_home(studio.path):
        copy = hooks.LogListener(heard.append)
    copy.plugin_copy = "the studio's copy"
    copy.attach()
    try:
        compact(studio.path)
        compact()
    finally:
        copy.detach()

    assert len(heard) == 1
    assert [runs_in(wb.home), runs_in(studio)] == [1, 0]
