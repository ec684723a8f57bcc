"""Workbench, as Hermes loads it."""

from typing import Any


def register(ctx: Any) -> None:
    from .workbench.surfaces.registration import register_surfaces

    register_surfaces(ctx)
