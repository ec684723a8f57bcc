"""For the panel's editor: what has become of the entry that it has open."""

from pydantic import Field

from ...core.env import Env
from ...core.models import Args, Result
from ...host import memory
from ...host.memory import Target
from ...journal import history
from . import entries


class SuccessorArgs(Args):
    target: Target = Field(description="The store that held the entry.")
    entry: str = Field(pattern="^[0-9a-f]+$", max_length=64, description="The id that the entry had.")


class Successor(Result):
    id: str | None = Field(description="The stored entry that it became, through any number of rewordings.")


def find_successor(env: Env, args: SuccessorArgs) -> Successor:
    """Say which stored entry an earlier one has become, by the journal's record."""
    stored = {entry.id for entry in entries.list_entries(env, entries.EntriesArgs(target=args.target)).items}
    entry: str | None = args.entry
    followed = set()
    while entry and entry not in stored and entry not in followed:
        followed.add(entry)
        entry = _reworded(env, args.target, entry)
    return Successor(id=entry if entry in stored else None)


def _reworded(env: Env, target: Target, entry: str) -> str | None:
    change = history.last_to_remove(env, entry)
    deltas = history.load(env, [change])[0].deltas if change else {}
    rewordings = deltas[target].rewordings() if target in deltas else {}
    ids = {memory.entry_id(target, old): memory.entry_id(target, new) for old, new in rewordings.items()}
    return ids.get(entry)
