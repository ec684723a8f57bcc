"""Which names a draft may have: those that mean the same plain file on Linux, macOS and Windows."""

import hashlib
import re
import unicodedata

from ..core.errors import WorkbenchError
from ..core.phrasing import span

MAX_NAME_BYTES = 128
HASHED_FOLDER = r"chat\.[0-9a-f]{24}"
DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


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
    """Keyboards and file systems spell an accent as one character or as two."""
    return unicodedata.normalize("NFC", name)


def collide(name: str, other: str) -> bool:
    return composed(name.casefold()) == composed(other.casefold())


def folder_name(chat: str) -> str:
    """The chat's id where that is safe everywhere. An API client may choose any id."""
    if re.fullmatch(rf"[a-z0-9_-]{{1,64}}|{HASHED_FOLDER}", chat) and not DEVICE.match(chat):
        return chat
    return "chat." + hashlib.sha256(chat.encode()).hexdigest()[:24]
