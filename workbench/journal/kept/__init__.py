"""One small adapter for each kind of thing that the agent keeps. The journal knows them through these alone.

Memory is a list of entries, and has an adapter of its own shape. Every other kind is an `Adapter`
if others can change it, and one of the `tables` if only Workbench does.
"""

from . import cron, settings, skills, soul
from .things import Adapter, Kind

ADAPTERS: dict[Kind, Adapter] = {"skills": skills, "soul": soul, "cron": cron, "settings": settings}
