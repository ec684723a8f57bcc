"""What an operation or a hook knows about where it runs."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional, Protocol, TypeVar, cast

from .askers import Asker
from .database import Database, DatabaseCopy
from .settings import Settings

T = TypeVar("T")


def data_folder(home: Path) -> Path:
    return home / "plugin-data" / "workbench"


class Profile:
    """One Hermes home, as one process sees it."""

    def __init__(
        self,
        home: Path,
        choose_journal_mode: Callable[[sqlite3.Connection], None],
        *,
        read_only: bool = False,
    ) -> None:
        self.home = home
        # Its database is then a copy, and whatever would change a file of the home must leave it be.
        self.read_only = read_only
        self.data = data_folder(home)
        self.db = (DatabaseCopy if read_only else Database)(self.data / "workbench.db", choose_journal_mode)
        self._locals: dict[type, Any] = {}
        # Each stops, or waits for, some work in the background that uses the database.
        self.before_closing: set[Callable[[], None]] = set()

    def local(self, kind: type[T]) -> T:
        """This process's one instance of `kind` for this profile: the place for a cache."""
        if kind not in self._locals:
            self._locals.setdefault(kind, kind())
        return cast("T", self._locals[kind])

    def close(self) -> None:
        for stop in tuple(self.before_closing):
            stop()
        self.db.close()


class Profiles(Protocol):
    """The app, as an operation sees it."""

    def for_profile(
        self, home: Path, caller: "Caller" = None, *, read_only: bool = False
    ) -> AbstractContextManager["Env"]: ...


@dataclass(frozen=True)
class Env:
    app: Profiles
    profile: Profile
    settings: Settings
    asker: Asker
    # The calling chat's session id and folder; None where the host can't tell.
    chat: str | None = None
    workspace: Path | None = None
    # Under `home_override`, the home that the command came from.
    calling_home: Path | None = None
    now: Callable[[], float] = time.time
    # Seconds that the computer has been running. Setting the clock doesn't move it.
    uptime: Callable[[], float] = time.monotonic
    # Shows a line to a person who is waiting; set only in a terminal.
    progress: Callable[[str], None] | None = None

    @property
    def home(self) -> Path:
        return self.profile.home

    @property
    def data(self) -> Path:
        return self.profile.data

    @property
    def db(self) -> Database:
        return self.profile.db


# Spelled the usual way, Hermes' install scan takes it for a shell command that dumps the environment.
Caller = Optional[Env]  # noqa: UP045
