"""The features' tables of operations, for the surfaces and for `wb help`. Each is imported on first use."""

import re
from difflib import get_close_matches
from itertools import groupby
from types import ModuleType

from pydantic import Field

from ..core.env import Env
from ..core.errors import WorkbenchError, logger
from ..core.features import BY_WORD, FEATURES, Feature, module_of
from ..core.models import Args, Listing, Result
from ..core.operation import GUESTS, Operation
from ..core.output import Output
from ..core.phrasing import span
from ..core.steps import step
from .grammar import Grammar

SPANNING = ("overview", "history")
# Never suggested in "Did you mean …?".
DESTRUCTIVE = {
    "archive",
    "cleanup",
    "clear",
    "delete",
    "dismiss",
    "forget",
    "purge",
    "reject",
    "remove",
    "rewind",
}


def table(feature: Feature) -> ModuleType:
    return module_of(feature.packages[-1], "operations")


def operations_of(feature: Feature | None) -> list[Operation]:
    """The operations under a feature's word; for None, those under no feature."""
    tables = [module_of(package, "operations") for package in (feature.packages if feature else SPANNING)]
    listed = [HELP, *(operation for one in tables for operation in one.OPERATIONS)]
    return [operation for operation in listed if operation.feature is feature]


def all_operations() -> list[Operation]:
    """The operations of every feature that loads, so that one broken feature hides no other."""
    found = []
    for feature in (None, *BY_WORD.values()):
        try:
            found += operations_of(feature)
        except Exception:
            logger.exception("Workbench could not load %s", feature)
    return found


def named(command: str) -> list[Operation]:
    """The operations with these words: one, or a read and a change that share them."""
    feature = BY_WORD.get(command.partition(" ")[0])
    found = [operation for operation in operations_of(feature) if operation.command == command]
    if not found and " " not in command:
        found = _by_verb(command)
    if not found:
        meant = _closest_command(command)
        guess = f" Did you mean `{meant}`?" if meant else ""
        topic = (meant or command.rpartition(" ")[0]).split()
        raise WorkbenchError(
            "usage", f"{span(command, 60)} is not a command.{guess}", step("See", "help", *topic)
        )
    return found


def _by_verb(verb: str) -> list[Operation]:
    """A verb that only one feature has needs no feature's word. The toggles never change what it means."""
    found = [op for op in all_operations() if op.action == verb and "terminal" in op.surfaces]
    commands = list(dict.fromkeys(operation.command for operation in found))
    if commands[1:]:
        choices = " or ".join([", ".join(map(span, commands[:-1])), span(commands[-1])])
        raise WorkbenchError("usage", f"Say which: {choices}.", step("See", "help", *commands[0].split()))
    return found


def _closest_command(command: str) -> str | None:
    """The command that is most like one that doesn't exist."""
    word, _, action = command.rpartition(" ")
    typable = [op for op in all_operations() if "terminal" in op.surfaces]
    # If the verb is a command by itself, suggest that, even a destructive one: the user did type it.
    if any(op.command == action for op in typable):
        return action
    safe = [op for op in typable if op.action not in DESTRUCTIVE]
    # Only the last word is compared, or the feature's word would make any two commands look alike.
    siblings = {op.action: op.command for op in safe if op.command.rpartition(" ")[0] == word}
    if not word:
        siblings = {op.action: op.command for op in reversed(safe)} | siblings | {w: w for w in BY_WORD}
    return next((siblings[near] for near in get_close_matches(action[:60], siblings, n=1, cutoff=0.7)), None)


FLAGS = re.compile(r" \[--.*")
# Common tasks and their commands, shown by `wb help`. The list must fit a phone's screen.
EVERYDAY = {
    "What needs you": "overview",
    "What changed": "history --since today",
    "Undo the last change": "undo",
    "Undo a whole day": "rewind today",
    "Find anything": "search TEXT",
    "What is in memory": "memory entries",
    "Why it believes that": "why TEXT",
    "Correct an entry": 'memory edit "OLD" NEW',
    "Lock an entry": "memory pin TEXT",
    "Forget a fact": "forget TEXT",
    "Bring back a skill": "skills restore NAME",
    "What no longer holds": "check",
    "What waits for approval": "memory list",
}
# The heading of a package's commands.
GROUPS = {
    "history": "History, and going back",
    "checkup": "The checkup",
    "inbox": "Proposals that wait for approval",
    "memory": "Stored entries",
    "archive": "What no longer fits",
    "provenance": "Where an entry came from",
    "compaction": "Making memory shorter",
    "transfer": "Export and import",
    "skills": "Skills",
    "scratchpad": "Drafts",
    "freshness": "Notes on files",
    "watch": "Background work",
}


