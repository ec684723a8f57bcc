"""Where a purge looks in the inbox."""

from ..journal.purging import Cache, Place
from . import trial_cache

PLACES: list[Place] = [Cache(lambda env: trial_cache.keep_only(env, []))]
