"""Who is asking, and what they can do with an answer. An operation asks this, never which surface called."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Surface = Literal["chat", "terminal", "rest", "tool", "hook"]


class Speaker(NamedTuple):
    """Whose chat it is. Changes and facts record this, and who is an owner is decided as they are read."""

    # As `telegram:4711`. None in a terminal, Desktop and the panel, and for a job that writes to a group.
    person: str | None = None
    # As `telegram:-100123`, where others read along.
    group_chat: str | None = None


LOCAL = Speaker()
# Where Hermes doesn't say who will read the answer. Nothing belongs to them.
STRANGER = Speaker(group_chat="unknown")


@dataclass(frozen=True)
class Asker:
    # For the router alone.
    surface: Surface
    role: Literal["owner", "model"] = "owner"
    # The answer lands in a conversation, which others may read and which can carry an attachment.
    in_chat: bool = False
    # They may name any file, folder or chat. Whoever can message the bot may not.
    names_any_path: bool = True
    # A relative path means something: they are in a shell.
    has_folder: bool = False
    # A turn waits for the answer, so work that is slow is left out.
    is_turn: bool = False
    # A program that takes a whole text however long, and shows what works beside what doesn't.
    is_panel: bool = False
    page_size: int = 50
    # Unless they ask for a page.
    lists_everything: bool = False
    # A model that reads for the person in its chat. It changes nothing itself.
    reads_for_person: bool = False
    # A person who can be asked: entries go to make room only once they have been shown which.
    confirms_room: bool = False
    # A person who types in a group, where all read the answer.
    is_overheard: bool = False
    # Like a model, they get only the texts that are still kept. Not for a change, which needs the real ones.
    hides_removed: bool = False

    @property
    def is_model(self) -> bool:
        return self.role == "model"


CHAT = Asker("chat", in_chat=True, names_any_path=False, page_size=10, confirms_room=True)
AGENT = replace(CHAT, role="model", reads_for_person=True, confirms_room=False)
TERMINAL = Asker("terminal", has_folder=True, lists_everything=True)
AGENT_SHELL = replace(TERMINAL, role="model")
REST = Asker("rest", is_panel=True)
TOOL = Asker("tool", "model", in_chat=True)
HOOK = Asker("hook", "model", is_turn=True)
