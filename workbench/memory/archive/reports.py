"""What the archive tells the overview, the digest, the doctor and the panel's poll."""

from collections.abc import Iterator

from ...core.env import Env
from ...core.features import MEMORY_REVIEW
from ...core.named_values import read_value
from ...core.phrasing import plural, span
from ...core.reports import Attention, Check, News
from ...host.memory import FILE_NAMES
from . import facts, index
from .following import catch_up
from .refused import refused_saves


def summary(env: Env) -> str:
    catch_up(env)
    count = facts.count(env)
    return f"{plural(count, 'fact')} in the archive" if count else ""


def attention(env: Env) -> Iterator[Attention]:
    if saves := refused_saves(env):
        yield Attention(
            kind="saves_refused",
            feature=MEMORY_REVIEW.name,
            urgency=60,
            text=f"Memory was too full for {plural(len(saves), 'save')}, "
            f"most recently {span(saves[0].text, 80)}",
            command="wb memory refused",
            covers=[f"refused-{save.id}-{save.tries}" for save in saves],
        )
    if facts.count(env) >= facts.MAX_FACTS:
        yield Attention(
            kind="archive_full",
            feature=MEMORY_REVIEW.name,
            urgency=70,
            text=f"The archive is full, at {facts.MAX_FACTS:,} facts, and takes no more",
            command="wb memory recall",
        )


def news(env: Env, since: float) -> list[News]:
    return [
        News(
            feature=MEMORY_REVIEW.name,
            at=save.at,
            text=f"{FILE_NAMES[save.target]} was too full for {span(save.text, 100)}",
            command="wb memory refused",
        )
        for save in refused_saves(env)
        if save.at.timestamp() > since
    ]


def checks(env: Env) -> list[Check]:
    if index.update(env) is not None:
        return []
    detail = "This Python's SQLite lacks FTS5, so archived facts are kept, but never recalled unasked."
    return [Check(name="Archive", status="problem", detail=detail, remedy="Run Hermes on another Python.")]


def pulse(env: Env) -> object:
    catch_up(env)
    return env.db.value("SELECT max(number) FROM archived_facts"), read_value(env.db, "archive_revision")
