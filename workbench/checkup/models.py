"""The arguments and results of `wb check`."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from ..core.confirm import TwoStepArgs
from ..core.models import Args, Page, PageArgs, Ref, Result
from ..core.steps import Advice, Step
from ..history.changes import Outcome
from ..text.losses import LiteralReport
from .examination import Kind
from .subjects import SubjectType

Refs = Annotated[list[Ref], Field(min_length=1, max_length=500)]


class CheckArgs(PageArgs):
    kind: Kind | None = Field(None, title="KIND", description="Show only the findings of this kind.")


class DeepCheckArgs(CheckArgs):
    deep: bool = Field(
        False, description="Also have the profile's model read memory and SOUL.md, in one call."
    )


class FixArgs(TwoStepArgs):
    items: Refs = Field(title="item|all", description="The findings' ids, or `all`.")


class KeepArgs(Args):
    items: Refs = Field(title="item", description="The findings' ids.")


class FindingSubject(Result):
    type: SubjectType
    name: str = Field(description="An entry's id, a note's number, or else its name.")


class Occurrence(Result):
    subject: FindingSubject
    text: str = Field(description="The entry or the line, with its secrets masked.")
    at_fault: list[str] = Field(description="The parts of `text` that are wrong, where they are known.")
    saved_at: datetime | None = Field(description="When it was saved, or else first seen.")


class Finding(Occurrence):
    id: str
    kind: Kind
    evidence: str = Field(description="A sentence. Foreign text in it is in code spans.")
    other: str | None = Field(description="The second text of a pair.")
    other_subject: FindingSubject | None
    other_saved_at: datetime | None
    source: str | None = Field(None, description="For `copied`, the source's name, as `--source` takes it.")
    also: list[Occurrence] = Field(description="The other texts that have the same cause.")
    found_by: Literal["code", "model"]
    found_at: datetime
    fix: str | None = Field(description="What `check fix` would do; null where no safe fix is known.")
    steps: list[Step]


class Coverage(Result):
    type: SubjectType
    total: int
    checked: int = Field(
        description="How many name something that code could verify, such as a path or a day."
    )
    holding: int = Field(description="How many of those have no finding, open or kept.")
    with_findings: int = Field(description="How many of the total have one.")
    read_by_model_at: datetime | None


class Deep(Result):
    """The model's part of the checkup."""

    state: Literal["never", "running", "done", "failed"]
    at: datetime | None = Field(description="When the last call began.")
    tokens: int = Field(description="About how many a call would send now; 0 with nothing to read.")
    advice: Advice | None = Field(description="Why the last call failed, or what of its answer was left out.")


class Checkup(Page[Finding]):
    coverage: list[Coverage]
    not_checked: list[str] = Field(description="A sentence for each thing that was left out, or that failed.")
    kept: int = Field(description="How many findings stay away because you kept them.")
    deep: Deep


class Fixed(Outcome):
    """The first step shows what would change, and sets `confirm`."""

    items: list[Finding] = Field(description="The findings that it deals with.")
    diff: str
    lost: list[LiteralReport] = Field(description="The names and values that memory would no longer have.")
    is_final: bool = Field(description="Whether it can't be undone.")
    change_id: int | None = Field(None, description="Also given where `change` would show a secret.")
    confirm: str | None = None
