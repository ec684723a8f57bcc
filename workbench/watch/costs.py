"""`wb watch history`: the runs, and what reviews have cost."""

from pydantic import Field

from ..core.env import Env
from ..core.models import PageArgs
from ..core.moments import DAY_SECONDS
from ..host.background import reviews_switch, starting_counts
from ..host.config import config_value
from .models import ReviewTotals, RunHistory, RunKind, Throttle
from .runs import as_runs, settle


class RunHistoryArgs(PageArgs):
    kind: RunKind | None = Field(None, title="review|compaction", description="Only runs of this kind.")


def run_history(env: Env, args: RunHistoryArgs) -> RunHistory:
    """List reviews, the curator's passes and context compactions, newest first, with what reviews cost."""
    settle(env)
    matching = "FROM runs WHERE kind = coalesce(?, kind)"
    total = env.db.value(f"SELECT count(*) {matching}", args.kind)
    page, limit = args.window(env, total)
    rows = env.db.query(
        f"SELECT * {matching} ORDER BY id DESC LIMIT ? OFFSET ?", args.kind, limit, (page - 1) * limit
    )
    return RunHistory(
        items=as_runs(env, rows),
        total=total,
        page=page,
        limit=limit,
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
