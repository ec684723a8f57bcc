import pytest

from tests.skills.shelf import Shelf


@pytest.fixture
def shelf(home):
    return Shelf(home)


@pytest.fixture
def soul(home):
    path = home.path / "SOUL.md"
    path.write_text("Be brief.\nAsk before sending mail.\n")
    return path
