"""`wb history` and `wb show`: every change to all that the agent keeps."""

from typing import Annotated

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Page, PageArgs, Ref
from ..core.moments import TIME_FORMS, parse_moment
from ..core.output import Output
from ..core.phrasing import span
from ..host.chats import find_chat, lineage, subagents
from ..journal import queries
from ..journal.authors import SUBSYSTEMS, Actor, Subsystem
from .changes import Change, load_changes
from .views import show_listing

SUBSYSTEM_NAMES = "one of " + ", ".join(map(span, SUBSYSTEMS))


class HistoryArgs(PageArgs):
    text: Annotated[str, Field(max_length=1000)] | None = Field(
        None, description="Only changes that added or removed all of these words."
    )
    since: Ref | None = Field(None, title="time", description=f"Only changes after {TIME_FORMS}.")
    chat: Ref | None = Field(None, description="Only this chat's: its title, its id, or `last`.")
    actor: Actor | None = Field(None, description="Only changes by `user`, `agent`, `review` or `outside`.")
    subsystem: Subsystem | None = Field(None, description=f"Only changes to {SUBSYSTEM_NAMES}.")


class ShowArgs(Args):
    change: Ref = Field(description="The change's number, or `last`.")


class History(Page[Change]):
    search: str | None
    filtered: bool = Field(description="Whether anything but the text narrowed it.")


def list_history(env: Env, args: HistoryArgs) -> History:
    """List who changed memory, skills, SOUL.md, cron jobs and write approval, newest first."""
    ids = queries.search(
        env,
        args.text,
        args.actor,
        subsystems=[args.subsystem] if args.subsystem else SUBSYSTEMS,
        since=parse_moment(args.since, env.now()) if args.since else None,
        chats=sessions_of(env, args.chat) if args.chat else None,
    )
    page, limit = args.window(env, len(ids))
    return History(
        items=load_changes(env, ids[(page - 1) * limit : page * limit]),
        total=len(ids),
        page=page,
        limit=limit,
        search=args.text or None,
        filtered=any((args.since, args.chat, args.actor, args.subsystem)),
    )


def show(env: Env, args: ShowArgs) -> Change:
    """Show one change in full."""
    return load_changes(env, [queries.find(env, args.change).id], whole=True)[0]


def sessions_of(env: Env, ref: str) -> list[str]:
    """Compaction may have given the chat several, and its subagents' work is its own."""
    recorded = [row[0] for row in env.db.query("SELECT DISTINCT chat FROM changes WHERE chat NOT NULL")]
    chat = find_chat(env.home, ref, recorded)
    if chat is None:
        raise WorkbenchError("not_found", f"No chat has the title or id {span(ref, 60)}. See `wb history`.")
    own = [chat, *(session.id for session in lineage(env.home, chat))]
    return own + subagents(env.home, own)


def show_history(result: History, out: Output) -> None:
    if result.filtered and not result.total:
        out.line(f"No recorded change fits. All of them: {out.command('wb history')}")
    else:
        show_listing(result.items, result.total, result.search, "wb show", out)
    out.next_page(result)
