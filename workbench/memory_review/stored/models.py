"""The arguments and results of the operations on stored memory."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from ...core.models import Args, Listing, Page, PageArgs, Ref, Result
from ...host.memory import Target
from ...journal.changes import Change
from ...journal.recording import Actor
from ...sources.models import SourceState

SearchText = Annotated[str, Field(max_length=1000)]


class EntriesArgs(Args):
    target: Target | None = Field(None, description="`memory` or `user`; both if left out.")
    search: SearchText | None = Field(None, title="text", description="Only entries that hold this text.")


class AddEntryArgs(Args):
    target: Target = Field(description="`memory` or `user`.")
    text: str = Field(description="The new entry.")


class EntryArgs(Args):
    entry: Ref = Field(description="The entry's id, or its first few characters.")


class EditEntryArgs(EntryArgs):
    text: str = Field(description="The whole new text of the entry.")


class MoveEntryArgs(EntryArgs):
    target: Target = Field(description="The store to move it to: `memory` or `user`.")


class ChangeHistoryArgs(PageArgs):
    text: SearchText | None = Field(None, description="Only changes that added or removed this text.")
    actor: Actor | None = Field(None, description="Only changes by `user`, `agent`, `review` or `outside`.")


class UndoChangeArgs(Args):
    change: Ref = Field(description="The change's number, or `last`.")


class RecoverArgs(Args):
    id: Ref = Field(description="The id of a refused save, or of a pinned entry that has vanished.")


class DismissArgs(Args):
    id: Ref = Field(description="The id of a refused save.")


class Entry(Result):
    id: str
    target: Target
    text: str
    characters: int
    pinned: bool
    binding: SourceState | None = Field(description="The file that it is bound to, checked just now.")
    flagged: str | None = Field(
        description="Why Hermes' content scan keeps it out of the prompt, if it does."
    )
    warning: str | None = Field(description="Set if it looks like several entries that have run together.")


class StoreUsage(Result):
    target: Target
    path: str
    enabled: bool
    count: int
    characters: int = Field(description="As Hermes counts them: 3 for each separator between two entries.")
    limit: int
    percent: int = Field(description="Over 100 when the store is over its limit.")
    free: int
    over: int = Field(description="By how many characters the store is over its limit.")
    tokens: int = Field(description="An estimate, at 2.75 characters a token.")


class MissingPin(Result):
    """A pinned entry that someone other than the user has removed. `memory recover` brings it back."""

    id: str
    target: Target
    text: str
    change: int | None = Field(description="The change that removed it.")


class EntryList(Listing[Entry]):
    stores: list[StoreUsage]
    missing_pins: list[MissingPin]


class StoredOutcome(Result):
    """What a change to stored memory did."""

    change: Change | None = Field(description="Null if there was nothing to do.")
    entry: Entry | None = Field(description="The entry as it is now, under its new id, if it is stored.")
    stores: list[StoreUsage]
    message: str
    undo: str | None


class PinOutcome(Result):
    id: str
    target: Target
    text: str
    pinned: bool
    changed: bool
    undo: str | None


class ChangeHistory(Page[Change]):
    search: str | None


class RefusedSave(Result):
    id: str
    target: Target
    text: str = Field(description="The newest wording.")
    other_wordings: list[str]
    replaces: str | None = Field(description="The stored entry that it would take the place of.")
    characters: int
    needs: int = Field(description="How many characters must be freed first; 0 if it fits now.")
    advice: str | None = Field(description="How to make it fit, if it doesn't.")
    tries: int
    at: datetime
    actor: Actor
    chat: str | None


class RefusedSaves(Listing[RefusedSave]):
    pass
