import pytest

from tests.notices.talking import MAIL, PORT, TEA
from tests.stored.stores import seed


@pytest.fixture
def three(model, wb, monkeypatch):
    # A newer host stages the removals of a review that nobody asked for.
    monkeypatch.setattr("tools.skill_provenance.is_unattended_review", lambda: False, raising=False)
    seed(wb, TEA, MAIL, PORT)
