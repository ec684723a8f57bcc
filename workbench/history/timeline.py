"""What the panel's History needs beyond `wb history` and `wb show`."""

import json

from pydantic import Field

from ..core.database import AMONG
from ..core.days import Epoch, Midnights, day_of
from ..core.env import Env
from ..core.models import Page, Result
from ..core.moments import parse_moment
from ..host.chats import chat_titles
from ..journal import queries
from ..journal.authors import SUBSYSTEMS, Actor
from ..journal.parts import parts_of, still_in_effect
from .changes import Change, load_changes
from .listing import HistoryArgs, ShowArgs, sessions_of, show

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
    ids = queries.search(
        env,
        args.text,
        args.actor,
        subsystems=[args.subsystem] if args.subsystem else SUBSYSTEMS,
        chats=sessions_of(env, args.chat) if args.chat else None,
    )
    matching = f"FROM changes WHERE id {AMONG} AND at >= ?"
    days: list[dict[Actor, int]] = [{} for _ in args.midnights]
    for at, actor in env.db.query(f"SELECT at, actor {matching}", json.dumps(ids), args.midnights[0]):
        day = days[day_of(at, args.midnights)]
        day[actor] = day.get(actor, 0) + 1
    if args.since or args.until:
        since = parse_moment(args.since, env.now()) if args.since else 0
        sql = f"SELECT id {matching} AND at < coalesce(?, at + 1) ORDER BY id DESC"
        ids = [row[0] for row in env.db.query(sql, json.dumps(ids), since, args.until)]
    page, limit = args.window(env, len(ids))
    return Timeline(
        items=load_changes(env, ids[(page - 1) * limit : page * limit]),
        total=len(ids),
        page=page,
        limit=limit,
        days=days,
        chats=_changing_chats(env),
    )


def change_in_parts(env: Env, args: ShowArgs) -> ChangeInParts:
    """Show one change in full, and say which of its parts no longer stand."""
    change = show(env, args)
    records = queries.load(env, [change.id])
    [standing] = still_in_effect(env, records)
    gone = parts_of(records[0]) - parts_of(standing)
    skills = {file.name for file in records[0].files} - {file.name for file in standing.files}
    names = {part if isinstance(part, str) else part.place for part in gone} | skills
    return ChangeInParts(**dict(change), taken_back=sorted(names))


def _changing_chats(env: Env) -> list[ChangingChat]:
    sql = (
        "SELECT chat FROM changes WHERE chat NOT NULL AND actor != 'user' "
        "GROUP BY chat ORDER BY max(id) DESC LIMIT ?"
    )
    chats = [row[0] for row in env.db.query(sql, CHATS)]
    titles = chat_titles(env.home, chats)
    return [ChangingChat(id=chat, title=titles.get(chat)) for chat in chats]
