"""The journal's lock. Locks are taken in one order: this, Hermes' on each store, then Hermes' on the rest."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from ..core.env import Env
from ..core.files import file_lock
from ..core.patience import patience_for_long_work
from . import intents, recovery
from .intents import OwnChange
from .kept import memory


class LockState(threading.local):
    held = False
    # True during one of Workbench's own changes, so that a sync doesn't record its writes as someone else's.
    changing = False


@contextmanager
def held(env: Env) -> Iterator[None]:
    """Re-entrant. Whatever an earlier change left half done is settled first."""
    holding = env.profile.local(LockState)
    was_held = holding.held
    lock = file_lock(env.data / "journal.lock", patience_for_long_work())
    with nullcontext() if was_held or env.profile.read_only else lock:
        holding.held = True
        try:
            if not (holding.changing or env.profile.read_only):
                _recover_unfinished_changes(env)
            yield
        finally:
            holding.held = was_held


def _recover_unfinished_changes(env: Env) -> None:
    for change in intents.waiting(env, OwnChange):
        with memory.locks(env.home, change.stores):
            recovery.settle(env, change, last_try=True)
