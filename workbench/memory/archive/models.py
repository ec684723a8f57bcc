"""The arguments and results of the operations on the archive."""

from datetime import datetime

from pydantic import Field, computed_field

from ...core.env import Env
from ...core.models import Args, Listing, Page, Positive, Ref, Result, moment
from ...core.steps import Advice
from ...freshness.bindings import outdated_sources
from ...freshness.sources.models import SourceState
from ...history.changes import MakeRoomArgs
from ...host import memory
from ...host.memory import Target
from ...journal.authors import Actor
from ...journal.kept import questions
from ...journal.kept.archive import Fact, Reason, Silencer
from ..models import SearchText


class RecallArgs(Args):
    text: SearchText | None = Field(None, description="Words to look for. Without them, the newest facts.")
    page: Positive | None = Field(None, description="Which page to show, from 1.")
    limit: Positive | None = Field(None, description="Facts on a page: 50 over REST, otherwise 10.")


class ArchiveArgs(Args):
    entries: list[Ref] = Field(
        title="entry", min_length=1, max_length=1000, description="Ids, or a piece of each entry's text."
    )


class FactArgs(Args):
    id: Ref = Field(description="An archived fact's id, or a piece of its text.")


class RecoverArgs(MakeRoomArgs):
    id: Ref = Field(
        description="An archived fact or a vanished pinned entry: its id, or a piece of its text."
    )


class ArchivedFact(Result):
    id: str
    target: Target
    text: str
    reason: Reason
    at: datetime = Field(description="When it was archived.")
    person: str | None = Field(description="Whose chat it came from, and is recalled in; null if yours.")
    replaces: str | None = Field(description="The stored entry that storing it would take the place of.")
    silenced: Silencer | None = Field(
        description="Why the model may not see it: the user or the agent said so, an entry that said the "
        "same was removed or corrected, it has not had the user's approval, there is a newer value, its "
        "store was reset, it was to be forgotten or is outdated, or the model hasn't said why it left."
    )
    unanswered: str | None = Field(None, description="Why the model hasn't said why it left.")
    flagged: str | None = Field(description="Why Hermes' content scan keeps it from the model, if it does.")
    outdated: SourceState | None = Field(
        description="Its source, if that has changed. It is then not recalled."
    )

    @classmethod
    def of(cls, env: Env, fact: Fact) -> "ArchivedFact":
        source = outdated_sources(env, [fact.text]).get(fact.text)
        stored = memory.readable_stores(env.home).get(fact.target, []) if fact.replaces else []
        return cls(
            id=fact.id,
            target=fact.target,
            text=fact.text,
            reason=fact.reason,
            at=moment(fact.at),
            person=env.name_of(fact.speaker),
            replaces=fact.replaces if fact.replaces in stored else None,
            silenced=fact.withheld,
            unanswered=_why_unanswered(env, fact) if fact.withheld == "unanswered" else None,
            flagged=memory.scan(fact.text),
            outdated=SourceState.of(source) if source else None,
        )


def _why_unanswered(env: Env, fact: Fact) -> str:
    waiting = "recall is off" if env.settings.memory_recall == "off" else "it is asked when a turn ends"
    return questions.failure_of(env, fact.awaits) or waiting


class ArchivedFacts(Page[ArchivedFact]):
    search: str | None


class SilenceOutcome(Result):
    id: str
    silenced: bool
    wordings: list[ArchivedFact] = Field(
        description="The fact and its other wordings, as far as they changed."
    )
    change: int | None = Field(description="The change that it made, if any.")
    undo: str | None


class RefusedSave(Result):
    id: str
    target: Target
    text: str = Field(description="The newest wording.")
    other_wordings: list[str]
    replaces: str | None = Field(description="The stored entry that it would take the place of.")
    characters: int
    needs: int = Field(description="How many characters must be freed first; 0 if it fits now.")
    way_to_fit: Advice | None = Field(description="How to make it fit, if it doesn't.")
    tries: int = Field(description="0 for a dismissed fact that was never refused.")
    at: datetime
    actor: Actor
    chat: str | None

    @computed_field(description="The way to make it fit, in words.")  # type: ignore[prop-decorator]
    @property
    def advice(self) -> str | None:
        return self.way_to_fit.worded() if self.way_to_fit else None


class DismissedFact(RefusedSave):
    change: int | None = Field(description="The change that it made, if any.")
    undo: str


class RefusedSaves(Listing[RefusedSave]):
    pass
