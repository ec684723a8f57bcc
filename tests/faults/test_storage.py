"""A full disk, a read-only home, a bad database, a broken config.yaml: named, and nothing overwritten."""

import ctypes
import os
import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from dev.harness import Gateway, call
from tests.archive.chats import Chat, add
from workbench.core import database

CHANGES = [
    "memory add memory Another",
    "memory approve newest",
    "scratch write plan.md Second --chat chat-1",
    "fresh add app.ini Another",
]


def kept(wb, *more):
    patterns = ["config.yaml", "memories/*.md", "pending/*/*.json", "plugin-data/**/plan.md", *more]
    return {path: path.read_bytes() for pattern in patterns for path in wb.home.path.glob(pattern)}


@contextmanager
def full_disk(wb):
    """No file can grow."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_home(wb):
    paths = [path for path in [wb.home.path, *wb.home.path.rglob("*")] if not path.is_symlink()]
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        with bound_by_modes():
            yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def bound_by_modes():
    """Root ignores file modes, unless this thread lays its capabilities down for a while."""
    if os.geteuid():
        yield
        return
    libc = ctypes.CDLL(None)
    header, held = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, held) == 0
    assert libc.capset(header, (ctypes.c_uint32 * 6)(0, *held[1:])) == 0
    try:
        yield
    finally:
        libc.capset(header, held)


def corrupt(wb):
    wb.env.db.path.write_bytes(b"This was a database once. " * 400)


def from_a_newer_release(wb):
    with closing(sqlite3.connect(wb.env.db.path)) as connection:
        connection.execute("PRAGMA user_version = 9999")


@pytest.mark.parametrize(("fault", "cause"), [(full_disk, "space"), (read_only_home, "Permission denied")])
def test_a_disk_that_takes_no_writes_is_named_and_nothing_is_lost(used, fault, cause):
    before = kept(used)

    with fault(used):
        answers = [used.json(command) for command in [*CHANGES, "settings freshness off"]]

    for status, body in answers:
        error = body.get("error") or body["items"][0]["error"]
        assert (status, error["code"], cause in error["message"]) == (1, "storage", True), error
    assert kept(used) == before
    assert [used.json(command)[0] for command in CHANGES] == [0] * len(CHANGES)


def test_doctor_names_a_read_only_home(used):
    with read_only_home(used):
        report = used.text("doctor")

    assert "is read-only" in report


@pytest.mark.parametrize(
    ("fault", "cause", "remedy"),
    [(corrupt, "not a database", "move it"), (from_a_newer_release, "newer Workbench", "plugins update")],
)
def test_a_database_that_cannot_be_used_is_named_and_left_untouched(used, fault, cause, remedy):
    fault(used)
    before = kept(used, "plugin-data/workbench/*.db")

    for command in CHANGES:
        status, body = used.json(command)
        error = body.get("error") or body["items"][0]["error"]
        assert (status, error["code"], cause in error["message"]) == (1, "storage", True), error
    assert cause in used.text()
    assert remedy in used.text("doctor")
    assert kept(used, "plugin-data/workbench/*.db") == before


def test_moving_a_damaged_database_aside_starts_afresh_with_the_files_that_remain(used):
    corrupt(used)
    used.env.db.path.rename(used.env.db.path.with_name("damaged"))

    assert [entry["text"] for entry in used.ok("memory entries")["items"]] == ["First"]
    assert used.ok("scratch read plan.md --chat chat-1")["content"] == "First"
    assert used.ok("doctor")["problems"] == 0


def damage_table(wb, table):
    """Overwrite the table's first page. The header and all other tables stay sound."""
    page = wb.env.db.value("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    size = wb.env.db.value("PRAGMA page_size")
    wb.app.close()
    with wb.env.db.path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@pytest.mark.logs_faults
@pytest.mark.parametrize("journal_mode", ["wal", "delete"])
@pytest.mark.parametrize(
    ("table", "finder"),
    [
        ("notes", "fresh list"),
        ("notes", "doctor"),
        ("changes", "memory add memory Another"),
        ("confirmations", "fresh add app.ini More"),
    ],
)
def test_once_a_damaged_table_is_found_nothing_is_written_until_the_file_is_restored(
    used, table, finder, journal_mode
):
    used.env.db.query(f"PRAGMA journal_mode = {journal_mode}")
    backup, entries = used.env.db.path.read_bytes(), kept(used)
    damage_table(used, table)

    assert "is damaged" in str(used.json(finder)[1])
    before = kept(used, "plugin-data/workbench/*.db")
    used.app.close()
    for command in CHANGES:
        status, body = used.json(command)
        error = body.get("error") or body["items"][0]["error"]
        assert (status, error["code"], "put back a backup" in error["message"]) == (1, "storage", True), error
    used.hook("pre_llm_call", user_message="Hello", conversation_history=[], platform="cli")
    assert "is damaged" in used.text()
    assert "move it" in used.text("doctor")
    used.app.close()
    assert (kept(used), kept(used, "plugin-data/workbench/*.db")) == (entries, before)

    used.env.db.path.write_bytes(backup)
    assert [used.json(command)[0] for command in CHANGES] == [0] * len(CHANGES)


def test_a_large_database_is_checked_once_a_day(used, monkeypatch):
    monkeypatch.setattr(database, "ALWAYS_CHECKED_BYTES", 0)
    used.ok("memory add memory Second")
    damage_table(used, "confirmations")
    used.ok("memory add memory Third")

    os.utime(used.env.db.path.with_suffix(".checked"), (0, 0))

    assert "is damaged" in used.fails("memory add memory Fourth")["message"]


def test_a_turn_never_checks_the_whole_database(used, monkeypatch):
    checks = []
    monkeypatch.setattr(database, "_run_check", lambda connection, pragma: checks.append(pragma))

    Chat(used).say("Note the ferry.", add("The ferry leaves at 07:12"))
    used.tool("scratchpad", action="write", name="plan.md", content="Second")
    used.tool("freshness_note", action="add", source_path="app.ini", fact="Port 8000")
    assert checks == []

    used.ok("doctor")
    assert checks == ["quick_check"]


def test_a_running_process_notices_that_a_newer_one_has_upgraded_the_database(used):
    used.ok("history")
    from_a_newer_release(used)

    assert "newer Workbench" in used.fails("memory add memory Another")["message"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"model:\n  api_key: [sk-secret\n", "is not valid YAML"),
        (b"- a list\n", "not a mapping"),
        (b"a: \xe9", "UTF-8"),
    ],
)
def test_a_broken_config_is_named_and_nothing_changes(used, content, cause):
    (used.home.path / "config.yaml").write_bytes(content)
    before = kept(used)

    messages = [used.fails(command)["message"] for command in [*CHANGES, "settings freshness off"]]

    for message in [*messages, used.text(), used.text("doctor")]:
        assert cause in message
        assert "sk-secret" not in message
    assert kept(used) == before


