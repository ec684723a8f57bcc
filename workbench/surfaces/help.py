"""`wb help`, from the operation tables."""

from pydantic import Field

from ..core.env import Env
from ..core.features import BY_WORD, FEATURES
from ..core.models import Args, Listing, Result
from ..core.operation import Operation
from ..core.output import Output
from . import catalog
from .grammar import Grammar


class HelpArgs(Args):
    topic: list[str] = Field([], title="feature", max_length=2, description="A feature, or a whole command.")


class CommandHelp(Result):
    command: str
    usage: str
    summary: str
    arguments: dict[str, str]


class Help(Listing[CommandHelp]):
    topic: str


def describe(operation: Operation) -> CommandHelp:
    grammar = Grammar(operation)
    return CommandHelp(
        command=operation.command,
        usage=grammar.usage(),
        summary=operation.summary,
        arguments={grammar.spelling(name): field.description or "" for name, field in grammar.fields.items()},
    )


def list_commands(env: Env, args: HelpArgs) -> Help:
    """List the commands, or explain one."""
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
    items = [describe(operation) for operation in operations if "terminal" in operation.surfaces]
    return Help(items=items, total=len(items), topic=topic)


def show_help(result: Help, out: Output) -> None:
    if not result.topic:
        _show_contents(result, out)
        return
    for item in result.items:
        out.line(out.command(item.usage))
        out.line(f"    {out.prose(item.summary)}")
        if result.topic not in BY_WORD:
            for spelling, description in item.arguments.items():
                out.line(f"    - {out.code(spelling)}: {out.prose(description)}")
    if result.topic in BY_WORD:
        out.line(f"For one command's arguments: {out.command(f'wb help {result.topic} COMMAND')}")


def _show_contents(result: Help, out: Output) -> None:
    out.line("Workbench: see what your agent keeps, know whether it still holds, and undo any change.")
    out.line()
    for item in result.items:
        if " " not in item.command:
            out.line(f"- {out.command(item.usage)}: {out.prose(item.summary)}")
    for feature in BY_WORD.values():
        actions = [
            item.command.split()[1] for item in result.items if item.command.startswith(f"{feature.word} ")
        ]
        if actions:
            out.line(f"- {out.command(f'wb {feature.word}')}: {', '.join(dict.fromkeys(actions))}")
    out.line()
    out.line(f"More: {out.command('wb help memory')}. Add {out.code('--json')} to any command for JSON.")


HELP = Operation("help", list_commands, show_help, ("topic",))
