"""A person's yes to the writes that their agent asked for. See `surfaces/agents_changes.py`."""

from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from typing import Any

from .errors import WorkbenchError


@dataclass
class Consent:
    """Lets each agreed write through once, and refuses any other. With none agreed, a run only plans."""

    # Digests of the approved writes that have not been made yet. None in the planning run.
    agreed: list[str] | None = None
    # The writes that were refused, each a `journal.writes.Write`.
    refused: list[Any] = field(default_factory=list)

    def require(self, write: Any) -> None:
        if not self.agreed or write.digest not in self.agreed:
            self.refused.append(write)
            raise NotAgreedError
        self.agreed.remove(write.digest)


class NotAgreedError(WorkbenchError):
    def __init__(self) -> None:
        super().__init__("stale", "It would no longer do what the user was shown, so it was not done.")


class TypedOnlyError(WorkbenchError):
    """The agent may not ask for this. The tool adds the command that the person can type."""

    def __init__(self, why: str = "Only a person may run that.") -> None:
        super().__init__("forbidden", f"{why} Nothing was changed.")


def continue_if_planning(consent: Consent | None) -> AbstractContextManager[None]:
    """Wrap each of several writes, so that a planning run continues past a refusal and collects all."""
    return suppress(NotAgreedError) if consent and consent.agreed is None else nullcontext()
