"""The bases of every operation's arguments and result."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, computed_field, field_validator

from .env import Env
from .errors import Code, WorkbenchError
from .phrasing import first_few, span
from .steps import Advice, step

T = TypeVar("T")
MAX_TEXT = 100_000
# The shortest id prefix or text that may name something. A shorter one could match by a typo.
SHORTEST_NAME = 3
# Anything larger overflows SQLite once it is multiplied into an offset.
Positive = Annotated[int, Field(ge=1, le=1_000_000_000)]
Ref = Annotated[str, Field(min_length=1, max_length=200)]


class Args(BaseModel):
    """Field descriptions become the help, the tool schema and the reference."""

    # Build validators on first use, so that commands which aren't run add nothing to start-up time.
    model_config = ConfigDict(
        extra="forbid", defer_build=True, coerce_numbers_to_str=True, str_max_length=MAX_TEXT
    )

    @field_validator("*")
    @classmethod
    def _refuse_nul(cls, value: object) -> object:
        if any(isinstance(item, str) and "\0" in item for item in _each(value)):
            raise ValueError("holds a NUL character, which is not text")
        return value


class Result(BaseModel):
    model_config = ConfigDict(defer_build=True, json_schema_serialization_defaults_required=True)

    @property
    def failed(self) -> bool:
        """Whether a command with this result exits 1."""
        return False


class Failure(Result):
    code: Code
    advice: Advice

    @computed_field(description="The advice in words, with its commands.")  # type: ignore[prop-decorator]
    @property
    def message(self) -> str:
        return self.advice.worded()

    @classmethod
    def of(cls, error: WorkbenchError) -> "Failure":
        return cls(code=error.code, advice=error.advice)


class Noted(Result):
    """The result of an undo or a rewind, with notes on whatever could not be restored."""

    advice: list[Advice] = Field([], description="One for each thing that is not back as it was.")

    @computed_field(description="The advice in words, with its commands.")  # type: ignore[prop-decorator]
    @property
    def notes(self) -> list[str]:
        return [one.worded() for one in self.advice]


class Listing(Result, Generic[T]):
    items: list[T]
    total: int


class Page(Listing[T], Generic[T]):
    page: int
    limit: int


class PageArgs(Args):
    page: Positive | None = Field(None, description="Which page to show, from 1.")
    limit: Positive | None = Field(
        None, description="Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged."
    )

    def window(self, env: Env, total: int) -> tuple[int, int]:
        """The page and the limit to serve."""
        if env.asker.lists_everything and not self.page:
            return 1, self.limit or max(total, 1)
        return self.page or 1, self.limit or env.asker.page_size

    def paged(
        self, env: Env, items: Sequence[T], describe: Callable[[Sequence[T]], Iterable[object]] = list
    ) -> dict[str, Any]:
        """The fields of a `Page`. Only the items that are on it are described."""
        page, limit = self.window(env, len(items))
        shown = list(describe(items[(page - 1) * limit : page * limit]))
        return {"items": shown, "total": len(items), "page": page, "limit": limit}


def moment(epoch: float) -> datetime:
    return datetime.fromtimestamp(epoch, UTC)


def by_prefix(ref: str, ids: Iterable[str], noun: str, list_command: str) -> str:
    """The one id that is `ref`, or that starts with it."""
    matches = sorted({known for known in ids if known.lower().startswith(ref.lower())})
    see = step("See", list_command)
    if ref in matches:
        return ref
    if not matches:
        raise WorkbenchError("not_found", f"No {noun} has the id {span(ref, 60)}.", see)
    if len(matches) > 1:
        candidates = first_few([span(match) for match in matches], 10)
        raise WorkbenchError(
            "ambiguous", f"More than one {noun} starts with {span(ref)}: {candidates}. Type more of the id."
        )
    if len(ref) < min(SHORTEST_NAME, len(matches[0])):
        raise WorkbenchError(
            "ambiguous", f"{span(ref)} is too short to name one {noun}. Type more of the id.", see
        )
    return matches[0]


def _each(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
