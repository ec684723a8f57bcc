"""How operations take an anchor, and how they report on a source."""

import re
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from ...core.errors import WorkbenchError
from ...core.models import Args, Result
from ...core.output import Output
from .check import Source
from .verdict import Kind, Status

FilePath = Annotated[str, Field(min_length=1, max_length=4096)]


class AnchorArgs(Args):
    quote: str | None = Field(
        None,
        title="TEXT",
        max_length=4000,
        description="Anchor: exact text from the file. Covers the lines that hold it, wherever they move.",
    )
    lines: str | None = Field(
        None,
        title="A-B",
        max_length=30,
        description='Anchor: line numbers, as in "12-14" or "12". Covers those lines, wherever they move.',
    )
    key: str | None = Field(
        None,
        title="PATH",
        max_length=500,
        description="Anchor: a value in JSON, YAML or TOML (server.port, jobs[0].name), "
        "or a top-level or class-level name in Python (Config.PORT).",
    )

    @field_validator("quote", "key")
    @classmethod
    def _not_blank(cls, text: str | None) -> str | None:
        if text is not None and not text.strip():
            raise ValueError("is blank")
        return text and text.strip()

    @field_validator("lines")
    @classmethod
    def _as_range(cls, text: str | None) -> str | None:
        if text is None:
            return None
        match = re.fullmatch(r"\s*([0-9]+)\s*(?:[-–—:]\s*([0-9]+)\s*)?", text)
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]):
            raise ValueError("takes a line or a range of lines counted from 1, such as 12 or 12-14")
        return f"{int(match[1])}-{int(match[2] or match[1])}"

    @model_validator(mode="after")
    def _one_anchor(self) -> Self:
        if sum(value is not None for value in (self.quote, self.lines, self.key)) > 1:
            raise ValueError("Give only one anchor: quote, lines or key")
        return self

    @property
    def anchor(self) -> tuple[Kind, str] | None:
        given: dict[Kind, str | None] = {"quote": self.quote, "lines": self.lines, "key": self.key}
        return next(((kind, text) for kind, text in given.items() if text), None)


class ConfirmArgs(AnchorArgs):
    shown: str | None = Field(
        None, description="The value that you saw. Refuse if the source now has another."
    )

    def accepting(self, source: Source) -> str | None:
        """The value that confirming this source, just checked, would accept."""
        if self.shown is not None and source.status != "FRESH" and self.shown != source.current:
            raise WorkbenchError(
                "stale", "The source has changed again, so nothing was confirmed. Look at it once more."
            )
        return None if self.anchor else source.current


class Acceptance(Result):
    accepted: str | None = Field(None, description="The changed value or lines that a confirmation accepted.")


class SourceState(Result):
    workspace: str
    source_path: str = Field(description="The file, from the workspace.")
    status: Status = Field(
        description="FRESH means that the source is unchanged, not that the claim is true."
    )
    reason: str | None = Field(description="Why it isn't FRESH.")
    anchor: Kind = Field(description="What is covered; `file` is all of it.")
    key: str | None = Field(description="The path of a `key` anchor.")
    line: int | None = Field(description="Where the anchor now stands, if it was found.")
    end_line: int | None
    current: str | None = Field(
        description="The value or the lines that now stand in the place of a STALE anchor, read just now."
    )

    @classmethod
    def of(cls, source: Source, **more: Any) -> Self:
        return cls(
            workspace=source.workspace,
            source_path=source.path,
            status=source.status,
            reason=source.reason,
            anchor=source.kind,
            key=source.key,
            line=source.line,
            end_line=source.end_line,
            current=source.current,
            **more,
        )


class Binding(SourceState):
    automatic: bool = Field(description="Workbench bound the entry when the agent saved it.")


def describe(state: SourceState, out: Output) -> str:
    """As in `STALE config.yaml:3, key server.port (the value changed)`."""
    place = state.source_path + (f":{state.line}" if state.line else "")
    if state.end_line != state.line:
        place += f"-{state.end_line}"
    covers = f", key {out.code(state.key)}" if state.key else ", whole file" if state.anchor == "file" else ""
    return f"{state.status} {out.code(place)}{covers}" + (f" ({state.reason})" if state.reason else "")


def show_current(state: SourceState, out: Output) -> None:
    show_value(state.current, out)


def show_value(value: str | None, out: Output) -> None:
    if value and "\n" in value:
        out.line("  Now:")
        out.block(value)
    elif value:
        out.line(f"  Now: {out.code(value)}")
