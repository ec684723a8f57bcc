"""The version of a thing of which no copy may be kept. It tells that the thing changed, and nothing more."""

import hmac
import os
from pathlib import Path

from ...core.env import data_folder
from ...core.files import write_atomically
from .things import PRIVATE, Version

# Not in the database, where it would let a reader try every short password against a digest.
KEY_FILE = "digests.key"


def private_version(home: Path, content: bytes) -> Version:
    """The caller holds the journal's lock."""
    path = data_folder(home) / KEY_FILE
    if not path.exists():
        write_atomically(path, os.urandom(32))
    return Version(PRIVATE + hmac.digest(path.read_bytes(), content, "sha256")[:16].hex())
