"""`list`, and the panel's list of chats."""

from datetime import datetime
from itertools import groupby

from pydantic import Field

from ..core.env import Env
from ..core.models import Args, Listing, Result, moment
from ..core.output import Output
from ..core.phrasing import plural
from ..core.steps import Advice, advice
from ..journal.authors import WHO
from . import chats, folder, scope
from .models import DeletedDraft, Draft, DraftChatArgs, deleted_drafts, drafts_of

# A list scans only this many recent chats for edits made by hand. Older ones are scanned by the hourly
# cleanup, or when they are used.
SEARCHED_CHATS = 100


class DraftListArgs(DraftChatArgs):
    all: bool = Field(False, description="The drafts of every chat.")


class DraftList(Listing[Draft]):
    chat: str | None = Field(description="Null when the list is of every chat.")
    titles: dict[str, str] = Field(description="In a list of every chat, the titles by chat.")
    deleted: list[DeletedDraft]
    elsewhere: int = Field(description="How many drafts other chats hold.")
    subagents: list[str] | None = Field(
        None, description="The drafts of this chat's subagents, by the names that `read` takes."
    )
    note: Advice | None = Field(None, description="Only for the agent's tool.")


class DraftChat(Result):
    id: str = Field(description="What the other operations take as `chat`.")
    session: str = Field(description="The chat's newest session id, which Hermes opens it by.")
    title: str | None
    exists: bool | None = Field(description="Whether Hermes still has the chat; null if it can't be told.")
    active_at: datetime
    drafts: list[Draft]
    deleted: list[DeletedDraft]


class DraftChatList(Listing[DraftChat]):
    pass


def list_drafts(env: Env, args: DraftListArgs) -> DraftList:
    """List this chat's drafts.

    Where Hermes doesn't say which chat is calling, it lists those of every chat.
    """
    chat, titles, elsewhere, delegated = None, {}, 0, []
    if args.all or not (args.chat or env.chat):
        scope.require_owner(env)
        by_chat, states = folder.current_everywhere(env, SEARCHED_CHATS), chats.states_of(env)
        records = [record for state in states for record in by_chat.get(state.id, ())]
        titles = {state.id: title for state in states if (title := state.title)}
    else:
        chat = scope.chosen_chat(env, args.chat)
        records = folder.current(env, chat)
        elsewhere = env.db.value("SELECT count(*) FROM drafts WHERE chat != ? AND deleted_at IS NULL", chat)
        delegated = [f"{r.chat}/{r.name}" for r in scope.subagent_drafts(env, chat) if not r.deleted_at]
    items = drafts_of(env, [record for record in records if not record.deleted_at])
    by_tool = env.asker.is_model and env.asker.in_chat
    may_mean_other_chat = by_tool and not items and elsewhere > len(delegated)
    return DraftList(
        items=items,
        total=len(items),
        chat=chat,
        titles=titles,
        deleted=deleted_drafts(env, records),
        elsewhere=elsewhere,
        subagents=delegated or None,
        note=advice("", *scope.copy_steps("NAME")) if may_mean_other_chat else None,
    )


def list_chats(env: Env, args: Args) -> DraftChatList:
    """List the chats that have drafts, the most recently active first, each with its drafts."""
    by_chat = folder.current_everywhere(env, SEARCHED_CHATS)
    items = [
        DraftChat(
            id=chat.id,
            session=chat.sessions[-1].id if chat.sessions else chat.id,
            title=chat.title,
            exists=None if chat.sessions is None else not chat.gone,
            active_at=moment(chat.active_at),
            drafts=drafts_of(env, [record for record in records if not record.deleted_at]),
            deleted=deleted_drafts(env, records),
        )
        for chat in chats.states_of(env)
        if (records := by_chat.get(chat.id))
    ]
    return DraftChatList(items=items, total=len(items))


def show_list(result: DraftList, out: Output) -> None:
    if not (result.items or result.deleted or result.subagents):
        out.line("This chat has no drafts." if result.chat else "No chat has drafts.")
        if not result.elsewhere:
            out.line("To start one, ask the agent to “put that in the scratchpad”.")
    for chat, drafts in groupby(result.items, lambda draft: draft.chat):
        if not result.chat:
            title = out.code(result.titles[chat], 80) if chat in result.titles else "Untitled"
            out.line(f"{title} ({out.code(f'--chat {chat}')})")
        for draft in drafts:
            out.line(
                f"- {out.code(draft.name)}: version {draft.version} by {WHO[draft.author]}, "
                f"{out.ago(draft.updated_at)}, {plural(draft.size, 'byte')}"
            )
    if result.items:
        copy = f". Copy one into this chat: {out.command('wb scratch copy NAME')}" * (
            out.chat and not result.chat
        )
        out.line(f"Read one: {out.command('wb scratch read NAME')}{copy}")
    if result.subagents:
        out.line(f"From its subagents: {', '.join(map(out.code, result.subagents))}")
    if result.deleted:
        out.line("Deleted, and kept for 7 days:")
    for gone in result.deleted:
        out.line(f"- {out.command(scope.command(gone.chat, 'restore', gone.name))}")
    if any(gone.deleted_by == "cleanup" for gone in result.deleted):
        recover = scope.command(result.chat, "recover") if result.chat else "wb scratch recover"
        out.line(f"Bring back all that cleanup removed: {out.command(recover)}")
    if result.elsewhere and not result.items:
        out.line(
            f"Other chats hold {plural(result.elsewhere, 'draft')}: {out.command('wb scratch list --all')}"
        )
