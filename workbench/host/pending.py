"""The files in which Hermes stages a write until someone approves it."""

import hashlib
import json
import os
import stat
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ..core.phrasing import printable
from ..text.decoding import decode
from .config import config_value

Subsystem = Literal["memory", "skills"]
SUBSYSTEMS: tuple[Subsystem, ...] = ("memory", "skills")
MAX_FILE_BYTES = 16_000_000
# The words that Hermes takes for turning write approval on.
APPROVAL_ON = {"on", "true", "yes", "1", "approve", "enabled"}
YEAR_3000 = 32_503_680_000
# Suffixes of files in transit, all ignored by Hermes: its own `.tmp`, and these two of Workbench's.
CLAIMED, RETURNING = ".wb-claimed", ".wb-returning"
IN_TRANSIT = (".tmp", CLAIMED, RETURNING)


@dataclass(slots=True, eq=False)
class PendingFile:
    """One file of the queue, whether or not it is a proposal that Hermes could read."""

    subsystem: Subsystem
    path: str
    id: str
    created_at: float
    # None if the file couldn't be read.
    content: bytes | None = None
    digest: str = ""
    # Why the file isn't a valid proposal, or None.
    fault: str | None = None
    origin: str = ""
    summary: str = ""
    # The external memory provider that staged the proposal, if any.
    provider: str | None = None
    payload: dict[str, Any] = field(default_factory=dict)


def queue_folder(home: Path, subsystem: Subsystem) -> Path:
    return home / "pending" / subsystem


def folder_entries(home: Path, subsystem: Subsystem) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(queue_folder(home, subsystem)) as entries:
            return list(entries)
    except FileNotFoundError:
        return []


def is_waiting(name: str) -> bool:
    return not name.startswith(".") and not name.endswith(IN_TRANSIT)


def read_file(subsystem: Subsystem, path: str) -> PendingFile | None:
    """None if the file has gone."""
    name = os.path.basename(path)  # noqa: PTH119 - a Path for each of thousands of files is slow
    pending = PendingFile(subsystem, path, printable(name.removesuffix(".json")), 0.0)
    try:
        status = os.stat(path)  # noqa: PTH116
        pending.created_at = status.st_mtime
        if not stat.S_ISREG(status.st_mode):
            pending.fault = "it is not a plain file"
        elif status.st_size > MAX_FILE_BYTES:
            pending.fault = f"it is over {MAX_FILE_BYTES:,} bytes"
        else:
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                pending.content = file.read()
    except FileNotFoundError:
        return None
    except OSError as error:
        pending.fault = f"it can't be read ({error.strerror})"
    pending.digest = hashlib.blake2b(os.fsencode(name) + (pending.content or b""), digest_size=8).hexdigest()
    if pending.content is not None:
        pending.fault = (
            _parse(pending, pending.content) if name.endswith(".json") else "it is not a .json file"
        )
    return pending


def write_approval_on(subsystem: Subsystem) -> bool:
    value = config_value(subsystem, "write_approval")
    return value is True or (isinstance(value, str) and value.strip().lower() in APPROVAL_ON)


def _parse(pending: PendingFile, content: bytes) -> str | None:
    """Fill in the pending, or say why that can't be done."""
    try:
        fields = json.loads(decode(content))
        if b"\\u" in content:
            # Raises on an escaped lone surrogate, which is valid JSON but can't be stored.
            json.dumps(fields, ensure_ascii=False).encode()
    except UnicodeError:
        return "it is not UTF-8 text"
    except (ValueError, RecursionError) as error:
        return f"it stops being JSON at line {getattr(error, 'lineno', 1)}, and may have been cut short"
    if not isinstance(fields, dict) or not isinstance(payload := fields.get("payload"), dict):
        return "it has no payload"
    created_at = fields.get("created_at")
    if isinstance(created_at, int | float) and 0 <= created_at < YEAR_3000:
        pending.created_at = created_at
    pending.origin, pending.summary = str(fields.get("origin") or ""), str(fields.get("summary") or "")
    pending.payload = payload
    if provider := fields.get("provider") or payload.get("provider") or payload.get("tool"):
        pending.provider = str(provider)
    if fields.get("subsystem", pending.subsystem) != pending.subsystem and not pending.provider:
        return f"it is not a {pending.subsystem} proposal, though it lies among them"
    return None
