"""What an operation or a hook knows about where it runs."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

from .database import Database
from .settings import Settings

Surface = Literal["chat", "terminal", "rest", "tool", "hook"]
T = TypeVar("T")


class Profile:
    """One Hermes home, as one process sees it."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.data = home / "plugin-data" / "workbench"
        self.db = Database(self.data / "workbench.db")
        self._locals: dict[type, Any] = {}
        self._others: dict[Path, Profile] = {}

    def local(self, kind: type[T]) -> T:
        """This process's one instance of `kind` for this profile: the place for a cache."""
        if kind not in self._locals:
            self._locals.setdefault(kind, kind())
        return cast("T", self._locals[kind])

    def other(self, home: Path) -> "Profile":
        """Another home, reached from this one through `home_override`."""
        return self._others.get(home) or self._others.setdefault(home, Profile(home))

    def close(self) -> None:
        for profile in (self, *self._others.values()):
            profile.db.close()


@dataclass(frozen=True)
class Env:
    profile: Profile
    settings: Settings
    surface: Surface
    # The calling chat's session id and folder; None where the host can't tell.
    chat: str | None = None
    workspace: Path | None = None
    # The terminal form was run by the agent, not by a person.
    agent_shell: bool = False
    # Under `home_override`, the home that the command came from.
    calling_home: Path | None = None
    now: Callable[[], float] = time.time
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
