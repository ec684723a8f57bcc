"""What the panel's History needs beyond `wb history` and `wb show`."""

import math
from functools import partial

from pydantic import Field

from ..core.days import Epoch, Midnights, day_of
from ..core.env import Env
from ..core.models import Page, Result
from ..core.moments import parse_moment
from ..host.chats import chat_titles
from ..journal import queries
from ..journal.authors import Actor
from ..journal.parts import still_in_effect
from .changes import Change, load_changes
from .listing import HistoryArgs, ShowArgs, matching, show

CHATS = 30


class TimelineArgs(HistoryArgs):
    midnights: Midnights
    until: Epoch | None = Field(None, description="Only changes before this, in seconds since 1970.")


class ChangingChat(Result):
    id: str
    title: str | None


class Timeline(Page[Change]):
    days: list[dict[Actor, int]] = Field(
        description="Each day's changes by author. `since` and `until` don't narrow these."
    )
    chats: list[ChangingChat] = Field(description=f"The last {CHATS} in which the agent changed anything.")


class ChangeInParts(Change):
    taken_back: list[str] = Field(description="The parts undone by themselves, as `only` names them.")


def timeline(env: Env, args: TimelineArgs) -> Timeline:
    """List changes as `history` does, and count them by day and author."""
    ids = matching(env, args, since=None)
    days: list[dict[Actor, int]] = [{} for _ in args.midnights]
    for _, at, actor in queries.dated(env, ids, args.midnights[0]):
        day = days[day_of(at, args.midnights)]
        day[actor] = day.get(actor, 0) + 1
    if args.since or args.until:
        since = parse_moment(args.since, env.now()) if args.since else 0
        ids = [change for change, at, _ in queries.dated(env, ids, since) if at < (args.until or math.inf)]
    chats = queries.chats(env, but_the_users=True)[:CHATS]
    titles = chat_titles(env, chats)
    return Timeline(
        **args.paged(env, ids, partial(load_changes, env)),
        days=days,
        chats=[ChangingChat(id=chat, title=titles.get(chat)) for chat in chats],
    )


def change_in_parts(env: Env, args: ShowArgs) -> ChangeInParts:
    """Show one change in full, and say which of its parts no longer stand."""
    change = show(env, args)
    records = queries.load(env, [change.id])
    [standing] = still_in_effect(env, records)
    gone = records[0].parts - standing.parts
    skills = {file.name for file in records[0].files} - {file.name for file in standing.files}
    names = {part if isinstance(part, str) else part.place for part in gone} | skills
    return ChangeInParts(**dict(change), taken_back=sorted(names))
