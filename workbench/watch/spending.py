"""What reviews have cost day by day, for the panel's chart."""

from pydantic import Field

from ..core.days import Midnights, day_of
from ..core.env import Env
from ..core.models import Args, Result
from .runs import settle


class SpendingArgs(Args):
    midnights: Midnights


class DaySpending(Result):
    reviews: int = 0
    tokens: int = 0
    fruitless_tokens: int = Field(0, description="Of reviews that changed and proposed nothing.")


class Spending(Result):
    days: list[DaySpending]


def spending(env: Env, args: SpendingArgs) -> Spending:
    """Count each day's reviews and their tokens."""
    settle(env)
    days = [DaySpending() for _ in args.midnights]
    sql = (
        "SELECT started_at, input_tokens + cached_tokens + output_tokens, "
        "state != 'running' AND changed + staged = 0 "
        "FROM runs WHERE kind = 'review' AND via IS NULL AND started_at >= ?"
    )
    for started_at, tokens, fruitless in env.db.query(sql, args.midnights[0]):
        day = days[day_of(started_at, args.midnights)]
        day.reviews += 1
        day.tokens += tokens
        day.fruitless_tokens += tokens if fruitless else 0
    return Spending(days=days)
