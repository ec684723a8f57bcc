import shutil

from tests.journal.keeping import add_job, database_bytes, fates, follow, history, overview
from tests.journal.steering import agent_puts, in_shell, put_file, steering


def test_a_script_names_its_jobs_and_a_job_its_script(wb):
    script = put_file(wb, "scripts/daily/report.sh", "echo Report\r\n")
    script.chmod(0o750)
    history(wb)
    add_job("nightly", script="daily/report.sh")
    agent_puts(wb, "scripts/daily/report.sh", "echo Other\n")
    agent_puts(wb, "scripts/try.py", "print(1)\n")

    assert sorted(change["summary"] for change in history(wb)) == [
        "created the cron job `nightly` (with the script `daily/report.sh`)",
        "created the script `try.py`",
        "edited the script `daily/report.sh` (run by the cron job `nightly`)",
    ]
    [item] = steering(wb)
    follow(wb, item)
    assert (script.read_bytes(), script.stat().st_mode & 0o777) == (b"echo Report\r\n", 0o750)
    assert steering(wb) == []


def test_what_a_script_writes_beside_itself_is_no_change_but_comes_back_with_it(wb):
    put_file(wb, "scripts/report.py", "print('Report')\n")
    put_file(wb, "scripts/keys/token.json", '{"token": "opensesame"}')
    history(wb)
    state = put_file(wb, "scripts/state.json", '{"runs": 2}')
    put_file(wb, "scripts/__pycache__/report.pyc", "")
    assert history(wb) == []
    shutil.rmtree(wb.home.path / "scripts")

    notes = follow(wb, overview(wb)[0])["notes"]

    assert state.read_text() == '{"runs": 2}'
    assert "looks like credentials" in notes[0]
    assert b"opensesame" not in database_bytes(wb)


def test_scripts_that_are_linked_from_elsewhere_are_put_back_there(wb, tmp_path):
    (tmp_path / "dotfiles").mkdir()
    (wb.home.path / "scripts").symlink_to(tmp_path / "dotfiles")
    put_file(wb, "scripts/report.py", "print('Report')\n")
    agent_puts(wb, "scripts/report.py", "")

    wb.ok("rewind --chat chat-1 --yes")

    assert (tmp_path / "dotfiles" / "report.py").read_text() == "print('Report')\n"


def test_a_plugin_comes_changes_and_goes_without_a_copy(wb):
    agent_puts(wb, "plugins/relay/__init__.py", "WORD = 'opensesame'\n")
    assert [item["text"] for item in steering(wb)] == ["The agent created the plugin `relay`"]
    assert "hermes plugins disable relay" in wb.fails("undo")["message"]
    assert "hermes plugins disable relay" in wb.ok("rewind --to 0 --yes")["notes"][0]
    put_file(wb, "plugins/relay/__init__.py", "WORD = 'closesesam'\n")
    history(wb)
    shutil.rmtree(wb.home.path / "plugins" / "relay")

    assert [(c["actor"], c["summary"], c["undo"]) for c in history(wb)] == [
        ("agent", "created the plugin `relay`", None),
        ("outside", "edited the plugin `relay`", None),
        ("outside", "deleted the plugin `relay`", None),
    ]
    assert not [item for item in overview(wb) if "relay" in item["text"]]
    assert b"sesam" not in database_bytes(wb)


def test_a_plugins_bytecode_and_data_are_no_change(wb):
    code = put_file(wb, "plugins/workbench/extra.py", "")
    history(wb)
    for name in ("__pycache__/extra.cpython-311.pyc", "state.json", "notes.db-wal", ".git/FETCH_HEAD"):
        put_file(wb, f"plugins/workbench/{name}", "new")
    code.touch()

    assert history(wb) == []


def test_hermes_own_commands_in_the_shell_are_the_agents(wb):
    in_shell(
        wb, lambda: put_file(wb, "plugins/relay/plugin.yaml", "name: relay"), "hermes plugins install relay"
    )

    assert [(c["actor"], fates(c)) for c in history(wb)] == [("agent", [("relay", "created")])]


def test_a_key_in_a_script_reaches_no_model_and_a_purge_names_the_script(wb):
    history(wb)
    put_file(wb, "scripts/daily/report.py", "PASSWORD = 'tulip-4471'\nprint('Report')\n")

    for command in ("show 1", "history --net --since 1d", "search report", "history"):
        assert "report.py" in (answer := wb.ask(command))
        assert "tulip" not in answer, command

    assert "report.py` holds it" in " ".join(wb.ok("purge tulip-4471 --yes")["elsewhere"])
    assert b"tulip-4471" not in database_bytes(wb)
