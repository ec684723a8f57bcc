import pytest

from workbench.checkup.hooks import BackgroundCheck
from workbench.journal.hooks import BackgroundSync


@pytest.fixture(autouse=True)
def no_background_work(request, monkeypatch):
    """What a test finds is then the work of its own commands."""
    if "background" not in request.node.name:
        monkeypatch.setattr(BackgroundCheck, "ask", lambda *_: None)
    monkeypatch.setattr(BackgroundSync, "ask", lambda *_: None)
