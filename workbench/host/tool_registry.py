"""Hermes caches whether a tool is available, and a toggle shouldn't have to wait for that."""

from collections.abc import Callable


def uncached(is_available: Callable[[], bool]) -> Callable[[], bool]:
    from tools import registry

    if exempt := getattr(registry, "no_cache_check_fn", None):
        exempt(is_available)
    return is_available


def forget_availability() -> None:
    """For hosts that can't exempt a check."""
    from tools.registry import invalidate_check_fn_cache

    invalidate_check_fn_cache()
