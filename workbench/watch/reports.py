"""What the watch tells the overview, the digest and the doctor."""

from collections.abc import Sequence

from ..core.env import Env
from ..core.errors import UPDATE
from ..core.models import moment
from ..core.moments import WEEK_SECONDS
from ..core.phrasing import duration, plural, span
from ..core.reports import Attention, Check, News, Notice, item_of
from ..core.steps import advice, step
from ..journal import queries
from .costs import review_totals
from .models import Run
from .pass_news import pass_summaries
from .runs import as_runs, refresh_runs, state_of
from .status import RECENT_SECONDS, WatchStatusArgs, status, why_hidden

FEATURE = "background_watch"
FIXES = {
    "review": advice("Until Workbench is updated, the watch shows reviews as unknown.", UPDATE),
    "compaction": advice("Set logging.level to INFO in config.yaml, then restart Hermes."),
}


def summary(env: Env) -> str:
    now, week = status(env, WatchStatusArgs()), review_totals(env, days=7)
    active = [
        f"{run.noun} {run.state} for {duration(run.seconds)}"
        for run in (*now.review.open, *now.compaction.open)
    ]
    spent = week.input_tokens + week.cached_tokens + week.output_tokens
    failed = f"{week.failures:,} failed, " if week.failures else ""
    cost = f" ({week.unchanged:,} changed nothing, {failed}{plural(spent, 'token')})" if week.reviews else ""
    return f"{', '.join(active) or 'nothing running'}; {plural(week.reviews, 'review')} this week{cost}"


def attention(env: Env) -> list[Attention]:
    now = status(env, WatchStatusArgs())
    items = [
        Attention(
            kind=alert.kind,
            feature=FEATURE,
            urgency=35,
            text=alert.text,
            steps=[step("See", "watch")],
            covers=[f"{alert.kind}-{alert.at.timestamp()}"],
        )
        for alert in now.alerts
    ]
    for run in (*now.review.open, *now.compaction.open):
        if run.state == "stale":
            items.append(_run_item(run, "run_stale", 50, f"A {run.noun} has run for {duration(run.seconds)}"))
    failed = env.db.query(
        "SELECT * FROM runs WHERE seen_at > ? AND state = 'failed' ORDER BY id DESC",
        env.now() - WEEK_SECONDS,
    )
    if failed:
        [latest] = as_runs(env, failed[:1])
        text = f"{plural(len(failed), 'background run')} failed this week, most recently {_failure(latest)}"
        items.append(
            _run_item(latest, "runs_failed", 40, text, [f"failed-{row['id']}" for row in failed[::-1]])
        )
    return items + notices(env)


def notices(env: Env) -> list[Attention]:
    """The curator's passes. One that lost a skill stays until it is seen."""
    refresh_runs(env)
    return [
        _run_item(
            told.run, "curator_pass", 88 if told.lost_skills else 45, told.text, [f"run-{told.run.id}"]
        ).model_copy(update={"steps": [told.step], "notice": Notice() if told.lost_skills else None})
        for told in pass_summaries(env, 0, unseen=True)
        if told.lost_skills or told.at > env.now() - WEEK_SECONDS
    ]


def news(env: Env, since: float) -> list[News]:
    """Failures and the curator. What reviews do is memory review's news, unless that is off or elsewhere."""
    refresh_runs(env)
    rows = env.db.query(
        "SELECT * FROM runs WHERE seen_at > ? AND state != 'running' "
        "AND (state = 'failed' OR (? AND via IS NULL AND changed + staged > 0)) ORDER BY id",
        since,
        not env.settings.memory_review or bool(env.settings.home_override),
    )
    passes = [
        News(feature=FEATURE, at=moment(told.at), text=told.text, steps=[told.step])
        for told in pass_summaries(env, since)
    ]
    return passes + [
        News(
            feature=FEATURE,
            at=moment(row["seen_at"]),
            text=f"Failed: {_failure(run)}" if run.state == "failed" else f"A review {span(run.summary)}",
            steps=[step("See", "watch show", run.id)],
        )
        for row, run in zip(rows, as_runs(env, rows), strict=True)
    ]


def checks(env: Env) -> list[Check]:
    found = []
    for kind, fix in FIXES.items():
        name = f"Watching {kind}s"
        if hidden := why_hidden(env, kind):
            found.append(Check(name=name, status="problem", detail=hidden, fix=fix))
        else:
            found.append(Check(name=name, status="ok", detail=f"This Hermes shows its {kind}s."))
    return found


def pulse(env: Env) -> object:
    refresh_runs(env)
    recent = env.now() - RECENT_SECONDS
    [latest] = env.db.query(
        "SELECT (SELECT max(seen_at) FROM runs), (SELECT count(*) FROM runs WHERE seen_at > ?1), "
        "(SELECT max(at) FROM nudges), (SELECT total(at) FROM watch_notices WHERE at > ?1)",
        recent,
    )
    states = [state_of(env, row) for row in env.db.query("SELECT * FROM runs WHERE state = 'running'")]
    # Include the newest change, since an undo or a decision on a proposal alters a receipt.
    return tuple(latest), states, queries.newest(env)


def _failure(run: Run) -> str:
    return f"a {run.noun}, with {span(run.cause or run.summary, 120)}"


def _run_item(run: Run, kind: str, urgency: int, text: str, covers: Sequence[str] = ()) -> Attention:
    return item_of(FEATURE, kind, urgency, text, step("See", "watch show", run.id), str(run.id), covers)
