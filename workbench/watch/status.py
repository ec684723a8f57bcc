"""`wb watch status`: all that a status chip needs, in one request."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress

import psutil
from pydantic import Field

from ..core.env import Env
from ..core.models import Args, Ref, moment
from ..core.moments import WEEK_SECONDS
from ..host import background
from ..host.abilities import Ability, fault_of
from ..host.background import NudgeCounts
from ..host.chats import find_chat
from ..journal.kept import questions
from .models import Activity, MicroCompaction, Nudge, Nudges, QuestionTotals, WatchAlert, WatchStatus
from .runs import as_run, refresh_runs, stale_minutes, state_of

# How long an ending or an alert stays in the status.
RECENT_SECONDS = 10 * 60
ALERTS = {
    "reply_guard_recovered": "Hermes' usage ticker hung, and the reply was sent without waiting for it. "
    "agent.log has the stack of the stuck thread.",
    "review_overlap": "A review was at work while its turn's reply was still undelivered. "
    "A slow plugin hook or a stuck usage ticker can hold a reply back.",
}


class WatchStatusArgs(Args):
    chat: Ref | None = Field(
        None, description="The chat whose nudges to show, by title or id. By default this one, or the latest."
    )


def status(env: Env, args: WatchStatusArgs) -> WatchStatus:
    """Show what is running in the background, what just ended, and when the next review is due.

    A run is `running`, `done`, `failed`, `cancelled` (by a new turn or an interrupt), `interrupted` (its
    process ended) or `stale` (still running, past the setting's minutes). `idle` means that nothing ended in
    the last 10 minutes, and `unknown` that runs can't be seen, for a reason that `wb doctor` gives.

    Two alerts stay for 10 minutes. “Review overlap”: a review has worked for 2 seconds while its turn still
    holds the reply. “Reply guard recovered”: Hermes logged `usage ticker stop timed out`.

    - A memory review follows `memory.nudge_interval` turns, and a skill review
      `skills.creation_nudge_interval` model calls. A review, or a call of that tool, starts the count again.
      Counts are kept for 500 chats. One is wrong after Hermes drops an idle chat's agent, until its next
      turn, and may be low on the Codex runtime.
    - A review shows from its first model call, and the curator only while its model works. `hermes chat -q`
      exits without waiting, so its review is `interrupted` or missing.
    - With `logging.level` above INFO, or `hermes -z`, compactions go unseen, and a review that is cancelled
      between two model calls reads as `done`.
    - For a client, `now` is the server's clock, and each `until` is when a state or an alert lapses.
    """
    refresh_runs(env)
    open_rows = env.db.query("SELECT * FROM runs WHERE state = 'running' ORDER BY id DESC")
    last = {
        kind: env.db.one(
            "SELECT * FROM runs WHERE kind = ? AND ended_at IS NOT NULL ORDER BY seen_at DESC LIMIT 1", kind
        )
        for kind in ("review", "compaction")
    }
    latest_turn = _latest_turn(env)
    chat = args.chat or env.chat or (latest_turn and latest_turn["chat"]) or None
    chats = {chat, *(row["chat"] for row in (*open_rows, *last.values()) if row)}
    counts = _live_counts(env, chat)
    titles, turns = background.titles_and_turns(env.home, [*filter(None, chats)], None if counts else chat)
    # Hide chat titles from the model, as `chat_titles` does: one may contain a forgotten fact.
    titles = dict.fromkeys(titles) if env.asker.is_model else titles
    # Search by title or prefix only if the exact id is unknown, since the panel polls often with full ids.
    if args.chat and args.chat not in titles and (meant := _resolve_chat_id(env, args.chat)) != args.chat:
        return status(env, WatchStatusArgs(chat=meant))
    notices = {row["kind"]: row for row in env.db.query("SELECT * FROM watch_notices ORDER BY at DESC")}
    micro = notices.pop("micro_compaction", None)
    return WatchStatus(
        now=moment(env.now()),
        review=_activity(env, "review", open_rows, last["review"], titles),
        compaction=_activity(env, "compaction", open_rows, last["compaction"], titles),
        micro_compaction=MicroCompaction(**dict(micro) | {"at": moment(micro["at"])}) if micro else None,
        nudges=_nudges(chat, titles.get(chat), counts, turns) if chat else None,
        alerts=[_alert(row) for row in notices.values() if env.now() - row["at"] < RECENT_SECONDS],
        questions=_questions(env),
    )


def why_hidden(env: Env, kind: str) -> str | None:
    """Why a new run of this kind would go unseen."""
    if kind == "review":
        return "This Hermes doesn't show its reviews to plugins." if fault_of(Ability.SEE_REVIEWS) else None
    if background.log_level_hides_compactions():
        return "Hermes tells of compactions only in its log, and logging.level is above INFO."
    turn = _latest_turn(env)
    if turn and not turn["sees_log"] and _is_live(turn):
        return f"Hermes tells of compactions only in its log, and its process {turn['pid']} logs too little."
    return None


def _activity(
    env: Env,
    kind: str,
    open_rows: list[sqlite3.Row],
    last: sqlite3.Row | None,
    titles: Mapping[str, str | None],
) -> Activity:
    rows = [row for row in open_rows if row["kind"] == kind]
    ceiling, hidden = stale_minutes(env, kind), why_hidden(env, kind)
    shown, until = next(iter(rows), None), None
    stale_at = shown["started_at"] + ceiling * 60 if shown else 0
    if shown and state_of(env, shown) == "running":
        until = stale_at
    elif last and last["seen_at"] > max(env.now() - RECENT_SECONDS, stale_at):
        # A stale run can last for days, so show a recent ending instead, if it came after the run went stale.
        shown, until = last, last["seen_at"] + RECENT_SECONDS
    run = as_run(env, shown, titles) if shown else None
    return Activity(
        state=run.state if run else "unknown" if hidden else "idle",
        run=run,
        until=moment(until) if until else None,
        open=[as_run(env, row, titles) for row in rows],
        last=as_run(env, last, titles) if last else None,
        stale_minutes=ceiling,
        hidden=hidden,
    )


def _questions(env: Env) -> QuestionTotals | None:
    calls, tokens_in, tokens_out = questions.cost_since(env, env.now() - WEEK_SECONDS)
    return QuestionTotals(calls=calls, input_tokens=tokens_in, output_tokens=tokens_out) if calls else None


def _latest_turn(env: Env) -> sqlite3.Row | None:
    return env.db.one("SELECT * FROM nudges ORDER BY at DESC LIMIT 1")


def _is_live(turn: sqlite3.Row) -> bool:
    # Check the start time too: a process that started after the turn has only reused the pid, as in
    # containers.
    with suppress(psutil.Error):
        return turn["pid"] is not None and bool(psutil.Process(turn["pid"]).create_time() <= turn["at"])
    return False


def _resolve_chat_id(env: Env, ref: str) -> str:
    """Resolve a title or prefix. An unknown id is kept: a chat isn't recorded until its first turn."""
    return find_chat(env, ref, [row["chat"] for row in env.db.query("SELECT chat FROM nudges")]) or ref


def _live_counts(env: Env, chat: str | None) -> NudgeCounts | None:
    row = env.db.one("SELECT * FROM nudges WHERE chat = ?", chat)
    return NudgeCounts(*(row[name] for name in NudgeCounts._fields)) if row and _is_live(row) else None


def _nudges(chat: str, title: str | None, live: NudgeCounts | None, stored_turns: int) -> Nudges:
    counts = live or background.starting_counts(stored_turns)
    if background.reviews_switch() is False:
        counts = NudgeCounts(0, 0, 0, 0)
    return Nudges(
        chat=chat,
        chat_title=title,
        memory=_nudge(counts.memory, counts.memory_interval),
        skills=_nudge(counts.skills, counts.skill_interval),
        live=live is not None,
    )


def _nudge(count: int, interval: int) -> Nudge:
    # `left` is at least 1: a failed turn can leave the count past the interval, with the review still to
    # come.
    return Nudge(count=count, interval=interval, left=max(interval - count, 1) if interval else None)


def _alert(row: sqlite3.Row) -> WatchAlert:
    label, text = row["kind"].replace("_", " "), ALERTS[row["kind"]]
    at, until = moment(row["at"]), moment(row["at"] + RECENT_SECONDS)
    return WatchAlert(kind=row["kind"], label=label, text=text, at=at, until=until, chat=row["chat"])
