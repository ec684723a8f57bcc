"""`wb help`, from the operation tables."""

import re
from itertools import groupby

from pydantic import Field

from ..core.env import Env
from ..core.features import BY_WORD, FEATURES
from ..core.models import Args, Listing, Result
from ..core.operation import Operation
from ..core.output import Output
from . import catalog
from .grammar import Grammar

FLAGS = re.compile(r" \[--.*")
# What people come to do, each with a command to type.
EVERYDAY = {
    "See what needs you": "",
    "See your memory, or what waits for approval": "memory",
    "Add to it": "memory add user Prefers tea",
    "Correct an entry": 'memory edit "prefers tea" Prefers green tea',
    "Protect an entry from the agent": "memory pin green tea",
    "Find a fact that no longer fits": "memory recall wifi",
    "Approve what the agent proposed": "memory approve all",
    "See what changed": "history --since 3d",
    "Take back the last change": "undo",
    "Take back a whole day": "rewind today",
    "See the skills, or bring one back": "skills",
    "See the drafts of every chat": "scratch list --all",
    "Be told when a file changes": "fresh add app.ini The port is 8000",
    "See what runs in the background": "watch",
}
# The heading of a package's commands.
GROUPS = {
    "history": "History, and going back",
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
        usage=grammar.usage(),
        summary=operation.summary,
        group=GROUPS.get(operation.run.__module__.split(".")[-2], "General"),
        arguments={grammar.spelling(name): field.description or "" for name, field in grammar.fields.items()},
    )


def list_commands(env: Env, args: HelpArgs) -> Help:
    """Show the everyday commands, list those of a feature, or explain one."""
    words = {feature.name: feature.word for feature in FEATURES}
    topic = " ".join(words.get(word.lower(), word.lower()) for word in args.topic)
    if topic in BY_WORD:
        operations = catalog.operations_of(BY_WORD[topic])
    elif topic:
        operations = catalog.named(topic)
    else:
        operations = [
            op for op in catalog.all_operations() if not op.feature or op.feature.is_on(env.settings)
        ]
    # A command that is asked about by name is explained anywhere.
    surface = "chat" if env.surface == "chat" and (not topic or topic in BY_WORD) else "terminal"
    items = [describe(operation) for operation in operations if surface in operation.surfaces]
    examples = [
        Example(task=task, command=f"wb {command}".strip())
        for task, command in ({} if topic or args.all else EVERYDAY).items()
        if any(f"{item.command} ".startswith(f"{command.partition(' ')[0] or 'overview'} ") for item in items)
    ]
    return Help(items=items, total=len(items), topic=topic, examples=examples)


def show_help(result: Help, out: Output) -> None:
    if result.examples:
        _show_examples(result, out)
    elif result.topic and result.topic not in BY_WORD:
        for item in result.items:
            out.line(out.command(item.usage))
            out.line(out.prose(item.summary))
            for spelling, description in item.arguments.items():
                out.line(f"- {out.code(spelling)}: {out.prose(description)}")
    else:
        # Only its first clauses let the longest feature fit one message.
        end = r"[,.;:] " if out.chat and result.topic == "memory" else r"\. "
        for group, items in groupby(result.items, lambda item: item.group):
            out.line(f"{group}:")
            for item in items:
                summary = re.split(end, item.summary)[0].rstrip(".")
                out.line(f"- {out.command(FLAGS.sub('', item.usage))}: {out.prose(summary)}")
            out.line()
        out.line(
            f"For a command's flags, add {out.code('--help')} to it. For JSON, add {out.code('--json')}."
        )


def _show_examples(result: Help, out: Output) -> None:
    out.line("Workbench: see what your agent keeps, know whether it still holds, and undo any change.")
    out.line()
    for example in result.examples:
        out.line(f"- {example.task}: {out.command(example.command)}")
    out.line()
    words = [word for word in BY_WORD if any(item.command.startswith(f"{word} ") for item in result.items)]
    if words:
        out.line(f"More on each: {', '.join(out.command(f'wb help {word}') for word in words)}")
    out.line(f"Every command: {out.command('wb help --all')}")
    out.line(f"If something seems wrong: {out.command('wb doctor')}")


HELP = Operation("help", list_commands, show_help, ("topic",))
