"""The `workbench` tool: the agent runs what a person would type after `/wb`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..core.askers import AGENT, TOOL
from ..core.consent import TypedOnlyError
from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.operation import Operation
from ..core.output import Output, Piece
from ..core.phrasing import span
from ..core.tool_schemas import PREFACE
from ..host import caller, consent_prompt, delivery
from ..host.profiles import terminal_program
from . import router
from .agents_changes import ask_and_change
from .app import App
from .chat import as_markdown, requested_part
from .command_line import Reply, read_command, run_command
from .for_the_model import screened
from .grammar import FLAG, Word, split_message
from .tools import refuse_a_review

PROGRAM = re.compile(r"\s*(?:[/!]|hermes\s+)?wb(?!\S)", re.IGNORECASE)
MAX_COMMAND = 20_000
# Flags that the agent may not use: `--json` is long, `--yes` can't replace the approval prompt, and only a
# person may reveal more to a group with `--aloud`.
DROPPED_FLAGS = frozenset({"json", "yes", "aloud"})


def run_agents_command(app: App, arguments: object, chat: str | None) -> str:
    reader = delivery.replying_app()
    prefix = reader.prefix if reader else "/"
    reply = Reply(Output(chat=True, now=0, hermes=terminal_program(), prefix=prefix))
    try:
        refuse_a_review()
        env = app.env(AGENT, chat=chat or None, workspace=caller.turn_workspace())
        reply = _answer(app, env, _without_dropped_flags(env, _words(arguments)), prefix)
        pieces = screened(requested_part(reply))
    except Exception as cause:
        pieces = [Piece(reply.output.advice(explain(cause).advice))]
    attachments = "".join(f"\nMEDIA:{path}" for path in reply.output.attachments)
    return f"{PREFACE}\n{as_markdown(pieces, None)}{attachments}"


def _answer(app: App, env: Env, words: Sequence[Word], prefix: str) -> Reply:
    typed = "".join(word.gap + word.typed for word in words).strip()
    operation, arguments = read_command(env, words, None)
    if "confirm" in arguments:
        raise WorkbenchError(
            "forbidden", "A token is no yes. Give the command without `--confirm`, and the user is asked."
        )
    out = Output(chat=True, now=env.now(), typed=typed, hermes=terminal_program(), prefix=prefix)
    try:
        if operation.changes and consent_prompt.is_unattended(env.chat):
            raise TypedOnlyError("No person is in this chat.")
        if _is_agents_own(operation):
            # Run as a tool call, which ignores `home_override` and uses the agent's own profile, as hooks do.
            return run_command(app, replace(env, asker=TOOL), words, typed, prefix)
        if not operation.changes and operation.model_may_read:
            return run_command(app, env, words, typed, prefix)
        if "tool" in operation.surfaces and operation.feature:
            tool = span(operation.feature.tool or "")
            raise WorkbenchError("forbidden", f"For that, use the {tool} tool. Nothing was changed.")
        if env.is_confined and not env.is_guest and "chat" not in operation.guests:
            raise TypedOnlyError("In a group, only a person may run that.")
        router.admit_as_person(env, operation)
        if not operation.is_within_agents_reach:
            raise TypedOnlyError
        ask_and_change(app, env, operation, arguments, out)
    except TypedOnlyError as error:
        out.line(f"{error.advice.text} The user can type: {out.again()}")
    return Reply(out)


def _is_agents_own(operation: Operation) -> bool:
    """It is open to the model, and has no tool of its own: recalling a fact, and hiding one."""
    return "tool" in operation.surfaces and not (operation.feature and operation.feature.tool)


def _words(arguments: object) -> list[Word]:
    command = arguments.get("command") if isinstance(arguments, dict) else None
    if not isinstance(command, str) or len(command) > MAX_COMMAND:
        raise WorkbenchError(
            "invalid", f"Give `command` as text of up to {MAX_COMMAND:,} characters, such as `help`."
        )
    program = PROGRAM.match(command)
    return split_message(command[program.end() :] if program else command)


def _without_dropped_flags(env: Env, words: Sequence[Word]) -> list[Word]:
    """Remove DROPPED_FLAGS, unless they are part of a text argument."""
    flags = DROPPED_FLAGS
    with suppress(WorkbenchError):
        flags = flags.intersection(read_command(env, words, None)[1])
    return [word for word in words if _flag(word) not in flags]


def _flag(word: Word) -> str | None:
    match = None if word.quoted else FLAG.fullmatch(word.text)
    return match[1].lower() if match else None
