"""What history has only now begun to see is no change in a home that an earlier release wrote."""

import shutil
import sqlite3
from contextlib import closing
from importlib import import_module

from tests.journal.keeping import history, skill_files

AS_IT_WAS = """
ALTER TABLE known_things DROP COLUMN link;
ALTER TABLE change_things DROP COLUMN before_link;
ALTER TABLE change_things DROP COLUMN after_link;
ALTER TABLE change_things DROP COLUMN made_at;
DELETE FROM known_things WHERE place = 'skills' OR name = 'venv' OR kind = 'skill_pins';
DELETE FROM baselines WHERE place = 'skills/.usage.json';
DELETE FROM marks WHERE name GLOB 'leads_to:*' OR name GLOB 'fingerprint:*';
UPDATE known_things SET signature = '';
"""


def test_links_modes_pins_and_files_that_went_unseen_are_no_change_and_an_old_edit_goes_back(wb, shelf, soul):
    tokens = (
        shelf.put("brand", files={"design-token.json": '{"color": "red"}'}, pinned=True) / "design-token.json"
    )
    shelf.put("venv")
    for path in (soul, shelf.root):
        path.symlink_to(path.rename(wb.home.workspace / path.name))
    before, files = soul.read_text(), skill_files(wb)
    history(wb)
    soul.write_text("New")
    history(wb)
    (shelf.root / "brand" / "SKILL.md").chmod(0o600)
    wb.app.close()
    with closing(sqlite3.connect(wb.env.db.path)) as database:
        database.executescript(AS_IT_WAS)
        unread = f"size-{tokens.stat().st_size}-{tokens.stat().st_mtime_ns}"
        database.execute("UPDATE known_things SET digest = ? WHERE place LIKE '%token.json'", (unread,))
        import_module("workbench.migrations.019_links_and_dates").migrate(database)
        database.commit()

    assert len(history(wb)) == 1
    wb.ok("undo 1")
    assert (soul.read_text(), soul.is_symlink()) == (before, True)
    for name in ("brand", "venv"):
        shutil.rmtree(shelf.root / name)
    wb.ok("undo")
    assert skill_files(wb) == files
