"""What the parts of memory review report, as one feature."""

from ..core.env import Env
from ..core.reports import Attention, Check, News
from .archive import reports as archive
from .compaction import reports as compaction
from .inbox import reports as inbox
from .recent_changes import reports as recent_changes
from .stored import reports as stored

PARTS = (recent_changes, inbox, stored, archive, compaction)


def summary(env: Env) -> str:
    return "; ".join(filter(None, [inbox.summary(env), stored.summary(env), archive.summary(env)]))


def attention(env: Env) -> list[Attention]:
    return [item for part in PARTS for item in part.attention(env)]


def news(env: Env, since: float) -> list[News]:
    """What has already happened comes first, as nobody else will mention it."""
    return recent_changes.news(env, since) + archive.news(env, since) + inbox.news(env, since)


def checks(env: Env) -> list[Check]:
    return inbox.checks(env) + stored.checks(env) + archive.checks(env) + recent_changes.checks(env)


def pulse(env: Env) -> object:
    return [part.pulse(env) for part in PARTS]
