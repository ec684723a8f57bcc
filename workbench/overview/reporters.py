"""Asking each feature for its report, so that one broken feature leaves the others' standing."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import TypeVar, cast

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.features import FEATURES, MEMORY_REVIEW, Feature, module_of
from ..core.reports import Attention, Check, News, Reporter
from ..host.profiles import memory_home

T = TypeVar("T")


class FeatureReporter:
    """The reports of a feature's packages, as one."""

    def __init__(self, feature: Feature) -> None:
        self._parts = [cast("Reporter", module_of(package, "reports")) for package in feature.packages]

    def summary(self, env: Env) -> str:
        return "; ".join(part.summary(env) for part in self._parts)

    def attention(self, env: Env) -> list[Attention]:
        return [item for part in self._parts for item in part.attention(env)]

    def news(self, env: Env, since: float) -> list[News]:
        """The inbox comes last: what has already happened is news that nobody else will mention."""
        return [item for part in reversed(self._parts) for item in part.news(env, since)]

    def checks(self, env: Env) -> list[Check]:
        return [check for part in self._parts for check in part.checks(env)]

    def pulse(self, env: Env) -> object:
        return [part.pulse(env) for part in self._parts]


def ask_each(
    env: Env, question: Callable[[Reporter, Env], T]
) -> Iterator[tuple[Feature, T | WorkbenchError]]:
    """The answer of each feature that is on, or why it has none."""
    for feature in FEATURES:
        if feature.is_on(env.settings):
            yield feature, ask(env, feature, question)


def ask(env: Env, feature: Feature, question: Callable[[Reporter, Env], T]) -> T | WorkbenchError:
    try:
        with memory_home(env) if feature is MEMORY_REVIEW else nullcontext(env) as served:
            return question(FeatureReporter(feature), served)
    except Exception as error:
        return explain(error)
