"""One small adapter for each kind of thing that the agent keeps. The journal knows them through these alone.

Memory is a list of entries, and has an adapter of its own shape. Every other kind is an `Adapter`
if others can change it, and one of the `tables` if only Workbench does.
"""

from . import cron, plugins, scripts, settings, skill_pins, skills, soul
from .things import Adapter, Kind, Thing

ADAPTERS: dict[Kind, Adapter] = {
    "skills": skills.ADAPTER,
    "skill_pins": skill_pins.ADAPTER,
    "soul": soul.ADAPTER,
    "cron": cron.ADAPTER,
    "scripts": scripts.ADAPTER,
    "hooks": scripts.HOOKS_ADAPTER,
    "plugins": plugins.ADAPTER,
    # Settings are written last: if a later write failed, the rollback couldn't restore a secret, which has no
    # copy.
    "settings": settings.ADAPTER,
}


def can_expire(thing: Thing) -> bool:
    return not thing.is_own and ADAPTERS[thing.kind].can_expire


def can_change_unrecorded(thing: Thing) -> bool:
    """Whether the thing can change without a recorded change, as a binding does when a check renews it."""
    return thing.kind == "bindings"


def shared_file(thing: Thing) -> str:
    return "" if thing.is_own else ADAPTERS[thing.kind].file
