"""A draft's file: what may stand in its place, and how its bytes become text."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from ..core.errors import WorkbenchError
from ..core.files import signature_of
from ..core.phrasing import span
from ..text.decoding import decode

MAX_BYTES = 2 * 1024 * 1024


def draft_signature(status: os.stat_result) -> str | None:
    """None for what can't be a draft."""
    if not stat.S_ISREG(status.st_mode) or status.st_size > MAX_BYTES:
        return None
    return signature_of(status)


def scan(folder: Path) -> dict[str, str | None]:
    """The signature of everything in the folder, by name. Links are never followed."""
    found: dict[str, str | None] = {}
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        for entry in entries:
            try:
                # The entry's own status has no inode on Windows.
                found[entry.name] = draft_signature(os.lstat(entry))
            except FileNotFoundError:
                continue
    return found


def load(path: Path) -> tuple[bytes, os.stat_result]:
    """The content and status of a file that can be a draft."""
    status = path.lstat()
    if not stat.S_ISREG(status.st_mode):
        kind = "a symbolic link" if stat.S_ISLNK(status.st_mode) else "not a plain file"
        raise WorkbenchError(
            "forbidden", f"{span(str(path))} is {kind}, so it can't be a draft. Move it away first."
        )
    require_size(path.name, status.st_size)
    return path.read_bytes(), status


def require_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise WorkbenchError(
            "over_limit",
            f"{span(name)} comes to {size:,} bytes, and a draft holds at most 2 MB ({MAX_BYTES:,} bytes). "
            "Shorten it, or keep it as a file outside the scratchpad.",
        )


def text_of(name: str, content: bytes) -> str:
    try:
        return decode(content)
    except UnicodeDecodeError:
        raise WorkbenchError(
            "invalid", f"{span(name)} isn't UTF-8 text. Save it as UTF-8, or restore an earlier version."
        ) from None
