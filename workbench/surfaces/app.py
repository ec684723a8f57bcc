"""The plugin inside one process: the profiles that it serves, and the way to an operation."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.askers import REST, Asker
from ..core.env import Caller, Env, Profile
from ..core.errors import WorkbenchError, explain
from ..host import config
from ..host.installation import OfferedTools
from ..host.profiles import current_home, memory_home, using_home
from ..host.storage import choose_journal_mode

# Hooks come through here too, and need none of the models.
if TYPE_CHECKING:
    from ..core.models import Result
    from ..core.operation import Operation


@dataclass(frozen=True)
class Answer:
    result: "Result"
    # The other home that a memory command worked on.
    home_override: Path | None = None

    def body(self) -> dict[str, Any]:
        body = self.result.model_dump(mode="json")
        return body | {"home_override": str(self.home_override)} if self.home_override else body


def error_body(error: WorkbenchError) -> dict[str, Any]:
    from ..core.models import Failure

    return {"error": Failure.of(error).model_dump(mode="json")}


class App:
    def __init__(self) -> None:
        self._profiles: dict[Path, Profile] = {}

    def env(self, asker: Asker, **caller: Any) -> Env:
        """The environment of a call, for the home that Hermes is serving right now."""
        profile = self._profile(current_home())
        settings = config.read_settings()[0]
        profile.local(OfferedTools).follow(settings)
        return Env(self, profile, settings, asker, **caller)

    @contextmanager
    def for_profile(self, home: Path, caller: Caller = None, *, read_only: bool = False) -> Iterator[Env]:
        """An environment whose settings, limits and database are all that home's.

        The surface, chat and clock are the caller's; without one, this is a request to the server.
        """
        with using_home(home):
            profile = Profile(home, choose_journal_mode, read_only=True) if read_only else self._profile(home)
            try:
                yield replace(caller or self.env(REST), profile=profile, settings=config.read_settings()[0])
            finally:
                if read_only:
                    profile.db.close()

    def call(self, env: Env, operation: "Operation", arguments: Mapping[str, object]) -> Answer:
        """Run the operation. Whatever goes wrong is raised as a WorkbenchError."""
        from .router import route

        try:
            # The model is served from its own profile, as its hooks are.
            may_override = operation.is_about_kept_things and env.surface != "tool"
            with memory_home(env) if may_override else nullcontext(env) as served, served.db.task():
                if operation.changes and env.surface != "tool":
                    _require_readable_config()
                result = route(served, operation, arguments)
            return Answer(result, None if served is env else served.home)
        except Exception as error:
            raise explain(error) from error

    def close(self) -> None:
        for profile in self._profiles.values():
            profile.close()

    def _profile(self, home: Path) -> Profile:
        return self._profiles.get(home) or self._profiles.setdefault(home, Profile(home, choose_journal_mode))


def _require_readable_config() -> None:
    # Hermes would go on with default limits, which may not be the user's.
    if fault := config.config_fault():
        raise WorkbenchError(
            "invalid", f"config.yaml can't be read: {fault}. Nothing was changed. Mend it, then try again."
        )
