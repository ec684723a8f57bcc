"""`wb watch history` and the panel's chart: the runs, and what reviews have cost."""

from collections.abc import Sequence

from pydantic import Field

from ..core.days import Midnights, day_of
from ..core.env import Env
from ..core.models import Args, PageArgs, Result
from ..core.moments import DAY_SECONDS
from ..host.background import reviews_switch, starting_counts
from ..host.config import config_value
from .models import ReviewTotals, Run, RunHistory, RunKind, Throttle
from .runs import as_runs, refresh_runs


class RunHistoryArgs(PageArgs):
    kind: RunKind | None = Field(None, title="review|compaction", description="Only runs of this kind.")


class SpendingArgs(Args):
    midnights: Midnights


class DaySpending(Result):
    reviews: int = 0
    tokens: int = 0
    fruitless_tokens: int = Field(0, description="Of reviews that changed and proposed nothing.")


class Spending(Result):
    days: list[DaySpending]


def run_history(env: Env, args: RunHistoryArgs) -> RunHistory:
    """List reviews, the curator's passes and context compactions, newest first, with what reviews cost.

    The newest 10,000 are kept, for at most 180 days. Tokens are what the provider reported, so a failed call
    has none, nor has a compaction on Hermes 0.19. If five or more of the week's reviews, and most of them,
    changed nothing, or they took five minutes on average, it names the settings that throttle them.

    A pass of the curator has the `kind` `review` and the `via` `curator`. A dry run isn't listed, nor is a
    pass from over a week before Workbench first looked.
    """
    refresh_runs(env)
    matching = "FROM runs WHERE kind = coalesce(?, kind)"

    def runs_at(positions: Sequence[int]) -> list[Run]:
        sql = f"SELECT * {matching} ORDER BY id DESC LIMIT ? OFFSET ?"
        return as_runs(env, env.db.query(sql, args.kind, len(positions), positions[0])) if positions else []

    return RunHistory(
        **args.paged(env, range(env.db.value(f"SELECT count(*) {matching}", args.kind)), runs_at),
        day=review_totals(env, days=1),
        week=review_totals(env, days=7),
        throttles=_throttles(),
    )


def review_totals(env: Env, days: int) -> ReviewTotals:
    [row] = env.db.query(
        "SELECT count(*) AS reviews, "
        "total(state NOT IN ('running', 'failed') AND changed + staged = 0) AS unchanged, "
        "total(state = 'failed') AS failures, total(calls) AS calls, total(input_tokens) AS input_tokens, "
        "total(cached_tokens) AS cached_tokens, total(output_tokens) AS output_tokens, "
        "round(total(coalesce(ended_at, ?1) - started_at), 3) AS seconds "
        "FROM runs WHERE kind = 'review' AND via IS NULL AND started_at > ?1 - ?2",
        env.now(),
        days * DAY_SECONDS,
    )
    return ReviewTotals(**row)


def spending(env: Env, args: SpendingArgs) -> Spending:
    """Count each day's reviews and their tokens."""
    refresh_runs(env)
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


def _throttles() -> list[Throttle]:
    counts = starting_counts(0)
    model = config_value("auxiliary", "background_review", "model") or "the chat's"
    settings = [
        ("memory.nudge_interval", counts.memory_interval, "turns between memory reviews; 0 is off"),
        (
            "skills.creation_nudge_interval",
            counts.skill_interval,
            "iterations between skill reviews; 0 is off",
        ),
        ("auxiliary.background_review.model", model, "with its provider, sends reviews to another model"),
    ]
    if (enabled := reviews_switch()) is not None:
        settings.append(("auxiliary.background_review.enabled", str(enabled).lower(), "false stops them all"))
    return [Throttle(key=key, value=str(value), effect=effect) for key, value, effect in settings]
