import sqlite3
from contextlib import closing

from dev.harness import Home
from workbench.core.database import MIGRATIONS
from workbench.core.named_values import read_value, write_value
from workbench.host.config import config_value


def test_another_profile_has_its_own_settings_limits_and_database(wb, tmp_path):
    other = Home.create(tmp_path / "other")
    other.configure({"memory.memory_char_limit": 77, "plugins.entries.workbench.settings.scratchpad": False})

    with wb.app.for_profile(other.path, wb.env) as env:
        write_value(env.db, "here", 1)
        assert (env.settings.scratchpad, config_value("memory", "memory_char_limit")) == (False, 77)

    assert wb.env.settings.scratchpad
    assert read_value(wb.env.db, "here") is None


def test_a_profile_opened_read_only_is_neither_migrated_nor_written(wb, tmp_path):
    other = Home.create(tmp_path / "other")
    database = other.path / "plugin-data/workbench/workbench.db"
    database.parent.mkdir(parents=True)
    with closing(sqlite3.connect(database)) as old:
        old.executescript(f"PRAGMA journal_mode = WAL; {MIGRATIONS[0].read_text()} PRAGMA user_version = 1;")
        old.executescript("INSERT INTO marks VALUES ('here', 1)")
    before = database.read_bytes()

    with wb.app.for_profile(other.path, wb.env, read_only=True) as env:
        assert (read_value(env.db, "here"), env.db.query("SELECT * FROM changes")) == (1, [])
        write_value(env.db, "here", 2)

    assert database.read_bytes() == before
    assert list(database.parent.iterdir()) == [database]
