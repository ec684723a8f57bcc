"""Having the adapters write things. Callers hold the journal's lock, and have saved their intent."""

from collections.abc import Iterator

from ..core.env import Env
from . import known
from .kept import ADAPTERS
from .kept.things import Adapter, Differences


def write_things(env: Env, things: Differences) -> None:
    for adapter, own, notes in _by_adapter(env, things):
        adapter.write(env.home, own, notes)


def update_hermes_records(env: Env, things: Differences) -> None:
    for adapter, own, notes in _by_adapter(env, things):
        adapter.update_hermes_records(env.home, own, notes)


def _by_adapter(env: Env, things: Differences) -> Iterator[tuple[Adapter, Differences, dict[str, str]]]:
    for kind, adapter in ADAPTERS.items():
        own: Differences = {
            thing: (old and known.with_content(env, old), new and known.with_content(env, new))
            for thing, (old, new) in things.items()
            if thing.kind == kind
        }
        if own:
            yield adapter, own, known.notes(env, kind)
