"""Takes the place of the plugin's __init__.py, and notes how long Hermes waits for each call into it."""

import importlib
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any


def _note(name: str, seconds: float) -> None:
    with (Path(os.environ["HERMES_HOME"]) / "timings.txt").open("a") as file:
        file.write(f"{name} {seconds * 1000}\n")


def _timed(name: str, callback: Callable[..., Any]) -> Callable[..., Any]:
    def timed(*arguments: Any, **event: Any) -> Any:
        waited, next_call = 0.0, event.get("next_call")

        def call_model(request: Any) -> Any:
            nonlocal waited
            asked = time.perf_counter()
            try:
                return next_call and next_call(request)
            finally:
                waited = time.perf_counter() - asked

        started = time.perf_counter()
        answer = callback(*arguments, **(event | {"next_call": call_model} if next_call else event))
        _note(name, time.perf_counter() - started - waited)
        return answer

    return timed


class TimedContext:
    def __init__(self, ctx: Any) -> None:
        self._ctx = ctx

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._ctx, name)
        if name in {"register_hook", "register_middleware", "register_system_prompt_section"}:
            return lambda event, callback: member(event, _timed(event, callback))
        return member


def register(ctx: Any) -> None:
    started = time.perf_counter()
    importlib.import_module("hermes_cli.commands")
    _note("hermes", time.perf_counter() - started)
    started = time.perf_counter()
    registration = importlib.import_module(f"{__name__}.workbench.surfaces.registration")
    registration.register_surfaces(TimedContext(ctx))
    _note("register", time.perf_counter() - started)
