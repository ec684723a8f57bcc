"""The arguments and results of compaction."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, computed_field

from ...core.models import Args, Failure, Listing, Positive, Ref, Result
from ...core.steps import Advice
from ...history.changes import MovedEntry
from ...host.memory import Target
from ...text.losses import LiteralReport

PreviewState = Literal["running", "ready", "no_change", "failed"]
EditedEntries = Annotated[list[str], Field(max_length=1000)]


class CompactArgs(Args):
    target: Target = Field(description="The store to compact: memory or user.")
    free: Positive | None = Field(
        None, title="N", description="Change as little as it takes to free this many characters."
    )


class PreviewsArgs(Args):
    target: Target | None = Field(None, description="One store; both if left out.")


class PreviewArgs(Args):
    preview: Ref = Field(description="A preview's id, `last`, or a store for its newest preview.")


class ShowPreviewArgs(PreviewArgs):
    all: bool = Field(False, description="Also list the entries that don't change.")


class ApplyPreviewArgs(PreviewArgs):
    entries: EditedEntries | None = Field(
        None, title="TEXT", description="Store these entries in place of the preview's."
    )


class RevisePreviewArgs(PreviewArgs):
    number: Positive | None = Field(None, description="The proposed entry to change. One past the last adds.")
    text: str | None = Field(None, description="That entry's new text.")
    drop: Positive | None = Field(None, title="NUMBER", description="Take this proposed entry out.")
    keep: Positive | None = Field(
        None, title="NUMBER", description="Put this original entry back as it was, after any `entries`."
    )
    entries: EditedEntries | None = Field(None, title="TEXT", description="Replace all proposed entries.")
    reset: bool = Field(False, description="Go back to what the model proposed.")


class KeptEntry(Result):
    """An entry that compaction leaves word for word, and doesn't show to the model."""

    text: str
    why: Literal["pinned", "bound", "flagged", "secret"] = Field(
        description="`flagged`: by Hermes' content scan. `secret`: it holds a key or a password."
    )


class Original(Result):
    number: int = Field(description="Its place in `source`, from 1, which `revise` takes as `keep`.")
    text: str


class PreviewSize(Result):
    entries: int
    characters: int
    tokens: int


class MayNotUndo(Result):
    undo_advice: Advice | None = Field(
        None,
        description="Set if applying it could not simply be undone.",
    )

    @computed_field(description="`undo_advice` in words, with its commands.")  # type: ignore[prop-decorator]
    @property
    def undo_warning(self) -> str | None:
        return self.undo_advice.worded() if self.undo_advice else None


class Preview(MayNotUndo):
    id: str
    target: Target
    state: PreviewState
    current: bool = Field(description="No later compaction of its store has been started.")
    free: int | None = Field(description="The characters asked for, in the gentle form.")
    started_at: datetime
    ended_at: datetime | None
    passes: int = Field(description="Passes so far, the running one included.")
    max_passes: int
    model: str | None = Field(description="The model that answered.")
    input_tokens: int
    output_tokens: int
    source: list[str] = Field(description="The store's entries when compaction started.")
    entries: list[str] = Field(description="The whole store as `apply` would leave it; empty unless ready.")
    edited: bool
    kept: list[KeptEntry]
    before: PreviewSize
    after: PreviewSize | None
    limit: int
    freed: int = Field(description="Characters that applying would free.")
    reduction_percent: int
    dropped: list[Original] = Field(description="Originals of which next to nothing is left.")
    negations: list[Original] = Field(description='Originals that lose or gain a "not" or a "never".')
    phrases: list[Original] = Field(
        [],
        description="Words that other originals lose, such as a condition, with the original's number.",
    )
    recallable: bool = Field(True, description="False while the setting `memory_recall` is off.")
    archived: list[Original] = Field(description="Originals that `apply` would keep in the archive.")
    lost: list[str] = Field(description="Literals of the source that the entries lack.")
    invented: list[str] = Field(description="Literals of the entries that the source lacks.")
    losses: list[LiteralReport] = Field(description="`lost`, each with its entry of `source`.")
    inventions: list[LiteralReport] = Field(description="`invented`, each with its entry of `entries`.")
    reason: str | None = Field(description="Why there is no change. Foreign text is in code spans.")
    error: Failure | None = Field(description="Why it failed.")
    obstacle: Failure | None = Field(description="What `apply` would refuse a ready preview with.")
    lists_all: bool = Field(False, exclude=True)


class StartedPreview(Preview):
    @property
    def failed(self) -> bool:
        return self.state == "failed"


class PreviewList(Listing[Preview]):
    pass


class AppliedPreview(MayNotUndo):
    id: str
    target: Target
    entries: list[str]
    before: PreviewSize
    after: PreviewSize
    freed: int
    lost: list[str]
    archived: list[MovedEntry]
    change: int = Field(description="The change that `undo` takes back.")
    undo: str


class DiscardedPreview(Result):
    id: str
    target: Target
    cancelled: bool = Field(description="It was still running.")
    undo: None = None
