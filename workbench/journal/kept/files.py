"""A kept thing that is a file: reading it to the byte, and putting it back."""

import os
import stat
import time
from pathlib import Path

from ...core.files import settled_signature, when_free, write_atomically
from ...text.credentials import CREDENTIALS
from ...text.decoding import as_text
from ...text.diff import merge_lines
from .things import Found, Thing, Version, changed_meanwhile, digest_of

MAX_FILE_BYTES = 5_000_000


def read_file(
    thing: Thing, path: Path, *, follow_link: bool, keep: bool = True, credentials: bool = False
) -> Found:
    status = path.stat() if follow_link else path.lstat()
    if stat.S_ISLNK(status.st_mode):
        version = Version.of(os.fsencode(path.readlink()), status.st_mode)
    elif not stat.S_ISREG(status.st_mode):
        raise OSError(f"{path} is not a plain file")
    elif status.st_size > MAX_FILE_BYTES or (holds_credentials(thing.path) and not credentials):
        # Never opened. Its size and date survive a move, and tell when it changes.
        version = Version(f"size-{status.st_size}-{status.st_mtime_ns}", status.st_mode)
    else:
        content = path.read_bytes()
        version = Version(digest_of(content), status.st_mode, content if keep else None)
    return Found(thing, version, settled_signature(status, time.time()) or "")


def holds_credentials(path: str) -> bool:
    return bool(CREDENTIALS.search(path.lower()))


def require_version(thing: Thing, path: Path, expected: Version | None, *, follow_link: bool) -> None:
    try:
        found = read_file(thing, path, follow_link=follow_link).version
    except (FileNotFoundError, NotADirectoryError):
        found = None
    if found != expected:
        raise changed_meanwhile(thing)


def write_file(path: Path, version: Version | None, *, follow_link: bool) -> None:
    """Give the file this version, atomically, or remove it."""
    if version is None:
        when_free(lambda: path.unlink(missing_ok=True), path)
    elif version.content is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        if version.is_link:
            path.unlink(missing_ok=True)
            path.symlink_to(os.fsdecode(version.content))
        else:
            real = path.resolve() if follow_link else path
            write_atomically(real, version.content, stat.S_IMODE(version.mode))


def merge_text(base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    if any(as_text(content) is None for content in (base, ours, theirs)):
        return None
    merged = merge_lines(base, ours, theirs)
    return None if merged.overlaps else merged.content
