"""Who makes a change, and as what."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from ..core.askers import Speaker

Actor = Literal["user", "agent", "review", "outside"]
# A change that touches several subsystems is filed under the first of them in this order.
Subsystem = Literal[
    "memory", "skills", "soul", "cron", "scripts", "hooks", "plugins", "settings", "archive", "pins"
]
SUBSYSTEMS: tuple[Subsystem, ...] = get_args(Subsystem)
# Hermes' configuration. Unless the user names these, undo and rewind revert only the agent's or a review's
# changes.
CONFIG_KINDS = ("settings", "plugins")
# The subsystems that undo and rewind revert by default.
ALL_BUT_SETTINGS = tuple(subsystem for subsystem in SUBSYSTEMS if subsystem not in CONFIG_KINDS)
WHO = {
    "user": "you",
    "agent": "the agent",
    "review": "a background review",
    "outside": "something outside Workbench",
}
GOING_BACK = ("undo", "rewind")
CURATOR = "curator"


@dataclass(frozen=True)
class Author:
    actor: Actor
    action: str
    chat: str | None = None
    # The id of the turn, review or curator pass that made the change.
    turn: str | None = None
    proposal: str | None = None
    # A unique key from the caller, used after a crash to find out whether the change was recorded.
    key: str | None = None
    undoes: Sequence[int] = ()
    undoes_part: Sequence[int] = ()
    # The tool or process that made the write.
    via: str | None = None
    around_approval: bool = False
    # For a decision that writes nothing, such as a rejection: the proposal's target and its summary.
    target: str = ""
    note: str = ""
    # The chat in which the change was made: see `Speaker`.
    person: str | None = None
    group_chat: str | None = None

    @property
    def speaker(self) -> Speaker:
        return Speaker(self.person, self.group_chat)

    @property
    def is_model(self) -> bool:
        return self.actor in ("agent", "review")


OUTSIDE = Author("outside", "edit")


def who(actor: Actor, via: str | None, person: str | None = None) -> str:
    """`person` names whose chat it was, unless it was the reader's."""
    if actor == "user" and person:
        return person
    return "the curator" if via == CURATOR else WHO[actor]


def curator_turn(pass_id: str) -> str:
    """The turn that all changes of one of the curator's passes carry."""
    return f"{CURATOR} {pass_id}"
