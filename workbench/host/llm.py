"""Asking the user's own model, with no provider or model override."""

import hashlib
import inspect
import json
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..core.background import start_thread
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.phrasing import duration, plural, span
from ..core.steps import step
from .abilities import Ability, require
from .background import plain_cause
from .config import config_value
from .profiles import using_home

TICK_SECONDS = 0.25
PROGRESS_SECONDS = 30
# The HTTP statuses with which providers reject an unsupported `response_format`.
REFUSED_REQUEST = {400, 422}
JSON_ONLY = "Answer with one JSON object and nothing else."


@dataclass(frozen=True)
class Question:
    policy: str
    instructions: str
    # Untrusted input, so it is sent apart from the instructions.
    data: str
    # A label for the call in Hermes' log.
    purpose: str
    wants_json: bool = True


@dataclass(frozen=True)
class ModelAnswer:
    # Whatever JSON the answer holds, of any shape; None if it holds none.
    parsed: object
    text: str = ""
    model: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0


class ModelCallError(WorkbenchError):
    def __init__(self, error: BaseException) -> None:
        self.cause = span(plain_cause(str(error) or repr(error)), 300)
        super().__init__(
            "unavailable",
            f"The model call failed with {self.cause}. Memory is untouched.",
            step("Before you try again, check the model with", "hermes model"),
        )


def ask(home: Path, question: Question, timeout: float, tick: Callable[[], None]) -> ModelAnswer:
    """The answer of this home's model. `tick` is called while waiting, and raises to give up.

    Hermes' timeout is for each of several tries, so only `tick` can bound the whole wait.
    """
    require(Ability.ASK_MODEL)
    answer: Future[ModelAnswer] = Future()
    abandoned = threading.Event()

    def call() -> None:
        try:
            with using_home(home), isolated_model_client(home), _stopped_by(abandoned):
                answer.set_result(_complete(question, timeout))
        except BaseException as error:  # Hermes signals a cancelled call with a BaseException.
            answer.set_exception(error)

    start_thread("model-call", call)
    try:
        while wait([answer], TICK_SECONDS).not_done:
            tick()
    finally:
        abandoned.set()
    if error := answer.exception():
        raise ModelCallError(error) from error
    return answer.result()


def ask_for_a_person(env: Env, question: Question, require_wanted: Callable[[], None]) -> ModelAnswer:
    """Waits as long as the user allows, and says so now and then. `require_wanted` raises to give up."""
    minutes = env.settings.compact_timeout_minutes
    began = reported = env.now()

    def tick() -> None:
        nonlocal reported
        require_wanted()
        if (now := env.now()) - began >= minutes * 60:
            raise WorkbenchError(
                "unavailable",
                f"The model timed out: no answer in {plural(minutes, 'minute')}. Memory is untouched.",
                step("For a slow model, run", "settings", "compact_timeout_minutes", 2 * minutes),
            )
        if env.progress and now - reported >= PROGRESS_SECONDS:
            reported = now
            env.progress(f"Still waiting for the model ({duration(now - began)}).")

    # Use the calling profile's model: this process holds its API keys, which must not go to another home's
    # provider.
    return ask(env.calling_home or env.home, question, minutes * 60, tick)


@contextmanager
def isolated_model_client(home: Path) -> Iterator[None]:
    """Keep memory from going to a model that was chosen earlier, or for another profile.

    Outside a chat, Hermes reuses the first client that the process made, whatever config.yaml says now.
    `auth_mode` is part of that cache's key and has no say in the route, so it can tell configurations apart.
    """
    from agent.auxiliary_client import scoped_runtime_main

    choice = [home, *map(config_value, ("model", "providers", "custom_providers"))]
    label = {"auth_mode": f"workbench-{hashlib.sha256(repr(choice).encode()).hexdigest()}"}
    with scoped_runtime_main(None) as of_the_chat, scoped_runtime_main(of_the_chat or label):
        yield


def _stopped_by(abandoned: threading.Event) -> AbstractContextManager[Any]:
    """Newer hosts can be told not to retry a call that nobody waits for."""
    from agent import auxiliary_client

    protection = getattr(auxiliary_client, "aux_interrupt_protection", None)
    if protection and "cancel_event" in inspect.signature(protection).parameters:
        scope: AbstractContextManager[Any] = protection(cancel_event=abandoned)
        return scope
    return nullcontext()


def _complete(question: Question, timeout: float) -> ModelAnswer:
    from agent.plugin_llm import PluginLlm

    llm, options = PluginLlm(plugin_id="workbench"), {"timeout": timeout, "purpose": question.purpose}
    result = None
    if question.wants_json:
        try:
            # JSON mode keeps a small model's output valid. No schema is sent, as providers support different
            # subsets.
            result = llm.complete_structured(
                system_prompt=question.policy,
                instructions=question.instructions,
                input=[{"type": "text", "text": question.data}],
                json_mode=True,
                **options,
            )
        except Exception as error:
            if getattr(error, "status_code", None) not in REFUSED_REQUEST:
                raise
    if result is None:
        # A small model follows what it read last, so for a plain-text answer the instructions come after the
        # data.
        system, user = (
            (f"{question.policy}\n\n{JSON_ONLY}", f"{question.instructions}\n\n{question.data}")
            if question.wants_json
            else (question.policy, f"{question.data}\n\n{question.instructions}")
        )
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        result = llm.complete(messages, **options)
    usage = result.usage
    return ModelAnswer(
        _json_in(result.text), result.text, result.model, usage.input_tokens, usage.output_tokens
    )


def _json_in(text: str) -> object:
    """Hermes' own parser finds none after a local model's reasoning, nor when a string holds a code fence."""
    answer = text.rpartition("</think>")[2]
    try:
        return json.JSONDecoder().raw_decode(answer, answer.index("{"))[0]
    except ValueError:
        return None
