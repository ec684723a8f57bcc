"""Whether memory needs a sync. Every turn asks, so this imports none of the code that records a change."""

from ..core.env import Env
from ..host import memory
from . import intents, known
from .intents import OwnChange
from .kept.memory import PLACES


def memory_needs_sync(env: Env) -> bool:
    stores = known.as_journalled(env, memory.readable_stores(env.home))
    differs = not stores.items() <= known.stores(env).items() or bool(known.deleted_while_empty(env))
    return differs or bool(intents.waiting(env, OwnChange) or known.relinked_files(env, PLACES.values()))
