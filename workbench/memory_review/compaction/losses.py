"""The loss report: what a proposal lacks of its source, and what it makes up."""

from pydantic import Field

from ...core.models import Result
from .literals import Haystack, LiteralKind, literals_in


class LiteralReport(Result):
    text: str
    kind: LiteralKind
    certain: bool = Field(description="False where it may be an ordinary word, not a name.")
    entry: str = Field(description="The first entry that has it.")
    number: int = Field(description="That entry's place in its list, from 1.")


def missing_from(others: list[str], entries: list[str]) -> list[LiteralReport]:
    """Each literal of `entries` that none of `others` has."""
    theirs = Haystack(others)
    reports: dict[str, LiteralReport] = {}
    for number, entry in enumerate(entries, 1):
        for found in dict.fromkeys(literals_in(entry)):
            known = reports.get(found.text)
            if known:
                known.certain |= found.certain
            elif not theirs.holds(found):
                reports[found.text] = LiteralReport(
                    text=found.text, kind=found.kind, certain=found.certain, entry=entry, number=number
                )
    return list(reports.values())
