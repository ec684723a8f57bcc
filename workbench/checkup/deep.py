"""`wb check --deep`: one call to the model, in the caller's thread if a person waits, else in its own."""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from ..core.background import start_thread
from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.files import file_lock, is_locked
from ..core.models import moment
from ..core.named_values import read_value, write_value
from ..core.phrasing import plural
from ..core.steps import Advice, Step, advice
from ..host import llm, memory
from ..host.secrets import masked
from ..journal.purging import PURGED_AT
from . import claims
from .claims import Claim, Passage
from .examination import Examination, local_date
from .models import Deep

LAST_CALL, LAST_READ = "checkup_last_call", "checkup_last_read"
MAX_CHARACTERS = 200_000
# A chat gets one reply to a command, so it waits this long for a quick model. The panel gives up sooner.
CHAT_WAIT_SECONDS, PANEL_WAIT_SECONDS = 10, 4
CANCELLED = "It was cancelled."


def start(exam: Examination) -> None:
    env, asked = exam.env, claims.passages(exam)
    if not asked or is_locked(_lock(env)):
        return
    with ExitStack() as alive:
        alive.enter_context(file_lock(_lock(env)))
        call = Call(exam, asked)
        call.note("running")
        if env.progress:
            env.progress(f"Asking the model to read {plural(len(asked), 'text')}. Ctrl-C stops.")
            call.run(alive)
        else:
            thread = start_thread("checkup", partial(call.run, alive.pop_all()))
            thread.join(CHAT_WAIT_SECONDS if env.asker.in_chat else PANEL_WAIT_SECONDS)


def cancel(env: Env) -> bool:
    """Whether a call was under way."""
    with env.db.transaction():
        last = _last_call(env)
        if is_running := last.get("state") == "running" and is_locked(_lock(env)):
            write_value(
                env.db, LAST_CALL, json.dumps(last | {"state": "failed", "advice": asdict(advice(CANCELLED))})
            )
    return is_running


def state(exam: Examination) -> Deep:
    # Check the lock before reading the state, or a call that ends in between would look like a crash.
    is_alive, last = is_locked(_lock(exam.env)), _last_call(exam.env)
    if last.get("state") == "running" and not is_alive:
        last |= {"state": "failed", "advice": asdict(advice("Hermes was closed before the model answered."))}
    said = last.get("advice")
    size = sum(len(subject.text) + 70 for subject in exam.of("entry", "soul"))
    return Deep(
        state=last.get("state", "never"),
        at=moment(last["at"]) if last else None,
        tokens=size and round(memory.tokens_of(size) + len(claims.POLICY + claims.INSTRUCTIONS) // 4, -2),
        advice=said and Advice(said["text"], [Step(**one) for one in said["steps"]]),
    )


class Call:
    def __init__(self, exam: Examination, asked: list[Passage]) -> None:
        self._exam, self._env, self._asked = exam, exam.env, asked
        self._purged_at = read_value(exam.env.db, PURGED_AT)

    def note(self, state: str, said: Advice | None = None) -> None:
        fields = {"state": state, "at": self._exam.now, "advice": said and asdict(said)}
        write_value(self._env.db, LAST_CALL, json.dumps(fields))

    def run(self, alive: ExitStack) -> None:
        with alive:
            try:
                self._ask()
            except KeyboardInterrupt:
                self.note("failed", advice(CANCELLED))
            except Exception as error:
                failure = explain(error).advice
                self.note("failed", Advice(masked(failure.text), failure.steps))

    def _ask(self) -> None:
        question = claims.question(self._exam, self._asked)
        if len(question.data) > MAX_CHARACTERS:
            raise WorkbenchError(
                "over_limit",
                f"Memory and SOUL.md hold over {MAX_CHARACTERS:,} characters, too many for one call.",
            )
        parsed = llm.ask_for_a_person(self._env, question, self._raise_if_cancelled).parsed
        answers = parsed.get("findings") if isinstance(parsed, Mapping) else None
        if not isinstance(answers, list):
            raise WorkbenchError("unavailable", "Its answer was not the list that it was asked for.")
        held = [claims.claim_in(answer, self._asked, local_date(self._exam.now)) for answer in answers]
        unfounded = f"The texts don't bear out {plural(held.count(None), 'claim')} of its {len(held):,}."
        if held and not any(held):
            raise WorkbenchError("unavailable", unfounded)
        self._store(list(filter(None, held)), advice(unfounded) if None in held else None)

    def _store(self, held: list[Claim], said: Advice | None) -> None:
        db = self._env.db
        with db.transaction():
            self._raise_if_cancelled()
            db.execute("DELETE FROM checkup_claims")
            db.execute_many("INSERT INTO checkup_claims VALUES (NULL, ?, ?, ?, ?, ?)", held)
            write_value(db, LAST_READ, self._exam.now)
            self.note("done", said)

    def _raise_if_cancelled(self) -> None:
        last = _last_call(self._env)
        # Stop if the call was cancelled, or after a purge: the answer could quote the erased text.
        if last.get("state") != "running" or read_value(self._env.db, PURGED_AT) != self._purged_at:
            raise WorkbenchError("unavailable", CANCELLED)


def _last_call(env: Env) -> dict[str, Any]:
    return dict(json.loads(read_value(env.db, LAST_CALL) or "{}"))


def _lock(env: Env) -> Path:
    return env.data / "checkup.lock"
