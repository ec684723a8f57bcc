"""An operation is written once; every surface is made from the tables that list them."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, get_type_hints

from .askers import Surface
from .env import Env
from .features import BY_WORD, Feature
from .models import Args, Result
from .output import Output

PEOPLE: frozenset[Surface] = frozenset({"chat", "terminal", "rest"})
PEOPLE_AND_MODEL: frozenset[Surface] = PEOPLE | {"tool"}
# Anyone who may message the bot can type a chat command, so one that names any path stays out of chat.
OWNER: frozenset[Surface] = frozenset({"terminal", "rest"})
PANEL: frozenset[Surface] = frozenset({"rest"})
# A guest types in a chat. Their agent has its tools, and its shell.
GUESTS: frozenset[Surface] = frozenset({"chat", "tool", "terminal"})
GUESTS_AGENT: frozenset[Surface] = GUESTS - {"chat"}


@dataclass(frozen=True)
class Operation:
    # Its words after `wb`, which are also its route; the last is its action in a tool.
    command: str
    # `(env, args) -> result`. Its docstring's first paragraph is the help.
    run: Callable[[Env, Any], Result]
    # Shows the result to a person; an operation for the panel alone needs none.
    show: Callable[[Any, Output], None] | None = None
    # The arguments that are typed by position, in order. The rest are flags.
    positional: tuple[str, ...] = ()
    # A change is a POST. If the model's tools can't make it, neither can the agent's shell.
    changes: bool = False
    # The agent may ask the person for it. Only for a change that writes nothing before the journal does.
    agent_may_ask: bool = False
    surfaces: frozenset[Surface] = PEOPLE
    # Where a guest may run it too. The journal then gives it only what came from their own chats.
    guests: frozenset[Surface] = frozenset()
    # An owner may type it in a group, and gets the whole answer: it quotes nothing from other chats.
    in_groups: bool = False
    # False if it quotes from outside the journal what a person may have had forgotten since.
    model_may_read: bool = True
    # What the router syncs in the journal first. Only `everything` walks the skills.
    reads: Literal["memory", "everything"] = "memory"
    # Though it is under no feature, it works on the journal, and so on the home that memory commands do.
    on_journal: bool = False

    @cached_property
    def args(self) -> type[Args]:
        model: type[Args] = get_type_hints(self.run)["args"]
        return model

    @cached_property
    def result(self) -> type[Result]:
        model: type[Result] = get_type_hints(self.run)["return"]
        return model

    @property
    def summary(self) -> str:
        return " ".join((inspect.getdoc(self.run) or "").split("\n\n")[0].split())

    @property
    def feature(self) -> Feature | None:
        return BY_WORD.get(self.command.split()[0])

    @property
    def is_within_agents_reach(self) -> bool:
        """Whether the `workbench` tool reads it, or asks the person for it."""
        return "chat" in self.surfaces and (self.agent_may_ask if self.changes else self.model_may_read)

    @property
    def action(self) -> str:
        return self.command.split()[-1]


@dataclass(frozen=True)
class Tool:
    """A feature's one tool. Its actions are the operations that are open to the model."""

    # Under Tool Search the model sees only the first sentence, cut at 60 characters.
    description: str
    # Arguments that people may give and the model may not.
    withheld: frozenset[str] = frozenset()
    # Fields of a result that only people need. The model pays for a result on every later request.
    omitted: frozenset[str] = frozenset()
    # What the model is told of an argument. The others go by their names, as each word is paid for always.
    arguments: Mapping[str, str] = field(default_factory=dict)
