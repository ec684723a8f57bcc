import pytest

from tests.inbox.staging import Staging


@pytest.fixture
def inbox(wb):
    return Staging(wb)


@pytest.fixture
def newer_host():
    from workbench.host.replay import ties_edits_to_entries

    return ties_edits_to_entries()
