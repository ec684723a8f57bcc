import pytest


class Stores:
    """The memory files of the test's home."""

    def __init__(self, home):
        self.folder = home.path / "memories"
        self.folder.mkdir(exist_ok=True)

    def path(self, target="memory"):
        return self.folder / f"{target.upper()}.md"

    def write(self, entries, target="memory"):
        self.path(target).write_text("\n§\n".join(entries), encoding="utf-8")

    def read(self, target="memory"):
        path = self.path(target)
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        return text.split("\n§\n") if text else []


@pytest.fixture
def stores(home):
    return Stores(home)
