"""What the parts of memory review report, as one feature."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from ..core.env import Env
from ..core.reports import Attention, Check, News, Trace


def _each(name: str, *arguments: Any) -> list[Any]:
    parts = [f"{__package__}.{part}.reports" for part in ("inbox", "stored", "compaction")]
    modules = [import_module(part) for part in parts if find_spec(part)]
    return [getattr(module, name)(*arguments) for module in modules if hasattr(module, name)]


def waiting(env: Env) -> int:
    return sum(_each("waiting", env))


def summary(env: Env) -> str:
    return "; ".join(_each("summary", env))


def attention(env: Env) -> list[Attention]:
    return [item for items in _each("attention", env) for item in items]


def news(env: Env, since: float) -> list[News]:
    return [item for items in _each("news", env, since) for item in items]


def checks(env: Env) -> list[Check]:
    return [item for items in _each("checks", env) for item in items]


def pulse(env: Env) -> object:
    return _each("pulse", env)


def traces(env: Env, text: str) -> list[Trace]:
    return [item for items in _each("traces", env, text) for item in items]


def erase(env: Env, text: str, traces: list[Trace]) -> None:
    _each("erase", env, text, traces)
