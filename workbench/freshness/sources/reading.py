"""Which files may be sources, and reading one without following a link or waiting on a pipe."""

# Plain strings and os.path: a turn looks at hundreds of files, and Path objects cost more than the stats.
# ruff: noqa: PTH118, PTH123

import os
import stat
from functools import lru_cache
from pathlib import PurePath

from ...text.credentials import holds_credentials
from .verdict import UncheckableError

MAX_BYTES = 16 * 2**20
CHOOSE_ANOTHER = "Choose a regular file in the workspace."
OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


class Inspector:
    """Looks at the files of one check, and at each of their folders once."""

    def __init__(self) -> None:
        self._folders: set[str] = set()

    def status(self, workspace: str, path: str) -> os.stat_result:
        """The status of a file that is fit to be a source."""
        folders, full = _allowed_path(workspace, path)
        try:
            # Check the folders above the workspace too: it is stored resolved, so any symlink there is new.
            for folder in () if folders and folders[-1] in self._folders else folders:
                if folder not in self._folders:
                    _unlinked_status(folder)
                    self._folders.add(folder)
            status = _unlinked_status(full)
        except OSError as error:
            raise _unreadable(error) from None
        if not stat.S_ISREG(status.st_mode):
            raise UncheckableError("it is not a regular file", "invalid", CHOOSE_ANOTHER)
        if status.st_size > MAX_BYTES:
            raise UncheckableError(
                "the file is over the limit of 16 MiB", "over_limit", "Choose a smaller one."
            )
        return status


def read(workspace: str, path: str, expected: os.stat_result) -> bytes:
    """The bytes of the very file that was inspected."""
    full = os.path.join(workspace, path)
    try:
        with open(os.open(full, OPEN_FLAGS), "rb") as file:
            opened = os.fstat(file.fileno())
            if stat.S_ISREG(opened.st_mode) and os.path.samestat(opened, expected):
                content = file.read(expected.st_size + 1)
                if len(content) == expected.st_size and _has_no_link(full):
                    return content
    except OSError as error:
        raise _unreadable(error) from None
    raise UncheckableError("the file changed while it was being read", "unavailable", "Try again.")


@lru_cache(maxsize=8192)
def _allowed_path(workspace: str, path: str) -> tuple[list[str], str]:
    """The file's folders from the top, and its full path, unless its name rules it out."""
    full = os.path.join(workspace, path)
    if holds_credentials(full.replace("\\", "/")):
        raise UncheckableError("the file looks like it holds credentials", "forbidden", "Choose another.")
    return [str(folder) for folder in reversed(PurePath(full).parents)], full


def _unlinked_status(path: str) -> os.stat_result:
    status = os.lstat(path)
    # 0xA0000003 marks a Windows junction.
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == 0xA0000003:
        raise UncheckableError("its path has a symlink in it", "forbidden", "Name the real file.")
    return status


def _has_no_link(path: str) -> bool:
    """A folder may have been swapped for a link since it was inspected."""
    return os.path.normcase(os.path.realpath(path)) == os.path.normcase(path)


def _unreadable(error: OSError) -> UncheckableError:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return UncheckableError("the file doesn't exist", "not_found", CHOOSE_ANOTHER)
    return UncheckableError(f"the file can't be read ({error.strerror})", "invalid", CHOOSE_ANOTHER)
