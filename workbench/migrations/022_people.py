"""Changes and archived facts record whose chat they came from, and a token records who holds it.

What is there already goes to the person of its chat where Hermes still knows that, and else to the owners.
"""

import hashlib
import json
from pathlib import Path
from sqlite3 import Connection

TABLES = ("changes", "archived_facts")
# The archive's facts as history has them, which an undo or a rewind can bring back.
VERSIONS = """
SELECT digest, content FROM file_copies WHERE NOT purged AND digest IN (
    SELECT before FROM change_things WHERE kind = 'archive'
    UNION SELECT after FROM change_things WHERE kind = 'archive'
)
"""


def migrate(connection: Connection) -> None:
    connection.execute("ALTER TABLE confirmations ADD COLUMN holder TEXT NOT NULL DEFAULT ''")
    for table in TABLES:
        connection.execute(f"ALTER TABLE {table} ADD COLUMN person TEXT")
        connection.execute(f"ALTER TABLE {table} ADD COLUMN group_chat TEXT")
    versions = {digest: json.loads(content) for digest, content in connection.execute(VERSIONS)}
    chats = {row[0] for table in TABLES for row in connection.execute(f"SELECT DISTINCT chat FROM {table}")}
    chats |= {fact["chat"] for fact in versions.values()}
    file = connection.execute("PRAGMA database_list").fetchone()[2]
    # A read-only copy has no file, and only the owner's panel reads one.
    if not (file and chats - {None}):
        return
    from ..host.people import speakers_of

    speakers = speakers_of(Path(file).parents[2], chats - {None})
    connection.create_function("speaker", 2, lambda chat, field: speakers.get(chat, (None, None))[field])
    for table in TABLES if speakers else ():
        connection.execute(f"UPDATE {table} SET person = speaker(chat, 0), group_chat = speaker(chat, 1)")
    for digest, fact in versions.items():
        if speaker := speakers.get(fact["chat"]):
            named = {field: value for field, value in speaker._asdict().items() if value}
            _replace_version(connection, digest, json.dumps(fact | named, ensure_ascii=False).encode())


def _replace_version(connection: Connection, digest: str, content: bytes) -> None:
    new = hashlib.sha256(content).hexdigest()
    connection.execute(
        "UPDATE file_copies SET digest = ?, content = ? WHERE digest = ?", (new, content, digest)
    )
    for side in ("before", "after"):
        connection.execute(f"UPDATE change_things SET {side} = ? WHERE {side} = ?", (new, digest))
