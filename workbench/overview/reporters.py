"""Asking each feature for its report, so that one broken feature leaves the others' standing."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import TypeVar, cast

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.features import FEATURES, MEMORY_REVIEW, Feature, module_of
from ..core.reports import Reporter
from ..host.profiles import memory_home

T = TypeVar("T")


def reporter(feature: Feature) -> Reporter:
    return cast("Reporter", module_of(feature.name, "reports"))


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
            return question(reporter(feature), served)
    except Exception as error:
        return explain(error)
