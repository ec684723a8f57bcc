"""Which files are read, and when."""

import os
import sqlite3
import threading
import time

import pytest

from dev.harness import wait_until
from workbench.freshness.sources import check, reading
from workbench.freshness.sources.keys import json_file


@pytest.mark.parametrize(
    "name",
    [
        *(
            ".env",
            ".env.example.local",
            "api/.env.local",
            "prod.env",
            ".ENV",
            "credentials.json",
            "gcp-credentials.json",
            ".netrc",
        ),
        *(".ssh/config", ".aws/config", "id_ed25519", "tls/server.key", "cert.pem", "k8s/secrets.yaml"),
        *("auth.json", ".git/config", "client_secret_12.json", "server.key.bak", "api_key.txt"),
    ],
)
def test_a_file_that_looks_like_credentials_is_never_opened(wb, project, opened, name):
    project.write(name, "x")

    error = wb.fails("fresh add", name, "Fact")

    assert (error["code"], opened) == ("forbidden", [])
    assert "credentials" in error["message"]


@pytest.mark.parametrize(
    "name", ["env.py", "auth.py", "secrets.py", "keyboard.json", "tokenizer.json", "é 文.md", ".env.example"]
)
def test_an_ordinary_name_is_accepted(project, name):
    assert project.note(name, "x")["status"] == "FRESH"


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("link.cfg", "forbidden"),
        ("linked/app.cfg", "forbidden"),
        ("linked/../real/app.cfg", "forbidden"),
        ("../outside.cfg", "forbidden"),
        ("real/../../outside.cfg", "forbidden"),
        ("real", "invalid"),
        (".", "invalid"),
        ("pipe", "invalid"),
        ("absent.cfg", "not_found"),
        ("real/app.cfg/below", "not_found"),
        ("x" * 300, "invalid"),
        ("huge.bin", "over_limit"),
    ],
)
def test_only_a_regular_file_inside_the_workspace_is_a_source(wb, project, path, code):
    real = project.write("real/app.cfg", "port = 8000\n")
    project.write("../outside.cfg", "x")
    (project.root / "link.cfg").symlink_to(real)
    (project.root / "linked").symlink_to(real.parent)
    os.mkfifo(project.root / "pipe")
    os.truncate(project.write("huge.bin", ""), 16 * 2**20 + 1)

    assert wb.fails("fresh add", path, "Fact")["code"] == code
    assert wb.ok("fresh add real/../real/app.cfg Fact")["source_path"] == "real/app.cfg"


@pytest.mark.parametrize("replaced", ["api/app.cfg", "api", "."])
def test_a_link_that_appears_later_is_not_followed(wb, project, opened, tmp_path, replaced):
    note = project.note("api/app.cfg", "port = 8000\n")
    opened.clear()
    path = project.root / replaced
    path.rename(tmp_path / "moved")
    path.symlink_to(tmp_path / "moved")

    assert (project.now(note)["status"], opened) == ("UNKNOWN", [])
    assert "symlink" in project.now(note)["reason"]


@pytest.mark.parametrize("swap", [os.mkfifo, lambda path: path.symlink_to("other.cfg")])
def test_a_file_that_is_swapped_as_it_is_opened_is_not_read(project, monkeypatch, swap):
    note = project.note("app.cfg", "port = 8000\n")
    project.write("other.cfg", "port = 8000\n")
    path, real_open = project.write("app.cfg", "port = 8000\n"), os.open

    def swap_then_open(name, *args, **options):
        if name == str(path):
            path.unlink()
            swap(path)
        return real_open(name, *args, **options)

    monkeypatch.setattr(os, "open", swap_then_open)

    assert project.now(note)["status"] == "UNKNOWN"


def test_a_pipe_does_not_hang_a_turn(project, chat):
    project.note("app.cfg", "port = 8000\n")
    (project.root / "app.cfg").unlink()
    os.mkfifo(project.root / "app.cfg")

    assert chat.told() == ["#1=UNKNOWN"]


def test_a_turn_over_unchanged_files_reads_none_even_in_a_new_process(wb, project, chat, opened):
    project.note("app.cfg", "port = 8000\n")
    project.after(project.note("other.cfg", "a"), "b")
    wb.wait(5)
    chat.say()
    opened.clear()
    wb.app.close()
    wb.app = type(wb.app)()

    assert (chat.say(), opened) == ([], [])
    wb.ok("fresh check 1")
    assert opened == ["app.cfg"]


