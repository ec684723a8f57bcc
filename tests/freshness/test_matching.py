"""Which line an entry is bound to, if any."""

import pytest

from dev.bench.binding import find_source
from workbench.freshness.sources.document import Document
from workbench.freshness.sources.matching import take_at

FILES = {
    "pyproject.toml": '[project]\nname = "shop"\nrequires-python = ">=3.8"\n'
    'dependencies = [\n  "werkzeug>=3.0.0",\n]\n'
    '[tool.mypy]\npython_version = "3.8"\n',
    "compose.yaml": "services:\n  api:\n    PORT: 8000\n    DB_HOST: db.internal.example\n    QUEUE: redis\n"
    "    WORKERS: 4\n  admin:\n    PORT: 8001\n    WORKERS: 4\n",
    "package.json": '{\n  "engines": {\n    "node": "20.11"\n  },\n  "private": true, "concurrency": 12\n}\n',
    "Dockerfile": "FROM debian\nEXPOSE 3000\n",
    "conf.py": "class Config:\n    TIMEOUT: int = 30\n    max_upload_size_mb = 25\n    cache_size = 50\n",
    "README.md": "# Shop\n\nThe nightly backup starts at three and is kept for 14 days.\n",
    "logo.png": "\0",
}


def place_of(text, save=str.encode):
    documents = {path: Document(path, save(content)) for path, content in FILES.items()}
    if match := find_source(text, list(documents.values())):
        key = take_at(documents[match.path], match.line, *match.others).key
        return f"{match.path} {key or ' '.join(map(str, sorted((match.line, *match.others))))}"
    return None


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("needs Python >=3.8 (pyproject.toml)", "pyproject.toml project.requires-python"),
        ("Shop needs Python 3.8+", "pyproject.toml project.requires-python"),
        ("mypy checks against Python 3.8", "pyproject.toml tool.mypy.python_version"),
        ("Werkzeug must be 3.0.0 or newer", "pyproject.toml 5"),
        ("The API listens on port 8000", "compose.yaml services.api.PORT"),
        ("The database host is db.internal.example", "compose.yaml services.api.DB_HOST"),
        ("The queue is Redis", "compose.yaml services.api.QUEUE"),
        ("Admin has 4 workers", "compose.yaml services.admin.WORKERS"),
        ("It is built with Node v20.11", "package.json engines.node"),
        ("Concurrency is 12", "package.json 5"),
        ("The container exposes 3000", "Dockerfile 2"),
        ("The timeout is 30 seconds", "conf.py Config.TIMEOUT"),
        ("The API has 4 workers on port 8000", "compose.yaml 3 6"),
        ("The timeout is 30, and the cache size 50", "conf.py 2 4"),
        ("Backups are kept for 14 days", "README.md 3"),
    ],
)
def test_an_entry_is_bound_to_the_key_or_line_that_it_came_from(text, place):
    assert place_of(text) == place
    assert place_of(text, lambda content: content.replace("\n", "\r\n").encode("utf-8-sig")) == place


@pytest.mark.parametrize(
    "text",
    [
        "There are 4 workers",
        "Python is 3.8",
        "The timeout is 60 seconds",
        "The max upload size is 50 MB",
        "Standup lasts 30 minutes",
        "Grafana runs on port 3000",
        "Staging listens on port 8000",
        "Port 8000 is often taken by another app",
        "User's laptop has Node 20.11",
        "Django needs Python 3.8",
        "The port of Billing is 8000",
        "The port is 8000 (package.json)",
        "User likes redis",
        "The timeout is 30 seconds, with Node 20.11",
        "The production API listens on port 8000",
        "Production runs the API on port 8000",
        "The API listens on port 8000 in production",
        "The API port in production is 8000",
        "The live database host is db.internal.example",
        "In Produktion hat die API Port 8000",
        "The API listens on port 8000" + " and so on" * 100,
    ],
    ids=lambda text: text[:40],
)
def test_in_doubt_there_is_no_binding(text):
    assert place_of(text) is None
