"""The plugin inside one process: the profiles that it serves, and the way to an operation."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.askers import REST, Asker
from ..core.env import Caller, Env, Profile
from ..host import config
from ..host.installation import OfferedTools
from ..host.profiles import current_home, using_home
from ..host.storage import choose_journal_mode
from .speakers import find_speaker, owner_test

# Imported lazily: hooks load this module too, and must not import pydantic.
if TYPE_CHECKING:
    from ..core.operation import Operation
    from .router import Answer


class App:
    def __init__(self) -> None:
        self._profiles: dict[Path, Profile] = {}

    def env(self, asker: Asker, **caller: Any) -> Env:
        """The environment of a call, for the home that Hermes is serving right now."""
        profile = self._profile(current_home())
        settings = config.read_settings()[0]
        profile.local(OfferedTools).follow(settings)
        speaker = find_speaker(profile, asker, caller.get("chat"))
        return Env(self, profile, settings, asker, speaker=speaker, is_owner=owner_test(profile), **caller)

    @contextmanager
    def for_profile(self, home: Path, caller: Caller = None, *, read_only: bool = False) -> Iterator[Env]:
        """An environment whose settings, limits and database are all that home's.

        The asker, chat and clock are the caller's; without one, this is a request to the server.
        """
        with using_home(home):
            profile = Profile(home, choose_journal_mode, read_only=True) if read_only else self._profile(home)
            try:
                yield replace(caller or self.env(REST), profile=profile, settings=config.read_settings()[0])
            finally:
                if read_only:
                    profile.db.close()

    def call(self, env: Env, operation: "Operation", arguments: Mapping[str, object]) -> "Answer":
        from .router import route

        return route(env, operation, arguments)

    def close(self) -> None:
        for profile in self._profiles.values():
            profile.close()

    def _profile(self, home: Path) -> Profile:
        return self._profiles.get(home) or self._profiles.setdefault(home, Profile(home, choose_journal_mode))