class HelpArgs(Args):
    topic: list[str] = Field([], title="feature", max_length=2, description="A feature, or a whole command.")
    all: bool = Field(False, description="Every command, not just the everyday ones.")


class CommandHelp(Result):
    command: str
    usage: str
    summary: str
    group: str
    arguments: dict[str, str]


class Example(Result):
    task: str
    command: str


class Help(Listing[CommandHelp]):
    topic: str
    examples: list[Example] = Field(description="The everyday tasks; empty with a topic or `all`.")


def describe(operation: Operation) -> CommandHelp:
    grammar = Grammar(operation)
    return CommandHelp(
        command=operation.command,
        usage=f"wb {grammar.usage()}",
        summary=operation.summary,
        group=GROUPS.get(operation.run.__module__.split(".")[-2], "General"),
        arguments={grammar.spelling(name): field.description or "" for name, field in grammar.fields.items()},
    )


def list_commands(env: Env, args: HelpArgs) -> Help:
    """Show the everyday commands, list those of a feature, or explain one."""
    words = {feature.name: feature.word for feature in FEATURES}
    topic = " ".join(words.get(word.lower(), word.lower()) for word in args.topic)
    if topic in BY_WORD:
        operations = operations_of(BY_WORD[topic])
    elif topic:
        operations = named(topic)
        topic = operations[0].command
    else:
        operations = [op for op in all_operations() if not op.feature or op.feature.is_on(env.settings)]
    # In chat, list only chat commands. Help on one named command also covers terminal-only ones.
    surface = "chat" if env.asker.in_chat and (not topic or topic in BY_WORD) else "terminal"
    if (env.is_guest or (env.is_confined and env.asker.is_model)) and (not topic or topic in BY_WORD):
        operations = [operation for operation in operations if surface in operation.guests]
    items = [describe(operation) for operation in operations if surface in operation.surfaces]
    offered = {start for item in items for start in (item.command, item.command.split()[-1])}
    examples = [
        Example(task=task, command=f"wb {command}".removesuffix(" overview"))
        for task, command in ({} if topic or args.all else EVERYDAY).items()
        if not offered.isdisjoint((command.split()[0], " ".join(command.split()[:2])))
    ]
    return Help(items=items, total=len(items), topic=topic, examples=examples)


def show_help(result: Help, out: Output) -> None:
    if result.examples:
        _show_examples(result, out)
    elif any(item.command == result.topic for item in result.items):
        for item in result.items:
            out.line(out.command(item.usage))
            out.line(item.summary)
            for spelling, description in item.arguments.items():
                out.line(f"- {out.code(spelling)}: {description}")
    else:
        # Cut each summary at its first clause for `help memory` in chat, or the list wouldn't fit one
        # message.
        end = r"[,.;:] " if out.chat and result.topic == "memory" else r"\. "
        for group, items in groupby(result.items, lambda item: item.group):
            out.line(f"{group}:")
            for item in items:
                summary = re.split(end, item.summary)[0].rstrip(".")
                out.line(f"- {out.command(FLAGS.sub('', item.usage))}: {summary}")
            out.line()
        out.line(
            f"For a command's flags, add {out.code('--help')} to it. For JSON, add {out.code('--json')}."
        )
        if not result.topic:
            out.line(f"A verb that only one feature has works alone, as in {out.command('wb why TEXT')}.")
            out.line(f"A group is shown only what came from it, unless an owner adds {out.code('--aloud')}.")


def _show_examples(result: Help, out: Output) -> None:
    out.line("See, check and undo what your agent keeps.")
    for example in result.examples:
        out.line(f"- {example.task}: {out.command(example.command)}")
    out.line("Guests of your bot see its memory, and only their own chats' history.")
    out.line(f"Every command: {out.command('wb help --all')}")
    out.line(f"One in full: {out.command('wb help undo')}")


HELP = Operation("help", list_commands, show_help, ("topic",), guests=GUESTS, in_groups=True)
