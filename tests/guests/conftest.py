import pytest

from tests.archive.conftest import full  # noqa: F401
from tests.guests.people import Person


@pytest.fixture
def ana(wb):
    """She and `bo` are both let in, and neither is an admin."""
    wb.let_in("ana", "bo")
    return Person(wb, "ana")


@pytest.fixture
def bo(wb, ana):
    return Person(wb, "bo")
