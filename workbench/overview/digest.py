"""`wb digest`: what is new since the last one."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.features import CHECKUP, Feature
from ..core.files import file_lock
from ..core.models import Args, Listing, moment
from ..core.named_values import read_value, write_value
from ..core.output import Output
from ..core.reports import News
from ..host import digest_job
from .reporters import DOCTOR, ask, features_on
from .summary import checkup_coverage

# What fits one message on a phone.
CHAT_LINES = 12


class DigestArgs(Args):
    schedule: Literal["daily", "off"] | None = Field(
        None, title="daily|off", description="Have Hermes send the digest at 09:00 each day, or stop that."
    )
    quiet: bool = Field(False, description="In chat too, say nothing when nothing is new.")


class Digest(Listing[News]):
    schedule: Literal["daily", "off"] | None = Field(None, description="Set when the schedule was changed.")
    home_override: str | None = Field(None, description="The other home that the memory lines are about.")
    coverage: str | None = Field(None, description="What the checkup looked at, in words.")
    message: str | None = None
    undo: str | None = None


def peek_digest(env: Env, args: Args) -> Digest:
    """Show what the next digest would hold, and leave it new."""
    return _whats_new(env, mark_seen=False)


def digest(env: Env, args: DigestArgs) -> Digest:
    """Show what is new since the last digest, or schedule that as a daily message."""
    if args.schedule:
        return _schedule(args.schedule)
    with file_lock(env.data / "digest.lock"):
        result = _whats_new(env, mark_seen=True)
    # A terminal stays silent, for scripts. A chat that gets no answer looks broken.
    if not result.items and env.asker.in_chat and not args.quiet:
        result.message = "Nothing new."
    return result


def show_digest(result: Digest, out: Output) -> None:
    shown = result.items[:CHAT_LINES] if out.chat else result.items
    if shown:
        other = f" (memory: {out.code(result.home_override)}, by home_override)"
        out.line(f"New in Workbench{other if result.home_override else ''}:")
    for item in shown:
        item.show(out)
    if len(shown) < result.total:
        out.line(f"And {result.total - len(shown):,} more → {out.command('wb')}")
    if result.message:
        out.line(result.message)
    if result.coverage and (shown or result.message):
        out.line(result.coverage)
    out.undo(result.undo)


def _whats_new(env: Env, *, mark_seen: bool) -> Digest:
    synced: set[Path] = set()
    items = [item for one in features_on(env) for item in _news(env, one, synced, mark_seen=mark_seen)]
    return Digest(
        items=sorted(items, key=lambda item: not _is_finding(item)),
        total=len(items),
        home_override=env.settings.home_override,
        coverage=checkup_coverage(env),
    )


def _is_finding(item: News) -> bool:
    return any(one.command.split()[:1] == [CHECKUP.word] for one in item.steps)


def _news(env: Env, feature: Feature, synced: set[Path], *, mark_seen: bool) -> list[News]:
    """Each feature has its own mark, so that what a broken one couldn't report comes once it works."""
    mark, asked_at = f"digest:{feature.name}", env.now()
    since = read_value(env.db, mark) or 0.0
    # The inbox comes last: what has already happened is news that nobody else will mention.
    news = ask(
        env, feature, lambda parts, at: [n for part in parts[::-1] for n in part.news(at, since)], synced
    )
    if isinstance(news, WorkbenchError):
        text, steps = f"{feature.title}: {news.advice.text}", [DOCTOR, *news.advice.steps]
        return [News(feature=feature.name, at=moment(asked_at), text=text, steps=steps)]
    # Something dated in the future would carry the mark past everything until then.
    news = [item for item in news if item.at <= moment(env.now())]
    if mark_seen:
        # Asking can itself notice a change, and a datetime rounds its time to the microsecond.
        seen = max([asked_at, *(item.at.timestamp() + 1e-6 for item in news)])
        write_value(env.db, mark, seen)
    return news


def _schedule(schedule: Literal["daily", "off"]) -> Digest:
    before = "daily" if digest_job.digest_jobs() else "off"
    if schedule == "off":
        digest_job.unschedule_digest()
        message = "The daily digest is off."
    else:
        to_this_chat = digest_job.schedule_digest()
        message = (
            f"Hermes will send what is new to {'this chat' if to_this_chat else 'your home channel'} at "
            "09:00 each day, while its gateway runs. It calls no model, and sends nothing on a quiet day."
        )
        if not to_this_chat:
            message += (
                " `/sethome` in a messaging app chooses the channel. Until one is chosen, "
                "Hermes only files each digest under `cron/output`."
            )
    undo = None if before == schedule else f"wb digest --schedule {before}"
    return Digest(items=[], total=0, schedule=schedule, message=message, undo=undo)
