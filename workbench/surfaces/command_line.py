"""What `/wb` and `hermes wb` share: from words to an operation, and from its answer to a view.

- Command words ignore case. A mistyped command or flag is answered with the nearest one, unless that one
  removes something.
- The last argument takes all the remaining words. Put quotes around several words if another argument
  follows. Curly quotes group words as straight ones do; apostrophes and Windows paths stay as typed.
- In a terminal, text can come from a pipe, or from the keyboard if you give `-`: up to 2 MB of UTF-8. Empty
  input counts as no text. Put `--` before a text that looks like a flag. In a chat, quote it.
- In a messaging app, Hermes turns `—` into `--` and `–` into `-` before any command sees them.
- A verb that only one feature has works without the feature's word, as in `wb why Travis`.
- The start of an id will do, unless the id is a plain number. A word that starts no id is looked for as text,
  but for one of eight hex digits, so that an outdated id never hits some other text.
- A chat is named by its id, a piece of its title, or `last`, which leaves out subagents and cron jobs.
- A text has at most 100,000 characters unless its command says otherwise, and a chat command 2,200,000.
- A terminal's answer is plain when piped, or with `NO_COLOR` set. A chat's comes in parts of about 3,300
  characters (`--part 2`). A change can't be repeated, so a long answer to one is cut.
- A command waits up to 20 seconds for another Workbench process.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import to_json

from ..core.env import Env
from ..core.errors import WorkbenchError, explain
from ..core.features import BY_WORD, FEATURES
from ..core.operation import Operation
from ..core.output import Output
from ..core.phrasing import quotable
from ..core.steps import advice, step
from ..host.people import ALOUD, ELSEWHERE
from ..host.profiles import terminal_program
from . import catalog
from .app import App
from .grammar import COMMON_FLAGS, FLAG, Grammar, Piped, Word
from .router import error_body

ALIASES = {"-h": "help", "--help": "help"} | {feature.name: feature.word for feature in FEATURES}


@dataclass
class Reply:
    output: Output
    # Set when `--json` was asked for.
    json: str | None = None
    status: int = 0
    # Whether the command changed nothing, so that running it again for another part is safe.
    repeatable: bool = False
    part: str = "1"


def run_command(
    app: App, env: Env, words: Sequence[Word], typed: str, prefix: str = "/", piped: Piped | None = None
) -> Reply:
    chat = env.asker.in_chat
    reply = Reply(Output(chat=chat, now=env.now(), typed=typed, hermes=terminal_program(), prefix=prefix))
    as_json = any(word.text == "--json" and not word.quoted for word in words)
    try:
        operation, arguments = read_command(env, words, piped)
        as_json = bool(arguments.pop("json", False))
        reply.part = str(arguments.pop("part", 1))
        if not arguments.pop("aloud", False) and env.speaker.group_chat and not env.asker.is_model:
            env = replace(
                env, asker=replace(env.asker, is_overheard=True, hides_removed=not operation.changes)
            )
        if _is_bare_memory_command(operation, words, arguments) and env.is_confined:
            # Guests and groups may not see proposals, so show them the stored entries instead.
            [operation] = catalog.named("memory entries")
        reply.repeatable = not operation.changes
        answer = app.call(env, operation, arguments)
        reply.status = int(answer.result.failed)
        if as_json:
            reply.json = _dump(answer.body())
        elif operation.show:
            if answer.home_override:
                reply.output.line(f"Working on {reply.output.code(answer.home_override)} (home_override).")
            if _is_bare_memory_command(operation, words, arguments) and not answer.body()["waiting"]:
                _show_entries(app, env, reply.output)
            operation.show(answer.result, reply.output)
            if not (operation.changes or operation.in_groups):
                _note_group_restriction(env, reply.output)
    except Exception as cause:
        error = explain(cause)
        reply.status = 2 if error.code == "usage" else 1
        reply.json = _dump(error_body(error)) if as_json else None
        reply.output.line(reply.output.advice(error.advice))
        if error.code == "not_found":
            _note_group_restriction(env, reply.output)
    return reply


def _note_group_restriction(env: Env, out: Output) -> None:
    if env.asker.is_overheard and not env.is_guest:
        out.line(
            out.advice(
                advice(f"A group isn't shown what is removed, or from other chats. {ELSEWHERE}", ALOUD)
            )
        )


def _is_bare_memory_command(operation: Operation, words: Sequence[Word], arguments: dict[str, Any]) -> bool:
    """Whether the user typed just `memory`, perhaps with a common flag such as `--part`."""
    return (
        operation.command == "memory list" and not arguments and all(w.text.lower() != "list" for w in words)
    )


def _show_entries(app: App, env: Env, out: Output) -> None:
    """Whoever types `memory` alone wants to see their memory, unless proposals wait."""
    [entries] = catalog.named("memory entries")
    try:
        if entries.show:
            entries.show(app.call(env, entries, {}).result, out)
    except WorkbenchError as error:
        out.line(out.advice(error.advice))
    out.line()


def read_command(env: Env, words: Sequence[Word], piped: Piped | None) -> tuple[Operation, dict[str, Any]]:
    # `--json` may come before or between the command's words.
    early_json = [word for word in words[:2] if word.text == "--json" and not word.quoted]
    command, rest = _command([word for word in words[:2] if word not in early_json] + list(words[2:]))
    if [word.text for word in rest] == ["-h"]:
        rest = [Word("--help")]
    candidates = [operation for operation in catalog.named(command) if "terminal" in operation.surfaces]
    if not candidates:
        raise WorkbenchError("usage", f"`{command}` serves the panel only.", step("See", "help"))
    # If a read and a change have the same command words, parse with the change's grammar, which covers both.
    widest = max(candidates, key=lambda operation: operation.changes)
    arguments = Grammar(widest).parse([*early_json, *rest], chat=env.asker.in_chat, piped=piped)
    if arguments.pop("help", False):
        return catalog.named("help")[0], {"topic": command.split(), "json": arguments.get("json")}
    given = arguments.keys() - COMMON_FLAGS.keys()
    reads = [op for op in candidates if not op.changes and given <= op.args.model_fields.keys()]
    return (reads or [widest])[0], arguments


def _command(words: Sequence[Word]) -> tuple[str, Sequence[Word]]:
    names = [ALIASES.get(word.text.lower(), word.text.lower()) for word in words[:2]]
    if not names or FLAG.fullmatch(names[0]):
        return "overview", words
    feature = BY_WORD.get(names[0])
    if not feature:
        return names[0], words[1:]
    if names[1:] == ["help"]:
        return "help", [Word(feature.word), *words[2:]]
    if len(names) == 1 or FLAG.fullmatch(names[1]):
        return feature.main_view, words[1:]
    return " ".join(names), words[2:]


def _dump(body: object) -> str:
    return to_json(_quotable(body), indent=2).decode()


def _quotable(value: object) -> object:
    if isinstance(value, dict):
        return {key: _quotable(one) for key, one in value.items()}
    if isinstance(value, list):
        return list(map(_quotable, value))
    return quotable(value) if isinstance(value, str) else value
