import logging
import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

# Some Hermes modules fix a path as they are imported, and it must never be the developer's own home.
_import_home = tempfile.TemporaryDirectory(prefix="workbench-tests-")
os.environ["HERMES_HOME"] = _import_home.name

from dev.harness import Home, ScriptedModel  # noqa: E402
from tests.driver import Workbench  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "logs_faults: expects Workbench to log an error")
    config.addinivalue_line(
        "markers", "main_path: a browser test that `make test` runs, and `make test-next` too"
    )


@pytest.fixture
def model():
    with ScriptedModel() as scripted:
        yield scripted


@pytest.fixture
def home(request, tmp_path):
    """The home that this process uses. It talks to `model` if the test asks for that too."""
    scripted = request.getfixturevalue("model") if "model" in request.fixturenames else None
    with Home.create(tmp_path, scripted).activated() as active:
        yield active


@pytest.fixture
def wb(request, home, caplog):
    workbench = Workbench(home)
    yield workbench
    workbench.app.close()
    # Hooks swallow their faults by design, so a test would not see one otherwise.
    faults = [r for r in caplog.get_records("call") if r.name == "workbench" and r.levelno >= logging.ERROR]
    assert bool(faults) == bool(request.node.get_closest_marker("logs_faults")), caplog.text
