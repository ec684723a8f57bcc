"""`wb digest`: what is new since the last one."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.features import CHECKUP, Feature, module_of
from ..core.files import file_lock
from ..core.models import Args, Listing, moment
from ..core.named_values import read_value, write_value
from ..core.output import Output
from ..core.reports import News, Reporter
from ..host import digest_job
from ..host.people import for_owners_only
from .reporters import DOCTOR, ask, features_on
from .summary import checkup_coverage

# What fits one message on a phone.
CHAT_LINES = 12
# Stores the job run that sent the last digest, and the read positions to adopt if it was delivered.
SENT = "digest_sent"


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


class Marks:
    """A reader's position in each feature's news. A scheduled digest advances it only once delivered."""

    def __init__(self, env: Env) -> None:
        self._env = env
        # A guest or a group sees only part of the news, so has its own position and leaves the owner's alone.
        self._prefix = f"digest:{json.dumps(env.speaker)}:" if env.is_confined else "digest:"
        run, sent = json.loads(read_value(env.db, SENT) or '["", {}]')
        self._marks: dict[str, float] = sent if sent and digest_job.arrived_since(run) else {}
        self._new: dict[str, float] = {}

    def since(self, feature: Feature) -> float:
        name = self._prefix + feature.name
        return max(self._marks.get(name, 0.0), read_value(self._env.db, name) or 0.0)

    def move(self, feature: Feature, seen: float) -> None:
        self._new[self._prefix + feature.name] = seen

    def save(self) -> None:
        db, run = self._env.db, digest_job.last_run() if digest_job.is_running() else ""
        is_sent = run and digest_job.has_channel(self._env)
        with db.transaction():
            for name, seen in (self._marks if run else self._marks | self._new).items():
                write_value(db, name, seen)
            if is_sent or self._marks:
                write_value(db, SENT, json.dumps([run, self._new if is_sent else {}]))


def peek_digest(env: Env, args: Args) -> Digest:
    """Show what the next digest would hold, and leave it new."""
    return _whats_new(env, Marks(env))


def digest(env: Env, args: DigestArgs) -> Digest:
    """Show what is new since the last digest, or schedule that as a daily message.

    What you read by hand isn't sent again, and news that Hermes couldn't deliver comes with the next digest.
    The schedule is the cron job `workbench-digest`, which runs `scripts/workbench_digest.py`. Scheduling
    again replaces it, and `hermes cron edit` changes its time. A digest that never arrived is under
    `cron/output`. One for the home channel can't know its app, so its hints start with `/`.
    """
    if args.schedule and env.is_guest:
        raise for_owners_only(env)
    with file_lock(env.data / "digest.lock"):
        marks = Marks(env)
        if args.schedule:
            # Save now: rescheduling deletes the job, the only record of whether its last digest was
            # delivered.
            marks.save()
            return _schedule(env, args.schedule)
        result = _whats_new(env, marks)
        marks.save()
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


def _whats_new(env: Env, marks: Marks) -> Digest:
    if digest_job.is_running() and digest_job.feeds_a_model():
        env = replace(env, asker=replace(env.asker, role="model"))
    synced: set[Path] = set()
    items = [item for one in features_on(env) for item in _news(env, one, synced, marks)]
    return Digest(
        items=sorted(items, key=lambda item: not _is_finding(item)),
        total=len(items),
        home_override=env.settings.home_override,
        coverage=checkup_coverage(env),
    )


def _is_finding(item: News) -> bool:
    return any(one.command.split()[:1] == [CHECKUP.word] for one in item.steps)


def _news(env: Env, feature: Feature, synced: set[Path], marks: Marks) -> list[News]:
    """Each feature has its own mark, so that what a broken one couldn't report comes once it works."""
    since, asked_at = marks.since(feature), env.now()

    def news_of(parts: Sequence[Reporter], at: Env) -> list[News]:
        if env.is_confined or env.asker.is_model:
            # Use only memory's report: it comes from the journal, which can filter by who may see each
            # change.
            parts = [part for part in parts if part is module_of("memory", "reports")]
        # Reversed to put the inbox last: proposals are announced elsewhere, and finished changes are not.
        return [item for part in parts[::-1] for item in part.news(at, since)]

    news = ask(env, feature, news_of, synced)
    if isinstance(news, WorkbenchError):
        text, steps = f"{feature.title}: {news.advice.text}", [DOCTOR, *news.advice.steps]
        return [News(feature=feature.name, at=moment(asked_at), text=text, steps=steps)]
    # Skip items dated in the future, which would move the read position past news that is yet to come.
    news = [item for item in news if item.at <= moment(env.now())]
    # Gathering news can record a change later than `asked_at`. Add a microsecond for datetime's rounding.
    marks.move(feature, max([asked_at, *(item.at.timestamp() + 1e-6 for item in news)]))
    return news


def _schedule(env: Env, schedule: Literal["daily", "off"]) -> Digest:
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
                "Hermes only files each digest under `cron/output`, and its news stays new."
            )
        elif env.speaker.group_chat:
            message += " As this is a group, it will tell only of what came from this group."
    undo = None if before == schedule else f"wb digest --schedule {before}"
    return Digest(items=[], total=0, schedule=schedule, message=message, undo=undo)
