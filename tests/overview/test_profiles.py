import shlex
import sqlite3
from contextlib import closing

import pytest

from workbench.core.database import MIGRATIONS


def stage(text):
    from tools.write_approval import stage_write

    stage_write(
        "memory", {"action": "add", "target": "user", "content": text}, summary=text, origin="foreground"
    )


def by_name(wb):
    return {profile["name"]: profile for profile in wb.ok("profiles")["items"]}


def own_files(home):
    """What Workbench or a person keeps there. Hermes fills in its usual folders as it reads the settings."""
    paths = (
        path for folder in ("plugin-data", "memories", "pending") for path in (home.path / folder).rglob("*")
    )
    return {path: path.read_bytes() for path in paths if path.is_file()}


def test_each_profiles_needs_come_with_a_command_that_works_on_it(wb):
    work = wb.home.profile("work")
    wb.home.profile("bare", {"plugins.enabled": []})
    with work.activated():
        stage("Likes tea")

    profiles = by_name(wb)

    [need] = profiles["work"]["attention"]
    assert shlex.split(need["command"])[:5] == ["hermes", "-p", "work", "wb", "memory"]
    assert [step["command"] for step in need["steps"]] == ["memory list"]
    assert "→ hermes -p work wb memory list" in wb.text("profiles")
    with work.activated():
        assert "`hermes -p bare plugins " in wb.text("doctor")
    assert (profiles["default"]["attention"], profiles["default"]["current"]) == ([], True)
    assert "bare: Workbench isn't enabled" in wb.text("profiles")
    assert wb.get("/profiles").json()["total"] == 3
    assert "isn't available here" in wb.chat("profiles")


@pytest.mark.parametrize("migrations", [0, 8, len(MIGRATIONS)])
def test_looking_changes_nothing_and_migrates_no_database(wb, migrations):
    work = wb.home.profile("work")
    data = work.path / "plugin-data" / "workbench"
    (data / "drafts" / "chat-1").mkdir(parents=True)
    (data / "drafts" / "chat-1" / "a.md").write_text("text")
    (work.path / "memories").mkdir()
    (work.path / "memories" / "USER.md").write_text("Likes jazz")
    with work.activated():
        stage("Likes tea")
    if migrations == len(MIGRATIONS):
        with work.activated():
            wb.env.db.query("SELECT 1")
        wb.app.close()
    elif migrations:
        with closing(sqlite3.connect(data / "workbench.db")) as database:
            steps = "".join(path.read_text("utf-8") for path in MIGRATIONS[:migrations])
            database.executescript(f"PRAGMA journal_mode = WAL; {steps}\nPRAGMA user_version = {migrations}")
    before = own_files(work)

    assert [need["kind"] for need in by_name(wb)["work"]["attention"]] == ["proposals_waiting"]
    assert own_files(work) == before


def test_a_profile_that_cannot_be_read_hides_no_other(wb):
    broken, newer = wb.home.profile("broken"), wb.home.profile("newer")
    (broken.path / "config.yaml").write_text("plugins: [")
    (newer.path / "plugin-data" / "workbench").mkdir(parents=True)
    with closing(sqlite3.connect(newer.path / "plugin-data" / "workbench" / "workbench.db")) as database:
        database.execute("PRAGMA user_version = 999")
    stage("Likes tea")

    profiles = by_name(wb)

    assert "config.yaml can't be read" in profiles["broken"]["attention"][0]["text"]
    assert "`hermes -p newer plugins update workbench`" in profiles["newer"]["error"]
    assert "newer can't be read" in wb.text("profiles")
    assert len(profiles["default"]["attention"]) == 1
