"""Convert what 0.1.0 noted of proposals, and keep steps as data in trials and in failed compactions."""

import sqlite3
from contextlib import suppress
from pathlib import Path


def migrate(connection: sqlite3.Connection) -> None:
    noted = dict(connection.execute("SELECT record, takes FROM proposal_bases WHERE takes IS NOT NULL"))
    connection.execute("DROP TABLE proposal_bases")
    # The digests of the files of proposals whose skill had changed before history began.
    connection.execute("CREATE TABLE held_proposals (file TEXT PRIMARY KEY) WITHOUT ROWID")
    if noted:
        path = connection.execute("PRAGMA database_list").fetchone()[2]
        held = _held(Path(path).parents[2] if path else None, noted)
        connection.executemany("INSERT INTO held_proposals VALUES (?)", [(file,) for file in held])
    # Only a cache, whose JSON has changed.
    connection.execute("DELETE FROM skill_trials")
    connection.execute("ALTER TABLE previews ADD COLUMN steps TEXT NOT NULL DEFAULT '[]'")


def _held(home: Path | None, noted: dict[str, str]) -> set[str]:
    """0.1.0 had no history of edits to skills. It held back a proposal that overwrote more than it had noted.

    A private copy of a database has no path, and is of the home that is being served.
    """
    from ..host import pending
    from ..host.profiles import current_home

    home = home or current_home()
    files = (pending.read_file("skills", entry.path) for entry in pending.folder_entries(home, "skills"))
    waiting = [file for file in files if file and file.digest in noted]
    held = {file.digest for file in waiting}
    for file in waiting:
        # One that can't be tried stays held: a person can still approve its diff.
        with suppress(Exception):
            from ..inbox.queue import parse
            from ..inbox.skill_trial import Skills
            from ..surfaces.app import App

            with App().for_profile(home) as env:
                overwrites = Skills(env).trial(parse(file)).overwrites
            if overwrites is not None and overwrites <= set(noted[file.digest].split()):
                held.remove(file.digest)
    return held
