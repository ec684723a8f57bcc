"""Makes a link's target part of a version, and gives each thing of a change its own date.

History now also sees modes, a linked skills folder, skills named like a folder of dependencies, and files
that it took for credentials. They are noted here as they are, or the next sync would record them as changes.
"""

from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from ..core.database import run_script

COLUMNS = """
ALTER TABLE known_things ADD COLUMN link TEXT NOT NULL DEFAULT '';
ALTER TABLE change_things ADD COLUMN before_link TEXT;
ALTER TABLE change_things ADD COLUMN after_link TEXT;
ALTER TABLE change_things ADD COLUMN made_at REAL;
INSERT INTO marks SELECT 'oldest_change', id FROM changes WHERE id > 1 AND id = (SELECT min(id) FROM changes);
"""
FORMERLY_LEFT_OUT = {"venv", "node_modules", "site-packages"}
ROOTS = (
    "SELECT place FROM baselines WHERE readable AND (place = 'skills' OR place GLOB '/*' "
    "OR place GLOB '?:/*') ORDER BY place != 'skills'"
)


def migrate(connection: Connection) -> None:
    run_script(connection, COLUMNS)
    file = connection.execute("PRAGMA database_list").fetchone()[2]
    known = {row[0]: row[1] for row in connection.execute("SELECT place, digest FROM known_things")}
    if not (file and connection.execute("SELECT 1 FROM baselines").fetchone()):
        return
    from ..journal.kept import files, places, skills

    home, roots = Path(file).parents[2], [row[0] for row in connection.execute(ROOTS)]
    inventory = skills.inventory_of(home, roots, roots)
    for place, digest in known.items():
        path = places.path_of(home, place)
        is_followed = path.name in ("SOUL.md", "SKILL.md")
        with suppress(OSError):
            sql = "UPDATE known_things SET mode = ?1 WHERE place = ?2 AND mode >> 12 = ?1 >> 12"
            connection.execute(sql, (path.stat(follow_symlinks=is_followed).st_mode, place))
        if is_followed and path.is_symlink():
            link = files.target_of(path)
            connection.execute("UPDATE known_things SET link = ? WHERE place = ?", (link, place))
            sql = "UPDATE change_things SET before_link = ?1, after_link = ?1 WHERE place = ?2"
            connection.execute(sql, (link, place))
        elif digest.startswith("size-") and place in inventory.signatures:
            with suppress(OSError):
                status, version = path.stat(), inventory.read(place).version
                if digest == f"size-{status.st_size}-{status.st_mtime_ns}" != version.digest:
                    _give_a_copy(connection, path.name, digest, version.digest, version.content)
    for place in inventory.signatures.keys() - known.keys():
        if place in roots or FORMERLY_LEFT_OUT.intersection(place.split("/")):
            with suppress(OSError):
                thing, version, _ = inventory.read(place)
                connection.execute(
                    "INSERT INTO known_things VALUES (?, 'skills', ?, ?, ?, ?, '', ?)",
                    (place, thing.name, thing.folder, version.digest, version.mode, version.link),
                )
                _keep(connection, version.digest, version.content)


def _give_a_copy(connection: Connection, name: str, old: str, new: str, content: bytes | None) -> None:
    _keep(connection, new, content)
    for table, column in (
        ("known_things", "digest"),
        ("change_things", "before"),
        ("change_things", "after"),
    ):
        sql = f"UPDATE {table} SET {column} = ?1 WHERE {column} = ?2 AND substr(place, -length(?3)) = ?3"
        connection.execute(sql, (new, old, name))


def _keep(connection: Connection, digest: str, content: bytes | None) -> None:
    if content is not None:
        connection.execute("INSERT OR IGNORE INTO file_copies VALUES (?, ?, 0)", (digest, content))
