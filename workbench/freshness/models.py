"""The arguments and results of `wb fresh` and the freshness_note tool."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    RootModel,
    ValidationError,
    ValidatorFunctionWrapHandler,
    computed_field,
    field_validator,
)

from ..core.confirm import TwoStepArgs
from ..core.models import Listing, Positive, Result, moment
from ..core.steps import Advice
from ..host.memory import Target
from .bindings import BoundEntry
from .notes import Author, StoredNote
from .sources.models import Acceptance, AnchorArgs, Binding, ConfirmArgs, FilePath, SourceState
from .sources.workspaces import WorkspaceArgs

MAX_FACT = 300
# Accept a leading `#`, since ids are shown as #3.
NoteId = Annotated[
    Positive, BeforeValidator(lambda typed: typed.removeprefix("#") if isinstance(typed, str) else typed)
]


def _on_one_line(fact: str) -> str:
    if not fact.strip():
        raise ValueError("is blank")
    return " ".join(fact.split())


FactText = Annotated[str, Field(max_length=MAX_FACT), AfterValidator(_on_one_line)]


class AddNoteArgs(WorkspaceArgs, AnchorArgs):
    source_path: FilePath = Field(
        title="FILE", description="The file that supports the fact, in the workspace."
    )
    fact: FactText = Field(description=f"The fact, in at most {MAX_FACT} characters.")


class ListNotesArgs(WorkspaceArgs):
    all: bool = Field(False, description="Show the notes of every workspace.")


class CheckNotesArgs(WorkspaceArgs):
    note_id: NoteId | None = Field(None, title="ID", description="The note's number.")


class NoteArgs(WorkspaceArgs):
    note_id: NoteId = Field(title="ID", description="The note's number.")


class EditNoteArgs(NoteArgs, AnchorArgs):
    fact: FactText | None = Field(None, description="The new fact.")
    file: FilePath | None = Field(None, description="The file's new name, or another file in the workspace.")


class ConfirmNoteArgs(TwoStepArgs, WorkspaceArgs, ConfirmArgs):
    note_id: NoteId | Literal["all"] = Field(
        title="ID|all", description="The note's number, or `all` for every STALE note and bound entry."
    )

    @field_validator("note_id", mode="wrap")
    @classmethod
    def _single_error_message(cls, typed: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(typed)
        except ValidationError:
            raise ValueError("takes a note's number, or `all`") from None


class Note(SourceState):
    id: int
    fact: str
    created_at: datetime
    changed_at: datetime = Field(description="When its status last changed.")

    @classmethod
    def of_note(cls, note: StoredNote, **more: Any) -> Self:
        times = {"created_at": moment(note.created_at), "changed_at": moment(note.source.changed_at)}
        return cls.of(note.source, id=note.id, fact=note.fact, **times, **more)


class AddedNote(Note):
    created: bool = Field(description="False if the same note was there already; its baseline is kept.")
    undo: str | None


class ChangedNote(Note):
    undo: str | None


class ForgottenNote(Note):
    """Its status is the one that it had when it was forgotten."""

    forgotten_at: datetime
    forgotten_by: Author
    restorable_until: datetime


class SourcedEntry(Binding):
    """A memory entry that is bound to a file."""

    id: str
    target: Target
    text: str

    @classmethod
    def of_entry(cls, entry: BoundEntry) -> Self:
        return cls.of(
            entry.source, id=entry.id, target=entry.target, text=entry.text, automatic=entry.automatic
        )


class ConfirmedAll(Result):
    """The first step lists what it would confirm, and sets `confirm`. The second lists what it confirmed."""

    notes: list[Note]
    entries: list[SourcedEntry]
    advice: list[Advice] = Field(description="Why each of the others that aren't FRESH is left as it is.")
    confirm: str | None

    @computed_field(description="The advice in words, with its commands.")  # type: ignore[prop-decorator]
    @property
    def left(self) -> list[str]:
        return [one.worded() for one in self.advice]


class ConfirmedNote(Acceptance, ChangedNote):
    undo_token: str = Field(description="With it, the panel takes this back.")


class Confirmation(RootModel[ConfirmedNote | ConfirmedAll], Result):
    pass


class NoteWorkspace(Result):
    path: str
    notes: int = Field(description="How many notes it has.")


class NoteList(Listing[Note]):
    workspace: str | None = Field(description="Null for a list of every workspace.")
    parents: list[NoteWorkspace] = Field(
        description="For an empty list, the folders above it that have notes."
    )
    entries: list[SourcedEntry] = Field(description="The memory entries that are bound to a file there.")
    forgotten: list[ForgottenNote] = Field(description="The notes that can be restored, the last first.")
    meaning: str = "FRESH means that the source is unchanged, not that the fact is true."


class NoteWorkspaceList(Listing[NoteWorkspace]):
    pass
