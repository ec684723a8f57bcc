"""What a feature tells the overview, the digest and the doctor.

Each feature has a `reports` module with the functions of `Reporter`.
"""

from datetime import datetime
from typing import Literal, Protocol

from pydantic import Field, computed_field

from .advice import Advice, advice_in
from .env import Env
from .models import Result


class Attention(Result):
    """Something that needs a person. Foreign text in `text` is in code spans."""

    kind: str = Field(description="A stable name for this sort of item, such as `proposals_waiting`.")
    feature: str
    urgency: int = Field(description="From 0 to 100; the overview puts the highest first.")
    text: str
    command: str = Field(description="The command that deals with it.")
    ref: str | None = Field(None, description="The id of the one thing that it is about, if any.")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def advice(self) -> Advice:
        return advice_in(f"{self.text} `{self.command}`")


class News(Result):
    """Something that happened, for the digest."""

    feature: str
    at: datetime
    text: str
    command: str


class Check(Result):
    name: str
    status: Literal["ok", "note", "problem"]
    detail: str
    remedy: str | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def advice(self) -> Advice:
        return advice_in(f"{self.detail} {self.remedy or ''}")


class Trace(Result):
    """A thing that holds a purged text. It names the thing and never quotes the text."""

    kind: str
    id: str


class Reporter(Protocol):
    def summary(self, env: Env) -> str:
        """The feature's line in the overview."""

    def attention(self, env: Env) -> list[Attention]: ...

    def news(self, env: Env, since: float) -> list[News]: ...

    def checks(self, env: Env) -> list[Check]: ...

    def pulse(self, env: Env) -> object:
        """A very cheap value whose repr changes whenever one of the feature's views would."""
