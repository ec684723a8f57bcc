import contextvars

from workbench.core.background import start_thread
from workbench.core.patience import PATIENCE_SECONDS, patience, waiting_at_most


def test_background_work_keeps_the_callers_context_but_not_a_hooks_limit_on_waiting():
    home, seen = contextvars.ContextVar("home"), []
    home.set("work")

    with waiting_at_most(0):
        start_thread("test", lambda: seen.extend([home.get(), patience()])).join()

    assert seen == ["work", PATIENCE_SECONDS]


def test_a_fault_in_background_work_is_logged(caplog):
    start_thread("test", lambda: 1 / 0).join()

    assert "Workbench's background test failed" in caplog.text
    assert "ZeroDivisionError" in caplog.text
