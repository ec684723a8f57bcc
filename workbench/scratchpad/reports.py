"""What the scratchpad tells the overview, the doctor, the panel's poll and `undo`."""

from collections.abc import Iterator

from ..core.env import Env
from ..core.moments import DAY_SECONDS
from ..core.named_values import read_value
from ..core.phrasing import duration, plural, span
from ..core.reports import Attention, Check, News, Notice, item_of
from ..core.steps import Advice, advice, step
from ..host.chats import sessions_mark
from . import chats, cleanup, devkit, files, folder, versions
from .clearing import CLEARED_AT, DOUBTS

WATCHED_CHATS = 10
VERBS = {"write": "wrote", "patch": "patched", "restore": "restored"}
FIXES: dict[cleanup.Doubt, Advice] = {
    "unreadable": advice(
        "Nothing is lost.", step("If Hermes has had chats in this profile, run", "hermes doctor")
    ),
    "unrecognised": advice(
        "",
        step("If you did delete them all, run", "scratch clear", deleted=True),
        step("If not, run", "hermes plugins update", "workbench"),
    ),
}


def summary(env: Env) -> str:
    folder.record_unknown_folders(env)
    [(drafts, holders)] = env.db.query(
        "SELECT count(*), count(DISTINCT chat) FROM drafts WHERE deleted_at IS NULL"
    )
    return f"{plural(drafts, 'draft')} in {plural(holders, 'chat')}" if drafts else "no drafts"


def attention(env: Env) -> list[Attention]:
    return [*_removed_drafts_items(env), *_expiring_drafts_items(env)]


def notices(env: Env) -> list[Attention]:
    """One for an idle chat, whether cleanup is about to remove its drafts or they can still be restored."""
    rows = env.db.query(
        "SELECT chat, count(*), active_at FROM drafts JOIN draft_chats ON draft_chats.id = chat "
        "WHERE (deleted_at IS NULL OR deleted_by = 'cleanup') AND active_at < ? GROUP BY chat",
        env.now() - env.settings.idle_warning_seconds,
    )
    return [
        item_of(
            "scratchpad",
            "drafts_expiring",
            20,
            f"Cleanup will soon erase {plural(drafts, 'draft')} of a chat that has been idle for "
            f"{duration(env.now() - active_at)}",
            step("To read or restore what you want to keep, see", "scratch list", chat=chat),
            chat,
            [_idle_key(chat, active_at)],
            Notice(),
        )
        for chat, drafts, active_at in rows
    ]


def _idle_key(chat: str, since: float) -> str:
    return f"drafts-{chat}-idle-{since}"


def _removed_drafts_items(env: Env) -> list[Attention]:
    removed = folder.select(env, "deleted_by = 'cleanup'")
    if not removed:
        return []
    drafts, holders = plural(len(removed), "draft"), plural(len({r.chat for r in removed}), "chat")
    left = min(record.restorable_until(env) for record in removed) - env.now()
    # Round to the nearest day, or drafts removed a minute ago would show 6 days left.
    days = round(left / DAY_SECONDS)
    when = f"for {plural(days, 'day')}" if days > 0 else "today"
    return [
        Attention(
            kind="drafts_removed",
            feature="scratchpad",
            urgency=25,
            text=f"Cleanup removed {drafts} of {holders}, deleted or idle. You can restore "
            f"{'it' if len(removed) == 1 else 'them'} {when}.",
            steps=[step("See", "scratch list", all=True)],
            ref=f"{removed[0].chat}/{removed[0].name}",
            covers=[f"draft-{record.id}-removed-{record.deleted_at}" for record in removed],
        )
    ]


def _expiring_drafts_items(env: Env) -> list[Attention]:
    """Drafts that idleness is about to remove."""
    limit = env.settings.scratchpad_idle_days * DAY_SECONDS
    rows = env.db.query(
        "SELECT chat, count(*), active_at FROM drafts JOIN draft_chats ON draft_chats.id = chat "
        "WHERE deleted_at IS NULL AND active_at < ? GROUP BY chat ORDER BY active_at",
        env.now() - env.settings.idle_warning_seconds,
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
            steps=[step("See", "scratch list", chat=chat)],
            ref=chat,
            covers=[_idle_key(idle, since) for idle, _, since in rows],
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
                fix=FIXES[doubt],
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
    on_disk = [sorted(files.scan(files.folder_of(env, chat)).items()) for chat in recent]
    return tuple(totals), on_disk, sessions_mark(env.home)


def last_step(env: Env) -> tuple[float, Advice] | None:
    """When the user last wrote, patched, restored, deleted or cleared a draft, and how to take that back."""
    steps = [*_last_save(env), *_last_deletion(env)]
    if cleared_at := read_value(env.db, CLEARED_AT):
        steps.append((cleared_at, advice("Your last step removed drafts for good, which can't be undone.")))
    return max(reversed(steps), key=lambda one: one[0], default=None)


def _last_deletion(env: Env) -> Iterator[tuple[float, Advice]]:
    for draft_id, at in env.db.query(
        "SELECT id, deleted_at FROM drafts WHERE deleted_by = 'user' ORDER BY deleted_at DESC LIMIT 1"
    ):
        [draft] = folder.select(env, "id = ?", draft_id)
        back = step("To bring it back, run", "scratch restore", draft.name, draft.version, chat=draft.chat)
        yield at, advice(f"Your last step deleted the draft {span(draft.name)}.", back)


def _last_save(env: Env) -> Iterator[tuple[float, Advice]]:
    # Skip the `restore` version that `promote` adds after backing up a file: the user didn't make it. A
    # copied draft has the original's timestamps, so ties go to the lower id, the original.
    for draft_id, version, action, at in env.db.query(
        """SELECT draft, saved.version, action, at FROM drafts CROSS JOIN draft_versions saved ON draft = id
        WHERE edited AND saved.author = 'user' AND action IN ('write', 'patch', 'restore') AND NOT EXISTS (
            SELECT 1 FROM draft_versions WHERE draft = id AND version = saved.version - 1 AND at = saved.at
            AND action IN ('import', 'sealed')
        ) ORDER BY at DESC, draft, saved.version DESC LIMIT 1"""
    ):
        [draft] = folder.select(env, "id = ?", draft_id)
        texts = {versions.content_of(env.db, draft.id, number) for number in (version, draft.version)}
        if draft.deleted_at or len(texts) > 1:
            back = step("It has changed since. See", "scratch history", draft.name, chat=draft.chat)
        elif version == 1 or read_value(env.db, folder.RECREATED) == f"{draft.id}/{version}":
            back = step("To take that back, run", "scratch delete", draft.name, chat=draft.chat)
        else:
            back = step("To take that back, run", "scratch restore", draft.name, version - 1, chat=draft.chat)
        yield at, advice(f"Your last step {VERBS[action]} the draft {span(draft.name)}.", back)