def test_an_edit_that_keeps_size_and_date_is_caught(wb, project, chat):
    wb.wait(5)
    project.note("app.cfg", "port = 8000\n")
    path = project.root / "app.cfg"
    before = path.stat()
    while path.stat().st_ctime_ns == before.st_ctime_ns:
        path.write_text("port = 9000\n")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    assert chat.told() == ["#1=STALE"]


def test_an_edit_within_one_tick_of_a_coarse_clock_is_caught(wb, project, chat, monkeypatch):
    tick, real_lstat = (int(time.time()) + 1) * 10**9, os.lstat

    def coarse(path, **options):
        status = real_lstat(path, **options)
        return os.stat_result(status, {"st_mtime_ns": tick, "st_ctime_ns": tick})

    monkeypatch.setattr(reading.os, "lstat", coarse)
    monkeypatch.setattr(time, "time", lambda: tick / 1e9 + 1.5)
    project.note("app.cfg", "port = 8000\n")
    assert chat.told() == []

    project.write("app.cfg", "port = 9000\n")

    assert chat.told() == ["#1=STALE"]


def test_a_file_with_many_notes_is_read_and_parsed_once(project, chat, opened, monkeypatch):
    for key in "abc":
        project.note("app.json", '{"a": 1, "b": 2, "c": 3}', "--key", key)
    project.write("app.json", '{"a": 1, "b": 0, "c": 3}')
    parsed, parse = [], json_file.Parsed
    monkeypatch.setattr(json_file, "Parsed", lambda text: parsed.append(text) or parse(text))
    opened.clear()

    assert chat.told() == ["#2=STALE"]
    assert (opened, len(parsed)) == (["app.json"], 1)


def test_a_source_that_the_check_did_not_get_to_is_no_news(wb, project, chat, monkeypatch):
    for name in "ab":
        project.note(name, "port = 8000\n")
    project.write("a", "changed")
    assert chat.told() == ["#1=STALE"]
    project.write("b", "changed")

    with monkeypatch.context() as hurried:
        hurried.setattr(check, "TURN_BUDGET_SECONDS", 0)
        hurried.setattr(check, "COMMAND_BUDGET_SECONDS", 0)
        assert chat.say("Which port?") == []
        assert {note["reason"] for note in wb.ok("fresh list")["items"]} == {"the check ran out of time"}
        assert "Note #" not in wb.text()

    assert chat.told() == ["#2=STALE"]


def test_a_turn_does_not_wait_for_a_slow_parse_and_a_later_one_has_its_result(wb, project, chat, monkeypatch):
    project.note("app.json", '{"a": 1}', "--key", "a")
    project.write("app.json", '{"a": 2}')
    wb.wait(5)
    finished, parse = threading.Event(), json_file.Parsed
    monkeypatch.setattr(json_file, "Parsed", lambda text: finished.wait(30) and parse(text))

    assert chat.say() == []

    finished.set()
    wait_until(lambda: wb.env.db.value("SELECT status FROM sources") == "STALE")
    finished.clear()
    assert chat.say()[0].endswith("again before relying on it.")
    finished.set()


def test_a_warning_is_given_even_if_it_cannot_be_saved(wb, project, chat, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    project.note("app.cfg", "port = 8000\n")
    project.write("app.cfg", "port = 9000\n")
    monkeypatch.setattr(wb.env.db, "execute_many", full)

    assert chat.told() == ["#1=STALE"]


def test_files_on_a_remote_backend_are_not_checked(wb, project, chat):
    note = project.note("app.cfg", "port = 8000\n")
    wb.home.configure({"terminal.backend": "ssh"})

    assert "on the ssh backend" in wb.fails("fresh add /srv/app.cfg Another")["message"]
    assert "on the ssh backend" in wb.fails("fresh confirm 1")["message"]
    assert chat.told() == ["#1=UNKNOWN"]
    assert "on the ssh backend" in project.now(note)["reason"]
    wb.home.configure({"terminal.backend": "docker", "terminal.docker_mount_cwd_to_workspace": True})
    assert chat.told() == ["#1=FRESH"]
