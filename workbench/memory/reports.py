"""What stored memory, its archive and its compactions report, as one."""

from ..core.env import Env
from ..core.reports import Attention, Check, News
from . import correction_reports as corrections
from . import store_reports as stored
from .archive import reports as archive
from .compaction import reports as compaction
from .recent_changes import reports as recent_changes
from .recent_changes import steering

PARTS = (recent_changes, stored, corrections, archive, compaction)


def summary(env: Env) -> str:
    return "; ".join(filter(None, [stored.summary(env), archive.summary(env)]))


def attention(env: Env) -> list[Attention]:
    return [item for part in (steering, *PARTS) for item in part.attention(env)]


def notices(env: Env) -> list[Attention]:
    return steering.notices(env) + recent_changes.notices(env) + corrections.attention(env)


def news(env: Env, since: float) -> list[News]:
    return recent_changes.news(env, since) + archive.news(env, since)


def checks(env: Env) -> list[Check]:
    return stored.checks(env) + archive.checks(env) + recent_changes.checks(env)


def pulse(env: Env) -> object:
    return recent_changes.pulse(env), stored.pulse(env), compaction.pulse(env), corrections.pulse(env)
