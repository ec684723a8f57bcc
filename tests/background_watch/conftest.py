import logging

import pytest

from tests.background_watch.playing import wait_for_quiet


@pytest.fixture
def wb(wb, caplog):
    """Registered, and so listening to a log that is at Hermes' default level."""
    caplog.set_level(logging.INFO)
    wb.hook("on_session_end")
    yield wb
    wait_for_quiet()
