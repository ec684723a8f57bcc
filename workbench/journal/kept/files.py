"""A kept thing that is a file: reading it to the byte, and putting it back."""

import os
import stat
import time
from pathlib import Path

from ...core.files import retry_if_in_use, settled_signature, signature_of, write_atomically
from ...text.credentials import holds_credentials, is_credentials_path
from ...text.decoding import as_text
from ...text.diff import merge_lines
from .places import spelled, unspelled
from .things import UNREAD, Found, Thing, Version, changed_meanwhile, digest_of

MAX_FILE_BYTES = 5_000_000


def read_file(
    thing: Thing, path: Path, *, follow_link: bool, keep: bool = True, credentials: bool = False
) -> Found:
    status, link, content = path.lstat(), "", None
    signature = settled_signature(status, time.time()) or ""
    if stat.S_ISLNK(status.st_mode):
        if not follow_link:
            return Found(thing, Version.of(os.fsencode(path.readlink()), status.st_mode), signature)
        status, link = path.stat(), target_of(path)
        behind = settled_signature(status, time.time())
        signature = f"{behind} {signature}" if signature and behind else ""
    if not stat.S_ISREG(status.st_mode):
        raise OSError(f"{path} is not a plain file")
    if status.st_size <= MAX_FILE_BYTES and (credentials or not is_credentials_path(thing.path)):
        content = path.read_bytes()
    is_private = not credentials and holds_credentials(thing.path, content)
    if content is None or (is_private and holds_credentials(thing.path)):
        # Identify the file by size and mtime. They survive a move and show an edit, and unlike a hash can't
        # confirm a guessed secret.
        digest, content = f"{UNREAD}{status.st_size}-{status.st_mtime_ns}", None
    else:
        digest = digest_of(content)
    return Found(
        thing, Version(digest, status.st_mode, content if keep and not is_private else None, link), signature
    )


def signature_through(path: Path) -> str:
    """For a file that is read through a link, if it is one. Raises OSError."""
    own = signature_of(status := path.lstat())
    return f"{signature_of(path.stat())} {own}" if stat.S_ISLNK(status.st_mode) else own


def target_of(link: Path) -> str:
    return spelled(os.readlink(link))  # noqa: PTH115 - as it was typed


def version_at(thing: Thing, path: Path, *, follow_link: bool) -> Version | None:
    try:
        return (
            None
            if path.is_dir() and not path.is_symlink()
            else read_file(thing, path, follow_link=follow_link).version
        )
    except (FileNotFoundError, NotADirectoryError):
        return None


def replace_file(
    thing: Thing, path: Path, old: Version | None, new: Version | None, *, follow_link: bool = False
) -> None:
    """Change the file from `old` to `new`, atomically. A file of which history has no copy is left alone."""
    found = version_at(thing, path, follow_link=follow_link)
    # Already written, as happens when two links lead to the same file.
    if found == new:
        return
    if found != old:
        raise changed_meanwhile(thing)
    if old and new and (old.digest, old.link) == (new.digest, new.link) and not (old.is_link or new.is_link):
        path.chmod(stat.S_IMODE(new.mode))
    elif old and old.content is None:
        return
    elif new is None:
        retry_if_in_use(path.unlink, path)
    elif new.content is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not old:
            _remove_empty_folders(path)
        if new.is_link:
            _put_link(path, os.fsdecode(new.content))
        elif new.link and new.link != (old and old.link):
            _put_link(path, unspelled(new.link))
        else:
            write_atomically(path.resolve() if new.link else path, new.content, stat.S_IMODE(new.mode))


def merge_text(base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    if any(as_text(content) is None for content in (base, ours, theirs)):
        return None
    merged = merge_lines(base, ours, theirs)
    return None if merged.overlaps else merged.content


def _put_link(path: Path, target: str) -> None:
    temporary = path.with_name(f".wb-{os.urandom(4).hex()}.tmp")
    temporary.symlink_to(target)
    try:
        retry_if_in_use(lambda: temporary.replace(path), path)
    finally:
        temporary.unlink(missing_ok=True)


def _remove_empty_folders(path: Path) -> None:
    for folder, _, _ in os.walk(path, topdown=False):
        Path(folder).rmdir()
