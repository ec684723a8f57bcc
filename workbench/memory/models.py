"""The arguments and results of the operations on stored memory."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from ..core.models import Args, Listing, Ref, Result
from ..freshness.sources.models import Binding
from ..history.changes import MakeRoomArgs, Outcome
from ..host.memory import Target
from ..journal.authors import Actor

SearchText = Annotated[str, Field(max_length=1000)]


class EntriesArgs(Args):
    target: Target | None = Field(None, description="`memory` or `user`; both if left out.")
    search: SearchText | None = Field(None, title="text", description="Only entries that hold this text.")


class AddEntryArgs(MakeRoomArgs):
    target: Target = Field(description="`memory` or `user`.")
    text: str = Field(description="The new entry.")


class EntryArgs(Args):
    entry: Ref = Field(description="The entry's id, or a piece of its text.")


class EditEntryArgs(MakeRoomArgs, EntryArgs):
    text: str = Field(description="The whole new text of the entry.")
    whole: bool = Field(False, description="Replace the whole entry, however little of it the text keeps.")
    piece: bool = Field(False, description="Replace only the piece of text that names the entry.")


class MoveEntryArgs(MakeRoomArgs, EntryArgs):
    target: Target = Field(description="The store to move it to: `memory` or `user`.")


class Entry(Result):
    id: str
    target: Target
    text: str
    characters: int
    pinned: bool
    binding: Binding | None = Field(description="The file that it is bound to, checked just now.")
    flagged: str | None = Field(
        description="Why Hermes' content scan keeps it out of the prompt, if it does."
    )
    warning: str | None = Field(description="Set if it looks like several entries that have run together.")
    saved_at: datetime | None = Field(description="When it was first saved; null if before history began.")
    saved_by: Actor | None = Field(description="Who wrote it. For an approved proposal, who proposed it.")
    person: str | None = Field(description="Who the user was that wrote it; null if you, or no user.")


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
    problem: str | None = Field(None, description="Why it can't be read. Its figures are then those of none.")


class MissingPin(Result):
    """A pinned entry that someone other than the user has removed. `memory recover` brings it back."""

    id: str
    target: Target
    text: str
    change: int | None = Field(description="The change that removed it.")


class EntryList(Listing[Entry]):
    stores: list[StoreUsage]
    missing_pins: list[MissingPin]


class StoredOutcome(Outcome):
    """What a change to stored memory did."""

    entry: Entry | None = Field(description="The entry as it is now, under its new id, if it is stored.")
    stores: list[StoreUsage]


class PinOutcome(Result):
    id: str
    target: Target
    text: str
    pinned: bool
    changed: bool
    change: int | None = Field(description="The change that it made, if any.")
    undo: str | None
