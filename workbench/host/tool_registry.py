"""Hermes caches whether a tool is available, and a toggle shouldn't have to wait for that."""

import sys
from collections.abc import Callable

from ..core.features import FEATURES
from ..core.settings import Settings


class OfferedTools:
    """Notices a toggle that was changed by hand, or from another process."""

    def __init__(self) -> None:
        self._toggles: list[bool] | None = None

    def follow(self, settings: Settings) -> None:
        toggles = [feature.is_on(settings) for feature in FEATURES if feature.tool]
        toggles.append(settings.memory_recall != "off")
        if self._toggles not in (None, toggles):
            forget_availability()
        self._toggles = toggles


def uncached(is_available: Callable[[], bool]) -> Callable[[], bool]:
    from tools import registry

    if exempt := getattr(registry, "no_cache_check_fn", None):
        exempt(is_available)
    return is_available


def forget_availability() -> None:
    """For hosts that can't exempt a check."""
    from tools.registry import invalidate_check_fn_cache

    invalidate_check_fn_cache()
    if forget_tool_lists := getattr(sys.modules.get("model_tools"), "_clear_tool_defs_cache", None):
        forget_tool_lists()
