"""The arguments and results of export and import."""

from typing import Annotated, Literal

from pydantic import Field

from ...core.confirm import TwoStepArgs
from ...core.models import Args, Failure, Listing, Result
from ...host.memory import Target

MAX_DOCUMENT = 1_000_000
FileName = Annotated[str, Field(min_length=1, max_length=4096)]


class ExportArgs(Args):
    file: FileName | None = Field(None, description="Where to save it; if left out, it is only shown.")
    overwrite: bool = Field(False, description="Replace the file if it exists.")


class ImportArgs(TwoStepArgs):
    file: FileName | None = Field(None, description="An export, or a MEMORY.md or USER.md of Hermes.")
    text: Annotated[str, Field(max_length=MAX_DOCUMENT)] | None = Field(
        None, description="The file's content, in place of the file."
    )
    target: Target | None = Field(
        None, description="The store for a file in Hermes' own format, where its name doesn't tell."
    )


class MemoryExport(Result):
    path: str | None = Field(description="The file that was written, if any.")
    text: str
    memory_entries: int
    user_entries: int


class ImportedEntry(Result):
    target: Target
    text: str
    state: Literal["new", "duplicate", "refused"] = Field(description="Only a new entry is added.")
    error: Failure | None = Field(None, description="Why it is refused.")


class MemoryImport(Listing[ImportedEntry]):
    applied: bool = Field(description="False for the first step, which writes nothing.")
    confirm: str | None = Field(
        None, description="The token for the second step, if there is anything to add."
    )
    error: Failure | None = Field(None, description="After the second step: why entries were left out.")
    change: int | None = Field(None, description="The change that `memory undo` takes back.")
    undo: str | None = None

    @property
    def failed(self) -> bool:
        return self.error is not None
