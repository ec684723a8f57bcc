"""The texts that a person wanted gone. History shows them when asked; an overview or a digest never does."""

import math
from collections.abc import Sequence
from functools import cached_property

from ..core.env import Env
from ..journal import known, queries
from ..journal.kept import archive, questions
from ..journal.records import Record
from ..text.likeness import details_of


class Forgotten:
    def __init__(self, env: Env, records: Sequence[Record] = ()) -> None:
        self._env = env.for_bookkeeping()
        self._successors = [pair for r in records for d in r.deltas.values() for pair in d.successors.items()]

    def hides(self, text: str, change: int = 0) -> bool:
        """Whether this text of a change, or a later wording of it among the records, says a forgotten one."""
        if text in self.stored:
            return False
        wordings = {text}
        for old, new in self._successors:
            if old in wordings and new not in self.stored:
                wordings.add(new)
        said = [details_of(wording) for wording in wordings]
        return any(
            change < until
            and (gone in wordings or (len(details) > 1 and any(details <= own for own in said)))
            for gone, details, until in self._texts
        )

    @cached_property
    def stored(self) -> set[str]:
        return {text for entries in known.stores(self._env).values() for text in entries}

    @cached_property
    def _texts(self) -> list[tuple[str, frozenset[str], float]]:
        """Each with its details, and the change up to which it is hidden."""
        env = self._env
        # A plain `remove` hides the text only in earlier changes: it may have been a duplicate, and a later
        # loss of the other entry must still be reported.
        texts = [
            (one.what, one.change if one.action == "remove" else math.inf)
            for one in queries.recent_removals(env)
            if one.actor == "user" and one.action in ("remove", "forget") and isinstance(one.what, str)
        ]
        texts += [(fact.text, math.inf) for fact in archive.select(env, f"silenced IN {archive.UNWANTED}")]
        for left in questions.departures(env, "answer = 'forget'"):
            # Check that the fact is still withheld: the owner may have released it, or the agent saved and
            # evicted it again.
            if all(fact.withheld for fact in archive.select(env, "text = ?", left.fact)):
                texts += [(left.entry, math.inf), (left.part, math.inf)]
        return [(text, details_of(text), until) for text, until in texts]
