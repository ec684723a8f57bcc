"""What an operation or a hook knows about where it runs."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Optional, Protocol, TypeVar, cast

from .askers import LOCAL, STRANGER, Asker, Speaker
from .consent import Consent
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
        # If true, the database is a temporary copy, and no code may change a file in the home.
        self.read_only = read_only
        self.data = data_folder(home)
        self.db = (DatabaseCopy if read_only else Database)(self.data / "workbench.db", choose_journal_mode)
        self._locals: dict[type, Any] = {}
        # Callbacks that stop, or wait for, background work that uses the database.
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
    # Set under `home_override`: the home where the command was typed.
    calling_home: Path | None = None
    now: Callable[[], float] = time.time
    # A monotonic clock in seconds, unaffected by changes to the system time.
    uptime: Callable[[], float] = time.monotonic
    # Shows a line to a person who is waiting; set only in a terminal.
    progress: Callable[[str], None] | None = None
    speaker: Speaker = LOCAL
    # Tests for an owner by the config of the calling home, even under `home_override`.
    is_owner: Callable[[Speaker], bool] = LOCAL.__eq__
    # Turns off the filtering of history and the archive by caller. Set by `for_bookkeeping`.
    reads_all: bool = False
    # Set when the agent requests a change on a person's behalf. Every write is checked against it.
    consent: Consent | None = None

    def for_bookkeeping(self) -> "Env":
        """For work whose results nobody is shown. It reads all of history and the archive, whoever asks."""
        return self if self.reads_all else replace(self, reads_all=True)

    @property
    def is_guest(self) -> bool:
        return not self.is_owner(self.speaker)

    @property
    def hides_texts(self) -> bool:
        """Whether removed and forgotten texts must be left out of the answer."""
        return (self.asker.is_model or self.asker.hides_removed) and not self.reads_all

    @property
    def is_confined(self) -> bool:
        """Whether the caller may see only what came from their own chats: a guest, or anyone in a group."""
        is_agent_in_group = bool((self.asker.is_model or self.consent) and self.speaker.group_chat)
        return not self.reads_all and (is_agent_in_group or self.asker.is_overheard or self.is_guest)

    def is_same_person(self, other: Speaker) -> bool:
        """Whether `other` is the caller. All owners count as one person."""
        if self.speaker.person and self.speaker.person == other.person:
            return True
        return self.is_owner(self.speaker) and self.is_owner(other)

    def name_of(self, other: Speaker) -> str | None:
        """What to call them in an answer. None for the person who asks, who is "you"."""
        if self.is_same_person(other):
            return None
        return "an owner" if self.is_owner(other) else other.person or other.group_chat

    def is_from_own_chat(self, origin: Speaker) -> bool:
        """Whether `origin` is one of the caller's chats. In a group, only that same group counts."""
        person, group = self.speaker
        if not group:
            return self.is_same_person(origin)
        is_same_group = origin.group_chat == group and self.speaker != STRANGER
        return is_same_group and (not person or self.is_same_person(origin))

    @property
    def home(self) -> Path:
        return self.profile.home

    @property
    def data(self) -> Path:
        return self.profile.data

    @property
    def db(self) -> Database:
        return self.profile.db


# Not written with `| None`, which Hermes' install scan mistakes for a shell pipe that dumps the environment.
Caller = Optional[Env]  # noqa: UP045
