"""Running a compaction: in the caller's thread where a person waits, otherwise in one of its own."""

import secrets
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from ...core.background import start_thread
from ...core.env import Env
from ...core.errors import WorkbenchError, explain
from ...core.phrasing import plural
from ...core.steps import step
from ...host import llm, memory
from ...host.memory import FILE_NAMES, Target, size_of
from ...host.memory_rewrite import check_rewrite
from . import passes, previews
from .describing import kept_entries, put_back
from .prompt import Pass

MAX_SOURCE = 100_000
# A chat gets one reply to a command, so it waits this long for a quick model.
CHAT_WAIT_SECONDS = 10


def start(env: Env, target: Target, free: int | None) -> str:
    """Returns the preview's id."""
    source = memory.read_entries(env.home, target)
    if size_of(source) > MAX_SOURCE:
        raise WorkbenchError(
            "over_limit",
            f"Compaction takes at most {MAX_SOURCE:,} characters, and {FILE_NAMES[target]} holds "
            f"{size_of(source):,}. Remove some entries first.",
        )
    kept = [entry.text for entry in kept_entries(env, target, source)]
    job = Job(env, secrets.token_hex(4), target, free, source, kept)
    job.check()
    with ExitStack() as alive:
        alive.enter_context(previews.worker_lock(env, job.preview))
        previews.create(env, job.preview, target, free, source)
        if env.progress or not job.editable:
            job.run(alive)
        else:
            thread = start_thread("compaction", partial(job.run, alive.pop_all()))
            thread.join(CHAT_WAIT_SECONDS if env.asker.in_chat else 0)
    return job.preview


@dataclass(frozen=True)
class Job:
    env: Env
    preview: str
    target: Target
    free: int | None
    source: list[str]
    kept: list[str]

    @property
    def editable(self) -> list[str]:
        """The entries that the model may change."""
        return [text for text in self.source if text not in self.kept]

    def check(self) -> None:
        """Refuse now what would be refused after minutes of waiting."""
        check_rewrite(self.target, self.source, self.source)
        if self.editable and self.free and self.free >= size_of(self.editable):
            raise WorkbenchError(
                "invalid",
                f"Compaction can work on only {plural(size_of(self.editable), 'character')} of "
                f"{FILE_NAMES[self.target]}, so it can't free {self.free:,}. Ask for less.",
            )
        over = size_of(self.source) - memory.limit_of(self.target)
        if self.free and self.free < over:
            raise WorkbenchError(
                "over_limit",
                f"{FILE_NAMES[self.target]} is {plural(over, 'character')} over its limit, and Hermes stores "
                "only a result that fits.",
                step("Run", "memory compact", self.target, free=over),
            )

    def run(self, alive: ExitStack) -> None:
        with alive:
            try:
                self._propose()
            except KeyboardInterrupt:
                previews.fail(self.env, self.preview, WorkbenchError("unavailable", previews.INTERRUPTED))
            except Exception as error:
                previews.fail(self.env, self.preview, explain(error))

    def _propose(self) -> None:
        if self.editable:
            outcome = passes.compact(self.target, self.editable, self.kept, self.free, self._ask)
        else:
            outcome = passes.Outcome(
                reason="Every entry must stay as it is." if self.kept else "It is empty."
            )
        proposed = put_back(self.kept, outcome.entries, self.source) if outcome.entries else None
        previews.finish(self.env, self.preview, proposed, outcome.reason)

    def _ask(self, attempt: Pass, question: llm.Question) -> llm.ModelAnswer:
        env = self.env
        self._raise_if_discarded()
        previews.begin_pass(env, self.preview, attempt.number)
        if env.progress:
            env.progress(
                f"Pass {attempt.number} of at most {passes.MAX_PASSES}: asking the model for "
                f"{plural(attempt.budget, 'character')} or fewer. Ctrl-C stops."
            )
        answer = llm.ask_for_a_person(env, question, self._raise_if_discarded)
        previews.count_usage(env, self.preview, answer.model, answer.input_tokens, answer.output_tokens)
        return answer

    def _raise_if_discarded(self) -> None:
        if not previews.exists(self.env, self.preview):
            raise WorkbenchError("not_found", "The preview was discarded.")
