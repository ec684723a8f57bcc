"""`clear` and `cleanup`. Neither ever touches a chat itself."""

from itertools import groupby

from pydantic import Field

from ..core import confirm
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Args, Listing, Result
from ..core.output import Output
from ..core.text import plural
from . import chats, cleanup, folder, scope
from .folder import Record
from .models import Draft, DraftChatArgs, drafts_of

PURPOSE = "scratch clear"
DOUBTS: dict[cleanup.Doubt, str] = {
    "unreadable": "Hermes' state.db can't be read, so cleanup can't tell which chats were deleted.",
    "unrecognised": "Hermes' state.db has none of the chats that hold drafts. Its format may have changed, "
    "so cleanup skips them.",
}


class DraftClearArgs(DraftChatArgs, confirm.TwoStepArgs):
    deleted: bool = Field(False, description="The drafts of chats that Hermes no longer has.")
    all: bool = Field(False, description="The drafts of every chat.")


class DraftCleanupArgs(Args):
    pass


class DraftClearing(Listing[Draft]):
    confirm: str | None = Field(description="Set by the first step, which removes nothing.")
    kept: list[Draft] = Field([], description="Drafts that have changed since the first step, and so stay.")


class DraftRemoval(Result):
    chat: str
    reason: cleanup.Reason
    drafts: int


class DraftCleanup(Listing[DraftRemoval]):
    skipped: str | None = Field(description="Why the drafts of deleted chats were left.")


def clear(env: Env, args: DraftClearArgs) -> DraftClearing:
    """Remove one chat's drafts, those of deleted chats, or all, with their versions and for good."""
    if args.confirm:
        shown = confirm.redeem(env, PURPOSE, args.confirm)
    else:
        chosen = _chosen(env, args)
        shown = [[record.chat, record.id, record.version] for record in chosen]
        if chosen and not args.yes:
            token = confirm.offer(env, PURPOSE, shown)
            return DraftClearing(items=drafts_of(env, chosen), total=len(chosen), confirm=token)
    removed: list[Record] = []
    kept: list[Record] = []
    for chat, group in groupby(shown, lambda item: item[0]):
        version_shown = {draft: version for _, draft, version in group}
        with folder.opened(env, chat) as opened:
            records = [record for record in folder.records(env, chat) if record.id in version_shown]
            unchanged = [record for record in records if record.version == version_shown[record.id]]
            opened.destroy(unchanged)
        removed += unchanged
        kept += [record for record in records if record.version != version_shown[record.id]]
    return DraftClearing(
        items=drafts_of(env, removed), total=len(removed), confirm=None, kept=drafts_of(env, kept)
    )


def clean_up(env: Env, args: DraftCleanupArgs) -> DraftCleanup:
    """Run the hourly cleanup now: remove the drafts of deleted and idle chats."""
    removals, doubt = cleanup.run_now(env)
    items = [DraftRemoval(**removal._asdict()) for removal in removals]
    return DraftCleanup(items=items, total=len(items), skipped=DOUBTS[doubt] if doubt else None)


def show_clearing(result: DraftClearing, out: Output) -> None:
    drafts = plural(result.total, "draft")
    if not result.items:
        out.line("No drafts were removed.")
    elif result.confirm:
        out.line(f"This removes {drafts}, versions included, for good:")
    else:
        out.line(f"Removed {drafts}, versions included:")
    for chat, group in groupby(result.items, lambda draft: draft.chat):
        out.line(f"- chat {out.code(chat)}: {', '.join(out.code(draft.name) for draft in group)}")
    for draft in result.kept:
        out.line(f"Kept {out.code(draft.name)} in chat {out.code(draft.chat)}: it has changed since.")
    out.confirm(result.confirm)


def show_cleanup(result: DraftCleanup, out: Output) -> None:
    for item in result.items:
        out.line(f"Removed {plural(item.drafts, 'draft')} of the {item.reason} chat {out.code(item.chat)}.")
    if not result.items:
        out.line("No drafts were removed.")
    if result.skipped:
        out.line(f"{result.skipped} See {out.command('wb doctor')}.")


def _chosen(env: Env, args: DraftClearArgs) -> list[Record]:
    if bool(args.chat) + args.deleted + args.all > 1 or not (
        args.chat or args.deleted or args.all or env.chat
    ):
        raise WorkbenchError("invalid", "Say what to clear with one of `--chat ID`, `--deleted` and `--all`.")
    if not (args.deleted or args.all):
        return folder.current(env, scope.chosen_chat(env, args.chat))
    by_chat, states = folder.current_everywhere(env), chats.survey(env)
    if args.deleted and cleanup.doubt_about(env, states) == "unreadable":
        raise WorkbenchError(
            "unavailable",
            "Hermes' state.db can't be read, so there is no telling which chats were deleted. "
            "Try again, or clear one chat with `--chat ID`.",
        )
    return [record for state in states if args.all or state.gone for record in by_chat.get(state.id, ())]
