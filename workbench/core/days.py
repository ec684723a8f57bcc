"""Days as the panel's reader counts them, whose time zone may not be this machine's."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field

Epoch = Annotated[int, Field(ge=0, le=2**40)]
Midnights = Annotated[
    list[Epoch],
    Field(min_length=1, max_length=366, description="When each day starts, in seconds since 1970."),
    AfterValidator(sorted),
]


def day_of(moment: float, midnights: Sequence[int]) -> int:
    """The index of the day that contains `moment`, which must not be before the first midnight."""
    return bisect_right(midnights, moment) - 1
