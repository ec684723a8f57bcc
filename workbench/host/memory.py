"""Hermes' two memory stores: their files, limits, content scan and lock."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal

from ..core.errors import WorkbenchError
from ..core.files import is_behind_broken_link
from ..core.phrasing import span
from ..text.decoding import decode, plain
from .abilities import Ability, require
from .config import config_value

Target = Literal["memory", "user"]
TARGETS: tuple[Target, ...] = ("memory", "user")
FILE_NAMES: dict[Target, str] = {"memory": "MEMORY.md", "user": "USER.md"}
DEFAULT_LIMITS: dict[Target, int] = {"memory": 2200, "user": 1375}
DELIMITER = "\n§\n"
CHARACTERS_PER_TOKEN = 2.75
MAX_FILE_BYTES = 4_000_000


def path_of(home: Path, target: Target) -> Path:
    return home / "memories" / FILE_NAMES[target]


def read_entries(home: Path, target: Target) -> list[str]:
    """A missing file is an empty store. An unreadable one is an error, though Hermes may call it empty."""
    path = path_of(home, target)
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise WorkbenchError(
                "over_limit", f"{span(str(path))} is over {MAX_FILE_BYTES:,} bytes. Shorten it in an editor."
            )
        text = plain(decode(path.read_bytes()))
    except FileNotFoundError:
        if is_behind_broken_link(path):
            raise WorkbenchError(
                "unavailable",
                f"{span(str(path))} is behind a link that leads nowhere. Connect its drive, or mend it.",
            ) from None
        return []
    except UnicodeDecodeError:
        text = None
    # Reject many NULs too: UTF-16 without a byte order mark can be valid UTF-8, with a NUL beside every
    # letter.
    if text is None or 4 * text.count("\0") > len(text):
        raise WorkbenchError(
            "invalid",
            f"{span(str(path))} is not UTF-8 text. Save it with the UTF-8 encoding, then try again.",
        )
    return parse_entries(text)


def readable_stores(home: Path) -> dict[Target, list[str]]:
    """An unreadable store is left out: it has not been emptied."""
    stores = {}
    for target in TARGETS:
        with suppress(WorkbenchError, OSError):
            stores[target] = read_entries(home, target)
    return stores


def parse_entries(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, text.split(DELIMITER)))))


def clean_entry(text: str) -> str:
    """Text as a store would hold it. Refuses what would not read back as one entry."""
    entry = plain(text).strip()
    if not entry:
        raise WorkbenchError("invalid", "An entry can't be empty. Give it some text.")
    if "§" in entry.split("\n"):
        raise WorkbenchError(
            "invalid", "A line holding only `§` separates entries. Leave it out, or add each part by itself."
        )
    return entry


def separator_warning(entry: str) -> str | None:
    if not any(line.strip() == "§" for line in entry.split("\n")):
        return None
    return (
        "Hermes reads this as one entry: a `§` line separates two only with no space beside it and a line "
        "before and after it. Mend that line in an editor."
    )


def entry_id(target: Target, text: str) -> str:
    return hashlib.sha256(f"{target}\n{text}".encode(errors="replace")).hexdigest()[:8]


def size_of(entries: Sequence[str]) -> int:
    """The characters that Hermes counts against the limit, separators included."""
    return len(DELIMITER.join(entries))


def tokens_of(characters: int) -> int:
    return round(characters / CHARACTERS_PER_TOKEN)


def limit_of(target: Target) -> int:
    try:
        return int(config_value("memory", f"{target}_char_limit", default=DEFAULT_LIMITS[target]))
    except (TypeError, ValueError, OverflowError):
        return DEFAULT_LIMITS[target]


def is_enabled(target: Target) -> bool:
    from utils import is_truthy_value

    key = "user_profile_enabled" if target == "user" else "memory_enabled"
    return bool(is_truthy_value(config_value("memory", key), default=True))


def scan(text: str) -> str | None:
    """Why Hermes' content scan refuses the text, if it does."""
    from tools.threat_patterns import first_threat_message

    require(Ability.SCAN_TEXT)
    refusal: str | None = first_threat_message(text, scope="strict")
    return refusal


def store_lock(home: Path, target: Target) -> AbstractContextManager[None]:
    """Hermes' own lock on a store. It is not re-entrant: while holding it, write with `unlocked_store`."""
    from tools.memory_tool import MemoryStore

    require(Ability.WRITE_MEMORY)
    lock: AbstractContextManager[None] = MemoryStore._file_lock(path_of(home, target))
    return lock


def unlocked_store() -> Any:
    """A MemoryStore of the current home for a caller that holds `store_lock`.

    Use one per operation: from its fourth failure on, a store hides the cause.
    """
    store = _unlocked_class()(limit_of("memory"), limit_of("user"))
    store.memory_enabled, store.user_profile_enabled = is_enabled("memory"), is_enabled("user")
    return store


@cache
def _unlocked_class() -> Any:
    from tools.memory_tool import MemoryStore

    @contextmanager
    def already_held(path: Path) -> Iterator[None]:
        yield

    return type("UnlockedStore", (MemoryStore,), {"_file_lock": staticmethod(already_held)})