@pytest.mark.logs_faults
def test_one_broken_feature_leaves_the_others_working(used):
    used.env.db.execute("ALTER TABLE notes RENAME TO lost")
    used.tool("scratchpad", action="list")
    used.set(scratchpad_rule="every_turn")

    told = used.hook("pre_llm_call", user_message="Hello", conversation_history=[], platform="cli")

    assert "scratchpad" in told["context"]
    summaries = {line["name"]: line["summary"] for line in used.ok("overview")["features"]}
    assert [name for name, summary in summaries.items() if summary == "not working"] == ["freshness"]
    assert "no such table" in used.text("digest")
    assert "no such table" in used.text("doctor")


@pytest.mark.slow
@pytest.mark.host
def test_a_real_chat_goes_on_through_each_fault(used, model):
    path, config = used.env.db.path, used.home.path / "config.yaml"

    def unusable_folder(wb):
        path.parent.rename(path.parent.with_name("aside"))
        path.parent.write_text("not a folder")

    faults = {
        "newer Workbench": from_a_newer_release,
        "not a database": corrupt,
        "workbench": unusable_folder,
    }
    for number, (cause, fault) in enumerate(faults.items()):
        fault(used)
        with Gateway(used.home) as gateway:
            chat = gateway.chat()
            save = call("memory", action="add", target="memory", content=f"Fact {number}")
            model.chat.queue(save, call("scratchpad", action="write", name="b.md", content="x"), "Done.")
            assert chat.say("Remember this.") == "Done."
            saved, drafted = model.chat.last.tool_results
            assert (saved["success"], drafted["error"]["code"]) == (True, "storage")
            assert cause in drafted["error"]["message"]
            if fault is unusable_folder:
                config.write_text(config.read_text() + "\n[broken")
                assert "config.yaml" in chat.slash("/wb memory add memory Another")
                assert chat.say("Still there?") == "OK."
