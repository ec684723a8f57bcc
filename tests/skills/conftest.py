import pytest

from tests.skills.shelf import Shelf


@pytest.fixture
def shelf(home):
    return Shelf(home)
