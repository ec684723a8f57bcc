"""The database and the files, kept as Hermes keeps its own."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.inbox.staging import Staging
from workbench.core import files


def journal_mode(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA journal_mode").fetchone()[0]


@pytest.mark.parametrize("setting", ["wal", "delete"])
def test_the_journal_mode_is_the_one_that_hermes_chooses(wb, setting):
    from hermes_state import SessionDB

    wb.home.configure({"database.journal_mode": setting})
    SessionDB(wb.home.path / "state.db").close()

    wb.ok("memory add user Tea")
    wb.ok("purge Coffee --yes")

    assert journal_mode(wb.env.db.path) == journal_mode(wb.home.path / "state.db")


def test_doctor_says_how_to_leave_wal(wb):
    wb.ok("memory add user Tea")
    wb.home.configure({"database.journal_mode": "delete"})

    assert "'PRAGMA journal_mode = DELETE'" in wb.text("doctor")


@pytest.mark.host
def test_importing_a_backup_after_a_process_was_killed_gives_the_backed_up_state(wb, tmp_path):
    wb.ok("memory add user First")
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
