"""What the inbox's operations take and return."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, computed_field

from ..core.confirm import TwoStepArgs
from ..core.models import Args, Failure, Listing, Page, PageArgs, Ref, Result
from ..core.reports import WriteApproval
from ..core.steps import Advice
from ..history.changes import MakeRoomArgs, MovedEntry
from ..host.pending import Subsystem

State = Literal["ready", "conflict", "obsolete", "over_limit", "blocked", "invalid"]
MAX_REFS = 20_000


class ListProposalsArgs(PageArgs):
    state: State | None = Field(None, description="Only proposals in this state.")
    subsystem: Subsystem | None = Field(None, description="Only memory proposals, or only skill proposals.")


class FindProposalsArgs(ListProposalsArgs):
    text: str = Field(min_length=1, max_length=1000, description="Words to look for, in any order and case.")


class ProposalArgs(Args):
    ref: Ref = Field(description="A proposal's id or a piece of its text, `oldest` or `newest`.")


class VerifyArgs(Args):
    ref: Ref = Field("all", description="A proposal's id, `oldest`, `newest` or `all`.")


class DecideArgs(TwoStepArgs):
    refs: list[Ref] = Field(
        [],
        title="ref",
        max_length=MAX_REFS,
        description="Ids, `oldest` or `newest`; a piece of one's text; or `all`.",
    )
    state: State | None = Field(None, description="Only proposals in this state.")
    subsystem: Subsystem | None = Field(None, description="With `all`: only memory, or only skills.")
    seen: Annotated[list[Ref], Field(max_length=MAX_REFS)] = Field(
        [],
        title="fingerprint",
        description="The fingerprint that each REF was shown with, in order: refuse one that differs now.",
    )


class ApproveArgs(MakeRoomArgs, DecideArgs):
    text: str | None = Field(
        None, min_length=1, description="Store this as the whole entry, for a proposal that writes one entry."
    )


class RestoreProposalArgs(Args):
    id: Ref = Field(description="A rejected proposal's id or the start of it, or `last`.")


class Warned(Result):
    warning_advice: list[Advice] = Field(
        [],
        description="What to know about approving it, though it is no obstacle.",
    )

    @computed_field(description="`warning_advice` in words, with its commands.")  # type: ignore[prop-decorator]
    @property
    def warnings(self) -> list[str]:
        return [one.worded() for one in self.warning_advice]


class Proposal(Warned):
    id: str
    subsystem: Subsystem
    state: State = Field(description="What approving it now would do.")
    advice: Advice = Field(description="Why, and what to do.")
    action: str = Field(description="As staged, such as `add` or `batch`; empty if the file is unreadable.")
    target: str = Field(description="`memory` or `user`, or the names of the skills.")
    summary: str
    text: str = Field(
        description="Its texts and the entries that it changes, for searching: the first 2,000 characters."
    )
    origin: str = Field(description="`chat`, `review`, or else Hermes' own word.")
    created_at: datetime
    rivals: list[str] = Field(description="Up to five other proposals that touch the same entry or lines.")
    free: int | None = Field(description="For a store that is too full: the characters to free.")
    fingerprint: str = Field(description="Names the record and its diff. Pass it back as `seen`.")

    @computed_field(description="The advice in words, with its commands.")  # type: ignore[prop-decorator]
    @property
    def reason(self) -> str:
        return self.advice.worded()


class StateCounts(Result):
    ready: int = 0
    conflict: int = 0
    obsolete: int = 0
    over_limit: int = 0
    blocked: int = 0
    invalid: int = 0


class ProposalPage(Page[Proposal]):
    waiting: int = Field(description="All the proposals, whatever the filter.")
    counts: StateCounts = Field(description="Of all the proposals, whatever the filter.")
    write_approval: WriteApproval


class Verification(Listing[Proposal]):
    counts: StateCounts


class InboxStats(Result):
    total: int
    counts: StateCounts
    subsystems: dict[str, int]
    targets: dict[str, int]
    actions: dict[str, int]
    origins: dict[str, int]
    oldest: datetime | None
    newest: datetime | None
    restorable: int = Field(description="Rejected proposals that `restore` can bring back.")
    write_approval: WriteApproval


class ProposalStep(Result):
    """One operation of a proposal."""

    action: str
    target: str = Field(description="`memory` or `user`, or a skill's name.")
    file: str | None = Field(description="The file within the skill.")
    intent: str
    old_text: str | None = Field(description="The text that it looks for.")
    new_text: str | None
    entry: str | None = Field(description="The whole stored entry that it would change.")


class ProposalDetail(Proposal):
    intent: str
    steps: list[ProposalStep]
    editable: str | None = Field(description="The entry to start from for `approve --text`, if it takes one.")
    path: str


class ProposedEdit(Result):
    """An entry or a file, before and after. Null where it doesn't exist."""

    label: str = Field(description="The target, or the file's path under the skills folder.")
    before: str | None
    after: str | None


class ProposalDiff(Proposal):
    removed: list[str] = Field(description="The entries that would go.")
    added: list[str] = Field(description="The entries that would come.")
    edits: list[ProposedEdit]
    diff: str = Field(description="The edits as a unified diff.")
    anyway: str | None = Field(
        description="If it is held back only because its target changed: a `seen` that accepts this diff."
    )


class ProposalFile(Result):
    id: str
    path: str


class ProposalSource(ProposalFile):
    raw: str = Field(description="The file's text.")


class Decision(Warned):
    id: str
    ok: bool
    summary: str = ""
    error: Failure | None = None
    change: int | None = Field(None, description="Its change in the history; `undo` takes an approval's.")
    removed: list[str] = Field([], description="The entries that went.")
    added: list[str] = Field([], description="The entries that came.")
    archived: list[MovedEntry] = Field([], description="Those of `removed` that went to make room.")
    files: list[str] = Field([], description="The skill files that changed.")
    undo: str | None = None


class Decisions(Listing[Decision]):
    """After the first step of `all`, `items` is empty and `confirm` is set."""

    action: Literal["approve", "reject"]
    confirm: str | None = None
    shown: list[Proposal] = Field([], description="What `confirm` would act on.")

    @property
    def failed(self) -> bool:
        return not all(item.ok for item in self.items)


class RestoredProposal(ProposalFile):
    summary: str
    undo: str
