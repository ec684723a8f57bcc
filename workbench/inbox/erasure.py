"""Where a purge looks in the inbox."""

from ..journal.purging import Cache, Place
from .trial import keep_only

PLACES: list[Place] = [Cache(lambda env: keep_only(env, []))]
