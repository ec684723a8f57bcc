"""Whether the model is offered `memory_recall`. An empty archive must cost no tokens."""

from ...core.env import Env
from ...host.installation import forget_availability


class LastAnswer:
    offered: bool | None = None


def is_offered(env: Env) -> bool:
    """Hermes asks this as it lists its tools, which is no reason to create a database."""
    sql = "SELECT 1 FROM archived_facts WHERE stored_as IS NULL AND silenced IS NULL LIMIT 1"
    is_on = env.settings.memory_review and env.settings.memory_recall != "off"
    offered = is_on and env.db.path.exists() and bool(env.db.one(sql))
    env.profile.local(LastAnswer).offered = offered
    return offered


def follow(env: Env) -> None:
    """Hermes keeps its list of tools for as long as it runs, so tell it when the answer has changed."""
    last = env.profile.local(LastAnswer).offered
    if last is not None and last != is_offered(env):
        forget_availability()
