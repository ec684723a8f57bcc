"""A draft's file: its place and name, what may stand there, and how its bytes become text.

A name must mean the same plain file on Linux, macOS and Windows.
"""

import hashlib
import os
import re
import stat
import unicodedata
from contextlib import suppress
from pathlib import Path

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.files import signature_of
from ..core.phrasing import span
from ..text.decoding import decode

MAX_NAME_BYTES = 128
HASHED_FOLDER = r"chat\.[0-9a-f]{24}"
DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
MAX_BYTES = 2 * 1024 * 1024


def drafts_root(env: Env) -> Path:
    return env.data / "drafts"


def folder_of(env: Env, chat: str) -> Path:
    return drafts_root(env) / folder_name(chat)


def name_fault(name: str) -> str | None:
    if "/" in name or "\\" in name or name in {".", ".."}:
        return "is a path"
    if not name.isprintable():
        return "holds an invisible character"
    if odd := re.search('[<>:"|?*`]', name):
        return f"holds {span(odd[0])}, which not every system allows in a file name"
    # This also keeps editors' swap, lock and backup files from counting as drafts.
    if name[0] in ".-~# ":
        return f"starts with {name[0]!r}"
    if name[-1] in ".~ ":
        return f"ends with {name[-1]!r}"
    if DEVICE.match(name):
        return "is reserved on Windows"
    if len(name.encode()) > MAX_NAME_BYTES:
        return f"is longer than {MAX_NAME_BYTES} bytes"
    return None


def require_plain(name: str) -> None:
    if fault := name_fault(name):
        raise WorkbenchError(
            "invalid", f"The name {span(name, 60)} {fault}. Give a plain file name, such as `main.py`."
        )


def composed(name: str) -> str:
    """Normalise to NFC, since an accented letter can be stored as one character or as two."""
    return unicodedata.normalize("NFC", name)


def collide(name: str, other: str) -> bool:
    return composed(name.casefold()) == composed(other.casefold())


def folder_name(chat: str) -> str:
    """The chat's id where that is safe everywhere. An API client may choose any id."""
    if re.fullmatch(rf"[a-z0-9_-]{{1,64}}|{HASHED_FOLDER}", chat) and not DEVICE.match(chat):
        return chat
    return "chat." + hashlib.sha256(chat.encode()).hexdigest()[:24]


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
                # Use `lstat`, because `DirEntry.stat` gives no inode on Windows.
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
