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
# For commands that take any path. They stay out of chat, which is open to anyone who can message the bot.
OWNER: frozenset[Surface] = frozenset({"terminal", "rest"})
PANEL: frozenset[Surface] = frozenset({"rest"})
# A guest reaches Workbench by chat, and their agent by its tools and its shell.
GUESTS: frozenset[Surface] = frozenset({"chat", "tool", "terminal"})
GUESTS_AGENT: frozenset[Surface] = GUESTS - {"chat"}


@dataclass(frozen=True)
class Operation:
    # The words after `wb`, which are also the REST route. The last word is the action's name in a tool.
    command: str
    # `(env, args) -> result`. Its docstring's first paragraph is the help.
    run: Callable[[Env, Any], Result]
    # Shows the result to a person; an operation for the panel alone needs none.
    show: Callable[[Any, Output], None] | None = None
    # The arguments that are typed by position, in order. The rest are flags.
    positional: tuple[str, ...] = ()
    # True if it writes (a POST in REST). The agent's shell may run it only if `surfaces` includes "tool".
    changes: bool = False
    # The agent may run it with the person's approval. Only safe if it writes nothing before its journal
    # write.
    agent_may_ask: bool = False
    surfaces: frozenset[Surface] = PEOPLE
    # The surfaces on which a guest may run it. The journal then returns only what came from the guest's
    # chats.
    guests: frozenset[Surface] = frozenset()
    # Its answer quotes nothing from other chats, so an owner who types it in a group gets it in full.
    in_groups: bool = False
    # False if it quotes text from outside the journal, which may include facts that a person asked to forget.
    model_may_read: bool = True
    # What the router syncs in the journal first. Only `everything` walks the skills.
    reads: Literal["memory", "everything"] = "memory"
    # It belongs to no feature but uses the journal, so it follows `home_override` as memory commands do.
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
    # Result fields left out for the model, since a tool result costs tokens on every later request.
    omitted: frozenset[str] = frozenset()
    # Argument descriptions for the model. Give few: the schema costs tokens on every request.
    arguments: Mapping[str, str] = field(default_factory=dict)
