"""Turns that fail, and ways to run Hermes in which Workbench can't do all its work."""

from importlib.util import find_spec

import pytest

from dev.harness import Gateway, http_error


def problems(wb):
    return {check["name"]: check for check in wb.ok("doctor")["items"] if check["status"] == "problem"}


@pytest.mark.host
@pytest.mark.parametrize("resumed", [False, True], ids=["in one process", "resumed"])
def test_a_warning_whose_turn_failed_still_reaches_the_model(wb, model, resumed):
    wb.home.configure({"agent.api_max_retries": 1})
    source = wb.home.workspace / "app.ini"
    source.write_text("port = 1\n")
    wb.ok("fresh add app.ini", "The port is 1")

    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        chat.say("Which port?")
        source.write_text("port = 2\n")
        model.chat.respond(lambda _: http_error(429, "Slow down."))
        chat.say("Which port now?")
        model.chat.respond(lambda _: "OK.")
        chat.say("Try again.")
        if not resumed:
            chat.say("Go on.")
    if resumed:
        with Gateway(wb.home) as gateway:
            gateway.resume(chat.id).say("Go on.")

    assert model.chat.last.text.count("OUTDATED") == 1


def test_doctor_names_the_runtime_that_drops_what_hooks_add(wb):
    wb.home.configure({"model.openai_runtime": "codex_app_server"})

    assert "Codex app-server" in problems(wb)["runtime"]["detail"]


@pytest.mark.host
@pytest.mark.skipif(not find_spec("hermes_cli.plugin_isolation"), reason="This Hermes isolates no plugin.")
def test_in_an_isolated_plugin_host_doctor_names_the_cause_and_nothing_else(wb, model):
    wb.home.configure({"plugins.isolation": "host"})

    with Gateway(wb.home) as gateway:
        chat = gateway.chat()
        diagnosis, overview = chat.slash("/wb doctor"), chat.slash("/wb")

    assert "`plugins.isolation`" in overview
    assert "plugins.isolation in_process" in diagnosis
    assert "✓" not in diagnosis
