import pytest

from tests.archive.chats import LIMIT, OTHERS, WIFI, fill


@pytest.fixture
def full(model, wb):
    """MEMORY.md holds the wifi and a few other entries, and has no room for another."""
    wb.home.configure({"memory.memory_char_limit": LIMIT})
    fill(wb, WIFI, *OTHERS)


@pytest.fixture
def attended_reviews(wb, monkeypatch):
    """As with `/refine`. A newer host stages the removals of any other review."""
    monkeypatch.setattr("tools.skill_provenance.is_unattended_review", lambda: False, raising=False)
