"""What a feature tells the overview, the digest and the doctor.

Each of its packages has a `reports` module with the functions of `Reporter`. One that also has
`notices(env)` is asked, after others' changes, for the items that may be said under a reply.
"""

import hashlib
from collections.abc import Iterable
from datetime import datetime
from typing import Literal, NamedTuple, Protocol

from pydantic import Field, computed_field
from pydantic.json_schema import SkipJsonSchema

from .askers import LOCAL, Speaker
from .env import Env
from .models import Result
from .output import Output
from .steps import Advice, Step


class Pointer(Result):
    """A line with the step that deals with it. Foreign text in `text` is in code spans."""

    text: str
    steps: list[Step] = Field(min_length=1, description="The first is the one to take.")
    profile: str | None = Field(
        None, exclude=True, description="Set if it is about another than the caller's."
    )

    @computed_field(description="The first step, as it is typed.")  # type: ignore[prop-decorator]
    @property
    def command(self) -> str:
        hermes = f"hermes -p {self.profile}"
        return self.steps[0].typed(f"{hermes} wb", hermes) if self.profile else self.steps[0].typed()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def advice(self) -> Advice:
        return Advice(f"{self.text.rstrip('.')}.", self.steps)

    def show(self, out: Output, command: str = "") -> None:
        out.line(f"- {self.text.rstrip('.')} → {command or out.step(self.steps[0])}")


class Notice(NamedTuple):
    """Marks an item that is worth a line under a reply."""

    # The chat that caused the item. A group is only notified of its own items.
    origin: Speaker = LOCAL
    # The full text of the entries that the item quotes, so that the notice can be dropped if one is withheld.
    quotes: tuple[str, ...] = ()


class Attention(Pointer):
    """Something that needs a person."""

    kind: str = Field(description="A stable name for this sort of item, such as `proposals_waiting`.")
    feature: str
    urgency: int = Field(description="From 0 to 100; the overview puts the highest first.")
    ref: str | None = Field(None, description="The id of the one thing that it is about, if any.")
    is_finding: bool = Field(False, description="The checkup lists it too, so a view of both shows it once.")
    # For an informational item: one key per event that it reports. The item disappears once all are marked
    # seen.
    covers: list[str] = Field([], exclude=True)
    notice: SkipJsonSchema[Notice | None] = Field(None, exclude=True)

    @computed_field(description="What `seen` takes to clear it; null if it stays until it is dealt with.")  # type: ignore[prop-decorator]
    @property
    def id(self) -> str | None:
        # The id changes with the events covered, so that marking it seen can't dismiss events that the user
        # hasn't read.
        digest = hashlib.sha256(ascii(sorted(self.covers)).encode()).hexdigest()
        return f"{self.kind}@{digest[:8]}" if self.covers else None


def item_of(
    feature: str,
    kind: str,
    urgency: int,
    text: str,
    step: Step,
    ref: str | None = None,
    covers: Iterable[str] = (),
    notice: Notice | None = None,
) -> Attention:
    return Attention(
        kind=kind,
        feature=feature,
        urgency=urgency,
        text=text,
        steps=[step],
        ref=ref,
        covers=list(covers),
        notice=notice,
    )


class News(Pointer):
    """Something that happened, for the digest."""

    feature: str
    at: datetime


class Check(Result):
    name: str
    status: Literal["ok", "note", "problem"]
    detail: str
    fix: Advice | None = Field(None, exclude=True)

    @computed_field(description="What mends it, in words.")  # type: ignore[prop-decorator]
    @property
    def remedy(self) -> str | None:
        return self.fix.worded() if self.fix else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def advice(self) -> Advice:
        fix = self.fix or Advice("", [])
        return Advice(f"{self.detail} {fix.text}".strip(), fix.steps)


class WriteApproval(Result):
    """Whether Hermes stages each subsystem's writes."""

    memory: bool
    skills: bool


class Reporter(Protocol):
    def summary(self, env: Env) -> str:
        """The feature's line in the overview."""

    def attention(self, env: Env) -> list[Attention]: ...

    def news(self, env: Env, since: float) -> list[News]: ...

    def checks(self, env: Env) -> list[Check]: ...

    def pulse(self, env: Env) -> object:
        """A very cheap value whose repr changes whenever one of the feature's views would."""


def seen_items(env: Env) -> set[str]:
    return {row[0] for row in env.db.query("SELECT key FROM seen_items")}


def mark_unseen(env: Env, keys: Iterable[str]) -> None:
    env.db.execute_many("DELETE FROM seen_items WHERE key = ?", [(key,) for key in keys])


def mark_seen(env: Env, keys: Iterable[str]) -> None:
    env.db.execute_many("INSERT OR REPLACE INTO seen_items VALUES (?, ?)", [(key, env.now()) for key in keys])
