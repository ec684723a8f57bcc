"""What the archive tells the overview, the digest, the doctor and the panel's poll."""

from collections.abc import Iterator

from ...core.env import Env
from ...core.features import MEMORY_REVIEW
from ...core.phrasing import plural, span
from ...core.reports import Attention, Check, News
from ...core.steps import advice, step
from ...history.forgotten import Forgotten
from ...host.memory import FILE_NAMES
from ...journal.kept import archive, archive_index
from .models import RefusedSave
from .refused import refused_saves


def summary(env: Env) -> str:
    count = archive.count(env)
    return f"{plural(count, 'fact')} in the archive" if count else ""


def attention(env: Env) -> Iterator[Attention]:
    if saves := _saves_to_tell(env):
        yield Attention(
            kind="saves_refused",
            feature=MEMORY_REVIEW.name,
            urgency=60,
            text=f"Memory was too full for {plural(len(saves), 'save')}, "
            f"most recently {span(saves[0].text, 80)}",
            steps=[step("See", "memory refused")],
            covers=[f"refused-{save.id}-{save.tries}" for save in saves],
        )
    if archive.count(env) >= archive.MAX_FACTS:
        yield Attention(
            kind="archive_full",
            feature=MEMORY_REVIEW.name,
            urgency=70,
            text=f"The archive is full, at {archive.MAX_FACTS:,} facts, and takes no more",
            steps=[step("See", "memory recall")],
        )


def news(env: Env, since: float) -> list[News]:
    return [
        News(
            feature=MEMORY_REVIEW.name,
            at=save.at,
            text=f"{FILE_NAMES[save.target]} was too full for {span(save.text, 100)}",
            steps=[step("See", "memory refused")],
        )
        for save in _saves_to_tell(env)
        if save.at.timestamp() > since
    ]


def _saves_to_tell(env: Env) -> list[RefusedSave]:
    forgotten = Forgotten(env)
    return [save for save in refused_saves(env) if not forgotten.hides(save.text)]


def checks(env: Env) -> list[Check]:
    if archive_index.update(env) is not None:
        return []
    detail = "This Python's SQLite lacks FTS5, so archived facts are kept, but never recalled unasked."
    return [
        Check(name="Archive", status="problem", detail=detail, fix=advice("Run Hermes on another Python."))
    ]
