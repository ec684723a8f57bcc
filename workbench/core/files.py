"""Private folders, atomic writes, and locks between processes."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import WorkbenchError
from .patience import note_wait, patience
from .phrasing import span

if sys.platform == "win32":
    import msvcrt

    # Windows has no shared lock, so `is_locked` waits this long in case the holder is just another
    # `is_locked`.
    LOCK_PROBE_SECONDS = 0.004

    def _try_lock(descriptor: int, *, shared: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    LOCK_PROBE_SECONDS = 0.0

    def _try_lock(descriptor: int, *, shared: bool) -> None:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)


RETRY_SECONDS = (0.01, 0.03, 0.06, 0.1, 0.2, 0.4)
# Windows' codes for access denied, a sharing violation and a lock violation.
HELD_OPEN = {5, 32, 33}


def private_folder(path: Path) -> Path:
    """Create the folder and its missing parents, for their owner alone."""
    if not path.is_dir():
        private_folder(path.parent)
        # On Windows, 0o700 in an elevated process would give the folder to the administrators and lock the
        # user out.
        path.mkdir(mode=0o777 if sys.platform == "win32" else 0o700, exist_ok=True)
    return path


def write_atomically(path: Path, content: bytes, mode: int = 0o600) -> None:
    """Afterwards the file holds either its old content or all of the new."""
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=".wb-", suffix=".tmp")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        Path(temporary).chmod(mode)
        retry_if_in_use(lambda: Path(temporary).replace(path), path)
    finally:
        Path(temporary).unlink(missing_ok=True)


def retry_if_in_use(change: Callable[[], object], path: Path) -> None:
    """Replace, rename or remove a file. Windows refuses while a reader or a virus scanner has it open.

    Hermes' own replace retries only on newer hosts, and then overwrites in place, which isn't atomic.
    """
    for pause in (*RETRY_SECONDS, None):
        try:
            change()
        except PermissionError as error:
            if getattr(error, "winerror", None) not in HELD_OPEN:
                raise
            if pause is None:
                raise WorkbenchError(
                    "storage",
                    f"{span(str(path))} is open in another program, or read-only. Close it, then try again.",
                ) from error
            time.sleep(pause)
        else:
            return


def expanded(typed: str) -> str:
    """With `~` as the user's home."""
    return os.path.expanduser(typed)  # noqa: PTH111 - Path.expanduser raises on an unknown user


def is_behind_broken_link(path: Path) -> bool:
    """Whether the file or its folder is a dangling symlink, as when its drive is only offline."""
    return any(part.is_symlink() and not part.exists() for part in (path, path.parent))


def may_be_inside(path: Path, folder: Path) -> bool:
    """For keeping a path out of a folder: follows links, and ignores case as macOS and Windows do."""
    inner, outer = (Path(os.path.realpath(place).casefold()) for place in (path, folder))
    return inner.is_relative_to(outer)


def signature(path: Path) -> str | None:
    """A cheap value that changes when the file does; None where there is no file."""
    try:
        return signature_of(path.stat())
    except (FileNotFoundError, NotADirectoryError):
        return None


def signature_of(status: os.stat_result) -> str:
    """Includes the ctime, which only Windows lets programs set, to catch edits that keep size and mtime."""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def settled_signature(status: os.stat_result, now: float) -> str | None:
    """The signature, or None if the file is so fresh that another write could get the same timestamp."""
    written = status.st_mtime_ns if sys.platform == "win32" else status.st_ctime_ns
    # Some file systems store timestamps in whole seconds, and FAT in steps of two seconds.
    tick = 0.05 if written % 10**9 else 2.05
    return signature_of(status) if now - written / 1e9 > tick else None


@contextmanager
def file_lock(path: Path, wait: float | None = None, *, shared: bool = False) -> Iterator[None]:
    """Exclude other threads and processes. Not re-entrant. The system frees it if its holder dies."""
    private_folder(path.parent)
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        deadline = time.monotonic() + (patience() if wait is None else wait)
        while True:
            try:
                _try_lock(descriptor, shared=shared)
                break
            except (BlockingIOError, PermissionError):
                if time.monotonic() >= deadline:
                    raise WorkbenchError(
                        "unavailable", "Another Workbench process is still at work on this. Try again."
                    ) from None
                asleep = time.monotonic()
                time.sleep(0.002)
                note_wait(time.monotonic() - asleep)
        yield
    finally:
        os.close(descriptor)


def is_locked(path: Path) -> bool:
    """Whether the process that took this lock still lives. A pid can be reused, or be another container's."""
    if not path.exists():
        return False
    try:
        with file_lock(path, wait=LOCK_PROBE_SECONDS, shared=True):
            return False
    except WorkbenchError:
        return True
