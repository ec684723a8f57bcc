"""What the watch commands answer with."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from ..core.models import Page, Result

RunKind = Literal["review", "compaction"]
RunState = Literal["running", "done", "failed", "cancelled", "interrupted", "stale"]


class Run(Result):
    """A background review, a pass of the curator, or a compaction of a chat's context."""

    id: int
    kind: RunKind
    via: Literal["curator"] | None = Field(
        description="Set for a pass of the curator, whose kind is `review`."
    )
    state: RunState
    chat: str | None
    chat_title: str | None
    model: str | None
    started_at: datetime
    ended_at: datetime | None = Field(description="For an interrupted run, its last sign of life.")
    seconds: float = Field(description="How long it took, or has taken so far.")
    summary: str = Field(description="What it produced, in a few words of plain text.")
    cause: str | None = Field(description="Why it failed or stopped early, as plain text.")
    calls: int | None = Field(description="Model calls; null where the host doesn't report them.")
    input_tokens: int = Field(description="Without those read from the provider's cache.")
    cached_tokens: int
    output_tokens: int
    changed: int = Field(description="How many changes a review made to memory and skills.")
    staged: int = Field(description="How many proposals a review left for approval.")
    undone: bool
    stayed: list[int] = Field(
        description="Of an undone run: your approvals of its proposals, which still stand."
    )
    messages_before: int | None
    messages_after: int | None
    fallback: bool = Field(description="The compaction got no summary from the model, and used a stand-in.")
    failure_class: str | None = Field(description="Hermes' name for what went wrong in a compaction.")

    @property
    def noun(self) -> str:
        return "curator pass" if self.via else self.kind


class Activity(Result):
    """Reviews or compactions, across all the processes of the profile."""

    state: RunState | Literal["idle", "unknown"]
    run: Run | None = Field(description="The run that the state is about; null when idle or unknown.")
    until: datetime | None = Field(
        description="When this state lapses with no news: running turns stale, and an ending turns idle."
    )
    open: list[Run] = Field(description="Every running or stale run, newest first.")
    last: Run | None = Field(description="The run that ended last, however long ago.")
    stale_minutes: int
    hidden: str | None = Field(description="Why new runs of this kind can't be seen.")


class Nudge(Result):
    count: int = Field(description="Turns (memory) or model iterations (skills) counted so far.")
    interval: int = Field(description="0 when the nudge is off.")
    left: int | None = Field(description="The review follows the turn that uses these up; null when off.")


class Nudges(Result):
    chat: str
    chat_title: str | None
    memory: Nudge
    skills: Nudge
    live: bool = Field(
        description="False when no process has the chat open: the counts it would resume with."
    )


class MicroCompaction(Result):
    at: datetime
    chat: str | None
    outcome: str
    messages_before: int | None
    messages_after: int | None


class WatchAlert(Result):
    kind: Literal["reply_guard_recovered", "review_overlap"]
    label: str
    text: str
    at: datetime
    until: datetime
    chat: str | None


class QuestionTotals(Result):
    """Workbench's own questions to the model, about why texts left memory, in the last week."""

    calls: int
    input_tokens: int
    output_tokens: int


class WatchStatus(Result):
    now: datetime = Field(description="The server's clock, which every other time here follows.")
    review: Activity
    compaction: Activity
    micro_compaction: MicroCompaction | None
    nudges: Nudges | None = Field(description="For the chat asked about, or else the one that spoke last.")
    alerts: list[WatchAlert]
    questions: QuestionTotals | None = Field(None, description="Null if there were none.")


class ReviewTotals(Result):
    reviews: int
    unchanged: int = Field(description="Reviews that ended with no failure, no change and no proposal.")
    failures: int
    seconds: float
    calls: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int


class Throttle(Result):
    """A setting of Hermes' own that makes reviews rarer or cheaper."""

    key: str
    value: str
    effect: str


class RunHistory(Page[Run]):
    day: ReviewTotals
    week: ReviewTotals
    throttles: list[Throttle]


class RunToolCall(Result):
    tool: str
    arguments: str = Field(description="As JSON, cut where it is long.")
    ok: bool
    reason: str | None = Field(description="Why it was refused or failed.")


class RunProposal(Result):
    id: str
    subsystem: Literal["memory", "skills"]
    arguments: str = Field(description="The staged call as JSON, cut where it is long.")
    waiting: bool = Field(description="False once it has been approved or rejected.")
    approved_in: int | None = Field(description="The change that approved it, while that stands.")
