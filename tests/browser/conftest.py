"""One real `hermes dashboard` and one Chromium serve every test. Each test has a profile of its own."""

import itertools
import os
from pathlib import Path

import hermes_cli
import pytest
from playwright.sync_api import expect

from dev.harness import Home, ScriptedModel, Server
from dev.harness.browser import chromium
from tests.browser.panel import WAIT_MS, Panel

expect.set_options(timeout=WAIT_MS)
profile_numbers = itertools.count(1)


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


def other_host():
    """WORKBENCH_HERMES names another host's `hermes` to serve the pages, which it may not ship itself."""
    if not os.environ.get("WORKBENCH_HERMES"):
        return {}
    pages = Path(hermes_cli.__file__).with_name("web_dist")
    return {"hermes": Path(os.environ["WORKBENCH_HERMES"]).absolute(), "env": {"HERMES_WEB_DIST": str(pages)}}


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with ScriptedModel() as model:
        home = Home.create(tmp_path_factory.mktemp("dashboard"), model)
        with Server(home, dashboard=True, **other_host()) as running:
            yield running


@pytest.fixture
def model(server):
    return server.home.model


@pytest.fixture
def home(server):
    """The test's profile, on which `wb` works too."""
    with server.home.profile(f"p{next(profile_numbers)}").activated() as profile:
        # A newer Hermes would replace an older one's default, and History would record that.
        (profile.path / "SOUL.md").write_text("Be helpful.\n")
        yield profile
    # Or each later test's Overview would read this profile too.
    profile.configure({"plugins.enabled": []})


@pytest.fixture
def page(browser):
    """A page that must end its test with no error in its console."""
    errors = []

    def note(message):
        # Chromium logs each refused request, and a refusal is the backend's ordinary way to say no.
        refusal = message.text.startswith("Failed to load resource") and "status of 500" not in message.text
        if message.type == "error" and not refusal:
            errors.append(message.text)

    with browser.new_context(viewport={"width": 1360, "height": 860}, reduced_motion="reduce") as context:
        context.set_default_timeout(WAIT_MS)
        opened = context.new_page()
        opened.on("console", note)
        opened.on("pageerror", lambda error: errors.append(str(error)))
        yield opened
    assert errors == []


@pytest.fixture
def panel(page, server, home):
    return Panel(page, server, home.path.name)


@pytest.fixture
def chat(home):
    """Makes a chat in Hermes' own database."""
    from hermes_state import SessionDB

    sessions = SessionDB(home.path / "state.db")

    def titled(chat_id, title):
        sessions.create_session(chat_id, "cli")
        sessions.set_session_title(chat_id, title)
        return chat_id

    yield titled
    sessions.close()
