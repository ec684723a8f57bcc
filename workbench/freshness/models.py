"""The arguments and results of `wb fresh` and the freshness_note tool."""

from datetime import datetime
from typing import Annotated

from pydantic import BeforeValidator, Field, field_validator

from ..core.models import Listing, Positive, Result
from ..sources.models import AnchorArgs, FilePath, SourceState
from ..sources.workspaces import WorkspaceArgs

MAX_FACT = 300
# Ids are shown as #3, and get typed so.
NoteId = Annotated[
    Positive, BeforeValidator(lambda typed: typed.removeprefix("#") if isinstance(typed, str) else typed)
]


class AddNoteArgs(WorkspaceArgs, AnchorArgs):
    source_path: FilePath = Field(
        title="FILE", description="The file that supports the fact, in the workspace."
    )
    fact: str = Field(max_length=MAX_FACT, description=f"The fact, in at most {MAX_FACT} characters.")

    @field_validator("fact")
    @classmethod
    def _on_one_line(cls, fact: str) -> str:
        if not fact.strip():
            raise ValueError("is blank")
        return " ".join(fact.split())


class ListNotesArgs(WorkspaceArgs):
    all: bool = Field(False, description="Show the notes of every workspace.")


class CheckNotesArgs(WorkspaceArgs):
    note_id: NoteId | None = Field(None, title="ID", description="The note's number.")


class ForgetNoteArgs(WorkspaceArgs):
    note_id: NoteId = Field(title="ID", description="The note's number.")


class ConfirmNoteArgs(ForgetNoteArgs, AnchorArgs):
    pass


class Note(SourceState):
    id: int
    fact: str
    created_at: datetime
    changed_at: datetime = Field(description="When its status last changed.")


class AddedNote(Note):
    created: bool = Field(description="False if the same note was there already; its baseline is kept.")
    undo: str | None


class ChangedNote(Note):
    undo: str | None


class NoteWorkspace(Result):
    path: str
    notes: int = Field(description="How many notes it has.")


class NoteList(Listing[Note]):
    workspace: str | None = Field(description="Null for a list of every workspace.")
    parents: list[NoteWorkspace] = Field(
        description="For an empty list, the folders above it that have notes."
    )
    meaning: str = "FRESH means that the source is unchanged, not that the fact is true."


class NoteWorkspaceList(Listing[NoteWorkspace]):
    pass
