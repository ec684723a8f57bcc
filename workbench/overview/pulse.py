"""The panel's poll: one cheap request that says which views to fetch again."""

import hashlib
from pathlib import Path

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.features import FEATURES, MEMORY_REVIEW
from ..core.models import Args, Result
from ..core.named_values import read_value
from ..host import config, profiles
from ..journal.purging import PURGED_AT
from .approval import read_approval
from .reporters import ask, features_on


class Pulse(Result):
    profile: str
    home_id: str = Field(description="Pass it back with any request, and no other Hermes will serve that.")
    home_override: str | None
    features: dict[str, bool] = Field(description="Each toggle, by its setting's key.")
    waiting: int = Field(description="Proposals that wait for a decision.")
    revisions: dict[str, str] = Field(
        description="Changes when the data does, for `settings` and the word of each feature that is on."
    )


def pulse(env: Env, args: Args) -> Pulse:
    """Say, cheaply, whether anything has changed."""
    # Polls are too frequent for a journal sync each, so pass None: each report throttles its own sync.
    states: dict[str, object] = {
        feature.word: ask(env, feature, lambda parts, at: [part.pulse(at) for part in parts], None)
        for feature in features_on(env)
    }
    states["settings"] = config.read_settings(), read_approval(env, args)
    waiting = ask(env, MEMORY_REVIEW, _waiting, None) if env.settings.memory_review else 0
    purged = ask(env, MEMORY_REVIEW, lambda _, at: read_value(at.db, PURGED_AT), None)
    return Pulse(
        profile=profiles.current_name(),
        home_id=home_id(env.home),
        home_override=env.settings.home_override,
        features={feature.name: feature.is_on(env.settings) for feature in FEATURES},
        waiting=0 if isinstance(waiting, WorkbenchError) else waiting,
        # A purge, or a setting such as a ceiling or `home_override`, changes what every view shows.
        revisions={word: _hash((state, env.settings, purged)) for word, state in states.items()},
    )


def home_id(home: Path) -> str:
    """Tells apart two machines' profiles of one name. A host name would change with each container."""
    return _hash((str(home), home.stat().st_ino))


def _waiting(_: object, env: Env) -> int:
    from ..inbox.reports import waiting

    return waiting(env)


def _hash(value: object) -> str:
    return hashlib.blake2s(ascii(value).encode(), digest_size=8).hexdigest()
