"""Following a context compaction through Hermes' log and hooks. All of it runs on the recorder."""

from collections.abc import Mapping
from typing import Any

from ..core.env import Env
from ..host.background import usage_in
from ..host.log_records import Signal
from ..host.stacks import RunningCall
from .counters import follow_new_id
from .open_run import OpenRun
from .recorder import Recorder


class LoggedCompactions(set[str | None]):
    """The chats whose latest compaction is known from the log, so that the hook doesn't count it again."""


class OpenCompaction(OpenRun):
    def __init__(self, env: Env, work: RunningCall, at: float, signal: Signal) -> None:
        super().__init__(env, work, at, kind="compaction", chat=signal.chat, calls=None)
        self.row.update(model=signal.model, messages_before=signal.messages_before)
        # The chat's id when the compaction began. A compaction can give the chat a new id.
        self.first_chat = signal.chat
        self.summary_error: str | None = None
        self.has_verdict = False

    def note_done(self, signal: Signal) -> None:
        failed = self.summary_error is not None
        self.row.update(
            chat=signal.chat,
            messages_before=signal.messages_before,
            messages_after=signal.messages_after,
            fallback=failed,
            failure_class="summary_generation_failed" if failed else None,
        )
        self.conclude("done", self.summary_error)
        if self.first_chat and signal.chat and signal.chat != self.first_chat:
            follow_new_id(self.env, self.first_chat, signal.chat)

    def note_verdict(self, signal: Signal) -> None:
        # Keep the first verdict: after a timeout, the abandoned attempt logs a second one.
        if self.has_verdict:
            return
        self.has_verdict = True
        self.row.update(
            fallback=signal.fallback,
            failure_class=signal.failure_class,
            model=signal.model or self.row["model"],
        )
        if signal.state == "done" and self.row["state"] != "done":
            self.row.update(messages_before=signal.messages_before, messages_after=signal.messages_after)
        self.conclude(signal.state, self.summary_error)

    def end_without_verdict(self) -> None:
        """End a run that logged no verdict, as some Hermes versions do when they give up."""
        if self.row["state"] == "running" and self.summary_error is not None:
            self.row["failure_class"] = "summary_generation_aborted"
            self.end("failed", self.summary_error)
        self.end("cancelled", "It ended without changing the chat.")

    def close(self) -> None:
        self.end_without_verdict()
        super().close()


def note_compaction(env: Env, signal: Signal, work: RunningCall, at: float) -> None:
    recorder = env.profile.local(Recorder)
    runs = recorder.open(OpenCompaction)
    run = next((run for run in runs if run.work.thread is work.thread), None)
    if signal.kind == "compaction_started":
        if run:
            run.end_without_verdict()
        recorder.runs.append(OpenCompaction(env, work, at, signal))
        env.profile.local(LoggedCompactions).add(signal.chat)
    elif signal.kind == "summary_failed" and run:
        run.summary_error = signal.cause
    elif signal.kind == "compaction_done" and run:
        run.note_done(signal)
    elif signal.kind == "compaction_verdict":
        _note_verdict(env, signal, work, at)


def note_committed(env: Env, event: Mapping[str, Any], work: RunningCall, at: float) -> None:
    """Newer hosts have a hook for a compaction that succeeded. It works whatever the log level."""
    done = Signal("compaction_done", event.get("session_id"))
    first_chat = event.get("old_session_id") or done.chat
    recorder, logged = env.profile.local(Recorder), env.profile.local(LoggedCompactions)
    if first_chat not in logged:
        recorder.runs.append(OpenCompaction(env, work, at, done._replace(chat=first_chat)))
    logged.discard(first_chat)
    for run in recorder.open(OpenCompaction):
        if run.first_chat == first_chat and run.row["state"] == "running":
            run.note_done(done._replace(messages_before=run.row["messages_before"]))


def note_summary_call(env: Env, event: Mapping[str, Any]) -> None:
    """In a manual compaction the hook names no chat, so a call counts only if one run can have made it."""
    chat = event.get("session_id")
    runs = [
        run
        for run in env.profile.local(Recorder).open(OpenCompaction)
        if run.row["state"] == "running" and (not chat or chat == run.first_chat)
    ]
    if len(runs) == 1:
        runs[0].row["calls"] = (runs[0].row["calls"] or 0) + 1
        runs[0].spend(usage_in(event.get("usage") or {}))


def _note_verdict(env: Env, signal: Signal, work: RunningCall, at: float) -> None:
    recorder = env.profile.local(Recorder)
    runs = [run for run in recorder.open(OpenCompaction) if signal.chat in (run.first_chat, run.row["chat"])]
    run = next((run for run in runs if run.work.thread is work.thread), None)
    # Match by chat, since a timeout is logged by another thread. But not for a skipped attempt, which never
    # started and must not end another run.
    if run is None and not (signal.state == "cancelled" and work.was_found_on_stack):
        run = next(iter(runs), None)
    if run is None and signal.state != "cancelled":
        run = OpenCompaction(env, work, at, signal)
        recorder.runs.append(run)
    if run:
        run.note_verdict(signal)
