"""What compaction tells the overview and the panel's poll."""

from ...core.env import Env
from ...core.moments import DAY_SECONDS
from ...core.reports import Attention
from ...core.steps import step
from ...host.memory import FILE_NAMES
from . import previews
from .describing import obstacle
from .previews import StoredPreview

FAILURE_SECONDS = DAY_SECONDS


def attention(env: Env) -> list[Attention]:
    return [
        Attention(
            kind=f"preview_{saved.state}",
            feature="memory_review",
            urgency=35,
            text=f"A compaction of {FILE_NAMES[saved.target]} "
            + ("failed." if saved.state == "failed" else "is ready for review."),
            steps=[step("See", "memory preview", saved.id)],
            ref=saved.id,
        )
        for saved in previews.newest_first(env)
        if saved.current and _needs_a_look(env, saved)
    ]


def pulse(env: Env) -> object:
    return [(saved.id, saved.state, saved.passes, saved.edited) for saved in previews.newest_first(env)]


def _needs_a_look(env: Env, saved: StoredPreview) -> bool:
    if saved.state == "failed":
        return env.now() - saved.started_at < FAILURE_SECONDS
    return saved.state == "ready" and not obstacle(env, saved)
