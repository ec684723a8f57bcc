"""The database and the files, kept as Hermes keeps its own."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.inbox.staging import Staging
from workbench.core import files
from workbench.core.database import Database


def journal_mode(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA journal_mode").fetchone()[0]


def switch_to_wal(connection):
    connection.execute("PRAGMA journal_mode = WAL")


@pytest.fixture
def sqlite_version(monkeypatch):
    def pretend(version):
        monkeypatch.setattr(sqlite3, "sqlite_version", version)
        monkeypatch.setattr(sqlite3, "sqlite_version_info", tuple(map(int, version.split("."))))

    return pretend


@pytest.mark.parametrize(
    ("version", "setting", "mode"),
    [
        *((fixed, "wal", "wal") for fixed in ("3.44.6", "3.50.7", "3.51.3")),
        *((with_the_bug, "wal", "delete") for with_the_bug in ("3.35.0", "3.45.0", "3.50.6", "3.51.2")),
        ("3.51.3", "delete", "delete"),
    ],
)
def test_a_new_database_uses_wal_only_where_it_is_safe_and_wanted(wb, sqlite_version, version, setting, mode):
    sqlite_version(version)
    wb.home.configure({"database.journal_mode": setting})

    wb.ok("memory add user Tea")
    wb.ok("purge Coffee --yes")

    assert journal_mode(wb.env.db.path) == mode


def test_the_newest_hosts_module_chooses_the_journal_mode(wb, sqlite_version, monkeypatch):
    asked = []
    newest = SimpleNamespace(apply_wal_with_fallback=lambda connection, db_label: asked.append(db_label))
    monkeypatch.setitem(sys.modules, "sqlite_support", newest)
    sqlite_version("3.51.3")

    wb.ok("memory add user Tea")

    assert (asked, journal_mode(wb.env.db.path)) == (["workbench.db"], "delete")


@pytest.mark.parametrize(("version", "setting"), [("3.51.3", "delete"), ("3.50.4", "wal")])
def test_doctor_says_how_to_leave_wal(wb, sqlite_version, version, setting):
    sqlite_version("3.51.3")
    wb.ok("memory add user Tea")
    assert "journal_mode" not in wb.text("doctor")
    sqlite_version(version)
    wb.home.configure({"database.journal_mode": setting})

    assert "'PRAGMA journal_mode = DELETE'" in wb.text("doctor")


@pytest.mark.parametrize(
    ("platform", "choose", "level"),
    [("linux", switch_to_wal, 1), ("darwin", switch_to_wal, 2), ("linux", lambda connection: None, 2)],
)
def test_every_commit_is_synced_where_less_could_corrupt(tmp_path, monkeypatch, platform, choose, level):
    monkeypatch.setattr(sys, "platform", platform)
    with closing(Database(tmp_path / "test.db", choose)) as db:
        levels = [db.value("PRAGMA synchronous")]
        with db.transaction(durable=True):
            levels.append(db.value("PRAGMA synchronous"))
        levels.append(db.value("PRAGMA synchronous"))

        assert (levels, db.value("PRAGMA checkpoint_fullfsync")) == ([level, 2, level], 1)


def test_a_sqlite_that_is_too_old_is_named_with_the_one_that_is_needed(wb, sqlite_version):
    sqlite_version("3.34.1")

    for message in (wb.fails("memory add user Tea")["message"], wb.text(), wb.text("doctor")):
        assert "needs SQLite 3.35 or later" in message
        assert "3.34.1" in message
    assert not (wb.home.path / "memories" / "USER.md").exists()


@pytest.mark.host
def test_importing_a_backup_after_a_process_was_killed_gives_the_backed_up_state(wb, tmp_path):
    wb.ok("memory add user First")
    wb.env.db.query("PRAGMA journal_mode = WAL")
    archive = tmp_path / "backup.zip"
    assert wb.home.hermes("backup", "-o", str(archive)).returncode == 0
    wb.app.close()
    if not (child := os.fork()):
        try:
            for number in range(110):
                wb.ok("memory add memory", f"Fact {number}")
            # As a thread of the watch writes, outside any hook.
            wb.env.db.execute("CREATE TABLE later (x)")
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    assert (wb.home.path / "memories" / "MEMORY.md").read_text().endswith("Fact 109")
    (wb.home.path / "memories" / "MEMORY.md").unlink()

    assert wb.home.hermes("import", "--force", str(archive)).returncode == 0

    assert wb.env.db.damage() is None
    assert [change["added"] for change in wb.ok("history")["items"] if change["added"]] == [["First"]]


@pytest.fixture
def held_open(monkeypatch):
    """Have Windows refuse, this many times for each file, to replace or rename it."""
    monkeypatch.setattr(files, "RETRY_SECONDS", (0, 0, 0))

    def hold(times):
        refused = []

        def refusing(move):
            def moved(source, target):
                if refused.count((source, target)) < times:
                    refused.append((source, target))
                    error = PermissionError(13, "Access is denied", str(source))
                    error.winerror = 5
                    raise error
                return move(source, target)

            return moved

        for name in ("replace", "rename"):
            monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))
        return refused

    return hold


@pytest.mark.parametrize(
    "command",
    [
        "scratch write plan.md Second --chat chat-1",
        "settings freshness off",
        "undo last",
        "memory approve newest",
    ],
)
def test_a_file_that_a_reader_holds_for_a_moment_is_written_all_the_same(wb, held_open, command):
    inbox = Staging(wb)
    inbox.put_skill()
    wb.ok("memory approve", inbox.patch("Mondays", "Fridays"))
    inbox.add("Likes tea")
    wb.tool("scratchpad", action="write", name="plan.md", content="First")
    refused = held_open(2)

    wb.ok(command)

    assert refused


def test_a_file_that_stays_open_is_named_and_keeps_its_text(wb, held_open):
    path = wb.tool("scratchpad", action="write", name="plan.md", content="First")["path"]
    held_open(9)

    error = wb.fails("scratch write plan.md Second --chat chat-1")

    assert f"`{path}` is open in another program" in error["message"]
    assert [file.read_text() for file in Path(path).parent.iterdir()] == ["First"]


def test_on_windows_a_folder_inherits_who_may_open_it(tmp_path, monkeypatch):
    (tmp_path / "usual").mkdir()
    monkeypatch.setattr(sys, "platform", "win32")

    assert files.private_folder(tmp_path / "ours").stat().st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize("command", ["scratch promote --chat chat-1 plan.md", "memory export"])
def test_hermes_memory_folder_is_guarded_however_its_name_is_cased(wb, command):
    wb.tool("scratchpad", action="write", name="plan.md", content="First")
    (wb.home.path / "Memories").mkdir()

    wb.fails(command, wb.home.path / "Memories" / "USER.md")

    assert list((wb.home.path / "Memories").iterdir()) == []


def test_a_tab_before_a_comment_is_kept_or_its_line_is_named(wb):
    from workbench.host.config import config_fault

    path = wb.home.path / "config.yaml"
    path.write_text("timezone: UTC\t# as at home\n" + path.read_text())

    if config_fault():
        assert "line 1 " in wb.fails("settings freshness off")["message"]
    else:
        wb.ok("settings freshness off")
        assert wb.env.settings.freshness is False
    assert path.read_text().startswith("timezone: UTC\t# as at home\n")


def test_any_other_line_that_cannot_be_edited_around_is_named(wb):
    path = wb.home.path / "config.yaml"
    path.write_text("timezone:\tUTC\n" + path.read_text())

    error = wb.fails("settings freshness off")

    assert (error["code"], "line 1" in error["message"]) == ("invalid", True)
