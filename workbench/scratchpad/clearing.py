"""`clear`, `cleanup` and `recover`. None ever touches a chat itself."""

from itertools import groupby

from pydantic import Field, computed_field

from ..core import confirm
from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.models import Args, Listing, Ref, Result
from ..core.named_values import write_value
from ..core.output import Output
from ..core.phrasing import plural
from ..core.steps import Advice, step
from . import chats, cleanup, folder, scope
from .folder import StoredDraft
from .models import Draft, DraftChatArgs, drafts_of

PURPOSE = "scratch clear"
# The key for the time of the last `clear`, which leaves no rows from which to read it.
CLEARED_AT = "drafts_cleared"
DOUBTS: dict[cleanup.Doubt, str] = {
    "unreadable": "Hermes' state.db can't be read, so cleanup can't tell which chats were deleted.",
    "unrecognised": "Hermes' state.db has none of the chats that hold drafts. Its format may have changed, "
    "so cleanup skips them.",
}


class DraftClearArgs(DraftChatArgs, confirm.TwoStepArgs):
    deleted: bool = Field(False, description="The drafts of chats that Hermes no longer has.")
    all: bool = Field(False, description="The drafts of every chat.")


class DraftRecoverArgs(Args):
    chat: Ref | None = Field(None, title="CHAT", description="Only the drafts of this chat.")


class DraftRecovery(Listing[Draft]):
    advice: list[Advice] = Field(description="Why each of the others couldn't be brought back.")

    @computed_field(description="The advice in words, with its commands.")  # type: ignore[prop-decorator]
    @property
    def skipped(self) -> list[str]:
        return [one.worded() for one in self.advice]

    @property
    def failed(self) -> bool:
        return bool(self.skipped)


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
    removed: list[StoredDraft] = []
    kept: list[StoredDraft] = []
    for chat, group in groupby(shown, lambda item: item[0]):
        version_shown = {draft: version for _, draft, version in group}
        with folder.opened(env, chat) as opened:
            records = [record for record in folder.records(env, chat) if record.id in version_shown]
            unchanged = [record for record in records if record.version == version_shown[record.id]]
            opened.destroy(unchanged)
        removed += unchanged
        kept += [record for record in records if record.version != version_shown[record.id]]
    if removed:
        write_value(env.db, CLEARED_AT, env.now())
    return DraftClearing(
        items=drafts_of(env, removed), total=len(removed), confirm=None, kept=drafts_of(env, kept)
    )


def clean_up(env: Env, args: Args) -> DraftCleanup:
    """Run the hourly cleanup now: put away the drafts of deleted and idle chats, to be erased in a week.

    A chat is deleted when Hermes' `state.db` has none of its ids; its first hour is spared. None counts as
    deleted if that file can't be read, or lacks every chat with drafts while two or more would go. A chat is
    idle without a turn, a change to a draft or a `read`; turns don't count while the scratchpad is off. The
    week counts only time in which the computer runs. Promoted files, links, folders and hidden files are left
    alone.
    """
    removals, doubt = cleanup.run_now(env)
    items = [DraftRemoval(**removal._asdict()) for removal in removals]
    return DraftCleanup(items=items, total=len(items), skipped=DOUBTS[doubt] if doubt else None)


def recover(env: Env, args: DraftRecoverArgs) -> DraftRecovery:
    """Bring back all the drafts that cleanup removed."""
    chat = scope.chosen_chat(env, args.chat) if args.chat else None
    back, skipped = [], []
    for removed in folder.select(env, "deleted_by = 'cleanup' AND (?1 IS NULL OR chat = ?1)", chat):
        try:
            with folder.opened(env, removed.chat) as opened:
                record, content = opened.load(removed.name)
                if record and content is None:
                    back.append(opened.put_back(record))
        except (WorkbenchError, OSError) as error:
            skipped.append(explain(error).advice)
    return DraftRecovery(items=drafts_of(env, back), total=len(back), advice=skipped)


def show_recovery(result: DraftRecovery, out: Output) -> None:
    if result.items or result.skipped:
        out.line(f"Brought back {plural(result.total, 'draft')}.")
    else:
        out.line("Cleanup holds no drafts to bring back.")
    _show_by_chat(result.items, out)
    for reason in result.advice:
        out.line(f"- Skipped: {out.advice(reason)}")


def show_clearing(result: DraftClearing, out: Output) -> None:
    drafts = plural(result.total, "draft")
    if not result.items:
        out.line("No drafts were removed.")
    elif result.confirm:
        out.line(f"This removes {drafts}, versions included, for good:")
    else:
        out.line(f"Removed {drafts}, versions included:")
    _show_by_chat(result.items, out)
    for draft in result.kept:
        out.line(f"Kept {out.code(draft.name)} in chat {out.code(draft.chat)}: it has changed since.")
    out.confirm(result.confirm)


def show_cleanup(result: DraftCleanup, out: Output) -> None:
    for item in result.items:
        out.line(f"Removed {plural(item.drafts, 'draft')} of the {item.reason} chat {out.code(item.chat)}.")
    if result.items:
        out.line(f"For 7 days you can bring them back: {out.command('wb scratch recover')}")
    else:
        out.line("No drafts were removed.")
    if result.skipped:
        out.line(f"{result.skipped} See {out.command('wb doctor')}.")


def _show_by_chat(drafts: list[Draft], out: Output) -> None:
    for chat, group in groupby(drafts, lambda draft: draft.chat):
        out.line(f"- chat {out.code(chat)}: {', '.join(out.code(draft.name) for draft in group)}")


def _chosen(env: Env, args: DraftClearArgs) -> list[StoredDraft]:
    if bool(args.chat) + args.deleted + args.all > 1 or not (
        args.chat or args.deleted or args.all or env.chat
    ):
        raise WorkbenchError(
            "invalid",
            "Say what to clear, in one way.",
            step("For one chat, add", chat="CHAT"),
            step("For deleted chats, add", deleted=True),
            step("For every chat, add", all=True),
        )
    if not (args.deleted or args.all):
        return folder.current(env, scope.chosen_chat(env, args.chat))
    by_chat, states = folder.current_everywhere(env), chats.states_of(env)
    if args.deleted and cleanup.doubt_about(env, states) == "unreadable":
        raise WorkbenchError(
            "unavailable",
            "Hermes' state.db can't be read, so there is no telling which chats were deleted.",
            step("Try again, or clear one chat with", "scratch clear", chat="CHAT"),
        )
    return [record for state in states if args.all or state.gone for record in by_chat.get(state.id, ())]
