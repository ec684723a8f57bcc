"""For the panel's editor: what has become of the entry that it has open."""

from pydantic import Field

from ..core.env import Env
from ..core.models import Args, Result
from ..host.memory import entry_id
from ..journal import past


class SuccessorArgs(Args):
    entry: str = Field(pattern="^[0-9a-f]+$", max_length=64, description="The id that the entry had.")


class Successor(Result):
    id: str | None = Field(description="The entry that it became, through any number of rewordings.")


def find_successor(env: Env, args: SuccessorArgs) -> Successor:
    """Say which entry an earlier one has become, by the journal's record."""
    found = past.successor(env, args.entry)
    return Successor(id=entry_id(*found) if found else None)
