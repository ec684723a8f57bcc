"""A change that the agent asks for. It is run twice, both times as the person in the chat.

The first run has no consent, so the journal refuses each write and notes it. With every lock free again, the
person is shown those writes. The second run has their consent to exactly those.
"""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from ..core.askers import CHAT
from ..core.consent import Consent, NotAgreedError, TypedOnlyError
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.models import Result
from ..core.operation import Operation
from ..core.output import Output
from ..core.phrasing import printable
from ..history.proposing import can_be_undone, describe_writes
from ..host import consent_prompt
from ..host.abilities import Ability, fault_of
from ..host.secrets import masked
from ..journal.records import subsystem_of
from ..journal.writes import Write
from .app import App
from .for_the_model import withhold_removed_texts

HEADING = "If you agree, history will say:"
QUESTION = (
    "Your agent asks Workbench to make this change in your name. {undo} A yes counts for this one alone."
)


class OpenPrompts(dict[str | None, threading.Lock]):
    """A lock per chat, allowing one prompt at a time: Hermes lets one answer settle two similar prompts."""


def ask_and_change(
    app: App, env: Env, operation: Operation, arguments: Mapping[str, object], out: Output
) -> None:
    if env.settings.home_override:
        raise TypedOnlyError("With `home_override` set, only a person may change anything.")
    if fault := fault_of(Ability.ASK_PERSON):
        raise TypedOnlyError(f"Hermes has changed: {fault}.")
    if not (prompt := consent_prompt.prompt_for(env.chat)):
        raise TypedOnlyError("Hermes can't ask anyone here.")
    given = {name: value for name, value in arguments.items() if name not in ("part", "aloud")}
    # Skip a two-step command's own preview and token: the approval prompt confirms it instead.
    given |= {"yes": True} if "yes" in operation.args.model_fields else {}

    def run(consent: Consent) -> Result | WorkbenchError:
        # Build a new Env for each run, as settings and owners may change while the prompt is open.
        person = app.env(CHAT, chat=env.chat, workspace=env.workspace, consent=consent)
        try:
            return app.call(replace(person, speaker=env.speaker), operation, given).result
        except WorkbenchError as error:
            return error

    with _one_prompt_at_a_time(env):
        outcome = run(planning := Consent())
        if writes := planning.refused:
            if not prompt(*_question(env, writes)):
                out.line(
                    "The user didn't say yes, so nothing was changed. Don't ask again or try another way. "
                    f"If they want it, they can type: {out.again()}"
                )
                return
            outcome = run(Consent(unmade := [write.digest for write in writes]))
            if isinstance(outcome, Result) and not (unmade or outcome.failed):
                out.line("The user said yes, and it is done.")
            else:
                done = "nothing was" if len(unmade) == len(writes) else "not all of it was"
                out.line(f"The user said yes, but {done} done.")
    if isinstance(outcome, TypedOnlyError):
        raise outcome
    if isinstance(outcome, WorkbenchError):
        again = " Run it again to show them how it is now." * isinstance(outcome, NotAgreedError)
        out.line(out.advice(outcome.advice) + again)
    elif operation.show:
        operation.show(outcome, out)
    out.pieces = withhold_removed_texts(env, out.pieces, [str(value) for value in given.values()])


def _question(env: Env, writes: Sequence[Write]) -> tuple[str, str]:
    if any(subsystem_of(thing) == "settings" for write in writes for thing in write.things):
        raise TypedOnlyError("Only a person may change a setting.")
    if not (text := describe_writes(env.for_bookkeeping(), writes, consent_prompt.room() - len(HEADING))):
        raise TypedOnlyError("That changes more than a prompt can show.")
    undo = "You can undo it." if can_be_undone(writes) else "It can't be undone."
    return f"{HEADING}\n{printable(masked(text))}", QUESTION.format(undo=undo)


@contextmanager
def _one_prompt_at_a_time(env: Env) -> Iterator[None]:
    lock = env.profile.local(OpenPrompts).setdefault(env.chat, threading.Lock())
    if not lock.acquire(blocking=False):
        raise WorkbenchError(
            "conflict", "Another change is waiting for the user's answer. Ask after that one."
        )
    try:
        yield
    finally:
        lock.release()
