"""Following a background review through its model calls and tool calls. All of it runs on the recorder."""

import json
import threading
from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..host.background import WRITING_TOOLS, tool_outcome, usage_of
from ..host.curator_traces import current_pass
from ..host.log_records import Signal
from ..host.stacks import RunningCall, has_undelivered_reply
from ..journal.authors import CURATOR, curator_turn
from .open_run import CAUSE_LIMIT, OpenRun, fit_to_store
from .recorder import Recorder, post_notice
from .tally import tally_changes

Event = Mapping[str, Any]
# A reply still undelivered this long after its review began raises an alert. Normally it takes under a
# second.
OVERLAP_GRACE_SECONDS = 2.0
ARGUMENTS_LIMIT = 2000
MAX_TOOL_CALLS = 200


class OpenReview(OpenRun):
    def __init__(self, env: Env, work: RunningCall, at: float, chat: str | None, turn_id: str | None) -> None:
        super().__init__(env, work, at, kind="review", chat=chat, turn_id=turn_id, calls=0, staged=0)
        # The id that Hermes' hooks use. The row has the journal's id, which for the curator names its pass.
        self.turn_id = turn_id
        # The outcome to record if the thread stops now without logging an ending.
        self.outcome: tuple[str, str | None] = ("done", None)
        # The thread of the turn that started the review, until that turn's reply has left.
        self.turn_thread: threading.Thread | None = None
        self.tool_calls = 0

    def count_call(self, event: Event) -> None:
        self.row.update(calls=self.row["calls"] + 1, model=event.get("model"))
        self.outcome = ("done", None)

    def poll(self) -> None:
        super().poll()
        if self.turn_thread and not has_undelivered_reply(self.turn_thread):
            self.turn_thread = None
        if self.turn_thread and self.env.now() - self.row["started_at"] > OVERLAP_GRACE_SECONDS:
            self.turn_thread = None
            post_notice(self.env, "review_overlap", self.row["chat"])

    def close(self) -> None:
        self.end(*self.outcome)
        super().close()


def note_call(
    env: Env, event: Event, work: RunningCall, at: float, turn_thread: threading.Thread | None
) -> None:
    run = _review_of_turn(env, event)
    if run is None:
        run = OpenReview(env, work, at, env.chat, event.get("turn_id"))
        run.turn_thread = turn_thread
        env.profile.local(Recorder).runs.append(run)
    run.count_call(event)


def note_curator_call(env: Env, event: Event, work: RunningCall, at: float) -> None:
    run = _review_of_turn(env, event)
    if run is None and (pass_id := current_pass(env.home)):
        run = OpenReview(env, work, at, None, event.get("turn_id"))
        run.row.update(via=CURATOR, turn_id=curator_turn(pass_id))
        env.profile.local(Recorder).runs.append(run)
    if run:
        run.count_call(event)


def note_answer(env: Env, event: Event, usage: object) -> None:
    if usage and (run := _review_of_turn(env, event)):
        run.spend(usage_of(usage, event))


def note_error(env: Env, event: Event, message: str, interrupted: bool) -> None:
    run = _review_of_turn(env, event)
    if run and run.outcome[0] != "cancelled":
        run.outcome = ("cancelled", "It was stopped.") if interrupted else ("failed", message)


def note_ending(env: Env, signal: Signal, work: RunningCall, at: float) -> None:
    recorder = env.profile.local(Recorder)
    run = next((run for run in recorder.open(OpenReview) if run.work.thread is work.thread), None)
    if run is None and signal.kind == "review_crashed":
        run = OpenReview(env, work, at, signal.chat, None)
        recorder.runs.append(run)
    if run is None:
        return
    # Prefer the last model call's error as the cause: it is more specific than the logged exit reason.
    failed_call = signal.kind == "review_ended" and signal.state == run.outcome[0] == "failed"
    run.conclude(signal.state, run.outcome[1] if failed_call else signal.cause)


def note_tool(env: Env, event: Event) -> None:
    run = _review_of_turn(env, event)
    if run is None:
        return
    tool, outcome = str(event.get("tool_name")), tool_outcome(event)
    run.row["staged"] += bool(outcome.proposal)
    if tool in WRITING_TOOLS:
        run.row.update(tally_changes(env, run.row["turn_id"]))
    run.save()
    run.tool_calls += 1
    journalled = tool in WRITING_TOOLS and not outcome.reason and not outcome.proposal
    # Store proposals even past the limit on tool calls, because undo must reject all of them.
    if outcome.proposal or (not journalled and run.tool_calls <= MAX_TOOL_CALLS):
        env.db.execute(
            "INSERT INTO run_calls (run, tool, arguments, reason, proposal) VALUES (?, ?, ?, ?, ?)",
            run.id,
            fit_to_store(tool, 100),
            fit_to_store(json.dumps(event.get("args"), ensure_ascii=False, default=str), ARGUMENTS_LIMIT),
            outcome.reason and fit_to_store(outcome.reason, CAUSE_LIMIT),
            outcome.proposal,
        )


def _review_of_turn(env: Env, event: Event) -> OpenReview | None:
    runs = env.profile.local(Recorder).open(OpenReview)
    return next((run for run in runs if run.turn_id == event.get("turn_id")), None)
