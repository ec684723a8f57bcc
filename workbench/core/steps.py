"""Next steps as data. A sentence holds no command: its steps do, and each surface spells them its own way."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from .phrasing import span, typeable, valid_unicode

Flag = bool | str | list[str]


@dataclass(frozen=True)
class Step:
    """A command to run next. Without a `command`, it is the one that was just run, with these flags added."""

    # The words before the command in a sentence, such as "To make it again, run".
    lead: str
    # `/` stands for one of Hermes' own commands in a chat.
    program: Literal["wb", "hermes", "/"]
    command: str
    arguments: list[str]
    # Keyed by their JSON names, such as `make_room`.
    flags: dict[str, Flag]

    def typed(self, wb: str = "wb", hermes: str = "hermes", slash: str = "/") -> str:
        words = [*self.command.split(), *self.arguments]
        for name, value in self.flags.items():
            flag = "--" + name.replace("_", "-")
            values = [value] if isinstance(value, str) else value
            words += [flag] if isinstance(values, bool) else [word for one in values for word in (flag, one)]
        if not self.command and self.flags:
            return shlex.join(words)
        return (
            {"wb": f"{wb} ", "hermes": f"{hermes} ", "/": slash}[self.program] + shlex.join(words)
        ).strip()


def step(lead: str, command: str = "", /, *arguments: object, **flags: object) -> Step:
    """Such as `step("See", "show", 3)`, `step("Add", make_room=True)` or `step("Run", "hermes model")`."""
    program: Literal["wb", "hermes", "/"] = "wb"
    if command.startswith(("hermes ", "/")):
        program = "/" if command[0] == "/" else "hermes"
    return Step(
        lead,
        program,
        command.removeprefix(program).strip(),
        [typeable(valid_unicode(str(argument))) for argument in arguments],
        {name: _flag(value) for name, value in flags.items() if value is not None and value is not False},
    )


@dataclass(frozen=True)
class Advice:
    """What is the matter, and the steps that deal with it. Foreign text in it is in code spans."""

    text: str
    steps: list[Step]

    def worded(self, spell: Callable[[Step], str] = lambda one: span(one.typed())) -> str:
        return " ".join(filter(None, [self.text, *(f"{one.lead} {spell(one)}." for one in self.steps)]))


def advice(text: str, *steps: Step) -> Advice:
    return Advice(valid_unicode(text), list(steps))


def _flag(value: object) -> Flag:
    if isinstance(value, list):
        return [valid_unicode(str(one)) for one in value]
    return value if isinstance(value, bool) else typeable(valid_unicode(str(value)))
