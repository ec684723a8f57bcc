"""What the scratchpad tells the overview, the doctor and the panel's poll."""

from ..core.env import Env
from ..core.moments import DAY_SECONDS
from ..core.phrasing import duration, plural
from ..core.reports import Attention, Check, News
from ..host.chats import sessions_mark
from . import chats, cleanup, devkit, files, folder, scope
from .clearing import DOUBTS

WARNING_DAYS = 7
WATCHED_CHATS = 10
REMEDIES: dict[cleanup.Doubt, str] = {
    "unreadable": "Nothing is lost. If Hermes has had chats in this profile, run `hermes doctor`.",
    "unrecognised": "If you did delete them all, run `wb scratch clear --deleted`; if not, update Workbench.",
}


def summary(env: Env) -> str:
    folder.take_in_unrecorded(env)
    [(drafts, holders)] = env.db.query(
        "SELECT count(*), count(DISTINCT chat) FROM drafts WHERE deleted_at IS NULL"
    )
    return f"{plural(drafts, 'draft')} in {plural(holders, 'chat')}" if drafts else "no drafts"


def attention(env: Env) -> list[Attention]:
    return [*_removed(env), *_expiring(env)]


def _removed(env: Env) -> list[Attention]:
    removed = folder.select(env, "deleted_by = 'cleanup'")
    if not removed:
        return []
    drafts, holders = plural(len(removed), "draft"), plural(len({r.chat for r in removed}), "chat")
    left = min(record.restorable_until(env) for record in removed) - env.now()
    # Rounded, or a removal of a minute ago would read as 6 days.
    days = round(left / DAY_SECONDS)
    when = f"for {plural(days, 'day')}" if days > 0 else "today"
    return [
        Attention(
            kind="drafts_removed",
            feature="scratchpad",
            urgency=25,
            text=f"Cleanup removed {drafts} of {holders}, deleted or idle. You can restore "
            f"{'it' if len(removed) == 1 else 'them'} {when}.",
            command="wb scratch list --all",
            covers=[f"draft-{record.id}-removed-{record.deleted_at}" for record in removed],
        )
    ]


def _expiring(env: Env) -> list[Attention]:
    """Drafts that idleness is about to remove."""
    limit = env.settings.scratchpad_idle_days * DAY_SECONDS
    rows = env.db.query(
        "SELECT chat, count(*), active_at FROM drafts JOIN draft_chats ON draft_chats.id = chat "
        "WHERE deleted_at IS NULL AND active_at < ? GROUP BY chat ORDER BY active_at",
        env.now() - max(limit - WARNING_DAYS * DAY_SECONDS, limit / 2),
    )
    if not rows:
        return []
    chat, _, active_at = rows[0]
    drafts = plural(sum(row[1] for row in rows), "draft")
    left = active_at + limit - env.now()
    when = f"in {duration(left)}" if left > 0 else "at the next cleanup"
    return [
        Attention(
            kind="drafts_expiring",
            feature="scratchpad",
            urgency=20,
            text=f"{drafts} of {plural(len(rows), 'idle chat')} will be removed, starting {when}.",
            command=scope.command(chat, "list"),
            ref=chat,
            covers=[f"drafts-{idle}-idle-{since}" for idle, _, since in rows],
        )
    ]


def news(env: Env, since: float) -> list[News]:
    """Drafts are made in front of the user, so they are never news."""
    return []


def checks(env: Env) -> list[Check]:
    return [*_cleanup_checks(env), *devkit.checks(env)]


def _cleanup_checks(env: Env) -> list[Check]:
    name = "Scratchpad cleanup"
    if doubt := cleanup.doubt_about(env, chats.states_of(env)):
        return [
            Check(
                name=name,
                status="problem" if doubt == "unrecognised" else "note",
                detail=DOUBTS[doubt],
                remedy=REMEDIES[doubt],
            )
        ]
    last = cleanup.last_run(env)
    detail = (
        f"Last ran {duration(env.now() - last)} ago." if last else "Runs after a turn, once there are drafts."
    )
    return [Check(name=name, status="ok", detail=detail)]


def pulse(env: Env) -> object:
    """Looking at every file would be slow, so an edit by hand shows at once only in recent chats."""
    recent = chats.most_recent(env, WATCHED_CHATS)
    if not recent:
        return None
    [totals] = env.db.query(
        "SELECT count(*), total(version), total(size), max(id), total(deleted_at), "
        "(SELECT total(active_at) FROM draft_chats) FROM drafts"
    )
    on_disk = [sorted(files.scan(chats.folder_of(env, chat)).items()) for chat in recent]
    return tuple(totals), on_disk, sessions_mark(env.home)
