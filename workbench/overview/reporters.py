"""Asking each feature for its report, so that one broken feature leaves the others' standing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TypeVar, cast

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.features import FEATURES, MEMORY_REVIEW, ON_THE_JOURNAL, Feature, module_of
from ..core.phrasing import masking
from ..core.reports import Reporter
from ..core.steps import step
from ..host.profiles import memory_home, other_home
from ..host.secrets import masked_on_any_host

T = TypeVar("T")
DOCTOR = step("Run", "doctor")
# A callback that gets a feature's report modules and the environment that the feature works in.
Question = Callable[[Sequence[Reporter], Env], T]


def ask_each(env: Env, question: Question[T]) -> Iterator[tuple[Feature, T | WorkbenchError]]:
    """The answer of each feature that is on, or why it has none."""
    synced: set[Path] = set()
    return ((feature, ask(env, feature, question, synced)) for feature in features_on(env))


def ask(env: Env, feature: Feature, question: Question[T], synced: set[Path] | None) -> T | WorkbenchError:
    """First syncs the journal of the feature's home, unless that is among `synced`. None syncs nothing."""
    try:
        with memory_home(env) if feature is MEMORY_REVIEW else nullcontext(env) as served:
            if synced is not None and feature.name in ON_THE_JOURNAL and served.home not in synced:
                from ..journal.sync import sync_all

                sync_all(served)
                synced.add(served.home)
            parts = [cast("Reporter", module_of(one, "reports")) for one in feature.packages]
            # Reports quote stored texts that the user didn't ask to see, so mask any secrets in them.
            with masking(masked_on_any_host):
                return question(parts, served)
    except Exception as error:
        return explain(error)


def features_on(env: Env) -> list[Feature]:
    return [feature for feature in FEATURES if feature.is_on(env.settings)]


def both_homes(env: Env) -> list[Path]:
    """This profile's, then the one that `home_override` names."""
    override = env.settings.home_override
    return list(dict.fromkeys([env.home, other_home(override) if override else env.home]))
