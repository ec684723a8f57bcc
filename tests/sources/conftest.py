import pytest

from dev.harness.recorded import RecordedChat
from tests.guests.conftest import ana, bo  # noqa: F401
from tests.journal.conftest import soul  # noqa: F401
from tests.sources.brochure import BROCHURE, PAGE
from tests.stored.stores import seed


@pytest.fixture
def chat(wb):
    seed(wb, "Likes green tea with lemon.")
    wb.ok("history")
    return RecordedChat(wb.home).typed("Sum up the brochure.")


@pytest.fixture
def reader(chat):
    return chat.read("web_extract", PAGE, BROCHURE)
