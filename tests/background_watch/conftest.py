import logging

import pytest

from dev.harness.waiting import DEADLINE
from tests.background_watch.playing import wait_for_quiet
from workbench.watch import recorder
from workbench.watch.open_run import LINGER_SECONDS


@pytest.fixture
def wb(wb, caplog, monkeypatch):
    """Registered, and so listening to a log that is at Hermes' default level."""
    # However slow the machine, a command sees what was played before it.
    monkeypatch.setattr(recorder, "CATCH_UP_SECONDS", DEADLINE)
    caplog.set_level(logging.INFO)
    wb.hook("on_session_end")
    yield wb
    wb.wait(LINGER_SECONDS)
    wait_for_quiet()
