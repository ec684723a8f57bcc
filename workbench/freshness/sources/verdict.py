"""What a check of a source can find."""

from typing import Literal, NamedTuple

Status = Literal["FRESH", "STALE", "MISSING", "UNKNOWN"]
Kind = Literal["file", "quote", "lines", "key"]


class Verdict(NamedTuple):
    status: Status
    # Must never quote the source file, because it is stored and shown to the model.
    reason: str | None = None
    # Where the anchor now stands, counted from 1.
    line: int | None = None
    end_line: int | None = None
    # The new value or lines of a STALE anchor. Never stored.
    current: str | None = None


class UncheckableError(Exception):
    """The source can't be compared with its baseline. `code` and `remedy` serve when one is being taken."""

    def __init__(
        self,
        reason: str,
        code: Literal["invalid", "forbidden", "not_found", "over_limit", "unavailable"] = "invalid",
        remedy: str = "Mend the file, or leave out the anchor to cover all of it.",
    ) -> None:
        super().__init__(reason)
        self.verdict = Verdict("MISSING" if code == "not_found" else "UNKNOWN", reason)
        self.code = code
        self.remedy = remedy
