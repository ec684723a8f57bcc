"""The version of a thing of which no copy may be kept. It tells that the thing changed, and nothing more."""

import hmac
import os
from pathlib import Path

from ...core.env import data_folder
from ...core.files import signature_of, write_atomically
from .things import PRIVATE, Version

# The HMAC key is kept outside the database, or a reader of that could brute-force short passwords from their
# digests.
KEY_FILE = "digests.key"


def ensure_key(home: Path) -> str:
    """Returns a digest that tells this key from another. The caller holds the journal's lock."""
    if not (path := data_folder(home) / KEY_FILE).exists():
        write_atomically(path, os.urandom(32).hex().encode())
    return private_version(home, b"").digest


def key_signature(home: Path) -> str:
    """For an inventory, so that a sync notices a key that has gone or is another."""
    try:
        return signature_of((data_folder(home) / KEY_FILE).stat())
    except OSError:
        return ""


def private_version(home: Path, content: bytes) -> Version:
    try:
        key = (data_folder(home) / KEY_FILE).read_bytes()
    except FileNotFoundError:
        # A read-only profile may have no key yet. A throwaway one will do, since nothing is saved there.
        key = os.urandom(32)
    return Version(PRIVATE + hmac.digest(key, content, "sha256")[:16].hex())
